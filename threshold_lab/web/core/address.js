// Address stores. A page's query is the one place where its state is kept for reloads and links.

/** A store of its own, for a lab that has no address bar to itself.
 * @param {Record<string, string>} [opening] @returns {AddressStore} */
export function memoryAddress(opening = {}) {
  const query = { ...opening };
  return {
    read: () => ({ ...query }),
    write(changes) {
      for (const [name, value] of Object.entries(changes)) {
        if (value === null) delete query[name];
        else query[name] = value;
      }
    },
  };
}

/** The query in the address bar, as it stands when the page opens. @returns {AddressStore} */
export function browserAddress() {
  const kept = memoryAddress(Object.fromEntries(new URLSearchParams(location.search)));
  const { pathname } = location;
  return {
    read: kept.read,
    write(changes) {
      kept.write(changes);
      const url = Object.assign(new URL(location.href), { search: new URLSearchParams(kept.read()) });
      // A page that has been left must not write into the next one's address.
      if (url.pathname !== pathname || url.href === location.href) return;
      try {
        history.replaceState(history.state, "", url);
      } catch {
        // Frames made from srcdoc or blob: have no address to write, and Safari limits how often.
      }
    },
  };
}

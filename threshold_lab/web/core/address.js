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
    push() {},
    onChange: () => () => {},
  };
}

const queryInBar = () => memoryAddress(Object.fromEntries(new URLSearchParams(location.search)));

/** The parameters that others have set in the address bar since it held this query. @param {string} search */
function changesSince(search) {
  const before = new URLSearchParams(search);
  const now = [...new URLSearchParams(location.search)];
  return Object.fromEntries(now.filter(([name, value]) => before.get(name) !== value));
}

/**
 * The query in the address bar. A host that changes the address itself announces that with a `popstate` event.
 * @param {AbortSignal} [leaving] aborted when the host takes the page down
 * @returns {AddressStore}
 */
export function browserAddress(leaving) {
  let query = queryInBar();
  let lastSearch = location.search;
  const { pathname } = location;
  /** @type {Set<() => void>} */
  const listeners = new Set();
  // A page that has been left must not write into the next one's address.
  const isOnShow = () => location.pathname === pathname && !leaving?.aborted;

  /** @param {"pushState" | "replaceState"} method */
  function updateBar(method) {
    // The Streamlit app round a lesson may have set parameters of its own since.
    if (isOnShow()) query.write(changesSince(lastSearch));
    const url = Object.assign(new URL(location.href), { search: new URLSearchParams(query.read()) });
    lastSearch = location.search;
    if (!isOnShow() || (method === "replaceState" && url.href === location.href)) return;
    try {
      // Streamlit keeps things of its own in `history.state`.
      history[method](history.state, "", url);
      lastSearch = location.search;
    } catch {
      // Frames made from srcdoc or blob: have no address to write, and Safari limits how often.
    }
  }

  function followBar() {
    // A jump to an anchor is reported by the same event.
    if (!isOnShow() || location.search === lastSearch) return;
    lastSearch = location.search;
    // A page that does not listen stays as it is, so its address must go on describing it.
    if (!listeners.size) return updateBar("replaceState");
    query = queryInBar();
    for (const listener of [...listeners]) if (listeners.has(listener)) listener();
  }
  addEventListener("popstate", followBar, { signal: leaving });

  return {
    read: () => query.read(),
    write(changes) {
      query.write(changes);
      updateBar("replaceState");
    },
    push: () => updateBar("pushState"),
    onChange(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
  };
}

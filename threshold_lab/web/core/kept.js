// A value that this browser keeps. Where storage is blocked, it lasts until the page is left.

const VERSION = 1;

/**
 * @template Value
 * @param {"localStorage" | "sessionStorage"} storage @param {string} name @param {Value} empty
 * @returns {{ read(): Value, write(value: Value): boolean }} `write` says whether it was stored
 */
export function kept(storage, name, empty) {
  const key = `threshold-lab-${name}`;
  /** @type {{ value: Value } | null} */
  let unsaved = null;
  return {
    read() {
      if (unsaved) return unsaved.value;
      try {
        const { version, value } = JSON.parse(String(window[storage].getItem(key)));
        return version === VERSION ? value : structuredClone(empty);
      } catch {
        return structuredClone(empty);
      }
    },
    write(value) {
      try {
        window[storage].setItem(key, JSON.stringify({ version: VERSION, value }));
        unsaved = null;
      } catch {
        unsaved = { value };
      }
      return !unsaved;
    },
  };
}

/** `crypto.randomUUID` is kept from pages on plain http, as in a classroom. */
export const randomName = () =>
  Array.from(crypto.getRandomValues(new Uint32Array(4)), (part) => part.toString(16).padStart(8, "0")).join(
    "",
  );

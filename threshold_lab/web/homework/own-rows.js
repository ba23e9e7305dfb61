// The rows that the instructor made by joining or parting. This browser keeps them for the next reading.

import { kept } from "../core/kept.js";

/** The ids of each row's files. An id is a hash, so no name or answer is kept. */
export const ownRows = kept("localStorage", "gradebook-rows", /** @type {string[][]} */ ([]));

/** The kept rows, less some files. @param {string[]} ids */
export function rowsWithout(ids) {
  const gone = new Set(ids);
  return ownRows
    .read()
    .map((row) => row.filter((id) => !gone.has(id)))
    .filter((row) => row.length > 0);
}

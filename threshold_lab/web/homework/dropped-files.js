// Files, and the files in folders, that were dropped on the page.

/** @typedef {{ name: string, file: File }} NamedFile */

/** A reader gives a folder's entries a hundred at a time. @param {FileSystemDirectoryEntry} folder */
async function* entriesOf(folder) {
  const reader = folder.createReader();
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const some = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (!some.length) return;
    yield* some;
  }
}

/** Stops soon after `most` files. @param {DataTransfer} dropped @param {number} most @returns {Promise<NamedFile[]>} */
export async function droppedFiles(dropped, most) {
  const folders = [...dropped.items]
    .map((item) => item.webkitGetAsEntry())
    .filter((entry) => entry?.isDirectory);
  const found = [...dropped.files]
    .filter((file) => !folders.some((folder) => folder?.name === file.name))
    .map((file) => ({ name: file.name, file }));
  for (const folder of folders) {
    for await (const entry of entriesOf(/** @type {FileSystemDirectoryEntry} */ (folder))) {
      if (found.length > most) return found;
      if (entry.isDirectory) folders.push(entry);
      else {
        const file = await new Promise((...ends) => /** @type {FileSystemFileEntry} */ (entry).file(...ends));
        found.push({ name: entry.fullPath.slice(1), file });
      }
    }
  }
  return found;
}

/** Many files as one, as `from_upload` in `homework/submissions.py` reads them. @param {NamedFile[]} files */
export const bundled = (files) =>
  new Blob([
    `${JSON.stringify(files.map(({ name, file }) => [name, file.size]))}\n`,
    ...files.map(({ file }) => file),
  ]);

// The browser keeps each file. The server holds it only while it has room, and is sent it again when it has not.

import { Refusal } from "../core/request.js";

/**
 * @typedef {object} HeldFile
 * @property {Blob} content
 * @property {UploadedFile} about
 * @property {boolean} sent
 */

const newToken = () =>
  Array.from(crypto.getRandomValues(new Uint32Array(4)), (part) => part.toString(16).padStart(8, "0")).join(
    "",
  );

/** A copy of the file as it is now, since it may be saved over while it is on show.
 * @param {File} file @param {number} limit in megabytes @returns {Promise<HeldFile>} */
export async function hold(file, limit, simulated = false) {
  if (file.size > limit * 2 ** 20)
    throw new Refusal(
      `The file is larger than the limit of ${limit} MB. Keep only the label and score columns, or a sample of the rows.`,
    );
  const bytes = await file.arrayBuffer().catch(() => {
    throw new Refusal("The browser cannot read it. Is it a folder, or has it moved?");
  });
  const about = { token: newToken(), name: file.name, simulated, reading: {} };
  return { content: new Blob([bytes]), about, sent: false };
}

/** The same file, to be read another way. @param {HeldFile} held @param {FileReading} reading @returns {HeldFile} */
export const reread = ({ content, about }, reading) => ({
  content,
  about: { ...about, token: newToken(), reading },
  sent: false,
});

/** Make a request about a file, with the file itself only if the server lacks it.
 * @template T @param {HeldFile} held @param {(file?: Blob) => Promise<T>} request @returns {Promise<T>} */
export async function withFile(held, request) {
  if (held.sent) {
    try {
      return await request();
    } catch (error) {
      if (!(error instanceof Refusal && error.kind === "Forgotten")) throw error;
    }
  }
  held.sent = true;
  return request(held.content);
}

/** Have the server let go of a file now, as it would by itself before long. @param {Host} host @param {HeldFile} held */
export function release(host, { about: { token } }) {
  host.request("forget_upload", { token }, { keepalive: true }).catch(() => {});
}

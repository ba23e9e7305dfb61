// The files of one browser tab. They outlast a move to another page, since this module does.

import { release, withFile } from "./held-file.js";

/**
 * A file, what the user has said about it, and Python's answer.
 * @typedef {{ held: import("./held-file.js").HeldFile, picks: ColumnPicks, settings: DecisionSettings, answer: UploadAnswer }} Opened
 */

/** `spare` is not on show: a refused file, or the last good one while a question about another is open.
 * @type {{ shown: Opened | null, spare: Opened | null }} */
export const visit = { shown: null, spare: null };

/** @param {Host} host @param {Opened | null} shown @param {Opened | null} spare */
export function keep(host, shown, spare) {
  const before = new Set([visit.shown?.held, visit.spare?.held]);
  Object.assign(visit, { shown, spare });
  for (const held of before) if (held && held !== shown?.held && held !== spare?.held) release(host, held);
}

/** @param {Host} host @param {Omit<Opened, "answer">} asked @param {AbortSignal} signal @returns {Promise<Opened>} */
export async function judged(host, { held, picks, settings }, signal) {
  const params = { file: held.about, picks, settings };
  const answer = await withFile(held, (file) => host.request("judge_upload", params, { file, signal }));
  return { held, picks, settings: answer.findings?.settings ?? settings, answer };
}

/** @param {Host} host @param {Opened} opened @param {DownloadKind} kind */
export function downloadOf(host, { held, picks, settings }, kind) {
  const params = { file: held.about, picks, settings, kind };
  return withFile(held, (file) => host.request("download_from_upload", params, { file }));
}

/** Have the server drop this tab's files as it closes. @param {Host} host */
export function releaseOnClosing(host) {
  window.onpagehide = () => {
    for (const opened of [visit.shown, visit.spare]) if (opened) release(host, opened.held);
  };
}

// The files of one browser tab. They outlast a move to another page, since this module does.

import { kept } from "../core/kept.js";
import { Refusal } from "../core/request.js";
import { release, withFile } from "./held-file.js";

/**
 * A file, what the user has said about it, and Python's answer.
 * @typedef {{ held: import("./held-file.js").HeldFile, picks: ColumnPicks, settings: DecisionSettings, review?: boolean, remembered?: boolean, answer: UploadAnswer }} Opened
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
export async function judged(host, { held, picks, settings, review = false }, signal) {
  const params = { file: held.about, picks, settings, review };
  const answer = await withFile(held, (file) => host.request("judge_upload", params, { file, signal }));
  return { held, picks, settings: answer.findings?.settings ?? settings, review: !answer.findings, answer };
}

const MOST_REMEMBERED = 50;
/** The columns that the user confirmed, by the file's header, the latest last.
 * @type {{ read(): [string, ColumnPicks][], write(value: [string, ColumnPicks][]): void }} */
const confirmed = kept("localStorage", "columns", []);

/** @param {Opened} opened */
export function remember({ picks, answer: { header, findings } }) {
  if (!header || !findings) return;
  const others = confirmed.read().filter(([known]) => known !== header);
  confirmed.write([...others.slice(1 - MOST_REMEMBERED), [header, picks]]);
}

/** A file that asks, answered as the last one with its header was, if that answer fits it.
 * @param {Host} host @param {Opened} asking @param {AbortSignal} signal @returns {Promise<Opened>} */
export async function asRemembered(host, asking, signal) {
  const picks = confirmed.read().find(([known]) => known === asking.answer.header)?.[1];
  if (!picks || !asking.answer.review) return asking;
  try {
    const opened = await judged(host, { ...asking, picks, review: false }, signal);
    return opened.answer.findings ? { ...opened, remembered: true } : asking;
  } catch (error) {
    if (error instanceof Refusal) return asking;
    throw error;
  }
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

// Inside a course platform, by SCORM 1.2. The platform keeps the progress, so that it follows the student
// to another device and is not left behind on a shared one.

import { el } from "../core/dom.js";
import { workDone } from "../homework/work.js";
import {
  isStepDone,
  KEY,
  keepProgressIn,
  onProgress,
  readProgress,
  savingTrouble,
} from "../progress/store.js";
import { packed, unpacked } from "./suspend-data.js";

/** @typedef {Record<"LMSInitialize" | "LMSGetValue" | "LMSSetValue" | "LMSCommit" | "LMSFinish", (...words: string[]) => unknown>} Platform */

const ABSENT = "This page is not connected to a course platform, so your work is not being reported.";
const REFUSED = "The course platform did not save your latest work. Use “Hand in” at the end to keep a copy.";
const NO_ROOM =
  "The course platform has no room for all that you wrote. Your other answers are saved. Use “Hand in” at the end, before you leave, to keep your text.";

/** The standard puts it on a window above this one, or above the one that opened this. @returns {Platform | undefined} */
function findPlatform() {
  for (const start of [window, window.top?.opener]) {
    for (let above = start; above; above = above.parent !== above && above.parent) {
      try {
        if (above.API) return above.API;
      } catch {
        // A window of another site cannot be read.
      }
    }
  }
  return undefined;
}

/** Some platforms answer true, and others "true". @param {unknown} answer */
const agreed = (answer) => String(answer) === "true";

/** @param {Progress} progress @param {LessonOutline[]} outline @returns {Record<string, string>} */
function standing(progress, outline) {
  const answers = workDone(progress, outline).flatMap(({ questions }) =>
    questions.map(({ answer }) => answer),
  );
  const complete = outline.length
    ? outline.every(({ slug, steps }) => steps.every((step) => isStepDone(progress, slug, step)))
    : answers.length > 0 && answers.every((answer) => answer?.done);
  const score = Math.round((100 * answers.filter((answer) => answer?.right).length) / answers.length);
  return {
    "cmi.core.lesson_status": complete ? "completed" : "incomplete",
    ...(answers.some(Boolean) && {
      "cmi.core.score.min": "0",
      "cmi.core.score.max": "100",
      "cmi.core.score.raw": String(score),
    }),
  };
}

/** @param {number} milliseconds */
const timespan = (milliseconds) =>
  String(Math.floor(milliseconds / 3_600_000)).padStart(4, "0") +
  new Date(milliseconds).toISOString().slice(13, 19);

/** @param {LessonOutline[]} outline the package's lesson, or none in that of a set or a check */
export async function reportToPlatform(outline) {
  const notice = el("p.connection-notice", { role: "status" });
  /** @param {string | false} words */
  const warn = (words) =>
    words ? document.body.append(Object.assign(notice, { textContent: words })) : notice.remove();
  const found = findPlatform();
  if (!found || !agreed(found.LMSInitialize(""))) return warn(ABSENT);
  const platform = found;

  const suspended = String(platform.LMSGetValue("cmi.suspend_data") ?? "");
  const kept = new Map(suspended ? [[KEY, await unpacked(suspended)]] : []);
  keepProgressIn({
    getItem: (key) => kept.get(key) ?? null,
    setItem: (key, text) => void kept.set(key, text),
    removeItem: (key) => void kept.delete(key),
  });

  /** @param {Record<string, string>} values */
  const set = (values) =>
    Object.entries(values)
      .map((pair) => platform.LMSSetValue(...pair))
      .every(agreed);
  let committed = "";
  async function save() {
    // What the platform holds could not be opened, and the page has said that it is left as it is.
    if (savingTrouble()) return;
    const progress = readProgress();
    const { text, lacksText } = await packed(progress);
    const values = standing(progress, outline);
    const accepted = set({ ...values, ...(text && { "cmi.suspend_data": text }) }) && text !== null;
    // A commit can freeze the page for a round trip, so a move of the slider waits for the next answer.
    const latest = JSON.stringify([values, progress.tasks, progress.seen]);
    const stored = latest === committed || agreed(platform.LMSCommit(""));
    if (stored) committed = latest;
    warn(accepted && stored ? lacksText && NO_ROOM : REFUSED);
  }

  set({ "cmi.core.exit": "suspend" });
  // At `LMSFinish`, Moodle turns a status that was never set into "completed". So say at once how things
  // stand, which also corrects a status that an earlier visit left wrong.
  if (!savingTrouble()) set(standing(readProgress(), outline));
  else if (platform.LMSGetValue("cmi.core.lesson_status") === "not attempted")
    set({ "cmi.core.lesson_status": "incomplete" });
  let saving = Promise.resolve();
  onProgress(() => (saving = saving.then(save).catch(() => warn(REFUSED))));
  const leave = () => {
    set({ "cmi.core.session_time": timespan(performance.now()) });
    platform.LMSCommit("");
    platform.LMSFinish("");
  };
  addEventListener("pagehide", leave, { once: true });
}

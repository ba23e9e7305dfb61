// The learner's progress, in their own browser. Every change reads what is stored first, so two tabs
// add to each other's work. When storage cannot be used, progress lasts as long as the tab.

import { noProgress, parseProgress, UnreadableProgress } from "./format.js";

const KEY = "threshold-lab-progress";
const RIGHT_ANSWERS_TO_CLEAR = 2;
const BLOCKED =
  "This browser is not letting the course save, so your progress will last only while this tab is open.";

let latest = noProgress();
/** @type {string | null} */
let trouble = null;

/** @param {unknown} error */
function giveUpOnStorage(error) {
  trouble =
    error instanceof UnreadableProgress
      ? `Your saved progress cannot be opened: ${error.message}. It has been left as it is, and new progress is not being saved.`
      : BLOCKED;
}

/** @returns {Progress} */
export function readProgress() {
  if (trouble) return latest;
  try {
    const stored = localStorage.getItem(KEY);
    latest = stored === null ? noProgress() : parseProgress(stored);
    // Some browsers allow reading and refuse only to write.
    localStorage.setItem(`${KEY}-probe`, "");
    localStorage.removeItem(`${KEY}-probe`);
  } catch (error) {
    giveUpOnStorage(error);
  }
  return latest;
}

/** @param {(progress: Progress) => void} change */
export function changeProgress(change) {
  change(readProgress());
  try {
    if (!trouble) localStorage.setItem(KEY, JSON.stringify(latest));
  } catch (error) {
    giveUpOnStorage(error);
  }
}

export function resetProgress() {
  [latest, trouble] = [noProgress(), null];
  try {
    localStorage.removeItem(KEY);
  } catch (error) {
    giveUpOnStorage(error);
  }
}

/** Why progress is not being saved, or null if it is. */
export function savingTrouble() {
  readProgress();
  return trouble;
}

/** Hear of changes made in another tab. Returns a function that stops the listening. @param {() => void} listener */
export function onProgressElsewhere(listener) {
  const hear = (/** @type {StorageEvent} */ event) => (event.key === KEY || event.key === null) && listener();
  addEventListener("storage", hear);
  return () => removeEventListener("storage", hear);
}

/**
 * Count an answer towards its idea. A mistake puts the idea up for review in practice.
 * @param {Progress} progress @param {string | null | undefined} idea @param {boolean} right @param {boolean} [clearsReview]
 */
export function tallyIdea(progress, idea, right, clearsReview = false) {
  if (!idea) return;
  const tally = (progress.ideas[idea] ??= { right: 0, wrong: 0, review: 0 });
  tally[right ? "right" : "wrong"] += 1;
  if (!right) tally.review = RIGHT_ANSWERS_TO_CLEAR;
  else if (clearsReview) tally.review = Math.max(0, tally.review - 1);
}

/**
 * Keep the answer to a step's task, and count it towards its idea.
 * @param {string} key @param {Task} task @param {TaskRecord} record @param {Verdict | null} verdict
 */
export function saveAnswer(key, task, record, verdict) {
  changeProgress((progress) => {
    // Another tab may have finished this task since it was shown here.
    if (!progress.tasks[key]?.done) progress.tasks[key] = record;
    if (verdict) tallyIdea(progress, verdict.idea ?? task.idea, verdict.outcome === "right");
  });
}

/** The final check's results, over all ideas. @param {Progress["check"]} results */
export function checkTotals(results) {
  const total = (/** @type {"right" | "asked"} */ key) =>
    Object.values(results ?? {}).reduce((sum, result) => sum + result[key], 0);
  return { right: total("right"), asked: total("asked") };
}

/** @param {Progress} progress @param {string} slug @param {{ name: string, task: unknown }} step */
export function isStepDone(progress, slug, { name, task }) {
  return Boolean(task ? progress.tasks[`${slug}/${name}`]?.done : progress.seen[`${slug}/${name}`]);
}

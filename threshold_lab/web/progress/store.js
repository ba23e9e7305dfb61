// The learner's progress, in their own browser. Every change reads what is stored first, so two tabs
// add to each other's work. When storage cannot be used, progress lasts as long as the tab.

import { merged, noProgress, parseProgress, standing, UnreadableProgress } from "./format.js";

/**
 * @typedef {Pick<Storage, "getItem" | "setItem" | "removeItem">} Shelf
 * @typedef {{ name: string, formerly?: string[] }} NamedStep
 * @typedef {Record<string, string>} Query
 */

export const KEY = "threshold-lab-progress";
const RIGHT_ANSWERS_TO_CLEAR = 2;
const BLOCKED =
  "This browser is not letting the course save, so your progress will last only while this tab is open.";

let latest = noProgress();
/** @type {unknown} */
let trouble = null;
/** Even naming `localStorage` can throw, so it is looked up at each use. @type {() => Shelf} */
let storage = () => localStorage;
/** @type {Set<() => void>} */
const listeners = new Set();
const announce = () => [...listeners].forEach((listener) => listener());

addEventListener("storage", ({ key }) => (key === KEY || key === null) && announce());

/** Keep progress somewhere other than `localStorage` from now on. @param {Shelf} shelf */
export function keepProgressIn(shelf) {
  [storage, latest, trouble] = [() => shelf, noProgress(), null];
}

/** Hear of every change, in this tab or another. Returns a function that stops that. @param {() => void} listener */
export function onProgress(listener) {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

/** @param {() => void} use */
function usingStorage(use) {
  try {
    if (!trouble) use();
  } catch (error) {
    trouble = error;
  }
}

/** @returns {Progress} */
export function readProgress() {
  usingStorage(() => {
    const stored = storage().getItem(KEY);
    latest = stored === null ? noProgress() : parseProgress(stored);
  });
  return latest;
}

/** @param {(progress: Progress) => void} change */
export function changeProgress(change) {
  const before = JSON.stringify(readProgress());
  change(latest);
  const after = JSON.stringify(latest);
  if (after === before) return;
  usingStorage(() => storage().setItem(KEY, after));
  announce();
}

/** Add progress from a file. It replaces stored progress that cannot be opened, which is set aside. @param {Progress} restored */
export function restoreProgress(restored) {
  readProgress();
  if (trouble instanceof UnreadableProgress) {
    trouble = null;
    usingStorage(() => {
      storage().setItem(`${KEY}-unreadable`, storage().getItem(KEY) ?? "");
      storage().setItem(KEY, JSON.stringify(latest));
    });
  }
  changeProgress((progress) => Object.assign(progress, merged(progress, restored)));
}

export function resetProgress() {
  [latest, trouble] = [noProgress(), null];
  usingStorage(() => [KEY, `${KEY}-unreadable`].forEach((key) => storage().removeItem(key)));
  announce();
}

/** Why progress is not being saved, or null if it is. */
export function savingTrouble() {
  readProgress();
  // Some browsers allow reading and refuse only to write.
  usingStorage(() => {
    storage().setItem(`${KEY}-probe`, "");
    storage().removeItem(`${KEY}-probe`);
  });
  if (!(trouble instanceof UnreadableProgress)) return trouble ? BLOCKED : null;
  return `Your saved progress cannot be opened: ${trouble.message}. It has been left as it is, and new progress is not being saved.`;
}

/**
 * Keep an answer. Only the first to each question counts towards its idea, and a mistake puts the idea
 * up for review, which only practice clears.
 * @param {string} key @param {Task} task @param {TaskRecord} record
 * @param {Verdict | null} verdict @param {{ practice?: boolean }} [options]
 */
export function saveAnswer(key, task, record, verdict, { practice = false } = {}) {
  changeProgress((progress) => {
    const earlier = progress.tasks[key];
    const same = earlier?.question === record.question ? earlier : null;
    // Another tab may have answered this question since it was shown here.
    if (same?.done) return;
    const attempts = Math.max(record.attempts, (same?.attempts ?? 0) + (verdict ? 1 : 0));
    progress.tasks[key] = { ...record, attempts, first: same ? same.first : record.first };
    const idea = verdict?.idea ?? task.idea;
    if (same || !idea || !task.scored) return;
    const tally = (progress.ideas[idea] ??= { right: 0, wrong: 0, review: 0 });
    tally[record.right ? "right" : "wrong"] += 1;
    if (!record.right) tally.review = RIGHT_ANSWERS_TO_CLEAR;
    else if (practice) tally.review = Math.max(0, tally.review - 1);
  });
}

/** A step's keys, the present one first. A former name may be "lesson/step". @param {string} slug @param {NamedStep} step */
const keysOf = (slug, { name, formerly = [] }) =>
  [name, ...formerly].map((each) => (each.includes("/") ? each : `${slug}/${each}`));

/** The answer to a step's task, or else the best one under a former name.
 * @param {Progress} progress @param {string} slug @param {NamedStep} step @returns {TaskRecord | undefined} */
export function recordOf(progress, slug, step) {
  const [present, ...former] = keysOf(slug, step).map((key) => progress.tasks[key]);
  return present ?? former.filter(Boolean).sort((a, b) => standing(b) - standing(a))[0];
}

/** @param {Progress} progress @param {string} slug @param {NamedStep & { task: unknown }} step */
export const isStepDone = (progress, slug, step) =>
  keysOf(slug, step).some((key) => progress.tasks[key]?.done || (!step.task && progress.seen[key]));

/** @param {string} slug @param {string} step */
export const markSeen = (slug, step) => changeProgress(({ seen }) => (seen[`${slug}/${step}`] = true));

/** Note where the learner is in a lesson. @param {string} slug @param {Query} query */
export const savePlace = (slug, query) =>
  changeProgress((progress) =>
    Object.assign(progress, { last: slug, places: { ...progress.places, [slug]: query } }),
  );

/** Where a page was left. @param {string} slug @returns {Query | null} */
export function placeIn(slug) {
  const { places } = readProgress();
  return Object.hasOwn(places, slug) ? places[slug] : null;
}

/** Keep how the learner set the lab in a step, for later steps to take up. @param {string} key @param {Query} query */
export const saveChoice = (key, query) => changeProgress(({ choices }) => (choices[key] = query));

/** @param {string} key @returns {Query | null} */
export const choiceOf = (key) => readProgress().choices[key] ?? null;

/** How a fixed set or a final check stands. `right` counts first answers. @param {Progress} progress @param {string} id */
export function setScore({ sets, tasks }, id) {
  const records = (sets[id]?.ideas ?? []).map((_, at) => tasks[`${id}/${at + 1}`]);
  return {
    right: records.filter((record) => record?.first?.outcome === "right").length,
    done: records.filter((record) => record?.done).length,
    asked: records.length,
  };
}

/** The final check's results, over all ideas. @param {Progress["check"]} results */
export function checkTotals(results) {
  const total = (/** @type {"right" | "asked"} */ key) =>
    Object.values(results ?? {}).reduce((sum, result) => sum + result[key], 0);
  return { right: total("right"), asked: total("asked") };
}

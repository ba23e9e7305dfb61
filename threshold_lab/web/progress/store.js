// The learner's progress, in their own browser. Every change reads what is stored first, so two tabs
// add to each other's work. When storage cannot be used, progress lasts as long as the tab.

import { randomName } from "../core/kept.js";
import { countsHere, courseMark, ignoreCourses } from "./course.js";
import { noProgress, parseProgress, UnreadableProgress } from "./format.js";
import { addRecords, allRecords, mergedRecord, mergeInto, oldestFirst } from "./merge.js";

/**
 * @typedef {Pick<Storage, "getItem" | "setItem" | "removeItem">} ProgressStorage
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
/** Even naming `localStorage` can throw, so it is looked up at each use. @type {() => ProgressStorage} */
let storage = () => localStorage;
/** @type {Set<(isElsewhere: boolean) => void>} */
const listeners = new Set();
const announce = (/** @type {boolean} */ isElsewhere) =>
  [...listeners].forEach((listener) => listener(isElsewhere));

addEventListener("storage", ({ key }) => (key === KEY || key === null) && announce(true));
// The Back button can bring a page back as it was left, having heard nothing since.
addEventListener("pageshow", ({ persisted }) => persisted && announce(true));

/** Keep progress somewhere other than `localStorage` from now on. @param {ProgressStorage} other */
export function keepProgressIn(other) {
  [storage, latest, trouble] = [() => other, noProgress(), null];
  ignoreCourses();
}

/** Hear of every change, and whether it came from another tab or a file. Returns a function that stops that.
 * @param {(isElsewhere: boolean) => void} listener */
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
export function changeProgress(change, isElsewhere = false) {
  const before = JSON.stringify(readProgress());
  change(latest);
  const after = JSON.stringify(latest);
  if (after === before) return;
  usingStorage(() => storage().setItem(KEY, after));
  announce(isElsewhere);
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
    announce(true);
  }
  changeProgress((progress) => mergeInto(progress, restored), true);
}

export function resetProgress() {
  [latest, trouble] = [noProgress(), null];
  usingStorage(() => [KEY, `${KEY}-unreadable`].forEach((key) => storage().removeItem(key)));
  announce(true);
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

/** A step's keys, the present one first. A former name may be "lesson/step". @param {string} slug @param {NamedStep} step */
export const keysOf = (slug, { name, formerly = [] }) =>
  [name, ...formerly].map((each) => (each.includes("/") ? each : `${slug}/${each}`));

/** This course's records of a question, under any of its keys. @param {Progress} progress @param {string[]} keys */
export const recordsOf = (progress, keys) =>
  keys.flatMap((key) => allRecords(progress, key).filter((record) => countsHere(key, record)));

/** What a question is credited with, whatever its wording was. @param {Progress} progress @param {string[]} keys */
export const answerTo = (progress, keys) => mergedRecord(recordsOf(progress, keys));

/** The record to open a task with: that of its present wording, or else of the last that was answered.
 * @param {Progress} progress @param {string[]} keys @param {string} [fingerprint] */
export function recordToShow(progress, keys, fingerprint) {
  const records = oldestFirst(recordsOf(progress, keys));
  const wording = records.some(({ question }) => question === fingerprint)
    ? fingerprint
    : records.at(-1)?.question;
  return mergedRecord(records.filter(({ question }) => question === wording));
}

/** @param {Progress} progress @param {string} slug @param {NamedStep & { task: { fingerprint: string } | null }} step */
export const recordOf = (progress, slug, step) =>
  recordToShow(progress, keysOf(slug, step), step.task?.fingerprint);

/**
 * Keep an answer beside any others. Only the first to each question counts towards its idea, and a mistake
 * puts the idea up for review, which only practice clears.
 * @param {string} key @param {Task} task @param {SavedRecord} record
 * @param {Verdict | null} verdict @param {{ practice?: boolean }} [options]
 */
export function saveAnswer(key, task, record, verdict, { practice = false } = {}) {
  changeProgress((progress) => {
    const before = recordsOf(progress, [key]);
    // A clock that was put back must not make this try seem the first.
    const at = Math.max(Date.now(), ...before.map(({ first }) => (first?.at ?? 0) + 1));
    const first = record.first && { at, ...record.first };
    addRecords(progress, key, [
      { ...record, first, ...(!verdict && { shown: true }), course: courseMark(key) },
    ]);
    const idea = verdict?.idea ?? task.idea;
    if (before.length || !idea || !task.scored) return;
    const tally = (progress.ideas[idea] ??= { right: 0, wrong: 0, review: 0 });
    tally[record.right ? "right" : "wrong"] += 1;
    if (!record.right) tally.review = RIGHT_ANSWERS_TO_CLEAR;
    else if (practice) tally.review = Math.max(0, tally.review - 1);
  });
}

/** @param {Progress} progress @param {string} slug @param {NamedStep & { task: unknown }} step @returns {StepStatus} */
export function stepStatus(progress, slug, step) {
  const keys = keysOf(slug, step);
  const answer = answerTo(progress, keys);
  if (!step.task) return answer?.done || keys.some((key) => progress.seen[key]) ? "seen" : "open";
  if (!answer?.done) return answer ? "tried" : "open";
  const first = answer.first?.outcome;
  if (answer.right) return first === "right" ? "right" : "corrected";
  if (first === "noted") return "noted";
  return first === "wrong" && !answer.shown ? "wrong" : "shown";
}

/** @param {Progress} progress @param {string} slug @param {NamedStep & { task: unknown }} step */
export const isStepDone = (progress, slug, step) =>
  !["open", "tried"].includes(stepStatus(progress, slug, step));

/** @param {string} slug @param {string} step */
export const markSeen = (slug, step) => changeProgress(({ seen }) => (seen[`${slug}/${step}`] = true));

/** Keep where a page was left, or how the lab was set for later steps to take up.
 * @param {"places" | "choices"} part @param {string} key @param {Query} query */
export const saveQuery = (part, key, query) =>
  changeProgress((progress) => {
    if (JSON.stringify(progress[part][key]) === JSON.stringify(query)) return;
    [progress[part][key], progress.changed[`${part}/${key}`]] = [query, Date.now()];
  });

/** Note where the learner is in a lesson. @param {string} slug @param {Query} query */
export function savePlace(slug, query) {
  saveQuery("places", slug, query);
  changeProgress((progress) => {
    if (progress.last !== slug) [progress.last, progress.changed[`places/${slug}`]] = [slug, Date.now()];
  });
}

/** Where a page was left. @param {string} slug @returns {Query | null} */
export function placeIn(slug) {
  const { places } = readProgress();
  return Object.hasOwn(places, slug) ? places[slug] : null;
}

/** @param {string} key @returns {Query | null} */
export const choiceOf = (key) => readProgress().choices[key] ?? null;

/** The learner, with an id that goes wherever their progress does. @param {string} [name] */
export function identifyLearner(name) {
  const known = readProgress().learner;
  const learner = { id: known?.id ?? randomName(), name: name ?? known?.name ?? "" };
  changeProgress((progress) => (progress.learner = learner));
  return learner;
}

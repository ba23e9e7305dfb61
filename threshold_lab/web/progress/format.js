// The progress format, version 2: the same JSON in browser storage and in a downloaded file.
// `threshold_lab/tasks/payloads.py` says what each part means.

import { fromVersion1 } from "./migrate.js";

export const FORMAT = "threshold-lab-progress";
export const VERSION = 2;
export const SIZE_LIMIT = 1_000_000;

/** @typedef {(value: any) => boolean} Check */

/** @type {Check} */
const isGroup = (value) => typeof value === "object" && value !== null && !Array.isArray(value);
/** @type {Check} */
const isCount = (value) => Number.isInteger(value) && value >= 0;
/** @type {Check} */
const isText = (value) => typeof value === "string";
/** @type {Check} */
const isFlag = (value) => typeof value === "boolean";
/** @type {(check: Check) => Check} */
const each = (check) => (value) => isGroup(value) && Object.values(value).every(check);
/** @type {(check: Check) => Check} */
const orNull = (check) => (value) => value === null || check(value);
/** @type {(fields: Record<string, Check>) => Check} */
const shaped = (fields) => (value) =>
  isGroup(value) && Object.entries(fields).every(([name, check]) => check(value[name]));

/** @type {Check} */
const isTexts = (value) => Array.isArray(value) && value.every(isText);
const isQuery = each(isText);

const RECORD = { attempts: isCount, done: isFlag, right: isFlag, answer: isTexts };
const FIRST_ANSWER = {
  answer: isTexts,
  outcome: (/** @type {string} */ value) => ["right", "wrong", "noted", "shown"].includes(value),
  misconception: orNull(isText),
  label: orNull(isText),
};
const IN_EVERY_VERSION = {
  seen: each(isFlag),
  ideas: each(shaped({ right: isCount, wrong: isCount, review: isCount })),
  check: orNull(each(shaped({ right: isCount, asked: isCount }))),
};

/** @type {Record<number, Record<string, Check>>} */
const PARTS = {
  1: {
    place: orNull(shaped({ lesson: isText, query: isQuery })),
    tasks: each(shaped(RECORD)),
    ...IN_EVERY_VERSION,
  },
  2: {
    learner: orNull(shaped({ id: isText, name: isText })),
    last: orNull(isText),
    places: each(isQuery),
    tasks: each(shaped({ ...RECORD, question: orNull(isText), first: orNull(shaped(FIRST_ANSWER)) })),
    choices: each(isQuery),
    sets: each(shaped({ title: isText, query: isQuery, ideas: isTexts })),
    ...IN_EVERY_VERSION,
  },
};

export class UnreadableProgress extends Error {}

/** @returns {Progress} */
export const noProgress = () => ({
  format: FORMAT,
  version: VERSION,
  learner: null,
  last: null,
  places: {},
  seen: {},
  tasks: {},
  choices: {},
  ideas: {},
  sets: {},
  check: null,
});

/** Progress of any released version, as the present one. @param {string} text @returns {Progress} */
export function parseProgress(text) {
  let progress;
  try {
    progress = JSON.parse(text);
  } catch {
    throw new UnreadableProgress("it is damaged, or is not a progress file");
  }
  if (progress?.format !== FORMAT) throw new UnreadableProgress("it is not a Threshold Lab progress file");
  if (isCount(progress.version) && progress.version > VERSION) {
    throw new UnreadableProgress("it was saved by a newer Threshold Lab");
  }
  const parts = isCount(progress.version) && PARTS[progress.version];
  const damaged = parts ? Object.keys(parts).find((part) => !parts[part](progress[part])) : "version";
  if (damaged) throw new UnreadableProgress(`its “${damaged}” part is damaged`);
  return progress.version === 1 ? { ...noProgress(), ...fromVersion1(progress) } : progress;
}

/** How far a record got, for choosing between two. @param {TaskRecord} record */
export const standing = ({ done, right }) => Number(done) + Number(right);

/**
 * Both groups as one. Where both have an entry, the one with more of `measure` stays, or else mine.
 * @template Entry
 * @param {Record<string, Entry>} mine @param {Record<string, Entry>} other @param {(entry: Entry) => number} measure
 */
function further(mine, other, measure) {
  const ahead = Object.entries(other).filter(
    ([key, entry]) => !Object.hasOwn(mine, key) || measure(entry) > measure(mine[key]),
  );
  return { ...mine, ...Object.fromEntries(ahead) };
}

/** Both sets of progress as one, so that restoring a file loses nothing. @param {Progress} mine @param {Progress} restored @returns {Progress} */
export const merged = (mine, restored) => ({
  ...mine,
  learner: mine.learner ?? restored.learner,
  last: restored.last ?? mine.last,
  places: { ...mine.places, ...restored.places },
  seen: { ...mine.seen, ...restored.seen },
  // Between two that got as far, the one with more attempts is the later.
  tasks: further(mine.tasks, restored.tasks, (record) => standing(record) - 1 / (2 + record.attempts)),
  choices: { ...mine.choices, ...restored.choices },
  ideas: further(mine.ideas, restored.ideas, ({ right, wrong }) => right + wrong),
  sets: { ...mine.sets, ...restored.sets },
  check: restored.check ?? mine.check,
});

// Reading saved progress: the same JSON in browser storage and in a downloaded file.
// `progress.d.ts` says what each part means.

import { fromVersion1, fromVersion2 } from "./migrate.js";

export const FORMAT = "threshold-lab-progress";
export const VERSION = 3;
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
/** @type {(check: Check) => Check} */
const optional = (check) => (value) => value === undefined || check(value);
/** @type {(check: Check) => Check} */
const listOf = (check) => (value) => Array.isArray(value) && value.every(check);
/** @type {(fields: Record<string, Check>) => Check} */
const shaped = (fields) => (value) =>
  isGroup(value) && Object.entries(fields).every(([name, check]) => check(value[name]));

const isTexts = listOf(isText);
const isQuery = each(isText);

const RECORD = { attempts: isCount, done: isFlag, right: isFlag, answer: isTexts };
const FIRST_ANSWER = {
  answer: isTexts,
  outcome: (/** @type {string} */ value) => ["right", "wrong", "noted", "shown"].includes(value),
  misconception: orNull(isText),
  label: orNull(isText),
  also: optional(isTexts),
  written: optional(
    shaped({ text: optional(isText), threshold: optional(isText), settings: optional(isText) }),
  ),
  at: optional(isCount),
};
const isRecord = shaped({
  ...RECORD,
  question: orNull(isText),
  first: orNull(shaped(FIRST_ANSWER)),

  course: optional(shaped({ name: isText, folder: optional(isText) })),
});
const IN_EVERY_VERSION = {
  seen: each(isFlag),
  ideas: each(shaped({ right: isCount, wrong: isCount, review: isCount })),
  check: orNull(each(shaped({ right: isCount, asked: isCount }))),
};

const SINCE_VERSION_2 = {
  learner: orNull(shaped({ id: isText, name: isText })),
  last: orNull(isText),
  places: each(isQuery),
  tasks: each(isRecord),
  choices: each(isQuery),
  sets: each(shaped({ title: isText, query: isQuery, ideas: isTexts, address: optional(isText) })),
  ...IN_EVERY_VERSION,
};

/** @type {Record<number, Record<string, Check>>} */
const PARTS = {
  1: {
    place: orNull(shaped({ lesson: isText, query: isQuery })),
    tasks: each(shaped(RECORD)),
    ...IN_EVERY_VERSION,
  },
  2: SINCE_VERSION_2,
  3: { ...SINCE_VERSION_2, earlier: each(listOf(isRecord)), changed: each(isCount) },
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
  earlier: {},
  choices: {},
  changed: {},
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
  if (progress?.format === "threshold-lab-hand-in") {
    throw new UnreadableProgress("it is a hand-in. The file to restore comes from “Download progress”");
  }
  if (progress?.format !== FORMAT) throw new UnreadableProgress("it is not a Threshold Lab progress file");
  if (isCount(progress.version) && progress.version > VERSION) {
    throw new UnreadableProgress("it was saved by a newer Threshold Lab");
  }
  const parts = isCount(progress.version) && PARTS[progress.version];
  const damaged = parts ? Object.keys(parts).find((part) => !parts[part](progress[part])) : "version";
  if (damaged) throw new UnreadableProgress(`its “${damaged}” part is damaged`);
  if (progress.version === VERSION) return progress;
  return fromVersion2({ ...noProgress(), ...(progress.version === 1 ? fromVersion1(progress) : progress) });
}

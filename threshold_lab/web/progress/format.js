// The progress format, version 1: the same JSON in browser storage and in a downloaded file.

export const FORMAT = "threshold-lab-progress";
export const VERSION = 1;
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

/** @type {Record<string, Check>} */
const PARTS = {
  place: orNull(shaped({ lesson: isText, query: each(isText) })),
  seen: each(isFlag),
  tasks: each(
    shaped({
      attempts: isCount,
      done: isFlag,
      right: isFlag,
      answer: (value) => Array.isArray(value) && value.every(isText),
    }),
  ),
  ideas: each(shaped({ right: isCount, wrong: isCount, review: isCount })),
  check: orNull(each(shaped({ right: isCount, asked: isCount }))),
};

export class UnreadableProgress extends Error {}

/** @returns {Progress} */
export const noProgress = () => ({
  format: FORMAT,
  version: VERSION,
  place: null,
  seen: {},
  tasks: {},
  ideas: {},
  check: null,
});

/** @param {string} text @returns {Progress} */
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
  const damaged =
    progress.version === VERSION
      ? Object.keys(PARTS).find((part) => !PARTS[part](progress[part]))
      : "version";
  if (damaged) throw new UnreadableProgress(`its “${damaged}” part is damaged`);
  return progress;
}

/** Both sets of progress as one, so that restoring a file loses nothing. @param {Progress} mine @param {Progress} restored @returns {Progress} */
export function merged(mine, restored) {
  const finished = Object.entries(mine.tasks).filter(
    ([key, record]) => record.done && !restored.tasks[key]?.right,
  );
  const practised = Object.entries(mine.ideas).filter(([idea, { right, wrong }]) => {
    const other = restored.ideas[idea];
    return !other || right + wrong > other.right + other.wrong;
  });
  return {
    ...restored,
    place: restored.place ?? mine.place,
    seen: { ...mine.seen, ...restored.seen },
    tasks: { ...mine.tasks, ...restored.tasks, ...Object.fromEntries(finished) },
    ideas: { ...restored.ideas, ...Object.fromEntries(practised) },
    check: restored.check ?? mine.check,
  };
}

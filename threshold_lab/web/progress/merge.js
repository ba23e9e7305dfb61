// The one rule for merging, for two tabs, a restored file and a hand-in. `homework/merging.py` applies it to
// several hand-ins. The earliest first try stands, and so does the record that got furthest. So the order does
// not matter, a repeat changes nothing, and nothing that was answered is ever lost.

/** When the times cannot tell, a miss came before a success. Undefined is a first try that was not kept. */
const ORDER = ["wrong", "shown", undefined, "noted", "right"];

/**
 * A copy, sorted by each item's list of ranks.
 * @template Item
 * @param {Item[]} items @param {(item: Item) => (number | string)[]} ranks
 */
function sortedBy(items, ranks) {
  return [...items].sort((one, other) => {
    const [mine, theirs] = [ranks(one), ranks(other)];
    const at = mine.findIndex((rank, index) => rank !== theirs[index]);
    return at < 0 ? 0 : mine[at] < theirs[at] ? -1 : 1;
  });
}

/** Records of the same wording in the same course are one record. @param {SavedRecord} record */
const identity = ({ question, course }) => JSON.stringify([question ?? "", course?.name, course?.folder]);

/** A try with no time was made before times were kept. One that has lost its text gives way to any other.
 * @param {SavedRecord[]} records */
export const oldestFirst = (records) =>
  sortedBy(records, (record) => [
    Number(record.first?.written?.text === ""),
    record.first?.at ?? 0,
    ORDER.indexOf(record.first?.outcome),
    JSON.stringify(record.first),
    identity(record),
  ]);

/** @param {SavedRecord[]} records @returns {SavedRecord | undefined} */
export function mergedRecord(records) {
  const furthest = sortedBy(records, ({ done, right, attempts, answer, shown }) => [
    Number(done) + Number(right),
    attempts,
    JSON.stringify([answer, shown]),
  ]).at(-1);
  return furthest && { ...furthest, first: oldestFirst(records)[0].first };
}

/** Every record under a key, in any course. @param {Progress} progress @param {string} key */
export const allRecords = ({ tasks, earlier }, key) =>
  Object.hasOwn(tasks, key) ? [...(Object.hasOwn(earlier, key) ? earlier[key] : []), tasks[key]] : [];

/** The only way in for an answer. @param {Progress} progress @param {string} key @param {SavedRecord[]} added */
export function addRecords(progress, key, added) {
  const all = [...allRecords(progress, key), ...added];
  const distinct = [...new Set(all.map(identity))].flatMap(
    (one) => mergedRecord(all.filter((record) => identity(record) === one)) ?? [],
  );
  const records = oldestFirst(distinct);
  progress.tasks[key] = records[records.length - 1];
  if (records.length > 1) progress.earlier[key] = records.slice(0, -1);
}

/** Add everything in `other` to `progress`. @param {Progress} progress @param {Progress} other */
export function mergeInto(progress, other) {
  for (const key of Object.keys(other.tasks)) addRecords(progress, key, allRecords(other, key));

  for (const [idea, tally] of Object.entries(other.ideas)) {
    const both = Object.hasOwn(progress.ideas, idea) ? [progress.ideas[idea], tally] : [tally];
    [progress.ideas[idea]] = sortedBy(both, ({ right, wrong, review }) => [-right - wrong, right, -review]);
  }

  const workedOn = (/** @type {Progress} */ { last, changed }) => changed[`places/${last}`] ?? 0;
  if (!progress.last || workedOn(other) > workedOn(progress)) progress.last = other.last;
  // Places and choices are not answers: the newer one stands.
  for (const part of /** @type {const} */ (["places", "choices"])) {
    for (const [key, query] of Object.entries(other[part])) {
      const [mine, theirs] = [progress, other].map(({ changed }) => changed[`${part}/${key}`] ?? 0);
      if (theirs > mine || !Object.hasOwn(progress[part], key)) progress[part][key] = query;
      if (theirs > mine) progress.changed[`${part}/${key}`] = theirs;
    }
  }

  progress.seen = { ...other.seen, ...progress.seen };
  progress.sets = { ...progress.sets, ...other.sets, ...progress.sets };
  if (!progress.learner?.name) progress.learner = other.learner ?? progress.learner;
  progress.check ??= other.check;
}

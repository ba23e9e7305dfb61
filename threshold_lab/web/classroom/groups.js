// Sorts a question's votes into the rows of a tally. Until the reveal, no row says anything of the key.

import { threshold as writeThreshold } from "../core/format.js";
import { filled, optionsOf, resultField, verdictOn, writeNumber } from "./answers.js";

const MOST_ROWS = 5;

/**
 * `counts` has the first vote and the second. `remark` completes "31 …".
 * @typedef {object} Group
 * @property {string} label
 * @property {number[]} counts
 * @property {boolean} [right]
 * @property {string | null} [remark]
 * @property {string | null} [misconception]
 */
/** @typedef {{ answer: StoredAnswer, count: number, round: number }} Entry */

/** @param {AnswerCount[][]} tallies @returns {Entry[]} */
const entriesOf = (tallies) => tallies.flatMap((tally, round) => tally.map((entry) => ({ ...entry, round })));

/** @param {Entry[]} entries */
const countsOf = (entries) =>
  [0, 1].map((which) => entries.reduce((sum, { round, count }) => sum + (round === which ? count : 0), 0));
const sizeOf = (/** @type {Entry[]} */ entries) => entries.reduce((sum, { count }) => sum + count, 0);

/** Remove the groups that must share the last row. @template T @param {T[]} groups */
const takeRest = (groups) => (groups.length > MOST_ROWS ? groups.splice(MOST_ROWS - 1) : []);

/** @param {Entry[]} entries @param {(answer: StoredAnswer) => unknown} keyOf */
function gather(entries, keyOf) {
  /** @type {Map<unknown, Entry[]>} */
  const groups = new Map();
  for (const entry of entries) {
    const key = keyOf(entry.answer);
    if (!groups.get(key)?.push(entry)) groups.set(key, [entry]);
  }
  return [...groups.values()];
}

/**
 * @param {Task | null} task
 * @param {AnswerCount[][]} tallies
 * @param {{ revealed: boolean, live: Record<string, string> }} options
 * @returns {Group[]}
 */
export function groupVotes(task, tallies, { revealed, live }) {
  const entries = entriesOf(tallies);
  if (optionsOf(task).length) {
    return optionsOf(task).map(({ name, text, correct, misconception }) => ({
      label: String(filled(text, live).textContent),
      counts: countsOf(entries.filter(({ answer }) => answer.option === name)),
      ...(revealed && task?.kind !== "open" && { right: correct, misconception }),
    }));
  }
  if (task?.kind === "number") return byValue(task, entries, revealed);
  if (task?.kind !== "find" || !revealed)
    return entries[0]?.answer.thresholds?.length === 1 ? byRange(entries) : byPlace(entries);
  return [true, false].map((right) => ({
    label: right ? "Goal met" : "Not met",
    counts: countsOf(
      entries.filter(({ answer }) => (verdictOn(task, answer)?.outcome === "right") === right),
    ),
    right,
  }));
}

/** A row for each distinct answer, for a download.
 * @param {Task | null} task @param {AnswerCount[][]} tallies @param {Ballot} ballot @returns {Group[]} */
export function everyAnswer(task, tallies, { live, slider }) {
  if (optionsOf(task).length) return groupVotes(task, tallies, { revealed: true, live });
  const order = (/** @type {Entry} */ { answer }) => answer.value ?? answer.row ?? 0;
  const entries = entriesOf(tallies).sort((a, b) => order(a) - order(b));
  const variants = new Set(entries.map(({ answer }) => answer.variant));
  /** @param {StoredAnswer} answer */
  function write(answer) {
    if (task?.kind === "number") return writeNumber(Number(answer.value), resultField(task).unit);
    const setting = slider?.variants.find(({ key }) => key === answer.variant)?.label || answer.variant;
    const groups = task?.kind === "find" && task.groups.length ? `${task.groups.join(" and ")}: ` : "";
    return groups + writePlace(answer) + (variants.size > 1 ? ` (${setting})` : "");
  }
  /** Answers that read alike share a row, unless they were graded differently. @param {StoredAnswer} answer */
  const rowOf = (answer) => JSON.stringify([write(answer), verdictOn(task, answer)]);
  return gather(entries, rowOf).map((members) => {
    const [{ answer }] = members;
    const verdict = verdictOn(task, answer);
    return {
      label: write(answer),
      counts: countsOf(members),
      ...(verdict && {
        right: verdict.outcome === "right",
        remark: verdict.label,
        misconception: verdict.misconception,
      }),
    };
  });
}

/** Numbers that show the same mistake go together, under the commonest of them. @param {NumberTask} task @param {Entry[]} entries @param {boolean} revealed @returns {Group[]} */
function byValue(task, entries, revealed) {
  const { unit, shown, answer: key } = resultField(task);
  const groups = gather(entries, (answer) => {
    const verdict = verdictOn(task, answer);
    return verdict?.outcome === "right" || verdict?.label || writeNumber(Number(answer.value), unit);
  }).map((members) => {
    const [[{ answer }]] = gather(members, ({ value }) => value).sort((a, b) => sizeOf(b) - sizeOf(a));
    const verdict = verdictOn(task, answer);
    return { members, value: Number(answer.value), verdict, right: verdict?.outcome === "right" };
  });
  if (revealed && !groups.some(({ right }) => right))
    groups.push({ members: [], value: key, verdict: null, right: true });
  const claim = (/** @type {typeof groups[0]} */ { right, verdict }) =>
    revealed ? (right ? 2 : Number(!!verdict?.label)) : 0;
  groups.sort((a, b) => claim(b) - claim(a) || sizeOf(b.members) - sizeOf(a.members) || a.value - b.value);
  const others = takeRest(groups).flatMap(({ members }) => members);
  const rows = groups
    .sort((a, b) => a.value - b.value)
    .map(({ members, value, verdict, right }) => ({
      label: revealed && right ? shown : writeNumber(value, unit),
      counts: countsOf(members),
      ...(revealed && { right, remark: verdict?.label, misconception: verdict?.misconception }),
    }));
  return others.length ? [...rows, { label: "Others", counts: countsOf(others) }] : rows;
}

const writePlace = (/** @type {StoredAnswer} */ { thresholds = [] }) =>
  thresholds.map((each) => (Number.isInteger(each) ? String(each) : writeThreshold(each))).join(" and ");

/** A threshold for each group: the commonest choices. @param {Entry[]} entries @returns {Group[]} */
function byPlace(entries) {
  const groups = gather(entries, ({ row }) => row).sort((a, b) => sizeOf(b) - sizeOf(a));
  const others = takeRest(groups).flat();
  const rows = groups.map((members) => ({ label: writePlace(members[0].answer), counts: countsOf(members) }));
  return others.length ? [...rows, { label: "Others", counts: countsOf(others) }] : rows;
}

/** Thresholds, in stretches of the slider that are equally long. @param {Entry[]} entries @returns {Group[]} */
function byRange(entries) {
  const rowOf = (/** @type {Entry} */ { answer }) => Number(answer.row);
  const sorted = [...entries].sort((a, b) => rowOf(a) - rowOf(b));
  const lowest = rowOf(sorted[0]);
  const length = Math.ceil((rowOf(sorted[sorted.length - 1]) - lowest + 1) / MOST_ROWS);
  return gather(sorted, ({ row }) => Math.floor((Number(row) - lowest) / length)).map((members) => {
    const ends = [members[0], members[members.length - 1]].map(({ answer }) => writePlace(answer));
    return { label: [...new Set(ends)].join("–"), counts: countsOf(members) };
  });
}

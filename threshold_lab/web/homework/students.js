// The gradebook's row for each student, which the instructor can join to another or part.

import { button, el, setChildren } from "../core/dom.js";
import { count, percent } from "../core/format.js";
import { points } from "./results.js";

/** @param {Iterable<GradebookRow>} rows */
export const fileIds = (rows) => [...rows].flatMap(({ files }) => files.map(({ id }) => id));

/** The rows that a row falls into: one for each browser, or else one for each file. @param {GradebookRow} row */
function partsOf({ files }) {
  const sources = [...new Set(files.map(({ source }) => source))];
  if (sources.length === 1) return files.map(({ id }) => [id]);
  return sources.map((source) => files.filter((file) => file.source === source).map(({ id }) => id));
}

/** @param {string[]} shown */
const misconceptionList = (shown) =>
  shown.length > 2
    ? el(
        "details",
        {},
        el("summary", {}, `${shown[0]}, and ${shown.length - 1} more`),
        el("ul", {}, ...shown.slice(1).map((label) => el("li", {}, label))),
      )
    : shown.join("; ");

/** @param {StudentGain | null} gain */
function gainCell(gain) {
  if (!gain) return el("td");
  const { before, after, gain: difference } = gain.overall;
  return el(
    "td",
    {},
    points(difference),
    el("small.muted", {}, `${percent(before, 0)} → ${percent(after, 0)}`),
  );
}

/**
 * @param {Gradebook} book
 * @param {GradebookRow[]} own the rows that the instructor made
 * @param {(groups: string[][]) => void} regroup takes the ids of the files that are to make each new row
 */
export function studentTable({ questions, work, rows, comparisons }, own, regroup) {
  /** @type {Set<GradebookRow>} */
  const ticked = new Set();
  const actions = el("div.row.gradebook-actions");

  function showActions() {
    const [only] = ticked.size === 1 ? ticked : [];
    const join = button("Join rows", () => regroup([fileIds(ticked)]));
    const part = button("Part row", () => regroup(partsOf(only)));
    join.disabled = ticked.size < 2;
    part.disabled = !only || only.files.length < 2;
    const help = only
      ? `From ${only.files.map(({ path }) => path).join(", ")}`
      : "Tick rows that are one student to join them, or one that is two students to part it.";
    setChildren(actions, join, part, el("span.muted", {}, help));
  }

  /** @param {GradebookRow} row @param {number} number */
  function line(row, number) {
    const { name, accounts, doubts, total, scores } = row;
    const onchange = () => (ticked.delete(row) || ticked.add(row), showActions());
    return el(
      doubts.length ? "tr.doubtful" : "tr",
      {},
      el(
        "th",
        { scope: "row" },
        el("label", {}, el("input", { type: "checkbox", onchange }), name),
        accounts.length > 0 &&
          rows.some((other) => other !== row && other.name === name) &&
          el("small.muted", {}, accounts.join(", ")),
        own.includes(row) && el("small.muted", {}, "Joined or parted by you"),
        doubts.map((doubt) => el("small.doubt", {}, doubt)),
      ),
      [total.answered, total.first_time, total.in_the_end].map((answers) => el("td", {}, count(answers))),
      comparisons.map((comparison) => gainCell(comparison.rows[number])),
      work.length > 1 && scores.map(({ answered }) => el("td.muted", {}, count(answered))),
      el("td.shown-misconceptions", {}, misconceptionList(row.misconceptions)),
    );
  }

  const head = (/** @type {string} */ title, under = "") =>
    el("th", { scope: "col" }, title, under && el("small.muted", {}, under));
  const heads = el(
    "tr",
    {},
    head("Student"),
    head("Answered", `of ${count(questions)}`),
    head("Right", "first time"),
    head("Right", "in the end"),
    comparisons.map(({ after }) => head("Gain", `to ${after}`)),
    work.length > 1 && work.map((each) => head(each.title, `answered of ${count(each.questions)}`)),
    head("Misconceptions"),
  );
  showActions();
  return el(
    "section.students",
    {},
    el("h3", { tabindex: -1 }, work.length === 1 ? `Who did what: ${work[0].title}` : "Who did what"),
    actions,
    rows.length > 10 && el("p.muted", {}, `Scroll the table for all ${count(rows.length)}.`),
    el(
      "div.gradebook-table",
      { tabindex: 0, role: "region", "aria-label": "Students" },
      el("table.table", {}, el("thead", {}, heads), el("tbody", {}, rows.map(line))),
    ),
  );
}

// The file's first rows, with the suggested columns marked, for the user to confirm or change.

import { button, el } from "../core/dom.js";
import { count } from "../core/format.js";

/** @typedef {import("../core/dom.js").Child} Child */

/** A table that scrolls sideways. `roles` marks some of its columns.
 * @param {Child[]} heads @param {Child[][]} rows @param {string} label @param {(string | undefined)[]} [roles] */
export function rowsTable(heads, rows, label, roles = []) {
  /** @param {string} tag @param {Child[]} cells */
  const line = (tag, cells) =>
    el(
      "tr",
      {},
      cells.map((cell, at) => el(tag, roles[at] ? { "data-role": roles[at] } : {}, cell)),
    );
  const body = rows.map((row) => line("td", row));
  return el(
    "div.data-rows",
    { role: "region", "aria-label": label, tabindex: 0 },
    el("table.table", {}, el("thead", {}, line("th", heads)), el("tbody", {}, body)),
  );
}

/** @param {ColumnOptions} options @param {string} name */
function roleOf({ in_use: used, class_scores: models }, name) {
  const { label, scores = [], predicted, count: counts, weight, split, group } = used;
  const own = models.flatMap((model) => Object.entries(model)).find(([, column]) => column === name);
  if (scores.includes(name) && used.lower_is_positive) return "score, lower is positive";
  if (scores.includes(name)) return own ? `score for ${own[0]}` : used.confidence ? "confidence" : "score";
  const roles = {
    "true class": label,
    "predicted class": predicted,
    "number of cases": counts,
    weight,
    split,
    group,
  };
  return Object.entries(roles).find(([, column]) => column === name)?.[0];
}

/** @param {FirstRows} first @param {ColumnOptions} options */
function markedRows({ heads, rows, positive, more_columns: more }, options) {
  const { in_use: used } = options;
  const roles = heads.map((name) => roleOf(options, name));
  const titles = heads.map((name, at) =>
    el("span", { title: name }, roles[at] && el("span.data-role", {}, roles[at]), name),
  );
  const cells = rows.map((row, down) =>
    row.map((cell, at) =>
      heads[at] === used.label && positive[down] ? el("span.data-positive", {}, cell) : cell,
    ),
  );
  const remarks = [
    positive.includes(true) && "A dot marks the positive class.",
    more > 0 && `The file has ${count(more)} more columns, which the boxes list too.`,
  ];
  return [
    rowsTable(titles, cells, "The first rows", roles),
    el("p.muted", {}, remarks.filter(Boolean).join(" ")),
  ];
}

/** @param {UploadAnswer} answer @param {Child[]} boxes @param {() => void} onAccept */
export function review({ review: asked, refusal, first_rows: rows, options }, boxes, onAccept) {
  if (!rows || !options)
    return el(
      "div.data-message",
      {},
      el("h2", {}, "This file cannot be read"),
      el("p.notice", { role: "alert" }, refusal),
      el("p.muted", {}, "Set its header row or encoding, or fix the file and open it again."),
    );
  return el(
    "div.data-message.data-review",
    {},
    el("h2", {}, refusal ? "These columns cannot be used" : "Are these the right columns?"),
    !!asked?.questions.length && el("p", { role: "status" }, asked.questions.join(" ")),
    refusal &&
      el(
        "p.notice",
        { role: "alert" },
        `${refusal} Choose other columns, or fix the file and open it again.`,
      ),
    markedRows(rows, options),
    !refusal && el("div.row", {}, button("Use these columns", onAccept, "primary")),
    el("div.data-boxes", {}, boxes),
  );
}

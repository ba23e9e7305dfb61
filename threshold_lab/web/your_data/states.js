// What stands in the lab's place: before any file, while a question is open, and for predicted classes.

import { button, el } from "../core/dom.js";
import { workedMatrix } from "../lab/worked.js";

/** @typedef {{ heads: string[], rows: string[][] }} Rows */

const SHAPES = [
  {
    title: "Scores",
    gives: "The whole lab, a threshold finder and a calibration plot.",
    heads: ["actual", "score"],
    rows: ["yes 0.91", "no 0.34", "yes 0.57"],
  },
  {
    title: "Several models",
    gives: "The same, with every model on the same curves.",
    heads: ["label", "forest", "knn"],
    rows: ["1 0.88 0.6", "0 0.12 0.4", "0 0.45 0.2"],
  },
  {
    title: "Predicted classes",
    gives: "The matrix and its metrics, for two classes or up to 100.",
    heads: ["true", "predicted"],
    rows: ["cat cat", "dog fox", "fox fox"],
  },
];

/** @param {Rows} content @param {string} label */
function table({ heads, rows }, label) {
  /** @param {string} tag @param {string[]} cells */
  const line = (tag, cells) =>
    el(
      "tr",
      {},
      cells.map((cell) => el(tag, {}, cell)),
    );
  const body = rows.map((row) => line("td", row));
  return el(
    "div.own-rows",
    { role: "region", "aria-label": label, tabindex: 0 },
    el("table.table", {}, el("thead", {}, line("th", heads)), el("tbody", {}, body)),
  );
}

export function welcome() {
  const shapes = SHAPES.map(({ title, gives, heads, rows }) =>
    el(
      "section.box",
      {},
      el("h3", {}, title),
      table({ heads, rows: rows.map((row) => row.split(" ")) }, `Example: ${title}`),
      el("p.muted", {}, gives),
    ),
  );
  return el(
    "div.own-message",
    {},
    el("h2", {}, "What about my model?"),
    el(
      "p.lead",
      {},
      "Drop a CSV, TSV or Excel file, or paste its rows. It needs a row for each case, with what the case really was and what your model said. Any of these shapes will do, under any column names:",
    ),
    el("div.own-shapes", {}, shapes),
    el(
      "p.muted",
      {},
      "Up to 100 MB and 2,000,000 rows. Your file is kept for this tab alone, and forgotten two minutes after you close it.",
    ),
  );
}

/**
 * @param {Rows & { question: { text: string, candidates: string[] } | null, refusal: string | null }} data
 * @param {(answer: string) => void} onAnswer
 */
export function undecided({ question, refusal, ...rows }, onAnswer) {
  return el(
    "div.own-message",
    {},
    el("h2", {}, question ? "One question first" : "These columns cannot be used"),
    el("p.notice", { role: "alert" }, question?.text ?? refusal),
    question &&
      el(
        "div.row",
        {},
        question.candidates.map((name) => button(name, () => onAnswer(name))),
      ),
    el(
      "p.muted",
      {},
      refusal && "Choose other columns, or mend the file and drop it again. ",
      "The file begins:",
    ),
    table(rows, "The first rows"),
  );
}

/** @param {Worked} worked */
export function predictedOnly(worked) {
  const metrics = ["recall", "precision", "f1", "accuracy", "specificity", "fpr", "mcc"];
  const none = (/** @type {string} */ key, /** @type {string} */ name) =>
    el("span", { "data-metric": key, "data-value": "" }, name);
  return el(
    "div.own-matrix",
    {},
    el("h2.panel-title", {}, "Confusion matrix"),
    workedMatrix(worked, metrics, { published: true, extras: ["intervals", "baseline"] }),
    el(
      "p.notice",
      {},
      el("b", {}, "Why no slider, and no curve? "),
      "Your model has already said yes or no to each case, so there is no threshold left to move. Curves, ",
      none("roc_auc", "AUC"),
      " and ",
      none("average_precision", "average precision"),
      " need its scores. In scikit-learn, save ",
      el("code", {}, "model.predict_proba(X)[:, 1]"),
      " as well.",
    ),
  );
}

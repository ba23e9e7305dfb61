// What stands in the lab's place: before any file, and for predicted classes.

import { el } from "../core/dom.js";
import { count, decimal, percent } from "../core/format.js";
import { workedMatrix } from "../lab/worked.js";
import { rowsTable } from "./review.js";

const SHAPES = [
  {
    title: "Scores",
    gives: "The whole lab, and the cheapest threshold for your costs.",
    heads: ["actual", "score"],
    rows: ["yes 0.91", "no 0.34", "yes 0.57"],
  },
  {
    title: "Several models",
    gives: "The same, and whether one model is really better.",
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

/** @param {UploadLimits} limits */
export function welcome({ megabytes, rows: most, minutes, shared_megabytes: shared }) {
  const shapes = SHAPES.map(({ title, gives, heads, rows }) =>
    el(
      "section.box",
      {},
      el("h3", {}, title),
      rowsTable(
        heads,
        rows.map((row) => row.split(" ")),
        `Example: ${title}`,
      ),
      el("p.muted", {}, gives),
    ),
  );
  return el(
    "div.data-message",
    {},
    el("h2", {}, "What about my model?"),
    el(
      "p.lead",
      {},
      "Drop a CSV, TSV, Excel, Parquet or JSON Lines file here, or paste its rows. It needs a row for each case, with what the case really was and what your model said. Any of these shapes will do, under any column names:",
    ),
    el("div.data-shapes", {}, shapes),
    el(
      "p",
      {},
      "In a notebook you need no file: ",
      el("code", {}, "threshold_lab.show(y_test, model.predict_proba(X_test))"),
    ),
    el(
      "p.muted",
      {},
      `Up to ${megabytes} MB and ${count(most)} rows. The server holds your file for this tab alone, until you close or reload it, or leave it for ${minutes} minutes. All visitors’ files share ${count(shared)} MB there, so a large one may have to wait its turn.`,
    ),
  );
}

/** Each group's figures, for a file of many classes. @param {Findings["board_groups"]} groups */
export function classesByGroup(groups) {
  const rows = Object.entries(groups).map(([name, { n, accuracy, macro_f1: f1, mcc }]) => [
    name,
    count(n),
    percent(accuracy),
    percent(f1),
    decimal(mcc),
  ]);
  return rows.length > 0 && rowsTable(["Group", "Cases", "Accuracy", "Macro F1", "MCC"], rows, "By group");
}

/** @param {Worked} worked @param {Record<string, Worked>} groups */
export function predictedOnly(worked, groups) {
  const none = (/** @type {string} */ key, /** @type {string} */ name) =>
    el("span", { "data-metric": key, "data-value": "" }, name);
  return el(
    "div.data-matrix",
    {},
    el("h2.panel-title", {}, "Confusion matrix"),
    workedMatrix(worked, worked.cards, { published: true, extras: ["intervals", "baseline"] }),
    el(
      "div.data-groups",
      {},
      Object.entries(groups).map(([name, group]) =>
        el(
          "section",
          { "data-group": name },
          el("h2.panel-title", {}, name),
          workedMatrix(group, ["recall", "precision", "fpr"], { published: true, extras: ["intervals"] }),
        ),
      ),
    ),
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

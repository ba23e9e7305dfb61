// The cases themselves: listed for one cell, or downloaded.

import { download, el, openDialog } from "../core/dom.js";
import { count } from "../core/format.js";

/** @typedef {import("./state.js").LabState} LabState */

const LISTED = 50;

/** @param {unknown} value */
function featureText(value) {
  if (typeof value === "boolean") return value ? "yes" : "no";
  return value === null || value === "" ? "–" : String(value);
}

/** Short, but never so short that it seems to lie on the other side of the threshold.
 * @param {number} score @param {number} threshold */
function scoreText(score, threshold) {
  const short = Number(score.toPrecision(4));
  return String(short >= threshold === score >= threshold ? short : score);
}

/** @param {LabState} state @param {Cell} cell @param {Element} near */
export function listCases(state, cell, near) {
  const { words, cells } = state.data.glossary;
  const threshold = state.data.stops.thresholds[state.row];
  /** @type {[number[], number[], [string, unknown[]][]]} */
  const [labels, scores, features] = [
    state.pooled("labels"),
    state.pooled("scores"),
    state.pooled("features"),
  ];
  const [label, flagged] = [Number(cell === "tp" || cell === "fn"), cell === "tp" || cell === "fp"];
  const members = [...scores.keys()]
    .filter((index) => labels[index] === label && scores[index] >= threshold === flagged)
    .sort((a, b) => Math.abs(scores[a] - threshold) - Math.abs(scores[b] - threshold));

  const rows = members.slice(0, LISTED).map((index) =>
    el(
      "tr",
      {},
      el("td", {}, scoreText(scores[index], threshold)),
      features.map(([, column]) => el("td", {}, featureText(column[index]))),
    ),
  );
  const about = [
    !state.view.complete && "These come from an even sample of the cases.",
    state.view.weights && `These are the real ${words.cases} behind the expected count.`,
    members.length > LISTED
      ? `The ${LISTED} nearest to the threshold, of ${count(members.length)}.`
      : members.length
        ? "Nearest to the threshold first."
        : "None at this threshold.",
  ];
  const heads = [words.score, ...features.map(([name]) => name)].map((name) =>
    el("th", { scope: "col" }, name),
  );
  openDialog(
    near,
    `${count(state.figures[cell])} ${words[cell]} (${cells[cell]})`,
    el("p.muted", {}, about.filter(Boolean).join(" ")),
    rows.length > 0 && el("table.table", {}, el("thead", {}, el("tr", {}, heads)), el("tbody", {}, rows)),
  );
}

/** Re-weighted cases carry their weight, so that the file gives the figures on screen. @param {LabState} state */
export function downloadScores(state) {
  const { weights } = state.view;
  const scores = state.pooled("scores");
  const rows = state
    .pooled("labels")
    .map((/** @type {0 | 1} */ label, /** @type {number} */ index) => [
      label,
      scores[index],
      ...(weights ? [weights[label]] : []),
    ]);
  download(
    "scores.csv",
    [weights ? "label,score,weight" : "label,score", ...rows, ""].join("\n"),
    "text/csv",
  );
}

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
function shortScore(score, threshold) {
  const short = Number(score.toPrecision(4));
  return short >= threshold === score >= threshold ? short : score;
}

/** The indices of the cases on show. A simulated population repeats some. @param {LabState} state */
function casesOf({ tables, settings }) {
  const details = /** @type {LabDetails} */ (tables.details);
  const list = details.cases[tables.keyOf(settings)];
  const [labels, scores] = [tables.numbers(list.labels), tables.numbers(list.scores)];
  const [repeats, weights, groups] = [list.repeats, list.weights, list.groups].map((id) =>
    id === null ? null : tables.numbers(id),
  );
  return {
    labels,
    scores,
    weights,
    groups: groups?.map((index) => list.group_names[index]),
    features: details.features[list.features],
    places: scores.flatMap((_, index) => /** @type {number[]} */ (Array(repeats?.[index] ?? 1).fill(index))),
  };
}

/** @param {LabState} state @param {Cell} cell @param {Element} near @param {string} [group] */
export function listCases(state, cell, near, group) {
  const { words, cells } = state.glossary;
  const prefix = group === undefined ? "" : `${group}.`;
  const { sign } = state.data.stops;
  const threshold = sign * Number(state.figures[`${prefix}threshold`]);
  const { labels, scores, weights, groups, features, places } = casesOf(state);
  const [label, flagged] = [Number(cell === "tp" || cell === "fn"), cell === "tp" || cell === "fp"];
  const members = places
    .filter((index) => labels[index] === label && scores[index] >= threshold === flagged)
    .filter((index) => group === undefined || groups?.[index] === group)
    .sort((a, b) => Math.abs(scores[a] - threshold) - Math.abs(scores[b] - threshold));

  const rows = members.slice(0, LISTED).map((index) =>
    el(
      "tr",
      {},
      el("td", {}, String(sign * shortScore(scores[index], threshold))),
      features.map(({ values }) => el("td", {}, featureText(values[index]))),
    ),
  );
  const about = [
    !state.variant.complete && "These come from an even sample of the cases.",
    weights && "These are the rows behind the weighted count.",
    members.length > LISTED
      ? `The ${LISTED} nearest to the threshold, of ${count(members.length)}.`
      : members.length
        ? "Nearest to the threshold first."
        : "None at this threshold.",
  ];
  const heads = [words.score, ...features.map(({ name }) => name)].map((name) =>
    el("th", { scope: "col" }, name),
  );
  openDialog(
    near,
    `${group === undefined ? "" : `${group}: `}${count(state.figures[prefix + cell])} ${words[cell]} (${cells[cell]})`,
    el("p.muted", {}, about.filter(Boolean).join(" ")),
    rows.length > 0 && el("table.table", {}, el("thead", {}, el("tr", {}, heads)), el("tbody", {}, rows)),
  );
}

/** Text that a spreadsheet will neither split nor run. @param {string} text */
const quoted = (text) => `"${text.replace(/^[=+\-@\t\r]/, "'$&").replaceAll('"', '""')}"`;

/** Weights and groups come along, so that the file gives the figures on screen. @param {LabState} state */
export function scoresCsv(state) {
  const { labels, scores, weights, groups, places } = casesOf(state);
  const columns = Object.entries({
    label: labels,
    score: scores.map((score) => state.data.stops.sign * score),
    weight: weights,
    group: groups?.map(quoted),
  }).filter(([, values]) => values);
  const rows = places.map((index) => columns.map(([, values]) => values?.[index]));
  return [columns.map(([name]) => name), ...rows, ""].join("\n");
}

/** @param {LabState} state @param {string} name */
export const downloadScores = (state, name) => download(name, scoresCsv(state), "text/csv");

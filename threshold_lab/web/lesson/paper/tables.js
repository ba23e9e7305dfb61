// The lab's figures as plain tables, for paper.

import { el } from "../../core/dom.js";
import { count, percent, written } from "../../core/format.js";
import { CELLS, intervalOf } from "../../lab/figures.js";
import { letterOf } from "../../tasks/parts.js";

/** @typedef {import("../../lab/state.js").LabState} LabState */

const HIDDEN = "?";
const COLUMNS_ON_A_PHONE = 7;
/** @type {Record<string, string>} */
const ERROR_TYPES = { fp: "Type I error", fn: "Type II error" };

/** Say which parts of the screen a node stands in for. @param {string} parts @param {HTMLElement} node @param {...string} classes */
export function printing(parts, node, ...classes) {
  node.dataset.prints = parts;
  node.classList.add(...classes);
  return node;
}

/** Each row starts with its heading. An empty cell is for the student's working.
 * @param {string} caption @param {string[] | null} heads @param {(string | HTMLElement)[][]} rows */
export function table(caption, heads, rows) {
  const cell = (/** @type {string | HTMLElement} */ content) =>
    typeof content === "string" ? el(content ? "td" : "td.to-fill", {}, content) : content;
  const headings = heads?.map((head) => el("th", { scope: "col" }, head));
  return el(
    "table.paper-table",
    {},
    caption && el("caption", {}, caption),
    headings && el("tr", {}, headings),
    rows.map(([head, ...cells]) => el("tr", {}, el("th", { scope: "row" }, head), cells.map(cell))),
  );
}

/** Actual classes down the side, and predicted ones along the top.
 * @param {string} caption @param {string[]} predicted @param {(string | HTMLElement)[][]} rows */
export function crossTable(caption, predicted, rows) {
  const node = table(caption, ["Actual", ...predicted], rows);
  const across = el("th.side-name", { scope: "colgroup", colspan: predicted.length }, "Predicted");
  node.querySelector("th").classList.add("side-name");
  node.querySelector("tr").before(el("tr", {}, el("td"), across));
  return node;
}

/** @param {Figures} figures @param {Glossary} glossary @param {string} caption @param {string[]} concealed
 * @param {{ terms?: boolean, errorTypes?: boolean }} [labels] what each cell is called besides the story's words */
export function matrixTable(figures, { words, cells }, caption, concealed, { terms, errorTypes } = {}) {
  const [tp, fn, fp, tn] = CELLS.map((cell) =>
    el(
      `td.${cell}`,
      {},
      el("b", {}, concealed.includes(cell) ? HIDDEN : count(figures[`shown_${cell}`] ?? figures[cell])),
      words[cell],
      terms && el("small", {}, `${cells[cell]} (${cell.toUpperCase()})`),
      errorTypes && cell in ERROR_TYPES && el("small", {}, ERROR_TYPES[cell]),
    ),
  );
  const rows = [
    [words.positive, tp, fn],
    [words.negative, fp, tn],
  ];
  const parts = ["matrix", ...CELLS, terms && "terms", errorTypes && "error_types"].filter(Boolean);
  return printing(parts.join(" "), crossTable(caption, [words.flagged, words.cleared], rows), "cells");
}

/** @param {string} key @param {Figures} figures @param {Glossary} glossary @param {boolean} withInterval */
function figureCell(key, figures, glossary, withInterval) {
  const interval = withInterval && intervalOf(figures, key);
  return el(
    "td",
    {},
    written(key, figures[key] ?? null, glossary),
    interval && el("small", {}, ` (${interval})`),
  );
}

/** The controls that tell these places apart, or that are not where the lab opens. @param {Place[]} places @param {LabState} state */
function tellingControls(places, state) {
  const inForce = places.map(({ settings }) => state.inForce(settings));
  const moved = state.data.controls.filter(
    ({ name, hidden, default: usual }) =>
      !hidden && inForce.some((each) => name in each && each[name] !== usual),
  );
  return moved.map(({ name, label, options }) => ({
    label,
    values: places.map(({ settings }) => options.find(({ value }) => value === settings[name])?.label ?? ""),
  }));
}

/** Each place in words. @param {Place[]} places @param {LabState} state */
export function placeNames(places, state) {
  const { labels } = state.data.stops;
  const controls = tellingControls(places, state);
  return places.map(({ row, rows }, at) => {
    const own = Object.entries(rows ?? {}).map(([group, its]) => `${labels[its]} for ${group}`);
    const settings = controls.map(({ label, values }) => `${label}: ${values[at]}`);
    return [`threshold ${own.join(" and ") || labels[row]}`, ...settings].join(" · ");
  });
}

/**
 * A line of counts for each place, or for each group there.
 * @param {Place[]} places @param {LabState} state
 * @param {{ columns: string[], concealed: string[], withIntervals: boolean, byGroup: boolean, working?: string[], lettered?: boolean, met?: unknown[] }} layout
 */
export function placesTable(
  places,
  state,
  { columns, concealed, withIntervals, byGroup, working = [], lettered, met = [] },
) {
  const glossary = state.glossaryAt(places[0]);
  const controls = tellingControls(places, state);
  const varying = controls.filter(({ values }) => new Set(values).size > 1);
  const fixed = controls.filter((control) => !varying.includes(control));
  const hides = (/** @type {string} */ cell) => concealed.includes(cell) || concealed.includes("matrix");

  const lines = places.flatMap((place, at) => {
    const figures = state.figuresAt(place);
    const groups = byGroup ? (state.tables.variantAt(place.settings)?.groups ?? []) : [];
    return (groups.length ? groups.map(({ name }) => name) : [""]).map((group) => {
      const prefix = group && `${group}.`;
      return [
        ...(lettered ? [letterOf(at)] : []),
        ...(group ? [group] : []),
        ...varying.map(({ values }) => values[at]),
        state.data.stops.labels[place.rows?.[group] ?? place.row],
        ...CELLS.map((cell) => (hides(cell) ? HIDDEN : count(figures[prefix + cell]))),
        ...columns.map((key) => figureCell(prefix + key, figures, glossary, withIntervals)),
        ...working.map(() => ""),
      ];
    });
  });
  const heads = [
    ...(lettered ? ["Row"] : []),
    ...(byGroup ? ["Group"] : []),
    ...varying.map(({ label }) => label),
    "Threshold",
    ...CELLS.map((cell) => glossary.words[cell]),
    ...columns.map((key) => glossary.metrics[key]?.name ?? "Total cost"),
    ...working,
  ];
  const caption = [
    ...fixed.map(({ label, values }) => `${label}: ${values[0]}`),
    ...(withIntervals && columns.some((key) => intervalOf(state.figures, key))
      ? ["95% confidence intervals in brackets"]
      : []),
  ].join(" · ");
  const parts = ["matrix", ...CELLS, ...columns, byGroup && "groups", varying.length > 0 && "controls"];
  const node = printing(parts.filter(Boolean).join(" "), table(caption, heads, lines), "places");
  // A phone has no room for both, and the metrics are what the step is about.
  const firstCount = heads.length - working.length - columns.length - CELLS.length;
  if (columns.length && heads.length > COLUMNS_ON_A_PHONE)
    for (const { children } of node.querySelectorAll("tr"))
      CELLS.forEach((_, at) => children[firstCount + at].classList.add("wide-only"));
  const body = [...node.querySelectorAll("tr")].slice(1);
  body.forEach((line, at) =>
    line.classList.toggle("met", !!met[Math.floor((at * places.length) / body.length)]),
  );
  return node;
}

/** What the calibration plot is made from. @param {LabState} state @param {boolean} withShares */
export function binsTable({ variant, tables, glossary: { words } }, withShares) {
  const [said, seen, n, positives] = ["said", "seen", "n", "positives"].map((name) =>
    variant.calibration ? tables.numbers(variant.calibration[name]) : [],
  );
  const rows = [
    ["Predicted probability", ...said.map((probability) => percent(probability, 0))],
    [words.cases, ...n.map(count)],
    [words.positives, ...positives.map(count)],
    ["Share actually positive", ...seen.map((share) => (withShares ? percent(share, 0) : " "))],
  ];
  return printing("bins", table("", null, rows), "bins");
}

/** Figures that have no drawing of their own, such as the Brier score.
 * @param {[part: string, name: string, key: string][]} named @param {LabState} state */
export const figureLines = (named, { figures, glossary }) =>
  named.map(([part, name, key]) =>
    printing(
      part,
      el("p.figure-line", {}, `${name}: `, el("b", {}, written(key, figures[key] ?? null, glossary))),
    ),
  );

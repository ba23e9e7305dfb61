// The lab's figures as plain tables, for a handout.

import { el } from "../core/dom.js";
import { count, percent, written } from "../core/format.js";
import { CELLS, intervalOf } from "../lab/figures.js";

/** @typedef {import("../lab/state.js").LabState} LabState */

const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
const HIDDEN = "?";

/** Each row starts with its heading. An empty cell is for the student's working.
 * @param {string} caption @param {string[] | null} heads @param {(string | HTMLElement)[][]} rows */
export function table(caption, heads, rows) {
  const cell = (/** @type {string | HTMLElement} */ content) =>
    typeof content === "string" ? el(content ? "td" : "td.working", {}, content) : content;
  const headings = heads?.map((head) => el("th", {}, head));
  return el(
    "table",
    {},
    el("caption", {}, caption),
    headings && el("tr", {}, headings),
    rows.map(([head, ...cells]) => el("tr", {}, el("th", {}, head), cells.map(cell))),
  );
}

/** @param {Figures} figures @param {Glossary} glossary @param {string} caption @param {string[]} concealed */
export function matrixTable(figures, { words }, caption, concealed) {
  const [tp, fn, fp, tn] = CELLS.map((cell) =>
    el(`td.${cell}`, {}, el("b", {}, concealed.includes(cell) ? HIDDEN : count(figures[cell])), words[cell]),
  );
  const rows = [
    [words.positive, tp, fn],
    [words.negative, fp, tn],
  ];
  const node = table(caption && `At ${caption}`, ["", words.flagged, words.cleared], rows);
  node.classList.add("cells");
  return node;
}

/** @param {string} key @param {Figures} figures @param {Glossary} glossary @param {boolean} withInterval */
function figureText(key, figures, glossary, withInterval) {
  const interval = withInterval && intervalOf(figures, key);
  // Word joiners keep an interval on one line.
  const range = interval ? ` (95% interval ${interval.replace("–", "\u2060–\u2060")})` : "";
  return written(key, figures[key] ?? null, glossary) + range;
}

/** @param {string[]} keys @param {Figures} figures @param {Glossary} glossary @param {boolean} withIntervals */
export const figureList = (keys, figures, glossary, withIntervals) =>
  el(
    "ul.figures",
    {},
    keys.map((key) =>
      el("li", {}, `${glossary.metrics[key].name}: ${figureText(key, figures, glossary, withIntervals)}`),
    ),
  );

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
 * @param {{ columns: string[], concealed: string[], withIntervals: boolean, byGroup: boolean, working?: string[], lettered?: boolean }} layout
 */
export function placesTable(
  places,
  state,
  { columns, concealed, withIntervals, byGroup, working = [], lettered },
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
        ...(lettered ? [LETTERS[at]] : []),
        ...(group ? [group] : []),
        ...varying.map(({ values }) => values[at]),
        state.data.stops.labels[place.rows?.[group] ?? place.row],
        ...CELLS.map((cell) => (hides(cell) ? HIDDEN : count(figures[prefix + cell]))),
        ...columns.map((key) => figureText(prefix + key, figures, glossary, withIntervals)),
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
  const node = table(fixed.map(({ label, values }) => `${label}: ${values[0]}`).join(" · "), heads, lines);
  node.classList.add("places");
  return node;
}

/** @param {Place} place @param {LabState} state @returns {Record<string, number[]>} */
export function binsAt({ settings }, { tables }) {
  const columns = Object.entries(tables.variantAt(settings)?.calibration ?? {});
  return Object.fromEntries(columns.map(([name, id]) => [name, tables.numbers(id)]));
}

/** What the calibration plot is made from. @param {Place} place @param {LabState} state @param {boolean} withShares */
export function binsTable(place, state, withShares) {
  const { said = [], seen = [], n = [], positives = [] } = binsAt(place, state);
  const { words } = state.glossaryAt(place);
  const node = table("", null, [
    ["Chance given", ...said.map((chance) => percent(chance, 0))],
    [words.cases, ...n.map(count)],
    [words.positives, ...positives.map(count)],
    ["Came true", ...seen.map((share) => (withShares ? percent(share, 0) : " "))],
  ]);
  node.classList.add("bins");
  return node;
}

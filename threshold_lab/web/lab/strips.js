// Extras that share the slider's axis: metrics against the threshold, their table, and the cost curve.

import { chart, chartText, place, SHARE_AXIS } from "../core/chart.js";
import { el } from "../core/dom.js";
import { percent } from "../core/format.js";
import { live } from "./figures.js";

/** @typedef {import("./state.js").LabState} LabState */

const LINES = [
  { key: "recall", hue: "positive-mark", dash: "solid" },
  { key: "precision", hue: "negative-mark", dash: "dash" },
  { key: "f1", hue: "ink", dash: "dot" },
];
const ALONG_SLIDER = { range: [0, 1], showticklabels: false, showgrid: false };

/** @param {LabState} state */
const shares = (state) => state.data.stops.positions.map((_, row) => state.share(row));

/** @param {string} label @param {string} hue @param {string} dash */
export const legendEntry = (label, hue, dash) =>
  el("span.legend-entry", {}, el(`i.${dash}`, { style: `color: var(--${hue})` }), label);

/** @param {LabState} state @param {Host} host @returns {HTMLElement} */
export function metricLines(state, host) {
  const { node, overlay, redraw } = chart(
    host,
    "Recall, precision and F1 at every threshold",
    (palette, em) => ({
      traces: LINES.map(({ key, hue, dash }) => ({
        x: shares(state),
        y: state.column(key),
        mode: "lines",
        line: { color: palette(hue), width: em / 6, dash },
      })),
      xaxis: ALONG_SLIDER,
      yaxis: SHARE_AXIS,
    }),
  );
  const marks = LINES.map(({ hue }) => el("i.mark.small", { style: `color: var(--${hue})` }));
  overlay.append(...marks);
  state.on("view", redraw);
  state.follow("move", () =>
    LINES.forEach(({ key }, index) => place(marks[index], state.share(), state.figures[key])),
  );
  const legend = LINES.map(({ key, hue, dash }) =>
    legendEntry(state.data.glossary.metrics[key].name, hue, dash),
  );
  return el("div.strip", {}, el("div.strip-key", {}, legend), node);
}

/** @param {LabState} state @param {Host} host @returns {HTMLElement} */
export function costCurve(state, host) {
  let ceiling = 1;
  const { node, overlay, redraw } = chart(host, "The total cost at every threshold", (palette, em) => ({
    traces: [
      {
        x: shares(state),
        y: state.column("cost"),
        mode: "lines",
        line: { color: palette("ink"), width: em / 6 },
      },
    ],
    xaxis: ALONG_SLIDER,
    yaxis: {
      range: [0, ceiling],
      nticks: 6,
      tickformat: "~s",
      tickprefix: chartText(state.data.glossary.words.currency),
    },
  }));
  const mark = el("i.mark");
  overlay.append(mark);
  state.follow("view", () => {
    // Flagging everything costs so much that it would flatten the valley, so the curve may leave the top.
    const costs = /** @type {number[]} */ (state.column("cost"));
    ceiling = 1.15 * Math.max(costs[state.lastRow], 2 * Math.min(...costs), 1);
    redraw();
  });
  state.follow("move", () => place(mark, state.share(), Math.min(1, (state.figures.cost ?? 0) / ceiling)));
  return el(
    "div.strip",
    {},
    el("div.strip-key", {}, el("span", {}, "Total cost"), live("b", "cost", true)),
    node,
  );
}

/** @param {LabState} state @returns {HTMLElement} */
export function thresholdTable(state) {
  const { stops, glossary } = state.data;
  const ticks = stops.ticks.slice(1, -1);
  const table = el("table.threshold-table");
  /** @param {string} tag @param {number} row @param {string} text */
  const entry = (tag, row, text) => el(tag, { style: `--at: ${state.share(row)}`, "data-row": row }, text);
  const markCurrent = () => {
    for (const each of table.querySelectorAll("[data-row]"))
      each.classList.toggle("current", Number(each.dataset.row) === state.row);
  };
  state.follow("view", () => {
    const rows = LINES.map(({ key }) => {
      const values = ticks.map(({ row }) => entry("td", row, percent(state.column(key)[row], 0)));
      return el("tr", {}, el("th", { scope: "row" }, glossary.metrics[key].name), values);
    });
    const heads = ticks.map(({ row, label }) => entry("th", row, label));
    table.replaceChildren(el("tbody", {}, el("tr", {}, el("th", { scope: "row" }, "At"), heads), rows));
  });
  state.follow("move", markCurrent);
  return table;
}

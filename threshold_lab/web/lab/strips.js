// Scenes that share the slider's axis: metrics against the threshold, their table, and the cost curve.

import { chart, chartText, place, SHARE_AXIS } from "../core/chart.js";
import { el } from "../core/dom.js";
import { percent } from "../core/format.js";
import { BEFORE, beforeKey } from "./before.js";
import { live } from "./figures.js";
import { voteMarks } from "./votes.js";

/** @typedef {import("./state.js").LabState} LabState */

export const LINES = [
  { key: "recall", hue: "positive-mark", dash: "solid" },
  { key: "precision", hue: "negative-mark", dash: "dash" },
  { key: "f1", hue: "ink", dash: "dot" },
];
export const ALONG_SLIDER = { range: [0, 1], showticklabels: false, showgrid: false };

/** @param {LabState} state */
export const shares = (state) => state.data.stops.positions.map((_, row) => state.share(row));

/** @param {string} label @param {string} hue @param {string} dash @returns {HTMLElement} */
export const legendEntry = (label, hue, dash) =>
  el("span.legend-entry", {}, el(`i.${dash}`, { style: `color: var(--${hue})` }), label);

/** A scene leaves out what has not been explained. @param {LabState} state @param {string} key */
const isAwake = (state, key) => !state.look.quiet.includes(key);

/** @param {LabState} state @returns {Parameters<typeof chart>[2]} */
export const metricDrawing = (state) => (palette, em) => ({
  traces: LINES.filter(({ key }) => isAwake(state, key)).map(({ key, hue, dash }) => ({
    x: shares(state),
    y: state.column(key),
    mode: "lines",
    line: { color: palette(hue), width: em / 6, dash },
  })),
  xaxis: ALONG_SLIDER,
  yaxis: SHARE_AXIS,
});

/** @param {LabState} state @param {Host} host @returns {HTMLElement} */
export function metricLines(state, host) {
  const { node, overlay, redraw } = chart(
    host,
    `${LINES.map(({ key }) => state.glossary.metrics[key].name).join(", ")} at every threshold`,
    metricDrawing(state),
  );
  const marks = LINES.map(({ hue }) => el("i.mark.small", { style: `color: var(--${hue})` }));
  const legend = LINES.map(({ key, hue, dash }) => legendEntry(state.glossary.metrics[key].name, hue, dash));
  overlay.append(...marks);
  state.on("variant", redraw);
  state.on("look", () => {
    LINES.forEach(({ key }, index) => (marks[index].hidden = legend[index].hidden = !isAwake(state, key)));
    redraw();
  });
  state.follow("move", () =>
    LINES.forEach(({ key }, index) => place(marks[index], state.share(), state.figures[key])),
  );
  return el("div.strip", {}, el("div.strip-key", {}, legend), node);
}

/** Flagging everything costs so much that it would flatten the valley, so the curve may leave the top.
 * @param {LabState} state */
function costCeiling(state) {
  const [nothing, costs] = [state.figures.cost_nothing ?? 0, state.column("cost") ?? []];
  return 1.3 * (Math.max(nothing, 1.6 * Math.min(...costs.map(Number), nothing)) || 1);
}

/** @param {LabState} state @returns {Parameters<typeof chart>[2]} */
export const costDrawing = (state) => (palette, em) => {
  const ceiling = costCeiling(state);
  const nothing = isAwake(state, "baseline") ? state.figures.cost_nothing : null;
  const before = state.before && state.column("cost", state.before);
  const pale = { color: palette(BEFORE.hue), width: BEFORE.width * em };
  return {
    traces: [
      ...(before ? [{ x: shares(state), y: before, mode: "lines", line: pale }] : []),
      {
        x: [0, 1],
        y: [nothing, nothing],
        mode: "lines",
        line: { color: palette("muted"), width: em / 12, dash: "dash" },
      },
      {
        x: shares(state),
        y: state.column("cost") ?? [],
        mode: "lines",
        line: { color: palette("ink"), width: em / 6 },
      },
    ],
    xaxis: ALONG_SLIDER,
    yaxis: {
      range: [0, ceiling],
      nticks: 5,
      tickformat: ceiling < 1000 ? "~g" : "~s",
      tickprefix: chartText(state.glossary.words.currency),
    },
  };
};

/** @param {LabState} state @param {Host} host @returns {HTMLElement} */
export function costCurve(state, host) {
  let ceiling = 1;
  const costs = () => state.column("cost") ?? [];
  /** @param {number} row */
  const spot = (row) => [state.share(row), Math.min(1, (costs()[row] ?? 0) / ceiling)];
  const label = "The total cost at every threshold, beside the cost of flagging nothing";
  const { node, overlay, redraw } = chart(host, label, costDrawing(state));
  const mark = el("i.mark");
  const baseline = el("p.cost-baseline", {}, "Doing nothing: ", live("span", "cost_nothing", true));
  state.follow("variant", () => {
    ceiling = costCeiling(state);
    baseline.style.bottom = `${(100 * (state.figures.cost_nothing ?? 0)) / ceiling}%`;
    redraw();
  });
  state.on("look", redraw);
  overlay.append(
    baseline,
    beforeKey(state, "cases"),
    voteMarks(state, (row, group) => (group === null ? [spot(row)] : [])),
    mark,
  );
  state.follow("move", () =>
    place(mark, state.share(), (costs()[state.row] ?? 0) > ceiling ? null : spot(state.row)[1]),
  );
  const total = el("p", { "data-part": "cost" }, el("span", {}, "Total cost "), live("b", "cost", true));
  return el("div.strip", {}, el("div.strip-key", {}, total), node);
}

/** @param {LabState} state @returns {HTMLElement} */
export function thresholdTable(state) {
  const ticks = state.data.stops.ticks.slice(1, -1);
  const table = el("table.threshold-table");
  /** @param {string} tag @param {number} row @param {string} text */
  const entry = (tag, row, text) => el(tag, { style: `--at: ${state.share(row)}`, "data-row": row }, text);
  function markCurrent() {
    if (state.look.scene !== "table") return;
    for (const each of table.querySelectorAll("[data-row]"))
      each.classList.toggle("current", Number(each.dataset.row) === state.row);
  }
  function write() {
    const rows = LINES.filter(({ key }) => isAwake(state, key)).map(({ key }) => {
      const values = ticks.map(({ row }) => {
        const value = state.column(key)[row];
        return entry("td", row, value === null ? "0 ÷ 0" : percent(value, 0));
      });
      return el("tr", {}, el("th", { scope: "row" }, state.glossary.metrics[key].name), values);
    });
    const heads = ticks.map(({ row, label }) => entry("th", row, label));
    table.replaceChildren(el("tbody", {}, el("tr", {}, el("th", { scope: "row" }, "At"), heads), rows));
    markCurrent();
  }
  state.follow("variant", write);
  state.on("look", write);
  state.on("move", markCurrent);
  return table;
}

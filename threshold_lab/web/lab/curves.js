// The ROC and precision-recall curves. Plotly draws them once for each view; only the marks move.

import { axisTitle, chart, place, SHARE_AXIS } from "../core/chart.js";
import { el, setChildren } from "../core/dom.js";
import { decimal } from "../core/format.js";
import { draggable } from "./drag.js";
import { live } from "./figures.js";
import { legendEntry } from "./strips.js";

/** @typedef {import("./state.js").LabState} LabState */

const CURVES = {
  roc: {
    title: "ROC curve",
    x: "fpr",
    y: "recall",
    summary: "roc_auc",
    short: "AUC",
    long: "Area under the curve",
    shape: "linear",
  },
  pr: {
    title: "PR curve",
    x: "recall",
    y: "precision",
    summary: "average_precision",
    short: "AP",
    long: "Average precision",
    shape: "hv",
  },
};
const RIVAL_DASHES = ["dot", "dash", "dashdot", "longdash"];

/** The other models on the same cases. @param {LabState} state */
export function rivals(state) {
  const control = state.data.controls.find(({ name }) => name === state.data.compare);
  return (control?.options ?? [])
    .map(({ value, label }, index) => ({
      label,
      hue: `rival-${(index % 4) + 1}`,
      dash: RIVAL_DASHES[(index + Math.floor(index / 4)) % 4],
      view: state.data.views[state.keyOf({ ...state.settings, [String(control?.name)]: value })],
    }))
    .filter(({ view }) => view !== state.view);
}

/** @param {LabState} state @param {"roc" | "pr"} kind @returns {Parameters<typeof chart>[2]} */
export const curveDrawing = (state, kind) => (palette, em) => {
  const { x, y, shape } = CURVES[kind];
  const { metrics } = state.data.glossary;
  const chance = kind === "roc" ? [0, 1] : [state.figures.prevalence, state.figures.prevalence];
  const contours = kind === "pr" ? state.data.contours : [];
  /** @param {{ x: Column, y: Column }} points @param {object} line */
  const trace = (points, line) => ({
    x: points.x,
    y: points.y,
    mode: "lines",
    line: { simplify: false, ...line },
  });
  /** @param {string} text @param {number | null} atX @param {number | null} atY @param {object} [more] */
  const note = (text, atX, atY, more) => ({
    text,
    x: atX,
    y: atY,
    showarrow: false,
    font: { size: 0.8 * em },
    ...more,
  });
  // A little slack keeps a curve that runs along an edge from being cut in half.
  const axis = { ...SHARE_AXIS, range: [-0.015, 1.015] };
  return {
    traces: [
      ...contours.map((contour) => trace(contour, { color: palette("edge"), width: em / 16 })),
      trace({ x: [0, 1], y: chance }, { color: palette("muted"), width: em / 14, dash: "dash" }),
      ...rivals(state).map(({ view, hue, dash }) =>
        trace(state.pooled(kind, view), { color: palette(hue), width: em / 8, dash, shape }),
      ),
      trace(state.pooled(kind), { color: palette("ink"), width: em / 6.5, shape }),
    ],
    xaxis: { ...axis, ...axisTitle(metrics[x].name, em) },
    yaxis: { ...axis, ...axisTitle(metrics[y].name, em) },
    layout: {
      annotations: [
        kind === "roc"
          ? note("chance", 0.5, 0.5, { xanchor: "left", yanchor: "top" })
          : note("chance", 0.02, chance[0], { xanchor: "left", yanchor: "bottom" }),
        ...contours.map((contour) =>
          note(`F1 ${decimal(contour.f1, 1)}`, contour.x.at(-5) ?? 1, contour.y.at(-5) ?? 1, {
            xanchor: "right",
            yanchor: "top",
            borderpad: 0,
            bgcolor: palette("paper"),
          }),
        ),
      ],
    },
  };
};

/** @param {LabState} state @param {Host} host @param {"roc" | "pr"} kind @returns {HTMLElement} */
export function curve(state, host, kind) {
  const { title, x, y, summary, short, long } = CURVES[kind];
  const { metrics } = state.data.glossary;
  const label = `${title}: ${metrics[y].name} against ${metrics[x].name}. The mark is the current threshold.`;
  const { node, overlay, redraw } = chart(host, label, curveDrawing(state, kind));
  const mark = el("i.mark", { "data-marker": kind });
  const field = el("div.curve-field", {}, mark);
  overlay.append(field);

  /** @param {number} atX @param {number} atY */
  function moveTo(atX, atY) {
    const [xs, ys] = [state.column(x), state.column(y)];
    state.set({
      row: state.nearest((row) => Math.hypot((xs[row] ?? Infinity) - atX, (ys[row] ?? Infinity) - atY)),
    });
  }
  draggable(node, field, moveTo, () => state.settle());

  const interval =
    kind === "roc" &&
    state.data.extras.includes("intervals") &&
    el("span", { "data-metric": "roc_auc_ci", title: "95% interval" });
  const legend = el("p.curve-legend");
  state.on("view", redraw);
  state.follow("view", () => {
    const { roc_auc_low: low, roc_auc_high: high } = state.figures;
    if (interval) {
      interval.textContent = low === null ? "" : `(${decimal(low, 2)}–${decimal(high, 2)})`;
      interval.dataset.value = low === null ? "" : JSON.stringify([low, high]);
    }
    setChildren(
      legend,
      rivals(state).map(({ label: name, hue, dash, view }) =>
        legendEntry(`${name} ${decimal(view.summary[summary])}`, hue, dash),
      ),
    );
  });
  state.follow("move", () => place(mark, state.figures[x], state.figures[y]));

  const heading = el(
    "h2.panel-title",
    {},
    title,
    " ",
    el("small", {}, el("abbr", { title: long }, short), " ", live("span", summary, true), " ", interval),
  );
  return el("section.curve", { "data-part": kind }, heading, node, state.data.compare && legend);
}

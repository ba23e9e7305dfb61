// What Plotly draws of the ROC and precision-recall curves.

import { axisTitle, SHARE_AXIS } from "../core/chart.js";
import { decimal } from "../core/format.js";
import { BEFORE } from "./before.js";
import { groupStyle } from "./groups.js";

/** @typedef {import("./state.js").LabState} LabState */

export const CURVES = {
  roc: {
    title: "ROC curve",
    x: "fpr",
    y: "recall",
    summary: "roc_auc",
    short: "AUC",
    long: "Area under the curve",
    shape: "linear",
    hint: "Catches against false alarms, for every threshold. The ring is yours.",
  },
  pr: {
    title: "PR curve",
    x: "recall",
    y: "precision",
    summary: "average_precision",
    short: "AP",
    long: "Average precision",
    shape: "hv",
    hint: "How often a flag is right, against how many are caught, for every threshold.",
  },
};
const RIVAL_DASHES = ["dot", "dash", "dashdot", "longdash"];

/** The other models on the same cases. @param {LabState} state */
export function rivals(state) {
  const control = state.data.controls.find(({ name }) => name === state.data.compare);
  if (!control || state.groups.length || state.look.quiet.includes("rivals")) return [];
  return control.options.flatMap(({ value, label, sealed_until: sealed }, index) => {
    const variant = state.tables.variantAt({ ...state.settings, [control.name]: value });
    const dash = RIVAL_DASHES[(index + Math.floor(index / 4)) % 4];
    return !sealed && variant && variant !== state.variant
      ? [{ label, hue: groupStyle(index).hue, dash, variant }]
      : [];
  });
}

/** @param {LabState} state @param {"roc" | "pr"} kind @returns {Parameters<typeof import("../core/chart.js").chart>[2]} */
export const curveDrawing = (state, kind) => (palette, em) => {
  const { shape, summary } = CURVES[kind];
  const { focus, quiet, trace: tracing } = state.look;
  const [across, upright] = state.glossary.axes[kind];
  /** @param {string} part */
  const shows = (part) => !quiet.includes(kind) && !quiet.includes(part);
  // Groups with different base rates share no level of chance on the PR plot.
  const hasChance = shows("chance") && !(kind === "pr" && state.groups.length);
  const chance = kind === "roc" ? [0, 1] : [state.figures.prevalence, state.figures.prevalence];
  const contours = kind === "pr" && shows("contours") ? state.data.contours : [];

  /** @param {{ x: Column, y: Column }} points @param {object} line */
  const trace = (points, line) => ({
    x: points.x,
    y: points.y,
    mode: "lines",
    line: { simplify: false, ...line },
  });
  /** @param {Tables} of @param {{ hue: string, dash: string }} style @param {number} width */
  const curve = (of, { hue, dash }, width) =>
    trace(
      { x: state.tables.columns[of[kind].x], y: state.tables.columns[of[kind].y] },
      { color: palette(hue), width, dash, shape },
    );
  /** @param {string} text @param {number | null} atX @param {number | null} atY @param {object} [more] */
  const note = (text, atX, atY, more) => ({
    text,
    x: atX,
    y: atY,
    showarrow: false,
    font: { size: 0.8 * em },
    ...more,
  });

  // A step about the area under the curve shows that area.
  const area = focus.includes(summary) && { fill: "tozeroy", fillcolor: palette("area") };
  const own = state.groups.length
    ? state.groups.map((group, index) => curve(group, groupStyle(index), em / 7))
    : [{ ...curve(state.variant, { hue: "ink", dash: "solid" }, em / 6.5), ...area }];
  const others = shows("rivals") ? rivals(state).map((rival) => curve(rival.variant, rival, em / 8)) : [];
  const before = state.before && shows(kind) ? [curve(state.before, BEFORE, BEFORE.width * em)] : [];
  // A little slack keeps a curve that runs along an edge from being cut in half.
  const axis = { ...SHARE_AXIS, range: [-0.015, 1.015] };
  const chanceNote =
    kind === "roc"
      ? note("chance", 0.5, 0.5, { xanchor: "left", yanchor: "top" })
      : note("chance", 0.02, chance[0], { xanchor: "left", yanchor: "bottom" });
  return {
    traces: [
      ...contours.map((contour) => trace(contour, { color: palette("edge"), width: em / 16 })),
      ...(hasChance
        ? [trace({ x: [0, 1], y: chance }, { color: palette("muted"), width: em / 14, dash: "dash" })]
        : []),
      ...(tracing.includes(kind) ? [] : [...before, ...others, ...own]),
    ],
    xaxis: { ...axis, ...axisTitle(across, em) },
    yaxis: { ...axis, ...axisTitle(upright, em) },
    layout: {
      annotations: [
        ...(hasChance ? [chanceNote] : []),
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

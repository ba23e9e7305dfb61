// What the lab shows on its ROC and precision-recall plots.

import { curvePlot } from "../core/curve-plot.js";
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
  },
  pr: {
    title: "PR curve",
    x: "recall",
    y: "precision",
    summary: "average_precision",
    short: "AP",
    long: "Average precision",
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

/** @param {LabState} state @param {"roc" | "pr"} kind @returns {import("../core/curve-plot.js").CurvePlot} */
export function curvesOnShow(state, kind) {
  const { focus, quiet, trace: tracing } = state.look;
  /** @param {string} part */
  const shows = (part) => !quiet.includes(kind) && !quiet.includes(part);
  /** @param {Tables} of */
  const points = (of) => ({ x: state.tables.columns[of[kind].x], y: state.tables.columns[of[kind].y] });

  // A step about the area under the curve shows that area.
  const own = state.groups.length
    ? state.groups.map((group, index) => ({ ...points(group), ...groupStyle(index), width: 1 / 7 }))
    : [{ ...points(state.variant), filled: focus.includes(CURVES[kind].summary) }];
  const others = (shows("rivals") ? rivals(state) : []).map(({ variant, hue, dash }) => ({
    ...points(variant),
    hue,
    dash,
    width: 1 / 8,
  }));
  const before = state.before && shows(kind) ? [{ ...points(state.before), ...BEFORE }] : [];
  // Groups with different base rates share no level of chance on the PR plot.
  const hasChance = shows("chance") && !(kind === "pr" && state.groups.length);
  const { prevalence } = state.figures;
  return {
    kind,
    axes: state.glossary.axes[kind],
    curves: tracing.includes(kind) ? [] : [...before, ...others, ...own],
    chance: !hasChance ? undefined : kind === "roc" ? [0, 1] : [prevalence, prevalence],
    contours: kind === "pr" && shows("contours") ? state.data.contours : [],
    shadesContours: focus.includes("contours"),
  };
}

/** @param {LabState} state @param {"roc" | "pr"} kind @returns {Parameters<typeof import("../core/chart.js").chart>[2]} */
export const curveDrawing = (state, kind) => (palette, em) =>
  curvePlot(curvesOnShow(state, kind), palette, em);

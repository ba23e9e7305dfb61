// The lab's charts at one place, for paper. Each is the screen's own drawing, with axes and a key added.

import { axisTitle, chartText, SHARE_AXIS } from "../../core/chart.js";
import { curvePlot } from "../../core/curve-plot.js";
import { el } from "../../core/dom.js";
import { decimal, written } from "../../core/format.js";
import { shareOfTick } from "../../lab/axis.js";
import { calibrationDrawing } from "../../lab/calibration.js";
import { CURVES, curvesOnShow, rivals } from "../../lab/curve-drawing.js";
import { groupStyle } from "../../lab/groups.js";
import { costDrawing, legendEntry, LINES, metricDrawing } from "../../lab/strips.js";
import { stillChart } from "./still-chart.js";

/**
 * @typedef {import("../../lab/state.js").LabState} LabState
 * @typedef {Parameters<typeof stillChart>[1]} Draw
 */

const SQUARE = { width: 320, height: 300 };
const WIDE = { width: 560, height: 220 };
const TUNING_DASHES = ["solid", "dash", "dot"];
const TUNING_TICKS = 10;

/** @param {string} part @param {string} title @param {Draw} draw @param {typeof WIDE} size @param {Node[]} [key] */
const plot = (part, title, draw, size, key = []) =>
  el(
    "figure.still",
    { "data-prints": part },
    el("figcaption", {}, title),
    stillChart(title, draw, size),
    key.length > 0 && el("p.plot-key", { style: `max-width: ${size.width}px` }, key),
  );

/**
 * A curve with these places ringed. `blank` leaves the student an empty grid to draw it on.
 * @param {"roc" | "pr"} kind @param {LabState} state @param {{ place: Place, name?: string }[]} ringed
 * @param {{ concealed: string[], blank?: boolean }} options
 */
export function curve(kind, state, ringed, { concealed, blank = false }) {
  const { title, x, y, summary, short } = CURVES[kind];
  const shown = curvesOnShow(state, kind);
  const rings = ringed
    .filter(({ place }) => state.tables.variantAt(place.settings) === state.variant)
    .flatMap(({ place, name }) => {
      const figures = state.figuresAt(place);
      if (!state.groups.length) return [{ x: figures[x], y: figures[y], name }];
      return state.groups.map((group) => ({
        x: figures[`${group.name}.${x}`],
        y: figures[`${group.name}.${y}`],
        name: name || group.name,
      }));
    });
  const drawn = blank ? { kind, axes: shown.axes, curves: [] } : { ...shown, rings };
  const hasArea = !blank && !state.groups.length && ![...concealed, ...state.look.quiet].includes(summary);
  const area = (/** @type {Tables} */ of) => (hasArea ? `, ${short} ${decimal(of.summary[summary])}` : "");
  const key = [
    ...state.groups.map(({ name }, at) => legendEntry(name, groupStyle(at).hue, groupStyle(at).dash)),
    ...rivals(state).map(({ label, variant, hue, dash }) => legendEntry(label + area(variant), hue, dash)),
    ...(state.before ? [legendEntry("before", "before", "solid")] : []),
  ];
  /** @type {Draw} */
  const draw = (palette, em) => curvePlot({ ...drawn, tickEvery: 0.2 }, palette, em);
  return plot(
    `${kind}${hasArea ? ` ${summary}` : ""}`,
    title + area(state.variant),
    draw,
    SQUARE,
    blank ? [] : key,
  );
}

/** On screen these charts stand on the slider's axis, and its line marks the threshold.
 * @param {LabState} state @param {Draw} draw @returns {Draw} */
const overThresholds = (state, draw) => (palette, em) => {
  const { stops } = state.data;
  const drawing = draw(palette, em);
  const line = { color: palette("edge"), width: em / 8 };
  const { range } = /** @type {{ range: number[] }} */ (drawing.yaxis);
  return {
    ...drawing,
    traces: [{ x: [state.share(), state.share()], y: range, mode: "lines", line }, ...drawing.traces],
    xaxis: {
      range: [0, 1],
      tickvals: stops.ticks.map(({ row }) => shareOfTick(stops, row)),
      ticktext: stops.ticks.map(({ label }) => label),
      ...axisTitle(`Threshold (the grey line is at ${stops.labels[state.row]})`, em),
    },
  };
};

/** @param {LabState} state */
export function costPlot(state) {
  if (!("cost" in state.variant.table)) return null;
  const nothing = `Doing nothing: ${written("cost_nothing", state.figures.cost_nothing, state.glossary)}`;
  const key = state.look.quiet.includes("baseline") ? [] : [legendEntry(nothing, "muted", "dash")];
  if (state.before) key.push(legendEntry("before", "before", "solid"));
  return plot("cost", "Total cost", overThresholds(state, costDrawing(state)), WIDE, key);
}

/** @param {LabState} state */
export function tradeOffPlot(state) {
  const key = LINES.filter(({ key }) => !state.look.quiet.includes(key)).map(({ key, hue, dash }) =>
    legendEntry(state.glossary.metrics[key].name, hue, dash),
  );
  return plot("metrics", "At every threshold", overThresholds(state, metricDrawing(state)), WIDE, key);
}

/** `blank` leaves only the diagonal. @param {LabState} state @param {boolean} blank */
export function calibrationPlot(state, blank) {
  /** @type {Draw} */
  const draw = (palette, em) => {
    const { traces, xaxis, yaxis } = calibrationDrawing(state)(palette, em);
    const [diagonal, intervals, dots] = traces;
    const hasIntervals = !state.look.quiet.includes("intervals");
    const fine = { tickvals: undefined, dtick: 0.2 };
    return {
      traces: blank ? [diagonal] : [diagonal, ...(hasIntervals ? [intervals] : []), dots],
      xaxis: { ...xaxis, ...fine },
      yaxis: { ...yaxis, ...fine },
    };
  };
  return plot("calibration", "Calibration plot", draw, SQUARE);
}

/** @param {LabState} state */
export function tuningPlot({ data: { tuning, controls, stops, row } }) {
  const control = controls.find(({ name }) => name === tuning?.control);
  if (!tuning || !control) return null;
  const along = [...control.options.keys()];
  const labelled = along.filter((at) => at % Math.ceil(along.length / TUNING_TICKS) === 0);
  const floor = Math.floor(10 * Math.min(...tuning.lines.flatMap((line) => line.accuracy)) - 0.1) / 10;
  /** @type {Draw} */
  const draw = (palette, em) => ({
    traces: tuning.lines.map(({ accuracy }, at) => ({
      x: along,
      y: accuracy,
      mode: "lines",
      line: { color: palette("ink"), width: em / 7, dash: TUNING_DASHES[at] },
    })),
    xaxis: {
      range: [0, along.length - 1],
      tickvals: labelled,
      ticktext: labelled.map((at) => chartText(control.options[at].label)),
      ...axisTitle(chartText(control.label), em),
    },
    yaxis: { ...SHARE_AXIS, range: [floor, 1], tickvals: undefined, dtick: 0.1 },
  });
  const key = tuning.lines.map(({ label }, at) => legendEntry(label, "ink", TUNING_DASHES[at]));
  return plot("tuning", `Accuracy at threshold ${stops.labels[row]}`, draw, WIDE, key);
}

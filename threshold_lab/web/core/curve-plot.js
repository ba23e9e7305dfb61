// The one drawing of a ROC or precision-recall curve. The lab and practice give it to Plotly (`chart.js`),
// and worksheets and articles to `lesson/still-chart.js`.

import { axisTitle, chartText, SHARE_AXIS } from "./chart.js";
import { decimal } from "./format.js";

/**
 * @typedef {{ x: Column, y: Column }} Points
 * @typedef {Points & { hue?: string, dash?: string, width?: number, filled?: boolean }} Curve `width` is in ems
 * @typedef {{ x: number | null, y: number | null, name?: string }} Ring
 *
 * @typedef {object} CurvePlot
 * @property {"roc" | "pr"} kind
 * @property {string[]} axes the name of the horizontal one, then of the vertical one
 * @property {Curve[]} curves
 * @property {Column} [chance] the height of the chance line at its two ends
 * @property {Contour[]} [contours]
 * @property {boolean} [shadesContours] the higher F1 is, the darker the plot
 * @property {Ring[]} [rings] points that are part of the drawing, and never move
 * @property {number} [tickEvery] for a plot that numbers are read from
 */

/** @param {CurvePlot} plot @param {import("./chart.js").Palette} palette @param {number} em
 * @returns {import("./chart.js").Drawing} */
export function curvePlot(plot, palette, em) {
  const { kind, axes, curves, chance, contours = [], shadesContours, rings = [], tickEvery } = plot;
  /** @param {Points} points @param {object} style */
  const line = ({ x, y }, style) => ({ x, y, mode: "lines", line: { simplify: false, ...style } });
  /** @param {string} text @param {number | null} x @param {number | null} y @param {object} more */
  const note = (text, x, y, more) => ({ text, x, y, showarrow: false, font: { size: 0.8 * em }, ...more });

  // Precision holds for all the recall that a step gains, so the PR curve is a staircase.
  const shape = kind === "pr" ? "hv" : "linear";
  const drawn = curves.map(({ hue = "ink", dash = "solid", width = 1 / 6.5, filled, ...points }) => ({
    ...line(points, { color: palette(hue), width: width * em, dash, shape }),
    ...(filled && { fill: "tozeroy", fillcolor: palette("area") }),
  }));
  const ringed = {
    x: rings.map(({ x }) => x),
    y: rings.map(({ y }) => y),
    text: rings.map(({ name = "" }) => `<b>${chartText(name)}</b>`),
    mode: "markers+text",
    textposition: kind === "pr" ? "top right" : "top left",
    textfont: { color: palette("ink"), size: 1.1 * em },
    marker: { size: 0.8 * em, color: palette("paper"), line: { color: palette("ink"), width: em / 5 } },
    cliponaxis: false,
  };
  const chanceLine =
    chance && line({ x: [0, 1], y: chance }, { color: palette("muted"), width: em / 14, dash: "dash" });
  const chanceNote =
    chance &&
    (kind === "roc"
      ? note("chance", 0.5, 0.5, { xanchor: "left", yanchor: "top" })
      : note("chance", 0.02, chance[0], { xanchor: "left", yanchor: "bottom" }));
  const contourNotes = contours.map(({ f1, x, y }) =>
    note(`F1 ${decimal(f1, 1)}`, x.at(-5) ?? 1, y.at(-5) ?? 1, {
      xanchor: "right",
      yanchor: "top",
      borderpad: 0,
      ...(shadesContours ? { font: { size: em, color: palette("ink") } } : { bgcolor: palette("paper") }),
    }),
  );
  const bands = (shadesContours ? contours : []).map(({ x, y }) => ({
    ...line({ x: [...x, 1], y: [...y, 1] }, { color: palette("area"), width: 0 }),
    fill: "toself",
    fillcolor: palette("area"),
  }));
  // A little slack keeps a curve that runs along an edge from being cut in half.
  const axis = {
    ...SHARE_AXIS,
    range: [-0.015, 1.015],
    ...(tickEvery && { tickvals: undefined, dtick: tickEvery, tickangle: 0 }),
  };
  return {
    traces: [
      ...bands,
      ...contours.map((contour) => line(contour, { color: palette("edge"), width: em / 16 })),
      ...(chanceLine ? [chanceLine] : []),
      ...drawn,
      ...(rings.length ? [ringed] : []),
    ],
    xaxis: { ...axis, ...axisTitle(chartText(axes[0]), em) },
    yaxis: { ...axis, ...axisTitle(chartText(axes[1]), em) },
    layout: { annotations: [...(chanceNote ? [chanceNote] : []), ...contourNotes] },
  };
}

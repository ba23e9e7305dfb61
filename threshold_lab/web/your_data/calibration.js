// Whether probabilities come true as often as they say.

import { axisTitle, chart, SHARE_AXIS } from "../core/chart.js";
import { el } from "../core/dom.js";
import { count, percent } from "../core/format.js";

/** @typedef {Record<"said" | "seen" | "low" | "high" | "positives" | "n", number[]>} Calibration */

/** @param {Calibration} bins @returns {Parameters<typeof chart>[2]} */
export const calibrationDrawing = (bins) => (palette, em) => {
  const axis = { ...SHARE_AXIS, range: [-0.03, 1.03] };
  const color = palette("positive-mark");
  const intervals = {
    x: bins.said.flatMap((x) => [x, x, null]),
    y: bins.low.flatMap((low, at) => [low, bins.high[at], null]),
  };
  return {
    traces: [
      {
        x: [0, 1],
        y: [0, 1],
        mode: "lines",
        line: { color: palette("muted"), width: em / 14, dash: "dash" },
      },
      { ...intervals, mode: "lines", line: { color, width: em / 10 } },
      { x: bins.said, y: bins.seen, mode: "markers", marker: { color, size: 0.7 * em } },
    ],
    xaxis: { ...axis, ...axisTitle("Chance that the model gave", em) },
    yaxis: { ...axis, ...axisTitle("Really positive", em) },
  };
};

/** @param {Calibration | null} bins @param {Host} host @returns {HTMLElement[]} */
export function calibration(bins, host) {
  if (!bins) return [el("p.muted", {}, "These scores are not probabilities, so there is nothing to check.")];
  const points = bins.said.map(
    (said, at) =>
      `given ${percent(said, 0)}, ${count(bins.positives[at])} of ${count(bins.n[at])} were positive`,
  );
  return [
    chart(host, `Calibration plot: ${points.join("; ")}.`, calibrationDrawing(bins)).node,
    el(
      "p.muted",
      {},
      "Each dot is a group of cases with similar scores, with its 95% interval. On the dashed line, “70%” comes true 70 times in 100. Below it the model overstates the chance; above it, it understates.",
    ),
  ];
}

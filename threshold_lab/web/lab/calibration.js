// Whether probabilities come true as often as they say: a dot for each bin of scores, above the slider's axis.

import { axisTitle, chart, SHARE_AXIS } from "../core/chart.js";
import { el, setText } from "../core/dom.js";
import { count, percent } from "../core/format.js";
import { rowAtThreshold, shareOfScore } from "./axis.js";
import { live } from "./figures.js";
import { ALONG_SLIDER, shares } from "./strips.js";

/** @typedef {import("./state.js").LabState} LabState */

/** @param {LabState} state */
function binsOf({ variant: { calibration, certain_score: certain, weighted }, tables, data: { stops } }) {
  if (!calibration || !certain) return [];
  const [said, seen, low, high, positives, n] = ["said", "seen", "low", "high", "positives", "n"].map(
    (name) => tables.numbers(calibration[name]),
  );
  // Weighted counts, such as 0.87 of 22.51, are of no cases that anyone could point to.
  const cases = (/** @type {number} */ at) =>
    weighted ? "" : `in ${count(positives[at])} of ${count(n[at])}, or `;
  return said.map((chance, at) => ({
    said: chance,
    seen: seen[at],
    low: low[at],
    high: high[at],
    x: shareOfScore(stops, chance * certain, 0),
    row: rowAtThreshold(stops, chance * certain),
    text: `Said ${percent(chance, 0)}: it happened ${cases(at)}${percent(seen[at], 0)}${weighted ? " of the time" : ""}`,
  }));
}

/** The plot by itself, with axes of its own.
 * @param {LabState} state @returns {Parameters<typeof chart>[2]} */
export const calibrationDrawing = (state) => (palette, em) => {
  const [bins, color] = [binsOf(state), palette("positive-mark")];
  const axis = { ...SHARE_AXIS, range: [-0.03, 1.03] };
  const intervals = {
    x: bins.flatMap(({ said }) => [said, said, null]),
    y: bins.flatMap(({ low, high }) => [low, high, null]),
  };
  const dots = { x: bins.map(({ said }) => said), y: bins.map(({ seen }) => seen) };
  return {
    traces: [
      {
        x: [0, 1],
        y: [0, 1],
        mode: "lines",
        line: { color: palette("muted"), width: em / 14, dash: "dash" },
      },
      { ...intervals, mode: "lines", line: { color, width: em / 10 } },
      { ...dots, mode: "markers", marker: { color, size: 0.7 * em } },
    ],
    xaxis: { ...axis, ...axisTitle("Predicted probability", em) },
    yaxis: { ...axis, ...axisTitle("Share actually positive", em) },
  };
};

/** @param {ReturnType<typeof binsOf>} bins */
const described = (bins) => ["Calibration plot", ...bins.map(({ text }) => text)].join(". ");

/** The plot as a panel, to stand beside a curve. @param {LabState} state @param {Host} host @returns {HTMLElement} */
export function calibrationPanel(state, host) {
  const { node, redraw } = chart(host, "Calibration plot", calibrationDrawing(state));
  state.follow("variant", () => {
    node.setAttribute("aria-label", described(binsOf(state)));
    redraw();
  });
  const title = el("h2.panel-title", {}, "Calibration plot");
  return el("section.curve.panel.calibration-panel", { "data-part": "cases" }, title, node);
}

/** @param {LabState} state @param {Host} host @returns {HTMLElement} */
export function calibration(state, host) {
  const { node, overlay, redraw } = chart(host, "Calibration plot", (palette, em) => {
    const certain = state.variant.certain_score ?? 1;
    const y = state.data.stops.thresholds.map((threshold) => threshold / certain);
    const line = { color: palette("muted"), width: em / 12, dash: "dash" };
    return { traces: [{ x: shares(state), y, mode: "lines", line }], xaxis: ALONG_SLIDER, yaxis: SHARE_AXIS };
  });
  const layer = el("div.bins");
  overlay.append(layer);
  const reading = el("p.scene-reading");
  const key = el(
    "div.strip-key",
    {},
    el("span.axis-name", {}, "How often it happened"),
    el("p", { "data-part": "brier" }, el("span", {}, "Brier score "), live("b", "brier", true)),
  );
  let bins = binsOf(state);

  function move() {
    const tracing = state.look.trace.includes("calibration") && state.traced < 1;
    const [from, to] = tracing ? state.visited : [0, state.lastRow];
    const built = bins.filter(({ row }) => row >= from && row <= to);
    const off = (/** @type {{ x: number }} */ { x }) => Math.abs(x - state.share());
    const current = built.reduce((best, bin) => (off(bin) < off(best) ? bin : best), built[0]);
    bins.forEach((bin, at) => {
      layer.children[at].hidden = !built.includes(bin);
      layer.children[at].classList.toggle("current", bin === current);
    });
    key.classList.toggle("untraced", tracing);
    const otherwise = bins.length
      ? "Drag the slider to build the plot"
      : "These scores are not probabilities";
    setText(reading, current?.text ?? otherwise);
  }
  state.follow("variant", () => {
    bins = binsOf(state);
    layer.replaceChildren(
      ...bins.map(({ x, seen, low, high }) =>
        el("i.bin", { style: `--x: ${x}; --y: ${seen}; --low: ${low}; --high: ${high}`, "data-seen": seen }),
      ),
    );
    node.setAttribute("aria-label", described(bins));
    key.hidden = !bins.length;
    redraw();
  });
  state.on("move", () => state.look.scene === "calibration" && move());
  state.on("look", move);
  return el("div.strip", {}, reading, key, node);
}

// The cases on the score axis. Each lane is drawn twice, flagged and cleared, and both are clipped at
// the threshold: a move then costs the same for any number of cases.

import { el } from "../core/dom.js";
import { count } from "../core/format.js";
import { colour, em, freshContext, keepPainted } from "../core/paint.js";

/** @typedef {import("./state.js").LabState} LabState */

/** An even scatter from 0 to 1 that is the same on every visit. @param {number} index */
const scatter = (index, stride = 0.6180339887) => (0.5 + index * stride) % 1;

/** The last stop at or below a score. @param {number[]} thresholds @param {number} score */
function rowBelow(thresholds, score) {
  let [low, high] = [0, thresholds.length - 1];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (thresholds[middle] <= score) low = middle;
    else high = middle - 1;
  }
  return low;
}

/** Where a case lies in its lane, as shares of the lane's width and height. @param {LabState} state @param {number} index */
export function spotOf(state, index) {
  const { thresholds } = state.data.stops;
  const score = state.pooled("scores")[index];
  const row = rowBelow(thresholds, score);
  const next = Math.min(row + 1, state.lastRow);
  const [from, gap] = [state.share(row), state.share(next) - state.share(row)];
  // A score exactly on a stop is flagged there, so its dot stands clear of the line, on the flagged side.
  const onStop = score === thresholds[row];
  const along = onStop
    ? 0.3 + 0.4 * scatter(index, 0.4142135624)
    : (score - thresholds[row]) / (thresholds[next] - thresholds[row]);
  return { x: from + (gap ? gap * along : 0.004), y: 0.1 + 0.8 * scatter(index) };
}

/**
 * @param {LabState} state
 * @param {0 | 1} label
 * @param {{ context: CanvasRenderingContext2D, solid: boolean, width: number, height: number, size: number }} pen
 */
function drawDots(state, label, { context, solid, width, height, size }) {
  const crowd = state.view.sizes[1 - label];
  const radius = size * (crowd > 1000 ? 0.16 : crowd > 150 ? 0.24 : 0.3);
  context.globalAlpha = crowd > 1000 ? 0.6 : 0.85;
  context.lineWidth = size / 13;
  state.pooled("labels").forEach((/** @type {number} */ own, /** @type {number} */ index) => {
    if (own !== label) return;
    const { x, y } = spotOf(state, index);
    context.beginPath();
    context.arc(x * width, y * height, radius, 0, 2 * Math.PI);
    if (solid) context.fill();
    else context.stroke();
  });
}

/**
 * Bars on a logarithmic scale, so that a handful of cases still shows beside thousands.
 * @param {number[]} bins
 * @param {{ context: CanvasRenderingContext2D, solid: boolean, width: number, height: number }} pen
 */
function drawBars(bins, { context, solid, width, height }) {
  const [tallest, slot] = [Math.log1p(Math.max(...bins)), width / bins.length];
  bins.forEach((cases, index) => {
    if (!cases) return;
    const bar = Math.max(3, (0.92 * height * Math.log1p(cases)) / tallest);
    if (solid) context.fillRect(index * slot + 0.5, height - bar, slot - 1, bar);
    else context.strokeRect(index * slot + 1, height - bar, slot - 2, bar - 0.5);
  });
}

/** @param {LabState} state @param {0 | 1} label */
function lane(state, label) {
  const { words } = state.data.glossary;
  const hue = label ? "positive" : "negative";
  const [flagged, cleared] = (label ? ["tp", "fn"] : ["fp", "tn"]).map((cell) =>
    el("canvas", { "data-cell": cell }),
  );
  const track = el("div.lane-track", {}, cleared, flagged);
  const caption = el("span");

  const repaint = keepPainted(track, () => {
    const bins = state.pooled("densities")[1 - label];
    for (const canvas of [flagged, cleared]) {
      const context = freshContext(canvas);
      const pen = {
        context,
        solid: canvas === flagged,
        width: track.clientWidth,
        height: track.clientHeight,
        size: em(track),
      };
      context.fillStyle = context.strokeStyle = colour(track, `${hue}-mark`);
      context.translate(-canvas.offsetLeft, 0);
      if (bins) drawBars(bins, pen);
      else drawDots(state, label, pen);
    }
  });
  let painted = state.pooled("scores");
  state.follow("view", () => {
    const size = count(state.view.sizes[1 - label]);
    caption.textContent = state.pooled("densities")[1 - label]
      ? `${size}, log scale`
      : `${size} ${words.cases}`;
    if (painted !== state.pooled("scores")) repaint();
    painted = state.pooled("scores");
  });
  state.follow("move", () => {
    const cut = `calc(1em + (100% - 2em) * ${state.share()})`;
    flagged.style.clipPath = `inset(0 0 0 ${cut})`;
    cleared.style.clipPath = `inset(0 calc(100% - ${cut}) 0 0)`;
  });
  return el(
    `div.lane.${hue}`,
    {},
    el("p.lane-name", {}, el("b", { title: words[hue] }, words[hue]), caption),
    track,
  );
}

/** @param {LabState} state @returns {HTMLElement} */
export const lanes = (state) => el("div.lanes", {}, lane(state, 1), lane(state, 0));

// The cases that a metric divides by, gathered into a bar of dots. A bracket above marks the numerator,
// and one below the denominator. A metric that is no plain share of cases gets a scale instead.

import { el } from "../core/dom.js";
import { count, written } from "../core/format.js";
import { mayMove } from "../core/motion.js";
import { colour, keepPainted } from "../core/paint.js";
import { crowdPainter, dotsOf, spacing } from "./crowd.js";
import { CELLS } from "./figures.js";
import { gather } from "./gather.js";

/** @typedef {import("./state.js").LabState} LabState */
/** @typedef {ReturnType<typeof crowdPainter> & { ink: string, muted: string, line: string, font: string }} Painter */

const ONE_ROW_UP_TO = 20;

/** The numerator's cells, and the rest of the denominator's; null unless both are plain sums of cells.
 * @param {MetricEntry} metric */
function shareOf({ top, bottom }) {
  const [counted, all] = [top.split(" + "), bottom === "n" ? CELLS : bottom.split(" + ")].map(
    (terms) => /** @type {Cell[]} */ (terms),
  );
  const isShare = all.every((term) => CELLS.includes(term)) && counted.every((term) => all.includes(term));
  return isShare ? { counted, rest: all.filter((cell) => !counted.includes(cell)) } : null;
}

/** Whether a concealed metric keeps its dots: only if the step points at their cells anyway.
 * @param {string} key @param {Glossary} glossary @param {string[]} focus */
export function showsDots(key, glossary, focus) {
  const share = shareOf(glossary.metrics[key]);
  return !!share && [...share.counted, ...share.rest].every((cell) => focus.includes(cell));
}

/** A bracket from `from` to `to` that opens up (-1) or down (1), with its label on the other side.
 * @param {Painter} painter @param {number[]} span @param {number} y @param {1 | -1} opens @param {string} label */
function bracket({ pen, em, width, ink, muted, font }, [from, to], y, opens, label) {
  pen.strokeStyle = muted;
  pen.lineWidth = 1;
  pen.beginPath();
  for (const [x, down] of [
    [from, 0.35],
    [from, 0],
    [to, 0],
    [to, 0.35],
  ])
    pen.lineTo(Math.round(x) + 0.5, Math.round(y + opens * down * em) + 0.5);
  if (to > from) pen.stroke();
  Object.assign(pen, { fillStyle: ink, font, textAlign: "center", textBaseline: "middle" });
  const half = Math.min(width, pen.measureText(label).width) / 2;
  pen.fillText(label, Math.max(half, Math.min(width - half, (from + to) / 2)), y - opens * 0.75 * em, width);
}

/** A ratio's bar grows from 1, on a scale where each step multiplies by ten.
 * @param {Painter} painter @param {number | null} value @param {boolean} isRatio @param {(value: number) => string} write */
function scale({ pen, em, width, height, ink, muted, line, font }, value, isRatio, write) {
  const ticks = isRatio ? [0.01, 0.1, 1, 10, 100] : [value !== null && value < 0 ? -1 : 0, 1];
  const [along, base] = isRatio ? [Math.log10, 1] : [Number, 0];
  const [low, high] = [ticks[0], ticks[ticks.length - 1]].map((end) => along(end));
  const x = (/** @type {number} */ at) => Math.max(0, Math.min(1, (along(at) - low) / (high - low))) * width;
  const [top, thick] = [0.45 * height - em, 0.9 * em];
  pen.fillStyle = line;
  pen.fillRect(0, top, width, thick);
  pen.fillStyle = ink;
  pen.fillRect(x(base), top, x(value ?? base) - x(base), thick);
  Object.assign(pen, { fillStyle: muted, font, textBaseline: "middle" });
  for (const tick of ticks) {
    pen.textAlign = x(tick) === 0 ? "left" : x(tick) === width ? "right" : "center";
    pen.fillText(write(tick).replace(/\.0+\b/, ""), x(tick), top + thick + 0.9 * em);
  }
}

/** @param {LabState} state @param {string} key @param {() => string[]} together the metrics that share one size of dot */
export function dotBar(state, key, together) {
  const canvas = el("canvas", { "aria-hidden": "true" });
  /** @type {HTMLElement} */
  const node = el("div.dot-bar", {}, canvas);
  /** @type {Painter | undefined} */
  let painter;
  /** @type {import("./gather.js").DotsOnScreen | null} */
  let arriving = null;
  let stopGathering = () => {};

  /** @param {Cell[]} cells */
  const sum = (cells) => cells.reduce((total, cell) => total + dotsOf(state, cell), 0);
  /** @param {string} metric */
  function denominator(metric) {
    const share = shareOf(state.glossary.metrics[metric]);
    return share ? sum([...share.counted, ...share.rest]) : 0;
  }

  function draw() {
    if (!painter || node.hidden) return;
    const { figures, glossary, look, marks } = state;
    const { width, height, em } = painter;
    const share = shareOf(glossary.metrics[key]);
    painter.clear();
    const all = share ? [...share.counted, ...share.rest] : [];
    const isAsked = marks.concealed.includes(key);
    if (
      (isAsked && !showsDots(key, glossary, look.focus)) ||
      all.some((cell) => marks.concealed.includes(cell))
    )
      return bracket(painter, [width / 2, width / 2], height / 2, 1, "Shown once you answer");
    if (!share)
      return scale(painter, figures[key], glossary.units[key] === "ratio", (value) =>
        written(key, value, glossary),
      );

    const margin = 2 * em;
    const most = Math.max(
      ...together().map(denominator),
      all.includes("tp") ? dotsOf(state, "positives") : 0,
    );
    // A few dots stand in one row, so that a bracket spans exactly those that it counts.
    const widest = Math.min(4 * em, most <= ONE_ROW_UP_TO ? (width - 1) / most : Infinity);
    const apart = spacing(most, width - 1, height - 2 * margin, widest);
    const rows = Math.max(1, Math.ceil(most / Math.floor((width - 1) / apart)));
    const across = (/** @type {number} */ cases) => Math.ceil(cases / rows) * apart;
    const x = together().length > 1 ? 0 : (width - 1 - across(most)) / 2;
    const block = { x, y: (height - rows * apart) / 2, rows, apart };
    const sizes = all.map((cell) => /** @type {[Cell, number]} */ ([cell, dotsOf(state, cell)]));
    painter.draw(sizes, block);

    const say = (/** @type {Cell[]} */ cells) =>
      cells.map((cell) => `${count(figures[`shown_${cell}`] ?? figures[cell])} ${glossary.words[cell]}`);
    const [top, bottom] = [block.y - 0.55 * em, block.y + rows * apart + 0.55 * em];
    const { whole, total } = glossary.metrics[key];
    const size = figures[`shown_${total ?? "n"}`] ?? figures[total ?? "n"];
    bracket(painter, [x, x + across(sum(share.counted))], top, 1, say(share.counted).join(" + "));
    // Finding the denominator is part of the question, so until then the rest are only named.
    const restFrom = x + Math.floor(sum(share.counted) / rows) * apart;
    const below = isAsked ? say(share.rest).join(" + ") : `out of ${count(size)}: ${whole}`;
    bracket(painter, [isAsked ? restFrom : x, x + across(sum(all))], bottom, -1, below);
    return { sizes, block };
  }

  const repaint = keepPainted(canvas, () => {
    const own = crowdPainter(canvas);
    const [ink, muted, line] = ["ink", "muted", "line"].map((name) => colour(canvas, name));
    painter = { ...own, ink, muted, line, font: `${own.em}px ${getComputedStyle(canvas).fontFamily}` };
    const drawn = draw();
    if (drawn && arriving) stopGathering = gather(arriving, drawn.sizes, drawn.block, canvas);
    arriving = null;
  });
  document.fonts.ready.then(repaint);

  return {
    node,
    draw() {
      stopGathering();
      draw();
    },
    /** When the bar is next painted, its dots travel to it from the band. @param {import("./gather.js").DotsOnScreen} dots */
    gatherFrom(dots) {
      arriving = mayMove() ? dots : null;
      repaint();
    },
  };
}

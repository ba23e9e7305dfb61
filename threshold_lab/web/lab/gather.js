// Dots travel from their places in the band to their places in a fraction's bar.

import { el } from "../core/dom.js";
import { colour, freshContext } from "../core/paint.js";

/** @typedef {(cell: Cell) => number[][]} DotsOnScreen where a cell's dots lie in the window: x, y and radius */

const TRAVEL_MS = 650;
const MOST_DOTS = 1500;

/**
 * The bar is hidden until its dots arrive. Returns a function that ends the journey at once.
 * @param {DotsOnScreen} dotsOf @param {[Cell, number][]} sizes @param {import("./crowd.js").Block} block
 * @param {HTMLCanvasElement} bar
 */
export function gather(dotsOf, sizes, { x, y, rows, apart }, bar) {
  const lab = bar.closest(".lab");
  const starts = sizes.map(([cell]) => dotsOf(cell));
  const isWhole = sizes.every(([, size], at) => size === starts[at].length);
  if (!lab || !isWhole || starts.flat().length > MOST_DOTS) return () => {};

  const canvas = el("canvas.travelling", { "aria-hidden": "true" });
  lab.append(canvas);
  const pen = freshContext(canvas);
  const [positive, negative] = [colour(lab, "positive-mark"), colour(lab, "negative-mark")];
  const dots = sizes.flatMap(([cell], at) => starts[at].map((from) => ({ cell, from })));
  const began = performance.now();
  let frame = 0;
  bar.style.opacity = "0";

  function stop() {
    cancelAnimationFrame(frame);
    canvas.remove();
    bar.style.opacity = "";
  }
  function advance() {
    const time = (performance.now() - began) / TRAVEL_MS;
    if (time >= 1) return stop();
    const [origin, target] = [canvas.getBoundingClientRect(), bar.getBoundingClientRect()];
    pen.clearRect(0, 0, origin.width, origin.height);
    dots.forEach(({ cell, from }, index) => {
      // Each leaves a little after the last, and slows as it arrives.
      const own = Math.max(0, Math.min(1, (time - (0.3 * index) / dots.length) / 0.7));
      const done = own * own * (3 - 2 * own);
      const to = [
        target.x + x + (Math.floor(index / rows) + 0.5) * apart,
        target.y + y + ((index % rows) + 0.5) * apart,
        0.39 * apart,
      ];
      const [left, top, radius] = from.map((start, axis) => start + (to[axis] - start) * done);
      pen.fillStyle = pen.strokeStyle = cell === "tp" || cell === "fn" ? positive : negative;
      pen.lineWidth = Math.max(1, 0.25 * radius);
      pen.beginPath();
      pen.arc(left - origin.x, top - origin.y, radius, 0, 2 * Math.PI);
      if (cell === "tp" || cell === "fp") pen.fill();
      else pen.stroke();
    });
    frame = requestAnimationFrame(advance);
  }
  advance();
  return stop;
}

// Draws cases as a block of dots. Each kind of dot is a pattern, so a block of any size costs a few rectangles.

import { el } from "../core/dom.js";
import { colour, em, freshContext } from "../core/paint.js";

/** Smaller dots would only shimmer, so they merge into a wash. In the screen's own pixels. */
const SMALLEST_DOT = 4;

/** @typedef {{ x: number, y: number, rows: number, apart: number }} Block its top left, and the pixels between dots */

/** @param {string} hue @param {Cell} cell @param {number} pitch in the screen's own pixels */
function pattern(hue, cell, pitch) {
  const canvas = el("canvas", { width: pitch, height: pitch });
  const pen = canvas.getContext("2d");
  const solid = cell === "tp" || cell === "fp";
  pen.fillStyle = pen.strokeStyle = hue;
  if (pitch < SMALLEST_DOT) {
    pen.globalAlpha = solid ? 1 : cell === "fn" ? 0.45 : 0.22;
    pen.fillRect(0, 0, pitch, pitch);
  } else {
    // A field of small hollow dots would otherwise be as dark as solid ones.
    pen.globalAlpha = cell === "tn" && pitch < 10 * devicePixelRatio ? 0.5 : 1;
    pen.lineWidth = Math.max(1, 0.1 * pitch);
    pen.arc(pitch / 2, pitch / 2, 0.41 * pitch - (solid ? 0 : pen.lineWidth / 2), 0, 2 * Math.PI);
    if (solid) pen.fill();
    else pen.stroke();
  }
  return pen.createPattern(canvas, "repeat");
}

/** The widest spacing, up to `widest`, at which this many dots fit into a box.
 * @param {number} cases @param {number} width @param {number} height @param {number} widest */
export function spacing(cases, width, height, widest) {
  const even = Math.sqrt((width * height) / Math.max(1, cases));
  let apart = Math.min(widest, even, height);
  if (apart * devicePixelRatio < SMALLEST_DOT) return 0.97 * apart;
  apart = Math.floor(apart * devicePixelRatio) / devicePixelRatio;
  while (apart > 1 && Math.floor(width / apart) * Math.floor(height / apart) < cases)
    apart -= 1 / devicePixelRatio;
  return apart;
}

/** How many dots a cell has. Weighted counts are of no whole cases, so they are drawn as areas.
 * @param {import("./state.js").LabState} state @param {string} key */
export const dotsOf = ({ figures, variant }, key) =>
  Math.round((figures[key] ?? 0) * (variant.weighted ? 1e6 / (figures.n || 1) : 1));

/** Make one each time that the canvas is painted afresh. @param {HTMLCanvasElement} canvas */
export function crowdPainter(canvas) {
  const [pen, width, height] = [freshContext(canvas), canvas.clientWidth, canvas.clientHeight];
  const [positive, negative] = [colour(canvas, "positive-mark"), colour(canvas, "negative-mark")];
  /** @type {Record<string, CanvasPattern>} */
  const patterns = {};
  return {
    pen,
    width,
    height,
    em: em(canvas),
    clear: () => pen.clearRect(0, 0, width, height),
    /** Fill a block column by column, with one cell's cases after another's.
     * @param {[Cell, number][]} cells @param {Block} block */
    draw(cells, { x, y, rows, apart }) {
      const pitch = Math.max(1, Math.round(apart * devicePixelRatio));
      pen.save();
      pen.translate(Math.round(x), Math.round(y));
      pen.scale(apart / pitch, apart / pitch);
      let next = 0;
      for (const [cell, size] of cells) {
        const hue = cell === "tp" || cell === "fn" ? positive : negative;
        pen.fillStyle = patterns[cell + pitch] ??= pattern(hue, cell, pitch);
        for (const end = next + size; next < end;) {
          const [column, row] = [Math.floor(next / rows), next % rows];
          const down = Math.min(rows - row, end - next);
          const across = down === rows ? Math.floor((end - next) / rows) : 1;
          pen.fillRect(column * pitch, row * pitch, across * pitch, down * pitch);
          next += across * down;
        }
      }
      pen.restore();
    },
  };
}

// Many cases of one cell as dots. They are dashes of one path, so a crowd of thousands follows the slider.

import { set, shape } from "./kit.js";

/** @typedef {{ x: number, y: number, rows: number, pitch: number }} Seats filled column by column from (x, y) */

/** Dots closer than this would only shimmer, so the crowd becomes a block of colour. */
const CLOSEST = 3.5;

/** The largest dots that fit `people` into a box, and the size of the block that they make.
 * @param {number} people @param {number} width @param {number} height @param {number} widest */
export function packing(people, width, height, widest) {
  const fewest = Math.max(1, Math.floor(Math.sqrt((people * height) / width)));
  const pitchOf = (/** @type {number} */ rows) =>
    Math.min(widest, height / rows, width / Math.ceil(Math.max(1, people) / rows));
  const rows = pitchOf(fewest) >= pitchOf(fewest + 1) ? fewest : fewest + 1;
  const pitch = pitchOf(rows);
  return { rows, pitch, width: pitch * Math.ceil(people / rows), height: pitch * rows };
}

/** @param {Cell} cell */
export function crowd(cell) {
  const hue = cell === "tp" || cell === "fn" ? "positive" : "negative";
  const hollow = cell === "fn" || cell === "tn";
  const outer = shape("path", { style: `stroke: var(--${hue}-mark)` });
  const inner = shape("path", { style: `stroke: var(--${hue}-tint)` });
  const node = shape("g", { fill: "none" }, outer, hollow && inner);

  /** @param {number} people @param {Seats} seats @param {number} [taken] seats that another crowd has */
  function seat(people, { x, y, rows, pitch }, taken = 0) {
    const asDots = pitch >= CLOSEST;
    let d = "";
    for (let at = taken, end = taken + Math.round(people); at < end;) {
      const down = Math.min(rows - (at % rows), end - at);
      const [left, top] = [x + (Math.floor(at / rows) + 0.5) * pitch, y + (at % rows) * pitch];
      const [from, length] = asDots ? [top + pitch / 2, (down - 0.5) * pitch] : [top, down * pitch];
      d += `M${left.toFixed(2)} ${from.toFixed(2)}v${length.toFixed(2)}`;
      at += down;
    }
    set(node, {
      "stroke-linecap": asDots ? "round" : "butt",
      "stroke-dasharray": asDots ? `0.01 ${pitch - 0.01}` : "none",
      opacity: hollow && !asDots ? 0.25 : 1,
    });
    set(outer, { d, "stroke-width": asDots ? 0.82 * pitch : pitch + 0.3 });
    if (hollow)
      set(inner, { d: asDots ? d : "", "stroke-width": 0.82 * pitch - Math.max(1.6, 0.16 * pitch) });
  }
  return { node, seat };
}

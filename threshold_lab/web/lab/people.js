// The cases as a crowd, sorted into the matrix's four cells.

import { el, setText } from "../core/dom.js";
import { count } from "../core/format.js";
import { colour, freshContext, keepPainted } from "../core/paint.js";
import { total } from "./dots.js";
import { word } from "./figures.js";

/** The flagged come first, so that they stand together. @type {Cell[]} */
const ORDER = ["tp", "fp", "fn", "tn"];

/** One person of a cell, as a pattern: a crowd of any size then costs a few rectangles.
 * @param {Element} near @param {Cell} cell @param {number} pitch in the screen's own pixels */
function tile(near, cell, pitch) {
  const canvas = el("canvas", { width: pitch, height: pitch });
  const pen = canvas.getContext("2d");
  pen.fillStyle = pen.strokeStyle = colour(
    near,
    cell === "tp" || cell === "fn" ? "positive-mark" : "negative-mark",
  );
  pen.globalAlpha = cell === "tn" ? 0.45 : 1;
  pen.lineWidth = Math.max(1, pitch * (cell === "fn" ? 0.17 : 0.1));
  const solid = cell === "tp" || cell === "fp";
  pen.arc(pitch / 2, pitch / 2, 0.42 * pitch - (solid ? 0 : pen.lineWidth / 2), 0, 2 * Math.PI);
  if (solid) pen.fill();
  else pen.stroke();
  return pen.createPattern(canvas, "repeat");
}

/** @param {import("./state.js").LabState} state @returns {HTMLElement} */
export function people(state) {
  const canvas = el("canvas", { role: "img", "aria-label": "One dot for each case, coloured as in the key" });
  const title = el("b");
  const tallies = ORDER.map((cell) => el(`span.chip.${cell}`));
  const key = ORDER.map((cell, index) =>
    el("span", { "data-cell": cell }, tallies[index], " ", word("span", cell, state.glossary)),
  );
  const sizes = () => ORDER.map((cell) => state.figures[`people_${cell}`] ?? 0);
  let draw = () => {};

  const repaint = keepPainted(canvas, () => {
    const pen = freshContext(canvas);
    const [width, height, crowd] = [canvas.clientWidth, canvas.clientHeight, total(sizes())];
    const rows = Math.max(Math.ceil(height / 22), Math.ceil(Math.sqrt((crowd * height) / width)));
    const apart = Math.min(height / rows, width / Math.ceil(crowd / rows));
    const pitch = Math.max(4, Math.round(apart * devicePixelRatio));
    pen.scale(apart / pitch, apart / pitch);
    const tiles = ORDER.map((cell) => tile(canvas, cell, pitch));
    draw = () => {
      pen.clearRect(0, 0, (width * pitch) / apart, (height * pitch) / apart);
      let person = 0;
      sizes().forEach((size, index) => {
        pen.fillStyle = tiles[index];
        for (const end = person + size; person < end;) {
          const [column, row] = [Math.floor(person / rows), person % rows];
          const down = Math.min(rows - row, end - person);
          const across = down === rows ? Math.floor((end - person) / rows) : 1;
          pen.fillRect(column * pitch, row * pitch, across * pitch, down * pitch);
          person += across * down;
        }
      });
    };
    draw();
  });
  state.follow("variant", () => {
    const crowd = total(sizes());
    const whole = `${count(crowd)} ${state.glossary.words.cases}:`;
    setText(title, crowd === state.figures.n && !state.variant.weighted ? whole : `Expected in ${whole}`);
    repaint();
  });
  state.follow("move", () => {
    sizes().forEach((size, index) => setText(tallies[index], count(size)));
    if (state.look.scene === "people") draw();
  });
  return el("div.people", {}, el("p.scene-key", {}, title, key), el("div.crowd", {}, canvas));
}

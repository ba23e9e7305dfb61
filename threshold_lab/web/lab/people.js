// The cases as a crowd, sorted into the matrix's four cells.

import { el, setText } from "../core/dom.js";
import { count } from "../core/format.js";
import { colour, freshContext, keepPainted } from "../core/paint.js";
import { total } from "./dots.js";
import { word } from "./figures.js";

/** The flagged come first, so that they stand together. @type {Cell[]} */
const ORDER = ["tp", "fp", "fn", "tn"];
const WIDEST_APART = 22;
const SMALLEST_DOT = 4;
/** In a larger crowd the dots are too small to count, so the flagged are shown again beside it. */
const LEGIBLE_CROWD = 2000;

/** One person of a cell, as a pattern: a crowd of any size then costs a few rectangles.
 * @param {string} hue @param {Cell} cell @param {number} pitch in the screen's own pixels */
function tile(hue, cell, pitch) {
  const canvas = el("canvas", { width: pitch, height: pitch });
  const pen = canvas.getContext("2d");
  pen.fillStyle = pen.strokeStyle = hue;
  pen.globalAlpha = cell === "tn" ? 0.45 : 1;
  pen.lineWidth = Math.max(1, pitch * (cell === "fn" ? 0.17 : 0.1));
  const solid = cell === "tp" || cell === "fp";
  // Dots this small would only shimmer, so the crowd becomes a wash.
  if (pitch < SMALLEST_DOT) {
    pen.globalAlpha = solid ? 1 : cell === "fn" ? 0.45 : 0.18;
    pen.fillRect(0, 0, pitch, pitch);
    return pen.createPattern(canvas, "repeat");
  }
  pen.arc(pitch / 2, pitch / 2, 0.42 * pitch - (solid ? 0 : pen.lineWidth / 2), 0, 2 * Math.PI);
  if (solid) pen.fill();
  else pen.stroke();
  return pen.createPattern(canvas, "repeat");
}

/**
 * A canvas that fits a crowd into its room, column by column.
 * @param {string} label @param {() => number[]} sizes how many people each cell of ORDER has
 */
function crowd(label, sizes) {
  const canvas = el("canvas", { role: "img", "aria-label": label });
  let draw = () => {};
  const repaint = keepPainted(canvas, () => {
    const [pen, width, height] = [freshContext(canvas), canvas.clientWidth, canvas.clientHeight];
    const hues = [colour(canvas, "positive-mark"), colour(canvas, "negative-mark")];
    /** @type {CanvasPattern[][]} */
    const tiles = [];
    draw = () => {
      const people = total(sizes());
      const rows = Math.ceil(Math.max(height / WIDEST_APART, Math.sqrt((people * height) / width)));
      const apart = Math.min(height / rows, width / Math.ceil(people / rows));
      const pitch = Math.max(1, Math.round(apart * devicePixelRatio));
      tiles[pitch] ??= ORDER.map((cell, index) => tile(hues[index % 2], cell, pitch));
      pen.clearRect(0, 0, width, height);
      pen.save();
      pen.scale(apart / pitch, apart / pitch);
      let person = 0;
      sizes().forEach((size, index) => {
        pen.fillStyle = tiles[pitch][index];
        for (const end = person + size; person < end;) {
          const [column, row] = [Math.floor(person / rows), person % rows];
          const down = Math.min(rows - row, end - person);
          const across = down === rows ? Math.floor((end - person) / rows) : 1;
          pen.fillRect(column * pitch, row * pitch, across * pitch, down * pitch);
          person += across * down;
        }
      });
      pen.restore();
    };
    draw();
  });
  return { node: el("div.crowd", {}, canvas), repaint, draw: () => draw() };
}

/** @param {import("./state.js").LabState} state @returns {HTMLElement} */
export function people(state) {
  const tallies = ORDER.map((cell) => el(`span.chip.${cell}`));
  const key = ORDER.map((cell, index) =>
    el("span", { "data-cell": cell }, tallies[index], " ", word("span", cell, state.glossary)),
  );
  const sizes = () => ORDER.map((cell) => state.figures[`people_${cell}`] ?? 0);
  const everyone = crowd("One dot for each case, coloured as in the key", sizes);
  const flagged = crowd("One dot for each flagged case", () => sizes().slice(0, 2));
  const title = el("figcaption");
  const closeUp = el(
    "figure.close-up",
    {},
    el("figcaption", {}, word("span", "flagged", state.glossary), ", up close"),
    flagged.node,
  );

  state.follow("variant", () => {
    const size = total(sizes());
    const whole = `${count(size)} ${state.glossary.words.cases}`;
    setText(
      title,
      size === state.figures.n && !state.variant.weighted ? `All ${whole}` : `Expected in ${whole}`,
    );
    closeUp.hidden = size <= LEGIBLE_CROWD;
    [everyone, flagged].forEach((each) => each.repaint());
  });
  function move() {
    if (state.look.scene !== "people") return;
    sizes().forEach((size, index) => setText(tallies[index], count(size)));
    everyone.draw();
    if (!closeUp.hidden) flagged.draw();
  }
  state.on("move", move);
  state.on("look", move);
  const crowds = el("div.crowds", {}, closeUp, el("figure", {}, title, everyone.node));
  return el("div.people", {}, el("p.scene-key", {}, key), crowds);
}

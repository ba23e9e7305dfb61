// The cases as a crowd, sorted into the matrix's four cells.

import { el, setText } from "../core/dom.js";
import { count } from "../core/format.js";
import { keepPainted } from "../core/paint.js";
import { crowdPainter, spacing } from "./crowd.js";
import { total } from "./dots.js";
import { word } from "./figures.js";

/** The flagged come first, so that they stand together. @type {Cell[]} */
const ORDER = ["tp", "fp", "fn", "tn"];
const WIDEST_APART = 22;
/** In a larger crowd the dots are too small to count, so the flagged are shown again beside it. */
const LEGIBLE_CROWD = 2000;

/**
 * A canvas that fits a crowd into its room, column by column.
 * @param {string} label @param {() => number[]} sizes how many people each cell of ORDER has
 */
function crowd(label, sizes) {
  const canvas = el("canvas", { role: "img", "aria-label": label });
  let draw = () => {};
  const repaint = keepPainted(canvas, () => {
    const painter = crowdPainter(canvas);
    const { width, height } = painter;
    draw = () => {
      const apart = spacing(total(sizes()), width, height, WIDEST_APART);
      const cells = sizes().map((size, index) => /** @type {[Cell, number]} */ ([ORDER[index], size]));
      painter.clear();
      painter.draw(cells, { x: 0, y: 0, rows: Math.floor(height / apart), apart });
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
    sizes().forEach((size, index) =>
      setText(tallies[index], state.marks.concealed.includes(ORDER[index]) ? "?" : count(size)),
    );
    everyone.draw();
    if (!closeUp.hidden) flagged.draw();
  }
  state.on("move", move);
  state.on("marks", move);
  const crowds = el("div.crowds", {}, closeUp, el("figure", {}, title, everyone.node));
  return el("div.people", {}, el("p.scene-key", {}, key), crowds);
}

// The lab's own confusion matrix. In the main panel each cell also holds its cases, one dot for each.

import { el, setText } from "../core/dom.js";
import { keepPainted } from "../core/paint.js";
import { crowdPainter, dotsOf, spacing } from "./crowd.js";
import { CELLS } from "./figures.js";
import { matrix } from "./matrix.js";

const ERROR_TYPES = { fp: "Type I error", fn: "Type II error" };

/** @param {import("./state.js").LabState} state @param {Cell} cell */
function cellDots(state, cell) {
  const canvas = el("canvas", { "aria-hidden": "true" });
  /** @type {ReturnType<typeof crowdPainter> | undefined} */
  let painter;
  let drawn = "";
  function draw() {
    if (!painter || !canvas.closest(".main-panel")) return;
    const { width, height, em, pen } = painter;
    const size = state.marks.concealed.includes(cell) ? 0 : dotsOf(state, cell);
    // All four cells have one size of dot, which no move of the threshold changes.
    const most = Math.max(dotsOf(state, "positives"), dotsOf(state, "negatives"));
    if (drawn === (drawn = `${size} ${most}`)) return;
    const apart = spacing(most, width, height, 2.6 * em);
    // Dots fill lines as text does. Specks form a block, since a line of them would be too thin to see.
    const inLine = Math.floor(width / apart);
    const rows = apart > 5 ? inLine : Math.min(inLine, Math.ceil(Math.sqrt((size * width) / height)) || 1);
    painter.clear();
    pen.save();
    pen.transform(0, 1, 1, 0, 0, 0);
    painter.draw([[cell, size]], { x: 0, y: 0, rows, apart });
    pen.restore();
  }
  keepPainted(canvas, () => {
    [painter, drawn] = [crowdPainter(canvas), ""];
    draw();
  });
  state.on("move", draw);
  state.on("marks", draw);
  return el("span.cell-dots", {}, canvas);
}

/** @param {import("./state.js").LabState} state @param {(cell: Cell) => void} onPick @returns {HTMLElement} */
export function matrixPanel(state, onPick) {
  const grid = matrix(state.glossary, { published: true, onPick });
  for (const cell of CELLS) grid.querySelector(`.cell.${cell}`)?.append(cellDots(state, cell));
  for (const [cell, name] of Object.entries(ERROR_TYPES))
    grid.querySelector(`.cell.${cell} b`)?.after(el("em.error-type", {}, name));
  const weighted = el("small");
  state.follow("variant", () => setText(weighted, state.variant.weighted ? "weighted counts" : ""));
  return el(
    "section.matrix-panel.panel",
    { "data-part": "matrix" },
    el("h2.panel-title", {}, "Confusion matrix ", weighted),
    grid,
  );
}

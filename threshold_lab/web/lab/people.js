// A thousand people, sorted into the matrix's four cells.

import { el, setText } from "../core/dom.js";
import { count } from "../core/format.js";
import { colour, freshContext, keepPainted } from "../core/paint.js";

/** The flagged come first, so that they stand together. @type {Cell[]} */
const ORDER = ["tp", "fp", "fn", "tn"];

/** @param {import("./state.js").LabState} state @returns {HTMLElement} */
export function people(state) {
  const canvas = el("canvas", {
    role: "img",
    "aria-label": "One dot for each of 1,000 people, coloured as in the key",
  });
  const tallies = ORDER.map((cell) => el(`span.chip.${cell}`));
  const key = ORDER.map((cell, index) =>
    el("span", { "data-cell": cell }, tallies[index], ` ${state.data.glossary.words[cell]}`),
  );
  const sizes = () => ORDER.map((cell) => state.figures[`people_${cell}`] ?? 0);

  const repaint = keepPainted(canvas, () => {
    const [width, height, crowd] = [
      canvas.clientWidth,
      canvas.clientHeight,
      sizes().reduce((sum, size) => sum + size),
    ];
    const context = freshContext(canvas);
    const rows = Math.ceil(Math.sqrt((crowd * height) / width));
    const [across, down] = [width / Math.ceil(crowd / rows), height / rows];
    const radius = 0.38 * Math.min(across, down);
    let person = 0;
    sizes().forEach((size, index) => {
      const cell = ORDER[index];
      context.fillStyle = context.strokeStyle = colour(
        canvas,
        cell === "tp" || cell === "fn" ? "positive-mark" : "negative-mark",
      );
      context.globalAlpha = cell === "tn" ? 0.5 : 1;
      context.lineWidth = radius * (cell === "fn" ? 0.45 : 0.25);
      context.beginPath();
      for (const end = person + size; person < end; person++) {
        const [x, y] = [(Math.floor(person / rows) + 0.5) * across, ((person % rows) + 0.5) * down];
        context.moveTo(x + radius, y);
        context.arc(x, y, radius, 0, 2 * Math.PI);
      }
      if (cell === "tp" || cell === "fp") context.fill();
      else context.stroke();
    });
  });
  state.follow("move", () => {
    sizes().forEach((size, index) => setText(tallies[index], count(size)));
    if (canvas.isConnected && !canvas.closest("[hidden]")) repaint();
  });
  return el("div.people", {}, el("p.people-key", {}, el("b", {}, "Expected in 1,000:"), key), canvas);
}

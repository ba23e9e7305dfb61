// Many classes: the matrix, one class against the rest, and the averages. Python works out every figure.

import { el, setChildren } from "../core/dom.js";
import { count } from "../core/format.js";
import { segmented } from "../lab/controls.js";
import { fill, live } from "../lab/figures.js";
import { workedMatrix } from "../lab/worked.js";
import { averageCard } from "./averages.js";
import { classGrid } from "./grid.js";
import { AVERAGED, classTable } from "./table.js";

/**
 * From `threshold_lab.lab.classes.board`.
 * @typedef {object} Board
 * @property {string[]} classes
 * @property {number[][]} matrix
 * @property {Glossary} glossary
 * @property {Figures[]} each
 * @property {Figures} overall
 * @property {Record<string, Record<string, { top: string, bottom: string, weights: number[] }>>} workings
 * @property {[number, number][]} mixUps
 */

const TAKEN_IN_AT_A_GLANCE = 6;

/** @param {Board} first @param {import("./grid.js").Editing} [editing] */
export function mountBoard(first, editing) {
  const { classes, glossary } = first;
  const many = classes.length > TAKEN_IN_AT_A_GLANCE;
  let [board, chosen, metric] = [first, 0, AVERAGED[0]];

  const grid = classGrid(classes, choose, editing);
  const table = classTable(first, choose);
  const cards = /** @type {const} */ (["macro", "weighted", "micro"]).map((how) =>
    averageCard(how, classes.length),
  );
  const metrics = segmented(
    "Average of",
    AVERAGED.map((value) => ({ value, label: glossary.metrics[value].name })),
    showMetric,
  );
  const overall = el(
    "small",
    {},
    "accuracy ",
    live("b", "accuracy", true),
    " · MCC ",
    live("b", "mcc", true),
  );
  const [versusTitle, versus, skipped] = [el("h2.panel-title"), el("div"), el("p.muted")];
  const node = el(
    `section.board${many ? ".many" : ""}`,
    { "aria-label": "Figures for many classes" },
    el(
      "section.board-grid",
      { "data-part": "grid" },
      el("h2.panel-title", {}, "Confusion matrix ", overall),
      grid.node,
      many && first.mixUps.length > 0 && mixUps(first),
    ),
    el("section.board-versus", { "data-part": "versus" }, versusTitle, versus),
    el("section.board-table", {}, el("h2.panel-title", {}, "Each class in turn"), table.node),
    el(
      "section.board-averages",
      {},
      metrics.node,
      el(
        "div.averages",
        {},
        cards.map((card) => card.node),
      ),
      skipped,
    ),
  );

  function refresh() {
    const name = classes[chosen];
    const words = { ...glossary.words, positive: name, flagged: `Said ${name}` };
    const worked = { glossary: { ...glossary, words }, figures: board.each[chosen] };
    versusTitle.textContent = `${name} against the rest`;
    setChildren(versus, workedMatrix(worked, ["recall", "precision"]));
    fill(overall, board.overall, glossary);
    table.show(board, chosen);
    metrics.select(metric);
    cards.forEach((card) => card.show(board, metric, chosen));
    const missing = classes.filter((_, at) => board.each[at][metric] === null);
    const who = missing.length > 3 ? `${missing.length} classes` : missing.join(", ");
    skipped.textContent = missing.length
      ? `Undefined (0 ÷ 0) for ${who}: left out of macro and weighted.`
      : "";
  }

  /** With null, the matrix shows only right and wrong. @param {number | null} index */
  function choose(index) {
    grid.choose((chosen = index ?? 0));
    grid.node.classList.toggle("uncoloured", index === null);
    refresh();
  }

  /** @param {string} key */
  function showMetric(key) {
    metric = key;
    refresh();
  }

  grid.write(first.matrix);
  choose(0);
  return {
    /** @type {HTMLElement} */
    node: el("div.board-frame", {}, node),
    choose,
    showMetric,
    /** Other counts for the same classes. What is being typed is left alone. @param {Board} next */
    show(next, { typed = false } = {}) {
      board = next;
      if (!typed) grid.write(board.matrix);
      refresh();
    },
    /** @param {string[]} parts */
    highlight(parts) {
      for (const part of node.querySelectorAll("section[data-part], .average"))
        part.classList.toggle("highlighted", parts.includes(part.dataset.part));
    },
  };
}

/** @param {Board} board */
function mixUps({ classes, matrix, mixUps: cells }) {
  const lines = cells.map(([row, column]) =>
    el(
      "li",
      {},
      `${count(matrix[row][column])} × `,
      el("b", {}, classes[row]),
      " called ",
      el("b", {}, classes[column]),
    ),
  );
  return el("div.mix-ups", {}, el("span.muted", {}, "Commonest mix-ups:"), el("ul", {}, lines));
}

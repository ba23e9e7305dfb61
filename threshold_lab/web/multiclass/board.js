// Many classes: the matrix, one class against the rest, and the averages. Python works out every figure.

import { el, setChildren } from "../core/dom.js";
import { count } from "../core/format.js";
import { segmented } from "../lab/controls.js";
import { fill, live } from "../lab/figures.js";
import { workedMatrix } from "../lab/worked.js";
import { averageCard, AVERAGES } from "./averages.js";
import { classGrid } from "./grid.js";
import { AVERAGED, classTable } from "./table.js";

const TAKEN_IN_AT_A_GLANCE = 6;

/**
 * @param {Board} first
 * @param {{ editing?: import("./grid.js").Editing, onChoose?(index: number): void, onMetric?(key: string): void }} [options]
 * a page that hears of the learner's choices answers them with `look`
 */
export function mountBoard(first, { editing, onChoose, onMetric } = {}) {
  const { classes, glossary } = first;
  const many = classes.length > TAKEN_IN_AT_A_GLANCE;
  let [board, chosen, metric] = [first, 0, AVERAGED[0]];
  const choose = onChoose ?? ((/** @type {number} */ index) => look(index, metric));
  const showMetric = onMetric ?? ((/** @type {string} */ key) => look(chosen, key));

  const grid = classGrid(classes, choose, editing);
  const table = classTable(first, choose);
  const cards = Object.keys(AVERAGES).map((how) => averageCard(how, classes.length));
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
  const [versusTitle, versus, note] = [el("h2.panel-title"), el("div"), el("p.muted.undefined-note")];
  /** @type {Record<string, HTMLElement>} */
  const parts = {
    grid: el(
      "section.board-grid",
      { "data-part": "grid" },
      el("h2.panel-title", {}, "Confusion matrix ", overall),
      grid.node,
      many && first.mix_ups.length > 0 && mixUps(first),
    ),
    versus: el("section.board-versus", { "data-part": "versus" }, versusTitle, versus),
    table: el(
      "section.board-table",
      { "data-part": "table" },
      el("h2.panel-title", {}, "Each class in turn"),
      table.node,
    ),
    averages: el(
      "section.board-averages",
      {},
      metrics.node,
      el(
        "div.averages",
        {},
        cards.map((card) => card.node),
      ),
      note,
    ),
  };
  /** @type {HTMLElement} */
  const dashboard = el(
    `section.board${many ? ".many" : ""}`,
    { "aria-label": "Figures for many classes" },
    Object.values(parts),
  );

  function refresh() {
    const name = classes[chosen];
    const words = { ...glossary.words, positive: name, flagged: name, cleared: glossary.words.negative };
    const worked = { glossary: { ...glossary, words }, figures: board.each[chosen] };
    versusTitle.textContent = `${name} against the rest`;
    setChildren(versus, workedMatrix(worked, ["recall", "precision"]));
    fill(overall, board.overall, glossary);
    table.show(board, chosen);
    metrics.select(metric);
    cards.forEach((card) => card.show(board, metric, chosen));
    const occurs = (/** @type {number} */ at) => board.workings[metric].macro.weights[at] > 0;
    const missing = classes.filter((_, at) => occurs(at) && board.each[at][metric] === null);
    const who = missing.length > 3 ? `${missing.length} classes` : missing.join(", ");
    note.textContent =
      who && `Undefined (0 ÷ 0) for ${who}: it counts as 0 in the macro and weighted averages.`;
  }

  /** With no class, the matrix shows only right and wrong. @param {number | null} index @param {string} key */
  function look(index, key) {
    [chosen, metric] = [index ?? 0, key];
    grid.choose(chosen, index === null);
    refresh();
  }

  grid.write(first.matrix.flat());
  look(0, metric);
  return {
    /** @type {HTMLElement} */
    node: el("div.board-frame", {}, dashboard),
    dashboard,
    parts,
    look,
    write: grid.write,
    /** The figures of other counts for the same classes. @param {Board} next */
    show(next) {
      board = next;
      refresh();
    },
    offerMetrics: (/** @type {boolean} */ offered) => metrics.node.classList.toggle("unoffered", !offered),
    /** Null shows them all, and the table's own rows of them. @param {string[] | null} names */
    showAverages(names) {
      for (const { node } of cards) node.hidden = !!names && !names.includes(node.dataset.part);
      table.node.querySelector("tfoot").hidden = !!names;
    },
  };
}

/** @param {Board} board */
function mixUps({ classes, matrix, mix_ups: cells }) {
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

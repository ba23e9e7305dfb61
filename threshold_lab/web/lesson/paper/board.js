// The parts of the class board that a step is about, for paper.

import { el } from "../../core/dom.js";
import { count, percent } from "../../core/format.js";
import { averageCard, AVERAGES } from "../../multiclass/averages.js";
import { AVERAGED } from "../../multiclass/table.js";
import { crossTable, matrixTable, printing, table } from "./tables.js";

/** Once a class is chosen, each count has the colour of the cell that it falls in.
 * @param {BoardOption} option @param {number} chosen */
function grid({ label, board: { classes, matrix } }, chosen) {
  /** @param {number} row @param {number} column */
  const cellOf = (row, column) =>
    row === chosen ? (column === chosen ? "tp" : "fn") : column === chosen ? "fp" : "tn";
  const rows = matrix.map((counts, row) => [
    classes[row],
    ...counts.map((size, column) => {
      const look = chosen >= 0 ? cellOf(row, column) : row === column ? "agrees" : "differs";
      return el(`td.${look}`, {}, el("b", {}, count(size)));
    }),
  ]);
  return printing(
    "grid",
    crossTable(`Confusion matrix${label && `: ${label}`}`, classes, rows),
    "class-cells",
  );
}

/** @param {Board} board @param {number} chosen */
function versus({ classes, glossary, each }, chosen) {
  const name = classes[chosen];
  const words = { ...glossary.words, positive: name, flagged: name, cleared: glossary.words.negative };
  return printing(
    "versus",
    matrixTable(each[chosen], { ...glossary, words }, `${name} against the rest`, []),
  );
}

/** @param {Board} board */
function eachClass({ classes, glossary, each }) {
  const heads = ["Class", glossary.words.cases, ...AVERAGED.map((key) => glossary.metrics[key].name)];
  const rows = each.map((figures, at) => [
    classes[at],
    count(figures.positives),
    ...AVERAGED.map((key) => percent(figures[key])),
  ]);
  return printing("table", table("Each class in turn", heads, rows));
}

/** @param {BoardStageData} data @param {Step} step @param {Place} place @param {string[]} concealed @returns {HTMLElement[]} */
export function boardParts({ control, options }, { focus, quiet }, { settings }, concealed) {
  const option = options.find(({ value }) => value === settings[control]) ?? options[0];
  const { board } = option;
  const chosen = board.classes.indexOf(settings.class);
  const kinds = /** @type {(keyof AVERAGES)[]} */ (Object.keys(AVERAGES));
  const isAboutAverages = kinds.some((how) => focus.includes(how));
  /** @param {string} part */
  const shows = (part) => !concealed.includes(part) && (focus.includes(part) || !quiet.includes(part));
  const averages = kinds
    .filter((how) => isAboutAverages && shows(how))
    .map((how) => {
      const card = averageCard(how, board.classes.length);
      card.show(board, settings.average, chosen);
      return printing(how, card.node);
    });
  return [
    shows("grid") && grid(option, chosen),
    shows("versus") && focus.includes("versus") && versus(board, Math.max(0, chosen)),
    shows("table") && (isAboutAverages || focus.includes("table")) && eachClass(board),
    averages.length > 0 && el("div.averages", {}, averages),
  ].filter(Boolean);
}

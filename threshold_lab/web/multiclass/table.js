// Every class's figures, with the three averages under them.

import { el, setText } from "../core/dom.js";
import { count, percent } from "../core/format.js";
import { fill, live } from "../lab/figures.js";
import { AVERAGES } from "./averages.js";
import { classButton } from "./grid.js";

export const AVERAGED = ["recall", "precision", "f1"];

/** @param {Board} first @param {(index: number) => void} onPick */
export function classTable({ classes, glossary }, onPick) {
  const rows = classes.map((name, index) =>
    el(
      "tr",
      {},
      el(
        "th",
        { scope: "row" },
        classButton(name, () => onPick(index)),
      ),
      ["positives", ...AVERAGED].map(() => el("td")),
    ),
  );
  const averages = Object.entries(AVERAGES).map(([how, { name }]) =>
    el(
      "tr",
      { "data-part": how },
      el("th", { scope: "row", colspan: 2 }, `${name} average`),
      AVERAGED.map((key) => live("td", `${how}_${key}`, true)),
    ),
  );
  const { cases } = glossary.words;
  const heads = [
    "Class",
    cases[0].toUpperCase() + cases.slice(1),
    ...AVERAGED.map((key) => glossary.metrics[key].name),
  ];
  const foot = el("tfoot", {}, averages);
  const table = el(
    "table.class-table",
    {},
    el(
      "thead",
      {},
      el(
        "tr",
        {},
        heads.map((head) => el("th", { scope: "col" }, head)),
      ),
    ),
    el("tbody", {}, rows),
    foot,
  );

  /** @param {Board} board @param {number} chosen */
  function show(board, chosen) {
    board.each.forEach((figures, at) => {
      const [head, size, ...shares] = rows[at].children;
      head.firstChild.ariaPressed = String(at === chosen);
      setText(size, count(figures.positives));
      AVERAGED.forEach((key, column) => setText(shares[column], percent(figures[key])));
    });
    fill(foot, board.overall, glossary);
  }
  return {
    node: el(
      "div.class-scroll",
      { role: "region", "aria-label": "Figures for each class", tabindex: 0 },
      table,
    ),
    show,
  };
}

// The class board's summary row: each of its parts, small and always live.

import { el, setText } from "../core/dom.js";
import { count, percent } from "../core/format.js";
import { CELLS } from "../lab/figures.js";
import { AVERAGES, averageName } from "./averages.js";

/** @param {string[]} classes @param {ReturnType<typeof import("../lab/main-panel.js").mainPanel>} main */
export function boardSummary(classes, { tile }) {
  /** @param {string} part */
  function figureTile(part) {
    const [name, more, value, bar] = [el("span"), el("span.spare-words"), el("b.tile-value"), el("i")];
    return {
      node: tile(part, el("span.tile-name", {}, name, more), value, el("span.bar", {}, bar)),
      /** @param {string} label @param {number | null} share @param {boolean} isConcealed */
      show(label, share, isConcealed) {
        const [first, ...rest] = label.split(" ");
        setText(name, first);
        setText(more, ` ${rest.join(" ")}`);
        setText(value, isConcealed ? "?" : percent(share));
        value.classList.toggle("undefined", share === null && !isConcealed);
        bar.style.scale = `${isConcealed ? 0 : (share ?? 0)} 1`;
      },
    };
  }
  const grid = figureTile("grid");
  const averages = Object.keys(AVERAGES).map((how) => ({ how, ...figureTile(how) }));
  const [versusName, counts] = [el("span"), CELLS.map((cell) => el(`span.${cell}`))];
  const bars = classes.map(() => el("i"));
  /** @type {HTMLElement} */
  const node = el(
    "div.summary-row",
    { role: "group", "aria-label": "Summary. Choose a part to see it large." },
    grid.node,
    tile(
      "versus",
      el("span.tile-name", {}, versusName, el("span.spare-words", {}, " against the rest")),
      el("span.small-matrix", {}, counts),
    ),
    tile("table", el("span.tile-name", {}, "Each class"), el("span.small-bars", {}, bars)),
    averages.map((each) => each.node),
    tile("more", el("i.tile-icon"), el("span.tile-name", {}, "More")),
  );

  return {
    node,
    /** @param {Board} board @param {number} chosen @param {string} metric
     * @param {{ quiet: string[], concealed: string[] }} parts */
    show(board, chosen, metric, { quiet, concealed }) {
      grid.show("Matrix accuracy", board.overall.accuracy, concealed.includes("grid"));
      setText(versusName, classes[chosen]);
      CELLS.forEach((cell, at) =>
        setText(counts[at], concealed.includes("versus") ? "?" : count(board.each[chosen][cell])),
      );
      bars.forEach((bar, at) => {
        bar.style.scale = `1 ${concealed.includes("table") ? 0 : (board.each[at][metric] ?? 0)}`;
      });
      for (const { how, show } of averages)
        show(averageName(how, metric, board), board.overall[`${how}_${metric}`], concealed.includes(how));
      for (const each of node.querySelectorAll("button"))
        each.classList.toggle("untaught", quiet.includes(String(each.dataset.tile)));
    },
  };
}

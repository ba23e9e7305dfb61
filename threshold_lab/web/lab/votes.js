// A class's thresholds, as marks whose area is the number of votes.

import { place } from "../core/chart.js";
import { el } from "../core/dom.js";
import { rowAtThreshold } from "./axis.js";

/**
 * A layer that fills its parent. `spots` says where a row's votes go, as shares of the parent.
 * @param {import("./state.js").LabState} state
 * @param {(row: number, earlier: boolean) => (number | null)[][]} spots
 * @returns {HTMLElement}
 */
export function voteMarks(state, spots) {
  const layer = el("div.vote-marks", { "aria-hidden": "true" });
  function draw() {
    const rounds = state.marks.votes.map((thresholds) => {
      /** @type {Map<number, number>} */
      const tally = new Map();
      for (const threshold of thresholds) {
        const row = rowAtThreshold(state.data.stops, threshold);
        tally.set(row, 1 + (tally.get(row) ?? 0));
      }
      return [...tally].sort(([, a], [, b]) => b - a);
    });
    const most = Math.max(6, ...rounds.flat().map(([, votes]) => votes));
    const marks = rounds.flatMap((tally, latest) =>
      tally.flatMap(([row, votes]) =>
        spots(row, !latest).map(([x, y]) => {
          const style = `--size: ${Math.max(0.55, 2 * Math.sqrt(votes / most)).toFixed(2)}em`;
          const mark = el(latest ? "i.vote-mark" : "i.vote-mark.earlier", { style, "data-votes": votes });
          place(mark, x, y);
          return mark;
        }),
      ),
    );
    layer.replaceChildren(...marks);
  }
  state.on("marks", draw);
  state.on("look", draw);
  state.on("variant", draw);
  return layer;
}

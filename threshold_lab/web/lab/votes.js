// A class's thresholds, as marks whose area is the number of votes.

import { place } from "../core/chart.js";
import { el } from "../core/dom.js";
import { rowAtThreshold } from "./axis.js";

/**
 * A layer that fills its parent. `spots` says where a row's votes go, as shares of the parent.
 * `group` is null for a vote on one threshold for all.
 * @param {import("./state.js").LabState} state
 * @param {(row: number, group: number | null, earlier: boolean) => (number | null)[][]} spots
 * @returns {HTMLElement}
 */
export function voteMarks(state, spots) {
  const layer = el("div.vote-marks", { "aria-hidden": "true" });
  function draw() {
    const rounds = state.marks.votes.map((votes) => {
      /** @type {Map<string, { row: number, group: number | null, count: number }>} */
      const tally = new Map();
      for (const thresholds of votes) {
        thresholds.forEach((threshold, at) => {
          const [row, group] = [
            rowAtThreshold(state.data.stops, threshold),
            thresholds.length > 1 ? at : null,
          ];
          tally.set(`${group} ${row}`, { row, group, count: 1 + (tally.get(`${group} ${row}`)?.count ?? 0) });
        });
      }
      return [...tally.values()].sort((a, b) => b.count - a.count);
    });
    const most = Math.max(6, ...rounds.flat().map(({ count }) => count));
    const marks = rounds.flatMap((tally, latest) =>
      tally.flatMap(({ row, group, count: votes }) =>
        spots(row, group, !latest).map(([x, y]) => {
          const style = `--size: ${Math.max(0.55, 1.7 * Math.sqrt(votes / most)).toFixed(2)}em`;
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

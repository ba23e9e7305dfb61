// Random pairs of one positive and one negative, and the share of them that are in the right order.

import { button, el, setChildren } from "../../core/dom.js";
import { count, decimal, percent } from "../../core/format.js";

/** @type {import("../pictures.js").Draw<PairsPicture>} */
export function draw({ pairs: drawn, settings }, { state, stage, onLeave }) {
  const { words } = state.glossary;
  const report = el("div", { role: "status" }, el("p.muted", {}, "No pairs drawn yet."));
  const unring = () => stage?.ring(null);
  let taken = 0;

  /** @param {number} more */
  function take(more) {
    state.set({ settings });
    stage?.show("cases");
    taken = taken === drawn.win.length ? more : Math.min(taken + more, drawn.win.length);
    const pair = { positive: drawn.positive[taken - 1], negative: drawn.negative[taken - 1] };
    stage?.ring(pair);
    const [positive, negative] = [pair.positive, pair.negative].map((score) => decimal(score, 2));
    const result = ["wrong order", "a tie", "right order"][2 * drawn.win[taken - 1]];
    setChildren(
      report,
      el(
        "p",
        {},
        el("span.chip.fn", {}, `${words.positive} ${positive}`),
        " ",
        el("span.chip.tn", {}, `${words.negative} ${negative}`),
        ` ${result}`,
      ),
      el(
        "p",
        {},
        `Right order in ${count(drawn.tally[taken - 1])} of ${count(taken)}: `,
        el("b", {}, percent(drawn.share[taken - 1])),
      ),
    );
  }
  onLeave(state.on("variant", unring));
  onLeave(unring);
  return el(
    "div.pairs",
    {},
    el(
      "div.row",
      {},
      button("Draw a pair", () => take(1)),
      button("Draw 100", () => take(100)),
    ),
    report,
  );
}

export const styles = /* CSS */ `
  .tl .pairs {
    display: grid;
    gap: 0.45em;
    font-size: 0.85em;
  }

  .tl .pairs [role="status"] {
    min-height: 3em;
  }

`;

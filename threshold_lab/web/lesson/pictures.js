// The small pictures beside a step's text, from `threshold_lab/lesson/pictures.py`.

import { button, el, markup, setChildren } from "../core/dom.js";
import { count, decimal, percent } from "../core/format.js";
import { live } from "../lab/figures.js";
import { workedMatrix } from "../lab/worked.js";
import { inbox } from "./inbox.js";

/**
 * @template Kind
 * @typedef {(drawn: Kind, stage: import("./page.js").Stage, onLeave: (tidy: () => void) => void) => HTMLElement} Draw
 */

/** @type {Draw<MatrixPicture>} */
function example({ sides, metrics }) {
  const holder = el("div");
  const node = el("div.example", {}, holder);
  let side = 0;
  const swap = button("", () => show(1 - side));
  /** @param {number} index */
  function show(index) {
    side = index;
    holder.replaceChildren(workedMatrix(sides[side], metrics));
    swap.textContent = `Call “${sides[side].glossary.words.negative}” the positive class`;
  }
  show(0);
  if (sides.length > 1) node.append(swap);
  return node;
}

/** @type {Draw<MeansPicture>} */
function means(_, { state }, onLeave) {
  const names = { precision: "Precision", recall: "Recall", plain_mean: "Plain average", f1: "F1" };
  const bars = Object.keys(names).map((key) => ({ key, bar: el(`i.${key}`) }));
  onLeave(
    state.follow("move", () =>
      bars.forEach(({ key, bar }) => (bar.style.scale = `${state.figures[key] ?? 0} 1`)),
    ),
  );
  return el(
    "div.means",
    {},
    Object.entries(names).flatMap(([key, name], index) => [
      el("span", {}, name),
      el("span.bar", {}, bars[index].bar),
      live("b", key),
    ]),
  );
}

/** @type {Draw<PairsPicture>} */
function pairs({ pairs: drawn, settings }, lab, onLeave) {
  const { state } = lab;
  const { words } = state.glossary;
  const report = el("div", { role: "status" }, el("p.muted", {}, "No pairs drawn yet."));
  const unring = () => lab.ring(null);
  let taken = 0;

  /** @param {number} more */
  function draw(more) {
    state.set({ settings });
    lab.show("cases");
    taken = taken === drawn.win.length ? more : Math.min(taken + more, drawn.win.length);
    const pair = { positive: drawn.positive[taken - 1], negative: drawn.negative[taken - 1] };
    lab.ring(pair);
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
      button("Draw a pair", () => draw(1)),
      button("Draw 100", () => draw(100)),
    ),
    report,
  );
}

/** @type {Record<StepPicture["kind"], Draw<any>>} */
const PICTURES = { matrix: example, inbox, means, pairs };

/** @type {Draw<StepPicture>} */
export function picture(drawn, stage, onLeave) {
  return el(
    "figure.picture",
    {},
    drawn.caption && el("figcaption", {}, markup(drawn.caption)),
    PICTURES[drawn.kind](drawn, stage, onLeave),
  );
}

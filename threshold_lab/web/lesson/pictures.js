// The small pictures beside a step's text, from `threshold_lab/course/pictures.py`.

import { button, el, markup, setChildren } from "../core/dom.js";
import { count, decimal, percent } from "../core/format.js";
import { CELLS, live } from "../lab/figures.js";
import { spotOf } from "../lab/lanes.js";
import { workedMatrix } from "../lab/worked.js";

/** @typedef {import("../lab/lab.js").Lab} Lab */
/** @typedef {(figure: any, lab: Lab, onLeave: (tidy: () => void) => void) => HTMLElement} Picture */

/** @type {Picture} */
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

/** @type {Picture} */
function inbox({ messages }, { state }) {
  const { words } = state.data.glossary;
  const reader = el("div.letter", { role: "status" }, el("p.muted", {}, "Pick one to read it."));
  const cellOf = (/** @type {any} */ { positive, flagged }) => CELLS[(positive ? 0 : 2) + (flagged ? 0 : 1)];
  /** @param {any} message */
  function envelope(message) {
    const cell = cellOf(message);
    const read = () => {
      node
        .querySelectorAll("[aria-pressed]")
        .forEach((/** @type {Element} */ other) => (other.ariaPressed = String(other === opener)));
      setChildren(
        reader,
        el(
          "p",
          {},
          el(`span.chip.${cell}`, {}, message.positive ? words.positive : words.negative),
          " ",
          el("b", {}, message.subject),
        ),
        el("p", {}, message.body),
      );
    };
    const label = `${message.subject} (${words[cell]})`;
    const opener = el(
      `button.chip.envelope.${cell}`,
      { type: "button", "aria-pressed": "false", "aria-label": label, title: label, onclick: read },
      message.positive ? "!" : "✉\ufe0e",
    );
    return opener;
  }
  /** @param {boolean} flagged */
  function tray(flagged) {
    const held = messages.filter((/** @type {any} */ message) => message.flagged === flagged);
    return el(
      "div.tray",
      {},
      el("span", {}, flagged ? words.flagged : words.cleared),
      el("div", {}, held.map(envelope)),
    );
  }
  const node = el("div.inbox", {}, tray(true), tray(false), reader);
  return node;
}

/** @type {Picture} */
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

/** @type {Picture} */
function pairs({ pairs: drawn, settings }, lab, onLeave) {
  const { state } = lab;
  const { words } = state.data.glossary;
  const report = el("div", { role: "status" }, el("p.muted", {}, "No pairs drawn yet."));
  const rings = [el("i.ring"), el("i.ring")];
  const unring = () => rings.forEach((ring) => ring.remove());
  let taken = 0;

  /** @param {number} more */
  function draw(more) {
    state.set({ settings });
    lab.show("cases");
    taken = taken === drawn.win.length ? more : Math.min(taken + more, drawn.win.length);
    const cases = [drawn.positive[taken - 1], drawn.negative[taken - 1]];
    lab.node.querySelectorAll(".lane-track").forEach((track, lane) => {
      const { x, y } = spotOf(state, cases[lane]);
      rings[lane].style.cssText = `left: ${100 * x}%; top: ${100 * y}%`;
      track.append(rings[lane]);
    });
    const [positive, negative] = cases.map((index) => decimal(state.pooled("scores")[index], 2));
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
  onLeave(state.on("view", unring));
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

/** @type {Record<string, Picture>} */
const PICTURES = { matrix: example, inbox, means, pairs };

/** @type {Picture} */
export function picture(figure, lab, onLeave) {
  return el(
    "figure.picture",
    {},
    figure.caption && el("figcaption", {}, markup(figure.caption)),
    PICTURES[figure.kind](figure, lab, onLeave),
  );
}

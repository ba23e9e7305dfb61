// A metric as a step's subject: its symbols, counts and result together, over the cases that it counts.

import { el, setChildren, setText } from "../core/dom.js";
import { lines, notesOn, reserveWidth, whyUndefined } from "./cards.js";
import { dotBar } from "./dot-bar.js";
import { live } from "./figures.js";
import { arrangeIn } from "./main-panel.js";

/** @typedef {import("./state.js").LabState} LabState */

/** An equation longer than this drops its symbols, which would make it too small to read. */
const LONG_EMS = 30;

/** @param {LabState} state @param {string} key @param {ReturnType<typeof dotBar>} bar */
function ratio(state, key, bar) {
  const [name, question, note] = [el("h2.ratio-name"), el("p.ratio-question"), el("p.ratio-note")];
  const [symbols, counts] = [el("div.fraction.symbols"), el("div.fraction.counts")];
  const equation = el(
    "div.equation",
    {},
    symbols,
    el("span.equals.after-symbols", {}, "="),
    counts,
    el("span.equals.after-counts", {}, "="),
    live("b.ratio-value", key, true),
  );
  const node = el(
    "div.ratio",
    { "data-part": key, role: "group" },
    el("div.ratio-words", {}, name, question),
    el("div.ratio-working", {}, equation, note),
    bar.node,
  );
  function rewrite() {
    const metric = state.glossary.metrics[key];
    node.ariaLabel = name.textContent = metric.name;
    question.textContent = metric.question;
    setChildren(symbols, lines(metric, true));
    setChildren(counts, lines(metric, false));
    const widths = [symbols, counts].map((fraction) => Number(reserveWidth(fraction, state.figures)));
    node.classList.toggle("long", widths[0] + widths[1] > LONG_EMS);
    return widths;
  }
  function move() {
    const { figures, glossary, look, marks, data } = state;
    const isConcealed = marks.concealed.includes(key);
    const isUndefined = figures[key] === null && !isConcealed;
    const extras = data.extras.filter((extra) => !look.quiet.includes(extra));
    const also = look.notation === "textbook" ? glossary.metrics[key].also : "";
    node.classList.toggle("undefined", isUndefined);
    const usual = isConcealed ? "" : notesOn(key, figures, extras) || also;
    setText(note, isUndefined ? whyUndefined(key, figures, glossary) : usual);
    bar.draw();
  }
  return { node, rewrite, move, bar };
}

/** @param {LabState} state @param {ReturnType<typeof import("./band.js").band>} band */
export function fractions(state, band) {
  /** @type {HTMLElement} */
  const node = el("div.fractions");
  /** @type {Map<string, ReturnType<typeof ratio>>} */
  const built = new Map();
  /** @type {string[]} */
  let keys = [];
  /** @type {ReturnType<typeof ratio>[]} */
  let shown = [];
  const move = () => shown.forEach((each) => each.move());
  state.on("move", move);
  state.on("marks", move);

  return {
    node,
    /** @param {string[]} metrics @param {"alone" | "beside" | "above" | "line"} place only those alone have room for dots */
    show(metrics, place) {
      const isNew = String([metrics, place]) !== String([keys, node.dataset.place]);
      keys = metrics;
      shown = metrics.map((key) => {
        const each =
          built.get(key) ??
          ratio(
            state,
            key,
            dotBar(state, key, () => keys),
          );
        built.set(key, each);
        each.bar.node.hidden = place !== "alone";
        if (isNew && place === "alone") each.bar.gatherFrom(band.dotsOnScreen);
        return each;
      });
      // Equations that stand together are set in one size, unless one is far longer than the rest.
      const widths = shown.map((each) => each.rewrite());
      const usual = widths.filter(([symbols, counts]) => symbols + counts <= LONG_EMS);
      shown.forEach((each, at) => {
        const like = usual.includes(widths[at]) ? usual : [widths[at]];
        ["--symbol-ems", "--count-ems"].forEach((name, part) =>
          each.node.style.setProperty(name, String(Math.max(...like.map((pair) => pair[part])))),
        );
      });
      Object.assign(node.dataset, { place, count: metrics.length });
      arrangeIn(
        node,
        shown.map((each) => each.node),
      );
    },
  };
}

// Each metric as a worked fraction of the matrix's cells. Python says which cells; nothing is computed here.

import { el, setText } from "../core/dom.js";
import { percent } from "../core/format.js";
import { CELLS, live } from "./figures.js";

/** @param {string} token */
const isCell = (token) => CELLS.some((cell) => cell === token);

/** @param {string} expression */
const terms = (expression) =>
  expression.split(" ").map((token) => {
    if (isCell(token)) return live(`span.chip.${token}`, token);
    return /^[a-z]+$/.test(token) ? live("span", token) : el("span", {}, token);
  });

/** The cells that a metric is about. @param {string} key @param {Glossary} glossary */
export function cellsOf(key, glossary) {
  const { top, bottom } = glossary.metrics[key];
  return bottom === "n" ? CELLS : `${top} ${bottom}`.split(" ").filter(isCell);
}

/** @param {string} key @param {Glossary} glossary @param {boolean} published @returns {HTMLElement} */
export function card(key, glossary, published) {
  const { name, question, top, bottom } = glossary.metrics[key];
  return el(
    "div.card",
    {
      "data-part": key,
      role: "group",
      "aria-label": name,
      style: `--terms: ${Math.max(name.length > 12 ? 5 : 3, bottom.split(" ").length)}`,
    },
    el("div.card-head", {}, el("span.card-name", {}, name), live("b.card-value", key, published)),
    el(
      "div.fraction",
      {},
      el("span", {}, terms(top)),
      el("span.sr-only", {}, " divided by "),
      el("span", {}, terms(bottom)),
    ),
    el("p.card-question", {}, question),
    el("p.card-note"),
  );
}

/** @param {string} key @param {Figures} figures @param {Glossary} glossary */
function whyUndefined(key, figures, { words }) {
  if (figures.n === 0) return "There are no cases.";
  const reasons = {
    flagged: "nothing is flagged",
    cleared: "nothing is cleared",
    positives: `there are no ${words.positives}`,
    negatives: `there are no ${words.negatives}`,
  };
  /** @type {Record<string, string>} */
  const divisors = { recall: "positives", specificity: "negatives", fpr: "negatives", npv: "cleared" };
  const found = Object.entries(reasons).find(
    ([total]) => figures[total] === 0 && (divisors[key] ?? total) === total,
  );
  return `0 ÷ 0: ${found?.[1]}.`;
}

/** Whole percentages, unless they are too coarse to tell the ends apart. @param {number} low @param {number} high */
function interval(low, high) {
  const places = high - low < 0.03 ? 1 : 0;
  return `95%: ${percent(low, places)}–${percent(high, places)}`;
}

/**
 * Write what stands under a card's fraction: its question, or why it is undefined, and any extras.
 * @param {HTMLElement} node @param {Figures} figures @param {Glossary} glossary @param {string[]} extras
 */
export function annotate(node, figures, glossary, extras) {
  const key = /** @type {string} */ (node.dataset.part);
  const missing = figures[key] === null;
  node.classList.toggle("undefined", missing);
  const [low, high] = [figures[`${key}_low`], figures[`${key}_high`]];
  const notes = [
    extras.includes("intervals") && low != null && high != null && interval(low, high),
    extras.includes("baseline") &&
      key === "accuracy" &&
      `Doing nothing: ${percent(figures.majority_accuracy)}`,
  ];
  const [, , question, note] = node.children;
  setText(question, missing ? whyUndefined(key, figures, glossary) : glossary.metrics[key].question);
  setText(note, notes.filter(Boolean).join(" · "));
}

/** Pointing at or focusing a card dims the cells, and the cases, that it leaves out.
 * @param {HTMLElement} node @param {HTMLElement} scope @param {Glossary} glossary */
export function spotlight(node, scope, glossary) {
  const cells = cellsOf(/** @type {string} */ (node.dataset.part), glossary);
  const light = () => (scope.dataset.dim = CELLS.filter((cell) => !cells.includes(cell)).join(" "));
  const restore = () => delete scope.dataset.dim;
  node.tabIndex = 0;
  node.addEventListener("pointerenter", light);
  node.addEventListener("focus", light);
  node.addEventListener("pointerleave", restore);
  node.addEventListener("blur", restore);
}

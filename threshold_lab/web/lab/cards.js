// Each metric as a worked fraction of the matrix's cells. Python says which cells; nothing is computed here.

import { el, setText } from "../core/dom.js";
import { count, percent } from "../core/format.js";
import { CELLS, intervalOf, live } from "./figures.js";

/** @type {Record<string, string>} */
const SYMBOLS = {
  n: "TP + TN + FP + FN",
  flagged: "(TP+FP)",
  cleared: "(TN+FN)",
  positives: "(TP+FN)",
  negatives: "(TN+FP)",
};

/** @param {string} token */
const isCell = (token) => CELLS.some((cell) => cell === token);
/** @param {string} token */
const isFigure = (token) => /^[a-z]+$/.test(token);

/** @param {string} expression @param {boolean} symbols */
const terms = (expression, symbols) =>
  (symbols ? expression.replace(/^n$/, SYMBOLS.n.toLowerCase()) : expression).split(" ").map((token) => {
    const selector = isCell(token) ? `span.chip.${token}` : "span";
    if (!isFigure(token)) return el(selector, {}, token);
    return symbols ? el(selector, {}, SYMBOLS[token] ?? token.toUpperCase()) : live(selector, token);
  });

/** @param {MetricEntry} metric @param {boolean} symbols */
const lines = ({ top, bottom }, symbols) => [
  el("span", {}, terms(top, symbols)),
  el("span.sr-only", {}, " divided by "),
  el("span", {}, terms(bottom, symbols)),
];

/** The cells that a metric is about. @param {string} key @param {Glossary} glossary */
export function cellsOf(key, glossary) {
  const { top, bottom } = glossary.metrics[key];
  return bottom === "n" ? CELLS : `${top} ${bottom}`.split(" ").filter(isCell);
}

/** @param {string} key @param {Glossary} glossary @param {boolean} published @returns {HTMLElement} */
export function card(key, glossary, published) {
  const metric = glossary.metrics[key];
  const { name, question, bottom } = metric;
  return el(
    "div.card",
    {
      "data-part": key,
      role: "group",
      "aria-label": name,
      style: `--terms: ${Math.max(name.length > 12 || bottom === "n" ? 5 : 3, bottom.split(" ").length)}; --name-letters: ${name.length}`,
    },
    el("div.card-head", {}, el("span.card-name", {}, name), live("b.card-value", key, published)),
    el("div.fraction", {}, lines(metric, false)),
    el("p.card-question", {}, question),
    el("p.card-note"),
  );
}

/**
 * Write a card's fraction in counts or in symbols, and tell its styles how many ems it needs at its widest.
 * @param {HTMLElement} node @param {Figures} figures @param {Glossary} glossary @param {boolean} symbols
 */
export function setNotation(node, figures, glossary, symbols) {
  const metric = glossary.metrics[String(node.dataset.part)];
  const fraction = /** @type {HTMLElement} */ (node.children[1]);
  fraction.replaceChildren(...lines(metric, symbols));
  fraction.classList.toggle("symbols", symbols);
  /** @type {Record<string, string>} */
  const largest = {
    tp: "positives",
    fn: "positives",
    fp: "negatives",
    tn: "negatives",
    positives: "positives",
  };
  /** @param {HTMLElement} term */
  function width(term) {
    const key = term.dataset.live;
    const most =
      key && count(Math.ceil(figures[largest[key] ?? "n"] ?? 0)) + ("shown_tp" in figures ? ".00" : "");
    return (
      (symbols ? 0.58 : 0.52) * (most ?? term.textContent ?? "").length + (term.matches(".chip") ? 1.05 : 0.2)
    );
  }
  const widths = [fraction.children[0], fraction.children[2]].map((line) =>
    [...line.querySelectorAll("span")].reduce((sum, term) => sum + width(term), 0),
  );
  node.style.setProperty("--ems", Math.max(...widths).toFixed(1));
}

/** @param {string} key @param {Figures} figures @param {Glossary} glossary */
function whyUndefined(key, figures, { words, metrics }) {
  if (figures.n === 0) return "There are no cases.";
  const reasons = {
    flagged: "nothing is flagged",
    cleared: "nothing is cleared",
    positives: `there are no ${words.positives}`,
    negatives: `there are no ${words.negatives}`,
  };
  const found = Object.entries(reasons).find(
    ([total]) => figures[total] === 0 && (metrics[key].total ?? total) === total,
  );
  return found ? `0 ÷ 0: ${found[1]}.` : "It divides by 0.";
}

/**
 * Write what stands under a card's fraction: its question, or why it is undefined, and any extras.
 * @param {HTMLElement} node @param {Figures} figures @param {Glossary} glossary @param {string[]} extras
 */
export function annotate(node, figures, glossary, extras) {
  const key = /** @type {string} */ (node.dataset.part);
  const missing = figures[key] === null;
  node.classList.toggle("undefined", missing);
  const interval = extras.includes("intervals") && intervalOf(figures, key);
  const notes = [
    interval && `95% interval: ${interval}`,
    extras.includes("baseline") &&
      key === "accuracy" &&
      `Doing nothing: ${percent(figures.majority_accuracy)}`,
  ];
  const [, fraction, caption, note] = node.children;
  const { question, also } = glossary.metrics[key];
  const usual = (fraction.matches(".symbols") && also) || question;
  setText(caption, missing ? whyUndefined(key, figures, glossary) : usual);
  setText(note, notes.filter(Boolean).join(" · "));
  // A class, since a :has(:empty) rule would restyle every figure on every move.
  node.classList.toggle("noted", notes.some(Boolean));
}

/** While `node` is pointed at or focused, dim the cells, and the cases, other than these.
 * @param {HTMLElement} node @param {HTMLElement} scope @param {string[]} cells */
export function dimOthers(node, scope, cells) {
  const light = () => {
    if (node.closest(".concealed, [data-quiet]")) return;
    scope.dataset.dim = CELLS.filter((cell) => !cells.includes(cell)).join(" ");
  };
  const restore = () => delete scope.dataset.dim;
  node.addEventListener("pointerenter", light);
  node.addEventListener("focus", () => node.matches(".card, :focus-visible") && light());
  node.addEventListener("pointerleave", restore);
  node.addEventListener("blur", restore);
}

/** A card dims what its metric leaves out. @param {HTMLElement} node @param {HTMLElement} scope @param {Glossary} glossary */
export function spotlight(node, scope, glossary) {
  node.tabIndex = 0;
  dimOthers(node, scope, cellsOf(/** @type {string} */ (node.dataset.part), glossary));
}

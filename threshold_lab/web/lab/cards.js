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

/** The total that bounds each count. @type {Record<string, string>} */
const AT_MOST = {
  tp: "positives",
  fn: "positives",
  fp: "negatives",
  tn: "negatives",
  positives: "positives",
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
export const lines = ({ top, bottom }, symbols) => [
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
 * Keep room for the most that each count can reach, so that a fraction stays still during a drag.
 * Returns about how many ems wide the fraction is.
 * @param {Element} fraction @param {Figures} figures
 */
export function reserveWidth(fraction, figures) {
  /** @param {HTMLElement} term */
  function width(term) {
    const key = term.dataset.live;
    const most =
      key && count(Math.ceil(figures[AT_MOST[key] ?? "n"] ?? 0)) + ("shown_tp" in figures ? ".00" : "");
    const ems =
      (key ? 0.52 : 0.56) * (most ?? term.textContent ?? "").length + (term.matches(".chip") ? 0.85 : 0);
    if (key) term.style.setProperty("--widest", `${ems.toFixed(2)}em`);
    return ems + 0.2;
  }
  const widths = [...fraction.children].map((line) =>
    [...line.querySelectorAll("span")].reduce((sum, term) => sum + width(term), 0),
  );
  return Math.max(...widths).toFixed(1);
}

/** Write a card's fraction in counts or in symbols.
 * @param {HTMLElement} node @param {Figures} figures @param {Glossary} glossary @param {boolean} symbols */
export function setNotation(node, figures, glossary, symbols) {
  const fraction = node.children[1];
  fraction.replaceChildren(...lines(glossary.metrics[String(node.dataset.part)], symbols));
  fraction.classList.toggle("symbols", symbols);
  node.style.setProperty("--ems", reserveWidth(fraction, figures));
}

/** @param {string} key @param {Figures} figures @param {Glossary} glossary */
export function whyUndefined(key, figures, { words, metrics, cells }) {
  if (figures.n === 0) return "There are no cases.";
  const reasons = {
    flagged: "nothing is flagged",
    cleared: "nothing is cleared",
    positives: `there are no ${words.positives}`,
    negatives: `there are no ${words.negatives}`,
  };
  const { total: whole, bottom } = metrics[key];
  // A ratio of two rates, such as "tp ÷ positives" over "fp ÷ negatives", divides by one cell.
  const divisor = CELLS.find((cell) => bottom.startsWith(`${cell} ÷`));
  if (divisor && figures.positives && figures.negatives)
    return `It divides by 0: there are no ${cells[divisor]}.`;
  const totals = divisor ? ["positives", "negatives"] : whole ? [whole] : Object.keys(reasons);
  const found = Object.entries(reasons).find(([total]) => figures[total] === 0 && totals.includes(total));
  return found ? `0 ÷ 0: ${found[1]}.` : "It divides by 0.";
}

/** A metric's interval, and what doing nothing would score. @param {string} key @param {Figures} figures @param {string[]} extras */
export function notesOn(key, figures, extras) {
  const interval = extras.includes("intervals") && intervalOf(figures, key);
  const hasBaseline = extras.includes("baseline") && key === "accuracy";
  return [
    interval && `95% interval: ${interval}`,
    hasBaseline && `Doing nothing: ${percent(figures.majority_accuracy)}`,
  ]
    .filter(Boolean)
    .join(" · ");
}

/**
 * Write what stands under a card's fraction: its question, or why it is undefined, and any extras.
 * @param {HTMLElement} node @param {Figures} figures @param {Glossary} glossary @param {string[]} extras
 */
export function annotate(node, figures, glossary, extras) {
  const key = /** @type {string} */ (node.dataset.part);
  const missing = figures[key] === null;
  node.classList.toggle("undefined", missing);
  const notes = notesOn(key, figures, extras);
  const [, fraction, caption, note] = node.children;
  const { question, also } = glossary.metrics[key];
  const usual = (fraction.matches(".symbols") && also) || question;
  setText(caption, missing ? whyUndefined(key, figures, glossary) : usual);
  setText(note, notes);
  // A class, since a :has(:empty) rule would restyle every figure on every move.
  node.classList.toggle("noted", !!notes);
}

/** While `node` is pointed at or focused, dim the cells, and the cases, other than these.
 * @param {HTMLElement} node @param {HTMLElement} scope @param {string[]} cells */
export function dimOthers(node, scope, cells) {
  const light = () => {
    if (node.closest(".concealed")) return;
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

// What was read, in a sentence above the figures, and what was assumed on the way.

import { el } from "../core/dom.js";
import { count } from "../core/format.js";

/** @param {string} key @param {number | string} value */
const published = (key, value) =>
  el("b", { "data-metric": key, "data-value": value }, typeof value === "number" ? count(value) : value);

/** @param {Findings} findings @returns {HTMLElement[]} */
export function summary({ sentence, n, dropped, positive, notes, terms }) {
  const counts = el(
    "span.data-counts",
    {},
    published("n", n),
    " cases · ",
    published("dropped", dropped),
    " left out",
    positive !== null && [" · positive: ", published("positive", positive)],
  );
  return [el("p", {}, sentence, " ", counts), el("p.muted", {}, [...terms, ...notes].join(" "))];
}

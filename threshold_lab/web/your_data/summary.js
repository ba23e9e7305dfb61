// What was read, in a sentence above the figures, and what was assumed on the way.

import { el } from "../core/dom.js";
import { count } from "../core/format.js";

/** @param {string} key @param {number | string} value */
const published = (key, value) =>
  el("b", { "data-metric": key, "data-value": value }, typeof value === "number" ? count(value) : value);

/** The sentence, with the positive class picked out where it names it.
 * @param {string} sentence @param {string | null} positive */
function withPositive(sentence, positive) {
  if (positive === null) return [sentence];
  const at = sentence.lastIndexOf(`"${positive}"`) + 1;
  const [before, after] = at
    ? [sentence.slice(0, at), sentence.slice(at + positive.length)]
    : [`${sentence} Positive: `, "."];
  return [before, published("positive", positive), after];
}

/** @param {Findings} findings @returns {HTMLElement[]} */
export function summary({ title, sentence, n, cases, dropped, positive, cautions, notes, terms }) {
  const counts = el(
    "span.data-counts",
    {},
    published("n", n),
    ` ${cases} · `,
    published("dropped", dropped),
    " left out",
  );
  return [
    ...(title ? [el("h2.data-title", {}, title)] : []),
    el("p", {}, withPositive(sentence, positive), " ", counts),
    el(
      "ul.data-notes",
      {},
      cautions.map((text) => el("li", {}, text)),
      [...terms, ...notes].map((text) => el("li.muted", {}, text)),
    ),
  ];
}

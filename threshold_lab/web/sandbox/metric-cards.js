// A card for every metric of one confusion matrix.

import { el, setText } from "../core/dom.js";
import { count } from "../core/format.js";
import { annotate, card, spotlight } from "../lab/cards.js";
import { fill } from "../lab/figures.js";

/**
 * Adds the cards to `node`, and returns what writes figures into them and into the rest of `node`.
 * @param {HTMLElement} node @param {string[]} keys @param {Glossary} glossary
 * @returns {(figures: Figures) => void}
 */
export function metricCards(node, keys, glossary) {
  const cards = Object.fromEntries(keys.map((key) => [key, card(key, glossary, true)]));
  node.append(el("div.cards", {}, Object.values(cards)));
  Object.values(cards).forEach((each) => spotlight(each, node, glossary));
  const reason = (/** @type {string} */ key) =>
    /** @type {Element} */ (cards[key].querySelector(".card-question"));

  return (figures) => {
    fill(node, figures, glossary);
    node.style.setProperty("--digits", String(count(figures.n).length));
    Object.values(cards).forEach((each) => annotate(each, figures, glossary, []));
    // Balanced accuracy is undefined for the same reason as whichever half of it is.
    const half = ["recall", "specificity"].find((key) => figures[key] === null);
    if (half) setText(reason("balanced_accuracy"), reason(half).textContent ?? "");
  };
}

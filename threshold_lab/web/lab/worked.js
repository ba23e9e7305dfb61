import { el } from "../core/dom.js";
import { annotate, card, spotlight } from "./cards.js";
import { fill } from "./figures.js";
import { matrix } from "./matrix.js";

/**
 * A fixed matrix with some metrics worked out under it, from `threshold_lab.lab.figures.worked`.
 * Use `published` where these are the page's own figures, and not an example beside a lab.
 * @param {Omit<Worked, "cards">} worked
 * @param {string[]} metrics
 * @param {{ published?: boolean, extras?: string[] }} [options]
 * @returns {HTMLElement}
 */
export function workedMatrix({ glossary, figures }, metrics, { published = false, extras = [] } = {}) {
  const cards = metrics.map((key) => card(key, glossary, published));
  const node = el(
    "div.worked",
    {},
    matrix(glossary, { published }),
    cards.length > 0 && el("div.cards", {}, cards),
  );
  fill(node, figures, glossary);
  for (const each of cards) {
    annotate(each, figures, glossary, extras);
    spotlight(each, node, glossary);
  }
  return node;
}

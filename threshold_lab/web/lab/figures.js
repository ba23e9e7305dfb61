// Elements that name a figure, and the one function that writes figures into them.

import { el, setText } from "../core/dom.js";
import { written } from "../core/format.js";

/** @type {Cell[]} */
export const CELLS = ["tp", "fn", "fp", "tn"];

/**
 * A place for a figure. The page's own copy of each is `published`, with its unrounded value.
 * @param {string} selector @param {string} key @returns {HTMLElement}
 */
export const live = (selector, key, published = false) =>
  el(selector, { "data-live": key, "data-metric": published && key });

/** @param {ParentNode} root @param {Figures} figures @param {Glossary} glossary */
export function fill(root, figures, glossary) {
  /** Most counts appear several times. @type {Record<string, string>} */
  const texts = {};
  for (const node of /** @type {NodeListOf<HTMLElement>} */ (root.querySelectorAll("[data-live]"))) {
    const key = /** @type {string} */ (node.dataset.live);
    const value = figures[key] ?? null;
    setText(node, (texts[key] ??= written(key, figures[`shown_${key}`] ?? value, glossary)));
    if (node.dataset.metric) node.dataset.value = String(value ?? "");
  }
}

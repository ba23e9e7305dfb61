// Elements that name a figure or a word of the story, and the functions that write into them.

import { el, setText } from "../core/dom.js";
import { percent, written } from "../core/format.js";

/** @type {Cell[]} */
export const CELLS = ["tp", "fn", "fp", "tn"];

/** A key such as "women.recall" as its group's prefix and its own name. @param {string} key */
function split(key) {
  const at = key.lastIndexOf(".") + 1;
  return [key.slice(0, at), key.slice(at)];
}

/**
 * A place for a figure. The page's own copy of each is `published`, with its unrounded value.
 * @param {string} selector @param {string} key @returns {HTMLElement}
 */
export const live = (selector, key, published = false) =>
  el(selector, {
    "data-live": key,
    "data-metric": published && split(key)[1],
    "data-publishable": published,
  });

/**
 * The lab can show a figure, or a curve's mark, in several sizes. Scripts must find each once, so publish
 * the first, which is the largest on show.
 * @param {Element} lab
 */
export function publish(lab) {
  const seen = new Set();
  for (const node of /** @type {NodeListOf<HTMLElement>} */ (lab.querySelectorAll("[data-publishable]"))) {
    const key = node.dataset.live ?? String(node.dataset.publishable);
    const [group, name] = split(key);
    const attribute = node.dataset.live ? "data-metric" : "data-marker";
    const isFirst = !seen.has(key) && (!group || !!node.closest("[data-group]"));
    if (isFirst) node.setAttribute(attribute, name);
    else for (const stale of [attribute, "data-value"]) node.removeAttribute(stale);
    if (isFirst) seen.add(key);
  }
}

/** Write the figures, with a question mark for each that is `concealed`.
 * @param {ParentNode} root @param {Figures} figures @param {Glossary} glossary @param {string[]} [concealed] */
export function fill(root, figures, glossary, concealed = []) {
  /** Most counts appear several times. @type {Record<string, string>} */
  const texts = {};
  /** @param {string} key */
  function text(key) {
    const [group, name] = split(key);
    const value = figures[`${group}shown_${name}`] ?? figures[key] ?? null;
    return concealed.includes(name) ? "?" : written(key, value, glossary);
  }
  for (const node of /** @type {NodeListOf<HTMLElement>} */ (root.querySelectorAll("[data-live]"))) {
    const key = /** @type {string} */ (node.dataset.live);
    setText(node, (texts[key] ??= text(key)));
    if (node.dataset.metric) node.dataset.value = String(figures[key] ?? "");
  }
}

/** One of the story's words, which `reword` changes with the population.
 * @param {string} selector @param {string} key @param {Glossary} glossary @returns {HTMLElement} */
export const word = (selector, key, { words }) => el(selector, { "data-word": key }, words[key]);

/** @param {ParentNode} root @param {Glossary} glossary */
export function reword(root, { words }) {
  for (const node of root.querySelectorAll("[data-word]"))
    setText(node, words[String(node.getAttribute("data-word"))]);
}

/** A rate's interval, in whole percentages unless they are too coarse to tell its ends apart.
 * @param {Figures} figures @param {string} key */
export function intervalOf(figures, key) {
  const [low, high] = [figures[`${key}_low`], figures[`${key}_high`]];
  if (low == null || high == null) return "";
  const places = high - low < 0.03 ? 1 : 0;
  return `${percent(low, places).replace("%", "")}–${percent(high, places)}`;
}

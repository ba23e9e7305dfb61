import { el } from "../core/dom.js";
import { live } from "./figures.js";

/**
 * The confusion matrix, in the story's words. With `onPick` its cells are buttons.
 * @param {Glossary} glossary
 * @param {{ published?: boolean, onPick?: (cell: Cell) => void }} [options]
 * @returns {HTMLElement}
 */
export function matrix({ words, cells }, { published = false, onPick } = {}) {
  /** @param {Cell} name */
  const cell = (name) =>
    el(
      `${onPick ? "button" : "div"}.cell.${name}`,
      {
        "data-part": name,
        "data-cell": name,
        ...(onPick && { type: "button", title: "List these cases", onclick: () => onPick(name) }),
      },
      live("b", name, published),
      el("span", {}, words[name]),
      el("small", {}, cells[name]),
    );
  return el(
    "div.matrix",
    {},
    el("span"),
    el("span.matrix-column", {}, words.flagged),
    el("span.matrix-column", {}, words.cleared),
    el("span.matrix-row", {}, words.positive),
    cell("tp"),
    cell("fn"),
    el("span.matrix-row", {}, words.negative),
    cell("fp"),
    cell("tn"),
  );
}

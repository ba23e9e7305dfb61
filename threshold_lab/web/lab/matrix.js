import { el } from "../core/dom.js";
import { live, word } from "./figures.js";

/**
 * The confusion matrix, in the story's words. With `onPick` its cells are buttons.
 * @param {Glossary} glossary
 * @param {{ published?: boolean, onPick?: (cell: Cell) => void, group?: string }} [options]
 * @returns {HTMLElement}
 */
export function matrix(glossary, { published = false, onPick, group } = {}) {
  /** @param {Cell} name */
  function cell(name) {
    const count = live("b", group === undefined ? name : `${group}.${name}`, published);
    count.dataset.symbol = name.toUpperCase();
    return el(
      `${onPick ? "button" : "div"}.cell.${name}`,
      {
        "data-part": name,
        "data-cell": name,
        ...(onPick && { type: "button", title: "List these cases", onclick: () => onPick(name) }),
      },
      count,
      word("span", name, glossary),
      el("small", {}, glossary.cells[name]),
    );
  }
  return el(
    "div.matrix",
    {},
    el("span.matrix-side.predicted", {}, "Predicted"),
    el("span.matrix-side.actual", {}, "Actual"),
    el("span"),
    word("span.matrix-column.flagged", "flagged", glossary),
    word("span.matrix-column.cleared", "cleared", glossary),
    word("span.matrix-row", "positive", glossary),
    cell("tp"),
    cell("fn"),
    word("span.matrix-row", "negative", glossary),
    cell("fp"),
    cell("tn"),
  );
}

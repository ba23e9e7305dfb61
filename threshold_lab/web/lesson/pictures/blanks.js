// Figures of the lab as labels in a drawing. Some can be blanks, which show "?" until the question is answered.

import { setText } from "../../core/dom.js";
import { written } from "../../core/format.js";
import { label } from "./kit.js";

/** @param {import("../pictures.js").View} view @param {string[]} blank the figures to keep back */
export function figureLabels(view, blank) {
  /** @type {[string, SVGElement][]} */
  const labels = [];
  return {
    /** @param {string} key @param {number} x @param {number} y @param {string} look */
    at(key, x, y, look) {
      const isBlank = blank.includes(key);
      const node = label("", x, y, isBlank ? `${look}.after-answer` : look);
      labels.push([key, node]);
      return isBlank ? [node, label("?", x, y, `${look}.before-answer`)] : [node];
    },
    write: () =>
      labels.forEach(([key, node]) => setText(node, written(key, view.figures[key], view.glossary))),
  };
}

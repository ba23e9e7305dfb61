// The lab's confusion matrix drawn large: with its totals, or beside scikit-learn’s printout.

import { setText } from "../../core/dom.js";
import { count } from "../../core/format.js";
import { CELLS } from "../../lab/figures.js";
import { figureLabels } from "./blanks.js";
import { drawing, label, set, shape } from "./kit.js";

/**
 * @typedef {{ x: number, y: number, width: number, height: number }} Area
 * @typedef {{ view: import("../pictures.js").View, em: number, narrow: boolean,
 *   figures: ReturnType<typeof figureLabels> }} Sheet
 */

/** The area of the cell in a row and column. @param {Area} area @param {number} across */
const cellsOf =
  ({ x, y, width, height }, across) =>
  (/** @type {number} */ row, /** @type {number} */ column) => ({
    x: x + (column * width) / across + 2,
    y: y + (row * height) / across + 2,
    width: width / across - 4,
    height: height / across - 4,
  });

/** @param {Area} area */
const centre = ({ x, y, width, height }) => [x + width / 2, y + height / 2];

/** "Actual" and "Predicted", with the classes' names. `turned` puts the negatives first.
 * @param {Sheet} sheet @param {(row: number, column: number) => Area} at */
function sides({ view, em }, at, turned = false) {
  const { words } = view.glossary;
  const [first, last] = [at(0, 0), at(1, 1)];
  /** @param {string} text @param {number} x @param {number} y @param {string} look */
  const upright = (text, x, y, look) =>
    set(label(text, 0, 0, look), { transform: `translate(${x} ${y}) rotate(-90)` });
  const order = turned ? [1, 0] : [0, 1];
  return [
    label("Predicted", last.x, first.y - 1.9 * em, "soft.small"),
    upright("Actual", first.x - 1.9 * em, last.y, "soft.small"),
    ...order.flatMap((side, place) => {
      const [x, y] = centre(at(place, place));
      const hue = side ? "negative" : "positive";
      return [
        label(side ? words.cleared : words.flagged, x, first.y - 0.8 * em, "strong"),
        upright(words[hue], first.x - 0.8 * em, y, `strong.small.${hue}`),
      ];
    }),
  ];
}

/** A cell as the lab draws it: its count on a chip, and its name. @param {Sheet} sheet @param {Cell} cell @param {Area} area */
function filled({ view, em, figures }, cell, area) {
  const { words } = view.glossary;
  const wordsFit = CELLS.every((each) => words[each].length * 0.42 * em < area.width);
  const name = wordsFit ? words[cell] : cell.toUpperCase();
  const isNamed = area.height > 3.4 * em;
  const digits = count(view.figures.n).length;
  const chip = {
    width: Math.min(area.width - 6, (1 + 0.8 * digits) * em),
    height: Math.min(area.height - 6, 2.1 * em),
  };
  const [x, middle] = centre(area);
  const y = middle - (isNamed ? 0.6 * em : 0);
  return shape(
    "g",
    {},
    shape(`rect.cell-ground.${cell === "tp" || cell === "fn" ? "positive" : "negative"}`, {
      ...area,
      rx: 0.4 * em,
    }),
    shape(
      `g.filled-${cell}`,
      {},
      shape("rect", { ...chip, x: x - chip.width / 2, y: y - chip.height / 2, rx: 0.3 * em }),
      figures.at(cell, x, y, "large"),
    ),
    isNamed && label(name, x, y + 1.7 * em, "small"),
  );
}

/** @param {Sheet} sheet @param {Area} area */
function withTotals(sheet, area) {
  const { em, figures } = sheet;
  const at = cellsOf(area, 3);
  const totals = {
    positives: at(0, 2),
    negatives: at(1, 2),
    flagged: at(2, 0),
    cleared: at(2, 1),
    n: at(2, 2),
  };
  const shapes = [
    ...sides(sheet, at),
    ...CELLS.map((cell, index) => filled(sheet, cell, at(index >> 1, index % 2))),
    label("Total", centre(totals.positives)[0], area.y - 0.7 * em, "strong"),
    set(label("Total", 0, 0, "strong.small"), {
      transform: `translate(${area.x - 0.7 * em} ${centre(totals.flagged)[1]}) rotate(-90)`,
    }),
    ...Object.entries(totals).flatMap(([key, box]) => [
      shape("rect.cell-ground", { ...box, rx: 0.4 * em }),
      ...figures.at(key, centre(box)[0], centre(box)[1], "large"),
    ]),
  ];
  return { shapes, move() {} };
}

/** Our layout, and scikit-learn's with the text that it prints. @param {Sheet} sheet @param {Area} area */
function withPrintout(sheet, area) {
  const { view, em } = sheet;
  const width = (area.width - area.x - em) / 2;
  const lines = [0, 1].map((row) =>
    label("", area.x + area.width - width / 2, area.y + area.height + (1.2 * row - 1.8) * em, "printed"),
  );
  const shapes = ["Our matrix", "scikit-learn’s"].flatMap((title, side) => {
    const x = area.x + side * (area.width - width);
    const at = cellsOf({ x, y: area.y + 1.6 * em, width, height: area.height - 4.4 * em }, 2);
    const order = side ? [...CELLS].reverse() : CELLS;
    return [
      label(title, x + width / 2, 0.7 * em, sheet.narrow ? "strong" : "large"),
      ...sides(sheet, at, side > 0),
      ...order.map((cell, index) => filled(sheet, cell, at(index >> 1, index % 2))),
    ];
  });
  function move() {
    const digits = String(Math.round(Number(view.figures.n))).length;
    const [tp, fn, fp, tn] = CELLS.map((cell) =>
      count(view.figures[cell]).replaceAll(",", "").padStart(digits, "\u00a0"),
    );
    setText(lines[0], `[[${tn} ${fp}]\u00a0`);
    setText(lines[1], `\u00a0[${fn} ${tp}]]`);
  }
  return { shapes: [...shapes, ...lines], move };
}

const LAYOUTS = { totals: withTotals, printout: withPrintout };

/** @type {import("../pictures.js").Draw<CellsPicture>} */
export function draw(picture, view) {
  /** @param {boolean} answered */
  function describe(answered) {
    const { words } = view.glossary;
    const told = (/** @type {string} */ key) =>
      picture.blank.includes(key) && !answered ? "unknown" : count(view.figures[key]);
    const cells = CELLS.map((cell) => `${words[cell]} ${told(cell)}`);
    const more = {
      totals: `Totals: ${words.positives} ${told("positives")}, ${words.negatives} ${told("negatives")}, ${words.flagged} ${told("flagged")}, ${words.cleared} ${told("cleared")}, all ${told("n")}.`,
      printout: `scikit-learn prints ${told("tn")} and ${told("fp")} in its first row, then ${told("fn")} and ${told("tp")}.`,
    };
    return `Confusion matrix. ${cells.join("; ")}. ${more[picture.show]}`;
  }

  return drawing(view, describe, ({ width, height, em, narrow }) => {
    const figures = figureLabels(view, picture.blank);
    const edge = 2.6 * em;
    const wide = picture.show === "totals" ? Math.min(width - edge, 2.2 * height) : width - edge;
    const area = { x: (width + edge - wide) / 2, y: edge, width: wide, height: height - edge };
    const { shapes, move } = LAYOUTS[picture.show]({ view, em, narrow, figures }, area);
    return {
      shapes,
      move() {
        figures.write();
        move();
      },
    };
  });
}

export const styles = /* CSS */ `
  .cell-ground {
    fill: var(--wash);

    &.positive {
      fill: var(--positive-tint);
    }

    &.negative {
      fill: var(--negative-tint);
    }
  }

  .printed {
    font-family: "Source Code Pro", ui-monospace, monospace;
  }
`;

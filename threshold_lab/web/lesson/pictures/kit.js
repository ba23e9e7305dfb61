// What pictures are drawn with: an SVG that fills its box, scales, axes, labels and dots.

import { el } from "../../core/dom.js";

/**
 * @typedef {import("../pictures.js").View} View
 * @typedef {{ width: number, height: number, em: number, narrow: boolean }} Box in pixels
 * @typedef {(value: number) => number} Scale
 * @typedef {{ scale: Scale, ticks: [value: number, label: string][], title?: string }} Axis
 * @typedef {SVGElement | false | null | undefined} Shape
 */

const SMALLEST_EM = 13;
const PAPER = { width: 640, height: 320, em: 13, narrow: false };
const PHONE_WIDTH = 340;

/** The size of a still drawing. A phone gets a narrow one, since a wide one would shrink its text.
 * @param {Partial<Box>} [wanted] @param {number} [narrowHeight] @returns {Box} */
export function paperBox(wanted, narrowHeight = 300) {
  const box = { ...PAPER, ...wanted };
  if (innerWidth >= PAPER.width || box.width <= PHONE_WIDTH) return box;
  return { width: PHONE_WIDTH, height: Math.max(box.height, narrowHeight), em: 12, narrow: true };
}

/**
 * An SVG element from "tag.class.class", as `el` makes an HTML one.
 * @param {string} selector @param {Record<string, any>} [attributes] @param {...(Shape | string | Shape[])} children
 * @returns {SVGElement}
 */
export function shape(selector, attributes = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  if (classes.length) node.classList.add(...classes);
  node.append(...children.flat().filter((child) => child instanceof Node || typeof child === "string"));
  return set(node, attributes);
}

/** Writes only the attributes that change. @param {SVGElement} node @param {Record<string, any>} attributes */
export function set(node, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    const text = String(typeof value === "number" ? Math.round(value * 100) / 100 : value);
    if (node.getAttribute(name) !== text) node.setAttribute(name, text);
  }
  return node;
}

/**
 * Text centred on its height. `look` is classes: start or end (by default it is centred), small, large,
 * strong, soft, halo, positive, negative.
 * @param {string} text @param {number} x @param {number} y
 */
export const label = (text, x, y, look = "") => shape(`text${look && `.${look}`}`, { x, y }, text);

/** A label that breaks into lines of at most `letters`, going down from `y`.
 * @param {string} text @param {number} x @param {number} y @param {number} letters */
export function wrapped(text, x, y, letters, look = "") {
  const lines = text.match(new RegExp(`\\S.{0,${Math.max(1, Math.floor(letters) - 1)}}(?=\\s|$)|\\S+`, "g"));
  const node = label("", x, y, look);
  node.append(...(lines ?? []).map((line, at) => shape("tspan", { x, dy: at ? "1.15em" : 0 }, line)));
  return node;
}

/** One case: hue is the truth, and fill is the decision.
 * @param {Cell} cell @param {number} cx @param {number} cy @param {number} r */
export const dot = (cell, cx, cy, r) => shape(`circle.mark-${cell}`, { cx, cy, r });

/** @param {number[]} domain @param {number[]} range @returns {Scale} */
export const scale =
  ([low, high], [from, to]) =>
  (value) =>
    from + ((value - low) / (high - low || 1)) * (to - from);

/** Round percentages from `floor` up to 100%, about `most` of them at most.
 * @param {number} floor @param {number} most @returns {Axis["ticks"]} */
export function shareTicks(floor, most) {
  const span = Math.round(100 * (1 - floor));
  const step = [1, 2, 5, 10, 20, 25].find((each) => span / each <= Math.min(most, 6)) ?? 50;
  const percents = Array.from({ length: Math.floor(span / step) + 1 }, (_, at) => 100 - at * step);
  return percents.map((each) => [each / 100, `${each}%`]);
}

/** A path's `d` through points, broken where a value is undefined. @param {(number | null)[][]} points */
export const through = (points) =>
  points
    .map(([x, y], at) => {
      if (x === null || y === null) return "";
      return `${at && !points[at - 1].includes(null) ? "L" : "M"}${x.toFixed(1)} ${y.toFixed(1)}`;
    })
    .join("");

/**
 * Grid lines, tick labels and titles round a plot area. Leave 3.6 em to its left and 2.8 em below.
 * With no room to its left, the vertical axis has its labels inside.
 * @param {{ left: number, right: number, top: number, bottom: number }} area
 * @param {{ x?: Axis, y?: Axis }} axes @param {number} em
 */
export function axes({ left, right, top, bottom }, { x, y }, em) {
  const across = (x?.ticks ?? []).flatMap(([value, text]) => [
    shape("path.gridline", { d: `M${x?.scale(value)} ${y ? top : bottom - 0.3 * em}V${bottom}` }),
    label(text, x?.scale(value) ?? 0, bottom + 0.85 * em, "small.soft"),
  ]);
  const up = (y?.ticks ?? []).flatMap(([value, text]) => [
    shape("path.gridline", { d: `M${left} ${y?.scale(value)}H${right}` }),
    left < 2 * em
      ? label(text, left + 0.2 * em, (y?.scale(value) ?? 0) - 0.55 * em, "small.soft.start")
      : label(text, left - 0.4 * em, y?.scale(value) ?? 0, "small.soft.end"),
  ]);
  const turned = `translate(${left - 3.1 * em} ${(top + bottom) / 2}) rotate(-90)`;
  return shape(
    "g",
    {},
    across,
    up,
    shape("path.axisline", { d: `M${left} ${bottom}H${right}` }),
    !!x?.title && label(x.title, (left + right) / 2, bottom + 2.1 * em, "soft"),
    !!y?.title && set(label(y.title, 0, 0, "soft"), { transform: turned }),
  );
}

/**
 * An SVG that fills the picture's box. `layOut` is called again when the box or the cases change. It returns
 * the shapes, and may return `move`, which is called now and after every move and should only shift them.
 * `describe` gives the text alternative, which is renewed when the lab settles or the question is answered.
 * @param {View} view
 * @param {(answered: boolean) => string} describe
 * @param {(box: Box) => { shapes: (Shape | Shape[])[], move?: () => void }} layOut
 * @param {Partial<Box>} [onPaper] another size than 640 by 320
 * @returns {HTMLElement}
 */
export function drawing(view, describe, layOut, onPaper) {
  const svg = shape("svg", { role: "img" });
  const node = el("div.drawing", {}, svg);
  /** @type {(() => void) | undefined} */
  let move;

  /** @param {Box} box */
  function paint(box) {
    const drawn = layOut(box);
    set(svg, { viewBox: `0 0 ${box.width} ${box.height}`, style: `font-size: ${box.em}px` });
    svg.replaceChildren(...drawn.shapes.flat().filter((each) => each instanceof Node));
    (move = drawn.move)?.();
  }
  function fit() {
    const { clientWidth: width, clientHeight: height } = node;
    // Text grows with the box, within limits, so that a large picture can be read from the back of a room.
    const em = parseFloat(getComputedStyle(node).fontSize);
    const grown = Math.max(SMALLEST_EM, 0.8 * em, Math.min(1.25 * em, width / 46, height / 20));
    if (width && height) paint({ width, height, em: grown, narrow: width < 36 * grown });
  }

  const say = () => set(svg, { "aria-label": describe(!view.figure.matches(".unanswered")) });
  view.follow("settle", say);
  if (!view.stage) {
    const box = paperBox(onPaper);
    node.style.maxWidth = `${box.width}px`;
    paint(box);
    return node;
  }
  const observer = new ResizeObserver(fit);
  observer.observe(node);
  const answering = new MutationObserver(say);
  answering.observe(view.figure, { attributeFilter: ["class"] });
  view.onLeave(() => [observer, answering].forEach((each) => each.disconnect()));
  view.onLeave(view.state.on("variant", fit));
  view.onLeave(view.state.on("move", () => move?.()));
  return node;
}

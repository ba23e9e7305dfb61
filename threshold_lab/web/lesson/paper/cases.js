// The cases on paper: along the score axis, as a crowd, and gathered into a metric's fraction.

import { el } from "../../core/dom.js";
import { count, written } from "../../core/format.js";
import { shareOfTick } from "../../lab/axis.js";
import { lines } from "../../lab/cards.js";
import { layOut, total } from "../../lab/dots.js";
import { CELLS, fill, intervalOf } from "../../lab/figures.js";
import { axes, label, paperBox, scale, shape } from "../pictures/kit.js";

/** @typedef {import("../../lab/state.js").LabState} LabState */

/** Each class, with its cell for the flagged and its cell for the cleared. */
const LANES = [
  ["positive", "tp", "fn"],
  ["negative", "fp", "tn"],
];
/** The flagged come first, so that they stand together. */
const CROWD_ORDER = ["tp", "fp", "fn", "tn"];
const DOTS_UP_TO = 10_000;
const LARGEST_PITCH = 20;

/** @param {number} x @param {number} y @param {number} r */
const circle = (x, y, r) =>
  `M${(x - r).toFixed(1)} ${y.toFixed(1)}a${r.toFixed(1)} ${r.toFixed(1)} 0 1 0 0 -.01z`;

/** @param {string} description @param {import("../pictures/kit.js").Box} box @param {SVGElement[]} shapes */
function sheet(description, { width, height, em }, shapes) {
  const frame = { viewBox: `0 0 ${width} ${height}`, style: `font-size: ${em}px` };
  const svg = shape("svg", { role: "img", "aria-label": description, ...frame }, shapes);
  return el("div.drawing", { style: `width: ${width}px` }, svg);
}

/** Both classes on the score axis, laid out as on screen. @param {LabState} state @param {Tables} [of] a group */
export function lanes(state, of = state.variant, row = state.row, name = "") {
  const { words } = state.glossary;
  const { stops } = state.data;
  const box = paperBox({ height: name ? 170 : 210 }, name ? 170 : 210);
  const { em } = box;
  const area = { left: em, right: box.width - em, top: 1.4 * em, bottom: box.height - 2.8 * em };
  const each = (area.bottom - area.top) / 2;
  const room = { width: area.right - area.left, height: each - 1.2 * em, em };
  const counts = of.lanes.map((id) => state.tables.numbers(id));
  const [x, share] = [scale([0, 1], [area.left, area.right]), state.share(row)];

  const shapes = LANES.flatMap(([side, flagged, cleared], index) => {
    const laid = layOut(counts[index], counts, room, stops);
    const top = area.top + index * each + 1.2 * em;
    const cut = laid.cutAt?.(share) ?? share * room.width;
    const marks = [
      ...laid.dots.map(([at, y]) => ({ at, d: circle(area.left + at, top + y, laid.radius) })),
      ...laid.bars.map(([at, y, w, h]) => ({ at, d: `M${area.left + at} ${top + y}h${w}v${h}h${-w}z` })),
    ];
    const drawn = [flagged, cleared].map((cell) => {
      const d = marks.filter(({ at }) => at >= cut === (cell === flagged)).map((mark) => mark.d);
      return shape(`path.mark-${cell}`, { d: d.join(""), "stroke-width": Math.min(1, laid.radius / 3 || 1) });
    });
    return [...drawn, label(words[side], area.left, top - 0.6 * em, `start.strong.halo.${side}`)];
  });
  /** @type {[number, string][]} */
  const ticks = stops.ticks.map((tick) => [shareOfTick(stops, tick.row), tick.label]);
  const anchor = share > 0.85 ? "end" : share < 0.15 ? "start" : "middle";
  const description = `The ${words.cases} by score, with the threshold at ${stops.labels[row]}`;
  const drawing = sheet(description, box, [
    axes(area, { x: { scale: x, ticks, title: words.score } }, em),
    shape("path.threshold-line", { d: `M${x(share)} ${area.top - 0.2 * em}V${area.bottom}` }),
    ...shapes,
    label(`threshold ${stops.labels[row]}`, x(share), 0.5 * em, `strong.${anchor}`),
  ]);
  return el("figure.still", { "data-prints": "cases" }, name && el("figcaption", {}, name), drawing);
}

/** Some cells' cases, column by column: a dot each, or one bar where they are too many.
 * @param {string[]} cells @param {number[]} sizes @param {number} width @param {number} tallest @param {string} description */
function gathered(cells, sizes, width, tallest, description) {
  const people = total(sizes);
  const asDots = people <= Math.min(DOTS_UP_TO, (width * tallest) / 12) && sizes.every(Number.isInteger);
  const rows = Math.max(Math.ceil(people / Math.floor(width / LARGEST_PITCH)), 1);
  const deep = Math.min(rows, Math.ceil(Math.sqrt((people * tallest) / width))) || 1;
  const pitch = Math.min(LARGEST_PITCH, width / Math.ceil(people / deep));
  const shapes = cells.map((cell, at) => {
    const first = total(sizes.slice(0, at));
    const bar = `M${(width * first) / people} 1h${(width * sizes[at]) / people}v20h${(-width * sizes[at]) / people}z`;
    /** @param {unknown} _ @param {number} index */
    const dot = (_, index) =>
      circle(
        (Math.floor((first + index) / deep) + 0.5) * pitch,
        (((first + index) % deep) + 0.5) * pitch,
        0.38 * pitch,
      );
    const d = asDots ? Array.from({ length: sizes[at] }, dot).join("") : bar;
    return shape(`path.mark-${cell}`, { d, "stroke-width": asDots ? Math.min(1, pitch / 10) : 1 });
  });
  return sheet(description, { width, height: asDots ? deep * pitch : 22, em: 13, narrow: false }, shapes);
}

/** Everyone, sorted into the four cells. @param {LabState} state */
export function crowd({ figures, glossary: { words }, variant }) {
  const sizes = CROWD_ORDER.map((cell) => figures[`people_${cell}`] ?? 0);
  const whole = `${count(total(sizes))} ${words.cases}`;
  const title = total(sizes) === figures.n && !variant.weighted ? `All ${whole}` : `Expected in ${whole}`;
  const key = CROWD_ORDER.map((cell, at) =>
    el("span", {}, el(`span.chip.${cell}`, {}, count(sizes[at])), ` ${words[cell]}`),
  );
  return el(
    "figure.still",
    { "data-prints": "people" },
    el("figcaption", {}, title),
    gathered(CROWD_ORDER, sizes, 640, 200, title),
    el("p.plot-key", {}, key),
  );
}

/** A metric in symbols, in counts and as its result, over the cases that it divides by.
 * @param {string} key @param {Figures} figures @param {Glossary} glossary
 * @param {{ withInterval: boolean, withCases: boolean, at: string }} options `at` says where the lab stands */
export function fraction(key, figures, glossary, { withInterval, withCases, at }) {
  const metric = glossary.metrics[key];
  const { name, question, top, bottom, total: divisor, whole } = metric;
  const counts = el("div.fraction", {}, lines(metric, false));
  fill(counts, figures, glossary);
  const interval = withInterval && intervalOf(figures, key);
  const counted = [...new Set([...top.split(" + "), ...(divisor === "n" ? CELLS : bottom.split(" + "))])];
  const sizes = counted.map((cell) => figures[cell] ?? 0);
  const hasCases = withCases && divisor && figures[key] !== null;
  return el(
    "figure.still.paper-fraction",
    { "data-prints": key },
    el("figcaption", {}, el("b", {}, name), at && ` at ${at}`, el("br"), question),
    el(
      "div.paper-equation",
      {},
      el("div.fraction", {}, lines(metric, true)),
      el("div", {}, "=", counts),
      el("div", {}, "=", el("b.result", {}, written(key, figures[key], glossary))),
    ),
    hasCases && gathered(counted, sizes, 300, 60, `${name} as a share of ${whole}`),
    interval && el("small", {}, `95% confidence interval: ${interval}`),
  );
}

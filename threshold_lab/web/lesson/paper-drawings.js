// The lab's dots and curves as SVG, for a handout. They become SVG when the handout's markup is parsed.

import { el } from "../core/dom.js";
import { percent, written } from "../core/format.js";
import { shareOfRow, shareOfTick } from "../lab/axis.js";
import { CURVES } from "../lab/curve-drawing.js";
import { layOut } from "../lab/dots.js";
import { binsAt } from "./paper-tables.js";

/**
 * @typedef {import("../lab/state.js").LabState} LabState
 * @typedef {{ name: string, ticks: [share: number, label: string][] }} Axis
 * @typedef {{ points: number[][], dash?: string, label?: string, faint?: boolean }} Line
 */

const HUES = { positive: "#d55e00", negative: "#0072b2" };
const DASHES = ["none", "6 3", "2 2", "8 3 2 3"];
const LANE = { left: 100, top: 16, width: 560, height: 46, em: 11 };
const PLOT = { left: 52, top: 8, height: 130 };

/** @param {string} label @param {number} width @param {number} height @param {Node[]} shapes */
const svg = (label, width, height, shapes) =>
  el("svg", { role: "img", "aria-label": label, width, height, viewBox: `0 0 ${width} ${height}` }, shapes);

/** @param {string} words @param {number} x @param {number} y */
const text = (words, x, y, anchor = "middle", more = {}) =>
  el("text", { x, y, "text-anchor": anchor, ...more }, words);

/** @param {string} d @param {string} stroke */
const path = (d, stroke, more = {}) => el("path", { d, stroke, fill: "none", ...more });

/** @param {number} x @param {number} y @param {number} r */
const circle = (x, y, r) => `M${(x - r).toFixed(1)} ${y.toFixed(1)}a${r} ${r} 0 1 0 0 -.01z`;

/** @param {Place} place @param {LabState} state */
const variantAt = ({ settings }, state) => /** @type {LabVariant} */ (state.tables.variantAt(settings));

/** @param {LabState} state @param {string} name @returns {Axis} */
const alongTheSlider = ({ data: { stops } }, name) => ({
  name,
  ticks: stops.ticks.map(({ row, label }) => [shareOfTick(stops, row), label]),
});

/** @param {string} name @returns {Axis} */
const shareAxis = (name) => ({ name, ticks: [0, 0.2, 0.4, 0.6, 0.8, 1].map((at) => [at, percent(at, 0)]) });

/** Both classes on the score axis. @param {Place} place @param {LabState} state @param {boolean} withLine */
export function dots(place, state, withLine) {
  const { left, top, width, height } = LANE;
  const { words } = state.glossaryAt(place);
  const lanes = variantAt(place, state).lanes.map((id) => state.tables.numbers(id));
  const share = shareOfRow(state.data.stops, place.row);
  const bottom = top + 2 * height;

  const shapes = Object.entries(HUES).flatMap(([side, hue], index) => {
    const picture = layOut(lanes[index], lanes, LANE, state.data.stops);
    const [y0, radius] = [top + index * height, Number(picture.radius.toFixed(1))];
    const cut = picture.cutAt?.(share) ?? share * width;
    const marks = [
      ...picture.dots.map(([x, y]) => ({ x, d: circle(left + x, y0 + y, radius) })),
      ...picture.bars.map(([x, y, w, h]) => ({ x, d: `M${left + x} ${y0 + y}h${w}v${h}h${-w}z` })),
    ];
    const drawn = (/** @type {boolean} */ solid) => {
      const d = marks.filter(({ x }) => x >= cut === solid).map((mark) => mark.d);
      return path(d.join(""), hue, { "stroke-width": 0.6, fill: solid ? hue : "none" });
    };
    return [
      text(words[side], left - 12, y0 + height / 2 + 4, "end", { fill: hue }),
      drawn(true),
      drawn(false),
    ];
  });
  const axis = alongTheSlider(state, words.score);
  const x = left + share * width;
  const label = `threshold ${state.data.stops.labels[place.row]}`;
  return svg(`The ${words.cases}, by score`, left + width + 20, bottom + 30, [
    ...shapes,
    path(`M${left} ${bottom}h${width}`, "#999"),
    ...axis.ticks.map(([at, tick]) => text(tick, left + at * width, bottom + 13)),
    text(axis.name, left + width / 2, bottom + 27),
    path(`M${x} ${top - 2}V${bottom}`, "#111", withLine ? {} : { "stroke-dasharray": "3 2" }),
    text(label, x, top - 5, share > 0.9 ? "end" : "middle"),
  ]);
}

/** Points run from 0 to 1 on both axes.
 * @param {string} title @param {Axis} across @param {Axis} up @param {Line[]} lines @param {number[][]} marks
 * @param {string[]} [signs] a label for each mark */
function plot(title, across, up, lines, marks, width = PLOT.height + 40, signs = []) {
  const { left, top, height } = PLOT;
  const at = (/** @type {number[]} */ [x, y]) => [left + x * width, top + (1 - y) * height];
  const joined = (/** @type {number[][]} */ points) =>
    `M${points
      .map((point) =>
        at(point)
          .map((value) => value.toFixed(1))
          .join(" "),
      )
      .join("L")}`;
  const grid = [
    ...across.ticks.map(([x]) =>
      joined([
        [x, 0],
        [x, 1],
      ]),
    ),
    ...up.ticks.map(([y]) =>
      joined([
        [0, y],
        [1, y],
      ]),
    ),
  ];
  const named = lines.filter(({ label }) => label);
  const keyAt = (/** @type {number} */ index) => top + height - 8 - 13 * index;
  const drawing = svg(title, left + width + 16, top + height + 32, [
    path(grid.join(""), "#ddd"),
    ...across.ticks.map(([x, label]) => text(label, left + x * width, top + height + 13)),
    ...up.ticks.map(([y, label]) => text(label, left - 4, at([0, y])[1] + 4, "end")),
    text(across.name, left + width / 2, top + height + 28),
    text(up.name, -top - height / 2, 10, "middle", { transform: "rotate(-90)" }),
    ...lines.map(({ points, dash, faint }) =>
      path(joined(points), faint ? "#888" : "#111", {
        "stroke-dasharray": dash,
        "stroke-width": faint ? 1 : 1.4,
      }),
    ),
    ...named.flatMap(({ label, dash }, index) => [
      text(String(label), left + width - 28, keyAt(index) + 4, "end"),
      path(`M${left + width - 24} ${keyAt(index)}h20`, "#111", { "stroke-dasharray": dash }),
    ]),
    ...marks.map(at).map(([x, y]) => path(circle(x, y, 3), "#111", { fill: "white" })),
    ...marks
      .map(at)
      .flatMap(([x, y], index) => (signs[index] ? [text(signs[index], x - 5, y - 3, "end")] : [])),
  ]);
  return el("figure", {}, el("figcaption", {}, title), drawing);
}

/** @param {Column} xs @param {Column} ys */
const paired = (xs, ys) => xs.flatMap((x, at) => (x === null || ys[at] === null ? [] : [[x, ys[at]]]));

/** The curve with these places ringed, or an empty grid to draw it on.
 * @param {"roc" | "pr"} kind @param {Step} step @param {LabState} state @param {Place[] | "empty"} ringed */
export function curvePlot(kind, { place, scene, quiet, notation, task }, state, ringed) {
  const { title, x, y, summary, short } = CURVES[kind];
  const [variant, glossary] = [variantAt(place, state), state.glossaryAt(place)];
  const upright = kind === "roc" && notation === "textbook" ? "True positive rate" : glossary.metrics[y].name;
  const axes = [glossary.metrics[x].name, upright].map(shareAxis);
  if (ringed === "empty") return plot(title, axes[0], axes[1], [], []);

  const shown = scene === "groups" ? variant.groups : [{ ...variant, name: "" }];
  /** @type {Line[]} */
  const lines = shown.map((of, index) => {
    const points = paired(state.tables.columns[of[kind].x], state.tables.columns[of[kind].y]);
    const stepped = points.flatMap((point, at) => (at ? [[point[0], points[at - 1][1]], point] : [point]));
    return { points: kind === "pr" ? stepped : points, dash: DASHES[index % DASHES.length], label: of.name };
  });
  const figures = state.figuresAt(place);
  const level = Number(figures.prevalence);
  if (!quiet.includes("chance") && (kind === "roc" || shown.length === 1))
    lines.push({
      points: paired([0, 1], kind === "roc" ? [0, 1] : [level, level]),
      dash: "4 3",
      faint: true,
    });
  const prefixed = (/** @type {string} */ group, /** @type {string} */ key) =>
    group ? `${group}.${key}` : key;
  const marks = ringed
    .filter((each) => variantAt(each, state) === variant)
    .map((each) => state.figuresAt(each))
    .flatMap((there) =>
      shown.flatMap(({ name }) =>
        paired([there[prefixed(name, x)]], [there[prefixed(name, y)]]).map((point) => ({ name, point })),
      ),
    );
  const area =
    task?.conceal.includes(summary) || quiet.includes(summary)
      ? ""
      : `, ${short} ${written(summary, figures[summary], glossary)}`;
  return plot(
    title + (shown.length > 1 ? "" : area),
    axes[0],
    axes[1],
    lines,
    marks.map(({ point }) => point),
    undefined,
    marks.map(({ name }) => name),
  );
}

/** @param {Place} place @param {LabState} state */
export function costPlot(place, state) {
  const variant = variantAt(place, state);
  if (!("cost" in variant.table)) return null;
  const costs = state.tables.numbers(variant.table.cost);
  // Flagging everything can cost so much that it would flatten the valley.
  const most = Math.min(Math.max(...costs), 1.2 * Math.max(costs[place.row], costs[state.lastRow]));
  const points = costs.map((cost, row) => [shareOfRow(state.data.stops, row), Math.min(1, cost / most)]);
  const step = Number((most / 3).toPrecision(1));
  const amounts = [0, 1, 2, 3].map((times) => times * step).filter((amount) => amount <= most);
  const money = (/** @type {number} */ amount) => written("cost", amount, state.glossaryAt(place));
  /** @type {Axis} */
  const up = { name: "", ticks: amounts.map((amount) => [amount / most, money(amount)]) };
  return plot("Total cost", alongTheSlider(state, "Threshold"), up, [{ points }], [points[place.row]], 280);
}

/** @param {Place} place @param {LabState} state @param {"empty" | "dots" | "intervals"} drawn */
export function calibrationPlot(place, state, drawn) {
  const { said = [], seen = [], low = [], high = [] } = binsAt(place, state);
  const diagonal = { points: paired([0, 1], [0, 1]), dash: "4 3", faint: true };
  const marks = drawn === "empty" ? [] : paired(said, seen);
  const bars =
    drawn === "intervals" ? said.map((x, at) => ({ points: paired([x, x], [low[at], high[at]]) })) : [];
  return plot(
    "Calibration",
    shareAxis("Chance given"),
    shareAxis("Came true"),
    [diagonal, ...bars],
    marks,
    260,
  );
}

/** @param {LabState} state */
export function tuningPlot({ data: { tuning, controls } }) {
  const control = controls.find(({ name }) => name === tuning?.control);
  if (!tuning || !control) return null;
  const along = control.options.map((_, at) => at / (control.options.length - 1));
  /** @type {Axis["ticks"]} */
  const ticks = control.options.map(({ label }, at) => [along[at], label]);
  const lines = tuning.lines.map(({ label, accuracy }, at) => ({
    points: paired(along, accuracy),
    dash: DASHES[at % DASHES.length],
    label,
  }));
  const across = {
    name: control.label,
    ticks: ticks.filter((_, at) => at % Math.ceil(ticks.length / 12) === 0),
  };
  return plot("Accuracy", across, shareAxis(""), lines, [], 300);
}

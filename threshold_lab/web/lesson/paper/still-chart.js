// A chart's description, as `core/chart.js` gives it to Plotly, drawn as plain SVG that prints anywhere.

import { el, markup, uniqueId } from "../../core/dom.js";
import { count, percent } from "../../core/format.js";
import { axes, label, paperBox, scale, shape, through } from "../pictures/kit.js";

/** In line widths. @type {Record<string, number[]>} */
const DASHES = { dot: [1, 2], dash: [5, 4], longdash: [9, 4], dashdot: [6, 3, 1, 3] };
/** @type {Record<string, string>} */
const ANCHORS = { left: "start", right: "end" };
/** In ems. @type {Record<string, number>} */
const DROPS = { top: 0.7, bottom: -0.7 };

/** Plotly is given escaped text, perhaps in tags. @param {string} text */
const plain = (text) => markup(text).textContent ?? "";

/** @param {any} axis @returns {[number, string][]} */
function ticksOf({ range: [low, high], tickvals, ticktext, dtick, tickformat, tickprefix = "" }) {
  const size = 10 ** Math.floor(Math.log10((high - low) / 4));
  const step = dtick ?? [1, 2, 5, 10].map((times) => times * size).find((each) => (high - low) / each <= 5);
  const [first, last] = [Math.ceil(low / step - 1e-9), Math.floor(high / step + 1e-9)];
  /** @type {number[]} */
  const values = tickvals ?? Array.from({ length: last - first + 1 }, (_, at) => (first + at) * step);
  /** @param {number} value */
  const write = (value) => (tickformat === ".0%" ? percent(value, 0) : tickprefix + count(value));
  return values.map((value, at) => [value, plain(ticktext?.[at] ?? write(value))]);
}

/** @param {any} trace @param {(number | null)[][]} points @param {number} floor the height of zero */
function line({ line: { color, width, dash, shape: joined }, fill, fillcolor }, points, floor) {
  const corners = points.flatMap((point, at) =>
    joined === "hv" && at ? [[point[0], points[at - 1][1]], point] : [point],
  );
  const d = through(corners);
  const dashes = DASHES[dash]?.map((length) => length * Math.max(1, width)).join(" ") ?? "none";
  const closed = fill === "toself" ? `${d}z` : `${d}V${floor}H${corners[0]?.[0]}z`;
  return [
    ...(fill ? [shape("path", { d: closed, style: `fill: ${fillcolor}` })] : []),
    shape("path", {
      d,
      style: `fill: none; stroke: ${color}; stroke-width: ${width}; stroke-dasharray: ${dashes}`,
    }),
  ];
}

/** @param {any} trace @param {(number | null)[][]} points @param {number} em */
function markers({ marker: { size, color, line: ring }, text, textposition }, points, em) {
  const style = `fill: ${color}; stroke: ${ring?.color ?? "none"}; stroke-width: ${ring?.width ?? 0}`;
  const [side, look] = textposition?.endsWith("left") ? [-1, "end"] : [1, "start"];
  return points.flatMap(([cx, cy], at) =>
    cx === null || cy === null
      ? []
      : [
          shape("circle", { cx, cy, r: size / 2, style }),
          label(plain(text?.[at] ?? ""), cx + side * 0.5 * em, cy - 0.7 * em, `${look}.strong.halo`),
        ],
  );
}

/**
 * @param {string} description what the chart shows, for a screen reader
 * @param {Parameters<typeof import("../../core/chart.js").chart>[2]} draw
 * @param {{ width?: number, height: number }} size
 * @returns {HTMLElement}
 */
export function stillChart(description, draw, size) {
  const { width, height, em } = paperBox(size, size.height);
  /** @type {any} */
  const { traces, xaxis, yaxis, layout } = draw((name) => `var(--${name})`, em);
  const area = { left: 4.1 * em, right: width - 1.4 * em, top: 1.3 * em, bottom: height - 3 * em };
  const [x, y] = [scale(xaxis.range, [area.left, area.right]), scale(yaxis.range, [area.bottom, area.top])];
  /** @param {any} axis @param {import("../pictures/kit.js").Scale} along */
  const described = (axis, along) => ({
    scale: along,
    ticks: ticksOf(axis),
    title: plain(axis.title?.text ?? ""),
  });
  /** @param {{ x: Column, y: Column }} trace */
  const pointsOf = (trace) =>
    trace.y.map((up, at) => {
      const across = trace.x[at];
      return [across === null ? null : x(across), up === null ? null : y(up)];
    });
  /** @param {string} mode @returns {any[]} */
  const drawnAs = (mode) => traces.filter((/** @type {any} */ trace) => trace.mode.includes(mode));

  const clip = uniqueId();
  const notes = (layout?.annotations ?? []).map((/** @type {any} */ note) => {
    const look = `small.soft.halo.${ANCHORS[note.xanchor] ?? "middle"}`;
    return label(plain(note.text), x(note.x), y(note.y) + em * (DROPS[note.yanchor] ?? 0), look);
  });
  const svg = shape(
    "svg",
    {
      role: "img",
      "aria-label": description,
      viewBox: `0 0 ${width} ${height}`,
      style: `font-size: ${em}px`,
    },
    shape("clipPath", { id: clip }, shape("rect", { y: area.top - 2, width, height })),
    axes(area, { x: described(xaxis, x), y: described(yaxis, y) }, em),
    shape(
      "g",
      { "clip-path": `url(#${clip})` },
      drawnAs("lines").flatMap((trace) => line(trace, pointsOf(trace), y(0))),
    ),
    notes,
    drawnAs("markers").flatMap((trace) => markers(trace, pointsOf(trace), em)),
  );
  return el("div.drawing", { style: `width: ${width}px` }, svg);
}

// The panels of the ROC and precision-recall curves. Plotly draws once for each variant; only the marks move.

import { chart, place } from "../core/chart.js";
import { curvePlot } from "../core/curve-plot.js";
import { el, setChildren } from "../core/dom.js";
import { decimal } from "../core/format.js";
import { nearestRow } from "./axis.js";
import { beforeKey } from "./before.js";
import { CURVES, curvesOnShow, rivals } from "./curve-drawing.js";
import { draggable } from "./drag.js";
import { live } from "./figures.js";
import { badge, forEachGroup } from "./groups.js";
import { describeCurve } from "./spoken.js";
import { legendEntry } from "./strips.js";
import { tracedCurve } from "./trace.js";
import { voteMarks } from "./votes.js";

/** A curve this many ems each way has a bolder line and a finer grid. */
const LARGE_FROM = 17;
const FLAGS = { roc: ["left up", "right down"], pr: ["left down", "right up"] };

/** @typedef {import("./state.js").LabState} LabState */

/** Where a row lies on a curve. @param {LabState} state @param {"roc" | "pr"} kind @param {Tables} of @param {number} row */
const spot = (state, kind, of, row) =>
  [CURVES[kind].x, CURVES[kind].y].map((key) => state.column(key, of)[row]);

/** @param {LabState} state */
const onShow = (state) => (state.groups.length ? state.groups : [state.variant]);

/** A curve of any size, with the marks that move over it.
 * @param {LabState} state @param {Host} host @param {"roc" | "pr"} kind @param {Parameters<typeof chart>[2]} draw */
function markedCurve(state, host, kind, draw) {
  const { title, x, y } = CURVES[kind];
  const { node, overlay, redraw } = chart(host, title, draw);
  const mark = el("i.mark", { "data-publishable": kind });
  const groupMarks = forEachGroup(state, el("div"), (name, index) => {
    const own = badge(state, index, "i.mark.badge");
    own.dataset.groupMarker = name;
    function move() {
      place(own, state.figures[`${name}.${x}`], state.figures[`${name}.${y}`]);
      // Flags fly off the curve and away from each other, so that groups at one point stay in sight.
      const across = state.groups.map((each) => state.figures[`${each.name}.${x}`] ?? 0);
      const before = across.filter(
        (at, other) => at < across[index] || (at === across[index] && other < index),
      );
      const flag = FLAGS[kind][Number(2 * before.length >= across.length)];
      if (own.dataset.flag !== flag) own.dataset.flag = flag;
    }
    return { node: own, move };
  });
  const votes = voteMarks(state, (row, group) =>
    onShow(state).flatMap((of, at) => ((group ?? at) === at ? [spot(state, kind, of, row)] : [])),
  );
  const field = el("div.curve-field", {}, tracedCurve(state, kind), votes, mark, groupMarks);
  overlay.append(field);
  function refresh() {
    mark.hidden = state.groups.length > 0;
    redraw();
  }
  state.follow("variant", refresh);
  state.on("look", refresh);
  state.follow("move", () => place(mark, state.figures[x], state.figures[y]));
  return { node, overlay, field };
}

/** The curve alone, for the summary row. @param {LabState} state @param {Host} host @param {"roc" | "pr"} kind @returns {HTMLElement} */
export function smallCurve(state, host, kind) {
  const { node } = markedCurve(state, host, kind, (palette, em) => {
    const plot = curvesOnShow(state, kind);
    const curves = plot.curves.slice(-onShow(state).length).map((each) => ({ ...each, width: 1 / 9 }));
    const { traces, xaxis, yaxis } = curvePlot({ kind, axes: plot.axes, curves }, palette, em);
    return { traces, xaxis: { ...xaxis, visible: false }, yaxis: { ...yaxis, visible: false } };
  });
  node.ariaHidden = "true";
  return node;
}

/** @param {LabState} state @param {Host} host @param {"roc" | "pr"} kind @returns {HTMLElement} */
export function curve(state, host, kind) {
  const { title, summary, short, long } = CURVES[kind];
  const { node, overlay, field } = markedCurve(state, host, kind, (palette, em) => {
    const plot = curvesOnShow(state, kind);
    if (Math.min(node.clientWidth, node.clientHeight) < LARGE_FROM * em) return curvePlot(plot, palette, em);
    const curves = plot.curves.map((each) => ({ ...each, width: 1.4 * (each.width ?? 1 / 6.5) }));
    return curvePlot({ ...plot, curves, tickEvery: 0.2 }, palette, em);
  });
  overlay.prepend(beforeKey(state, kind));

  /** @param {number} atX @param {number} atY */
  function moveTo(atX, atY) {
    const held = state.groups.filter(({ name }) => state.rows && name === state.group);
    /** @param {number} row */
    const distance = (row) =>
      Math.min(
        ...(held.length ? held : onShow(state)).map((of) => {
          const [ownX, ownY] = spot(state, kind, of, row);
          return Math.hypot((ownX ?? Infinity) - atX, (ownY ?? Infinity) - atY);
        }),
      );
    state.set({ row: nearestRow(state.data.stops, distance) });
  }
  draggable(node, field, moveTo, () => state.settle());

  const interval =
    kind === "roc" &&
    state.data.extras.includes("intervals") &&
    el("span.auc-interval", { "data-metric": "roc_auc_ci", title: "95% interval" });
  const legend = el("p.curve-legend");
  function refresh() {
    const { roc_auc_low: low, roc_auc_high: high } = state.figures;
    if (interval) {
      interval.textContent = low === null ? "" : `(${decimal(low, 2)}–${decimal(high, 2)})`;
      interval.dataset.value = low === null ? "" : JSON.stringify([low, high]);
    }
    setChildren(
      legend,
      rivals(state).map(({ label: name, hue, dash, variant }) =>
        legendEntry(`${name} ${decimal(variant.summary[summary])}`, hue, dash),
      ),
    );
  }
  state.follow("variant", refresh);
  state.on("look", refresh);

  const points = el("div.sr-only");
  let described = "";
  function describe() {
    // A screen reader would lose its place in a table that was made again for nothing.
    const now = String([state.look.scene, state.marks.concealed, state.look.trace, state.traced === 1]);
    if (now === described && state.variant === describedVariant) return;
    [described, describedVariant] = [now, state.variant];
    const { text, tables } = describeCurve(state, kind);
    node.ariaLabel = text;
    setChildren(points, tables);
  }
  let describedVariant = state.variant;
  state.follow("marks", describe);
  state.on("settle", describe);

  const heading = el(
    "h2.panel-title",
    {},
    title,
    " ",
    el(
      "small",
      { "data-part": summary },
      el("abbr", { title: long }, short),
      " ",
      live("span", summary, true),
      " ",
      interval,
    ),
  );
  return el(
    "section.curve.panel",
    { "data-part": kind },
    heading,
    node,
    state.data.compare && legend,
    points,
  );
}

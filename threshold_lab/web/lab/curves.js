// The panels of the ROC and precision-recall curves. Plotly draws once for each variant; only the marks move.

import { chart, place } from "../core/chart.js";
import { el, setChildren } from "../core/dom.js";
import { decimal } from "../core/format.js";
import { nearestRow } from "./axis.js";
import { beforeKey } from "./before.js";
import { curveDrawing, CURVES, rivals } from "./curve-drawing.js";
import { draggable } from "./drag.js";
import { live } from "./figures.js";
import { badge, forEachGroup } from "./groups.js";
import { legendEntry } from "./strips.js";
import { tracedCurve } from "./trace.js";
import { voteMarks } from "./votes.js";

const FLAGS = { roc: ["left up", "right down"], pr: ["left down", "right up"] };

/** @param {import("./state.js").LabState} state @param {Host} host @param {"roc" | "pr"} kind @returns {HTMLElement} */
export function curve(state, host, kind) {
  const { title, x, y, summary, short, long, hint } = CURVES[kind];
  const { metrics } = state.glossary;
  const label = `${title}: ${metrics[y].name} against ${metrics[x].name}. The mark is the current threshold.`;
  const { node, overlay, redraw } = chart(host, label, curveDrawing(state, kind));
  /** @param {Tables} of @param {number} row */
  const spot = (of, row) => [state.column(x, of)[row], state.column(y, of)[row]];
  const onShow = () => (state.groups.length ? state.groups : [state.variant]);

  const mark = el("i.mark", { "data-marker": kind });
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
    onShow().flatMap((of, at) => ((group ?? at) === at ? [spot(of, row)] : [])),
  );
  const field = el("div.curve-field", {}, tracedCurve(state, kind), votes, mark, groupMarks);
  overlay.append(beforeKey(state, kind), field);

  /** @param {number} atX @param {number} atY */
  function moveTo(atX, atY) {
    const held = state.groups.filter(({ name }) => state.rows && name === state.group);
    /** @param {number} row */
    const distance = (row) =>
      Math.min(
        ...(held.length ? held : onShow()).map((of) => {
          const [ownX, ownY] = spot(of, row);
          return Math.hypot((ownX ?? Infinity) - atX, (ownY ?? Infinity) - atY);
        }),
      );
    state.set({ row: nearestRow(state.data.stops, distance) });
  }
  // A finger on a quiet curve asks what it is, and should not throw the threshold.
  let asking = false;
  node.addEventListener("pointerdown", (/** @type {PointerEvent} */ { pointerType }) => {
    asking = pointerType === "touch" && state.look.quiet.includes(kind);
  });
  draggable(
    node,
    field,
    (atX, atY) => asking || moveTo(atX, atY),
    () => state.settle(),
  );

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
    mark.hidden = state.groups.length > 0;
    redraw();
  }
  state.follow("variant", refresh);
  state.on("look", refresh);
  state.follow("move", () => place(mark, state.figures[x], state.figures[y]));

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
    el("p.explainer", {}, hint),
  );
}

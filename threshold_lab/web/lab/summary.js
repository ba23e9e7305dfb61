// The summary row: the matrix, precision, recall, F1 and both curves, small and always live.

import { el, setText } from "../core/dom.js";
import { CURVES } from "./curve-drawing.js";
import { smallCurve } from "./curves.js";
import { CELLS, live, publish } from "./figures.js";
import { SCENES } from "./scenes.js";

const METRICS = ["precision", "recall", "f1"];

/**
 * @param {import("./state.js").LabState} state @param {Host} host
 * @param {ReturnType<typeof import("./main-panel.js").mainPanel>} main
 * @returns {HTMLElement}
 */
export function summaryRow(state, host, { tile }) {
  const counts = CELLS.map((cell) => live("span", cell, true));
  const spokenCells = CELLS.map(() => el("span.sr-only"));
  const matrixName = el("span.tile-name");
  const matrix = tile(
    "matrix",
    matrixName,
    el(
      "span.small-matrix",
      {},
      CELLS.map((cell, at) => el(`span.${cell}`, {}, counts[at], spokenCells[at])),
    ),
  );
  const metrics = METRICS.map((key) => {
    const [name, value, bar] = [el("span.tile-name"), live("b.tile-value", key, true), el("i")];
    return { key, name, value, bar, node: tile(key, name, value, el("span.bar", {}, bar)) };
  });
  const curves = /** @type {const} */ (["roc", "pr"]).map((kind) => {
    const { title, summary, short } = CURVES[kind];
    const [name, ...rest] = title.split(" ");
    const area = el("span.tile-area", {}, `${short} `, live("span", summary, true));
    const label = el("span.tile-name", {}, name, el("span.spare-words", {}, ` ${rest.join(" ")}`));
    return { kind, summary, area, node: tile(kind, smallCurve(state, host, kind), label, area) };
  });
  const scene = el("span.tile-name");
  const node = el(
    "div.summary-row",
    { role: "group", "aria-label": "Summary. Choose a part to see it large." },
    tile("cases", el("i.tile-icon"), scene),
    matrix,
    metrics.map((each) => each.node),
    curves.map((each) => each.node),
    tile("more", el("i.tile-icon"), el("span.tile-name", {}, "More")),
  );

  /** When each group has its own threshold, the row follows the group that the slider moves. */
  let prefix = "?";
  function move() {
    const now = state.rows ? `${state.group}.` : "";
    if (now !== prefix) {
      prefix = now;
      CELLS.forEach((cell, at) => (counts[at].dataset.live = prefix + cell));
      metrics.forEach(({ key, value }) => (value.dataset.live = prefix + key));
      const lab = node.closest(".lab");
      if (lab) publish(lab);
      setText(matrixName, state.rows ? `For ${state.group}` : "Confusion matrix");
      node.classList.toggle("of-one-group", !!state.rows);
    }
    for (const { key, value, bar } of metrics) {
      const share = state.figures[prefix + key];
      bar.style.scale = `${state.marks.concealed.includes(key) ? 0 : (share ?? 0)} 1`;
      value.classList.toggle("undefined", share === null);
    }
  }
  function refresh() {
    const { glossary, look, marks, groups } = state;
    setText(scene, ["cases", "people", "groups"].includes(look.scene) ? SCENES[look.scene].label : "Chart");
    CELLS.forEach((cell, at) => setText(spokenCells[at], ` ${glossary.words[cell]},`));
    for (const { key, name, node: own } of metrics) {
      setText(name, glossary.metrics[key].name);
      own.style.flexGrow = String(Math.max(1, glossary.metrics[key].name.length / 8.5));
    }
    for (const { kind, summary, area, node: own } of curves) {
      area.hidden = groups.length > 0 || look.quiet.includes(summary) || look.quiet.includes(kind);
      own.classList.toggle("concealed", marks.concealed.includes(kind));
    }
    for (const each of node.children)
      each.classList.toggle("untaught", look.quiet.includes(each.dataset.tile));
    move();
  }
  state.follow("marks", refresh);
  state.on("move", move);
  return node;
}

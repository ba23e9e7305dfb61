// A curve that the learner draws: only the part between the lowest and highest threshold visited so far.

import { el } from "../core/dom.js";

const SVG = "http://www.w3.org/2000/svg";

/** @param {import("./state.js").LabState} state @param {"roc" | "pr"} kind @returns {HTMLElement} */
export function tracedCurve(state, kind) {
  const [svg, path] = ["svg", "path"].map((tag) => document.createElementNS(SVG, tag));
  svg.setAttribute("viewBox", "0 0 1 1");
  svg.setAttribute("preserveAspectRatio", "none");
  svg.append(path);
  const invitation = el("p", {}, "Drag the slider to draw it");
  const node = el("div.traced", {}, svg, invitation);

  /** @param {Tables} of @param {number[]} rows */
  function stretch(of, rows) {
    const [xs, ys, stops] = [of[kind].x, of[kind].y, of[kind].stops].map((id) => state.tables.numbers(id));
    const [from, to] = rows.map((row) => stops[row]);
    const points = xs.slice(from, to + 1).map((x, at) => [x, 1 - ys[from + at]]);
    return points
      .map(([x, y], at) => (!at ? `M${x} ${y}` : kind === "pr" ? `H${x}V${y}` : `L${x} ${y}`))
      .join("");
  }

  function draw() {
    node.toggleAttribute("hidden", !state.look.trace.includes(kind));
    const traced = node.hidden ? 1 : state.traced;
    node.closest(".curve, .tile")?.classList.toggle("untraced", traced < 1);
    if (node.hidden) return;
    const rows = traced < 1 ? state.visited : [0, state.lastRow];
    const curves = state.groups.length ? state.groups : [state.variant];
    const outline = curves.map((of) => stretch(of, rows)).join("");
    if (path.getAttribute("d") !== outline) path.setAttribute("d", outline);
    invitation.hidden = traced > 0.05;
  }
  state.follow("marks", draw);
  state.on("move", draw);
  return node;
}

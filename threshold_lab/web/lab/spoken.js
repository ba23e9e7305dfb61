// The lab in words, for a screen reader: what a move did, and what a curve looks like.

import { el } from "../core/dom.js";
import { percent, written } from "../core/format.js";
import { CURVES } from "./curve-drawing.js";
import { CELLS } from "./figures.js";

/** @typedef {import("./state.js").LabState} LabState */

/** What each scene shows besides the counts. @type {Record<string, string[]>} */
const SCENE_FIGURES = { metrics: ["recall", "precision", "f1"], table: ["recall", "precision", "f1"] };

/**
 * What the views in the main panel show, now that the lab has settled. No views means the dashboard.
 * @param {LabState} state @param {string[]} subject @param {Element | undefined} picture
 */
export function describeMove({ figures, glossary, groups, look, marks }, subject, picture) {
  const { words, metrics } = glossary;
  const views = subject.length && subject[0] !== "more" ? subject : ["matrix", ...look.cards];

  /** @param {string} prefix a group's name and a dot, or nothing */
  function sentence(prefix) {
    const say = (/** @type {string} */ key) => written(key, figures[prefix + key], glossary);
    /** @param {string[]} keys @param {(key: string) => string} phrase */
    const unconcealed = (keys, phrase) => keys.filter((key) => !marks.concealed.includes(key)).map(phrase);
    const cells = unconcealed(CELLS, (cell) => `${say(cell)} ${words[cell]}`);
    const rates = (/** @type {string[]} */ keys) =>
      unconcealed(keys, (key) => `${metrics[key].name} ${say(key)}`);

    /** @param {string} view */
    function phrases(view) {
      if (marks.concealed.includes(view)) return [];
      if (view in metrics) return rates([view]);
      if (view === "roc" || view === "pr") {
        const { title, x, y } = CURVES[view];
        return [
          `${title}${rates([y, x])
            .map((rate, at) => (at ? " at " : ": ") + rate)
            .join("")}`,
        ];
      }
      if (view === "matrix") return cells;
      if (view !== "cases") return [];
      const cost = look.scene === "cost" ? [`total cost ${say("cost")}`] : [];
      const plotted = (SCENE_FIGURES[look.scene] ?? []).filter((key) => !look.quiet.includes(key));
      return [...cost, ...rates(plotted), ...cells];
    }
    const said = [...new Set(views.flatMap(phrases))].join(", ");
    const counted = marks.concealed.includes("cases") ? [] : ["flagged"];
    const [flagged] = unconcealed(counted, (key) => `${say(key)} ${words[key].toLowerCase()}`);
    return `Threshold ${say("threshold")}. ${said || flagged || "The figures are shown once you answer"}.`;
  }

  const drawn = views.includes("picture") && picture?.querySelector("[role=img]")?.getAttribute("aria-label");
  const sentences = groups.length
    ? groups.map(({ name }) => `${name}: ${sentence(`${name}.`)}`)
    : [sentence("")];
  return [...sentences, drawn].filter(Boolean).join(" ");
}

/** A curve's shape, told by a few of its points from left to right.
 * @param {LabState} state @param {"roc" | "pr"} kind @param {Tables} of */
function shapeOf(state, kind, of) {
  const [xs, ys] = [of[kind].x, of[kind].y].map((id) => state.tables.numbers(id));
  const [across, upright] = state.glossary.axes[kind];
  const last = xs.length - 1;
  const order = xs[0] <= xs[last] ? [...xs.keys()] : [...xs.keys()].reverse();
  const passed = (kind === "roc" ? [0, 0.1, 0.25, 0.5, 1] : [0, 0.25, 0.5, 0.75, 1]).flatMap((share) => {
    const found =
      kind === "roc" ? order.findLast((at) => xs[at] <= share) : order.find((at) => xs[at] >= share);
    return found ?? [];
  });
  const points = [...new Set(passed)].map((at, turn, all) => {
    const change = turn && ys[at] - ys[all[turn - 1]];
    const pace = Math.abs(change) > 0.3 ? " steeply" : "";
    const verb = Math.abs(change) < 0.02 ? "stays near" : `${change > 0 ? "rises" : "falls"}${pace} to`;
    const [x, y] = [percent(xs[at], 0), percent(ys[at], 0)];
    return turn ? `${verb} ${y} at ${x}` : `${upright} starts at ${y} where ${across} is ${x}`;
  });
  return `${points.join(", then ")}.`;
}

/** @param {LabState} state @param {"roc" | "pr"} kind @param {Tables} of @param {string} caption */
function tableOfPoints(state, kind, of, caption) {
  const { x, y } = CURVES[kind];
  const heads = ["Threshold", ...state.glossary.axes[kind]].map((name) => el("th", { scope: "col" }, name));
  const rows = state.data.stops.ticks.map(({ row, label }) =>
    el(
      "tr",
      {},
      el("th", { scope: "row" }, label),
      [x, y].map((key) => el("td", {}, percent(state.column(key, of)[row]))),
    ),
  );
  return el("table", {}, el("caption", {}, caption), el("tr", {}, heads), rows);
}

/** The text that stands for a curve, or for each group's, and tables of their points.
 * @param {LabState} state @param {"roc" | "pr"} kind */
export function describeCurve(state, kind) {
  const { title } = CURVES[kind];
  const [across, upright] = state.glossary.axes[kind];
  const opening = `${title}: ${upright} against ${across}.`;
  if (state.marks.concealed.includes(kind))
    return { text: `${opening} It is shown once you answer.`, tables: [] };
  if (state.look.trace.includes(kind) && state.traced < 1)
    return { text: `${opening} Move the threshold from end to end to draw it.`, tables: [] };
  const curves = state.groups.length ? state.groups : [{ ...state.variant, name: "" }];
  const shapes = curves.map((of) => `${of.name && `${of.name}: `}${shapeOf(state, kind, of)}`);
  const chance = kind === "pr" && !state.groups.length && state.figures.prevalence;
  return {
    text: [opening, ...shapes, chance && `Chance is a level line at ${percent(chance, 0)}.`]
      .filter(Boolean)
      .join(" "),
    tables: curves.map((of) =>
      tableOfPoints(state, kind, of, `Points of the ${title}${of.name && `: ${of.name}`}`),
    ),
  };
}

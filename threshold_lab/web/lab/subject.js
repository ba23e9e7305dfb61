// Which views fill the main panel, given what a step is about. A view is "picture", "cases", "matrix", "roc",
// "pr", "calibration", or the name of a metric.

import { cellsOf } from "./cards.js";
import { showsDots } from "./dot-bar.js";
import { CELLS } from "./figures.js";

/** @type {Record<string, string>} */
const VIEW_OF_PART = {
  ...Object.fromEntries([...CELLS, "groups", "error_types"].map((part) => [part, "matrix"])),
  roc_auc: "roc",
  average_precision: "pr",
  brier: "cases",
  cost: "cases",
};
const SIDE_BY_SIDE = ["picture", "matrix", "roc", "pr", "calibration"];
/** The metrics that a curve plots, which stand beside it when nothing else does. @type {Record<string, string[]>} */
const PLOTTED = { roc: ["recall", "fpr"], pr: ["precision", "recall"] };
const MOST_METRICS = 3;

/** @param {string} view */
const isCurve = (view) => view in PLOTTED;

/** @param {string} view */
export const isLarge = (view) => SIDE_BY_SIDE.includes(view);

/**
 * @param {import("./state.js").LabState} state
 * @param {{ parts: string[], hasPicture: boolean, asked: string[], isPicked: boolean }} step
 *   `asked` is what the step's question conceals, and `isPicked` whether the learner chose the part
 * @returns {string[]}
 */
export function subjectOf({ glossary, look, groups }, { parts, hasPicture, asked, isPicked }) {
  const metrics = parts.filter((part) => part in glossary.metrics).slice(0, MOST_METRICS);
  const isPlainScene = look.scene === "cases" || look.scene === "groups";
  // A fraction shows its own cells, and the corners of the cases can be labelled with theirs.
  const shownElsewhere =
    parts.includes("cases") && look.scene === "cases"
      ? CELLS
      : metrics.flatMap((key) => (groups.length ? [] : cellsOf(key, glossary)));
  const named = parts
    .filter((part) => !shownElsewhere.includes(part))
    .map((part) => VIEW_OF_PART[part] ?? part);
  if (hasPicture && !named.includes("picture")) named.unshift("picture");
  if (!isPlainScene && !hasPicture && !isPicked) named.push("cases");

  let views = [...new Set(named)].filter((view) =>
    view === "picture" ? hasPicture : isLarge(view) || view === "cases",
  );
  // A metric that is to be worked out keeps its dots if the step names their cells. Otherwise it needs the matrix.
  const needsMatrix = (/** @type {string} */ key) => asked.includes(key) && !showsDots(key, glossary, parts);
  if (!views.length && metrics.some(needsMatrix)) views = ["matrix"];
  // The calibration plot has a square form, which can stand beside a curve.
  if (look.scene === "calibration" && views.some(isCurve) && parts.includes("cases") && !look.trace.length)
    views = views.map((view) => (view === "cases" ? "calibration" : view));
  // A curve needs the whole height. Plain cases are in sight below it anyway; other scenes go by order.
  if (views.includes("cases") && views.some(isCurve)) {
    const curveLeads = isPlainScene || views.findIndex(isCurve) < views.indexOf("cases");
    views = views.filter((view) => (curveLeads ? view !== "cases" : !isCurve(view)));
  }
  const large = views.filter(isLarge).slice(0, 2);
  if (views.length === 1 && isCurve(views[0]) && !metrics.length && !groups.length)
    metrics.push(...PLOTTED[views[0]].filter((key) => isPicked || !look.quiet.includes(key)));

  const subject = [...large, ...metrics, ...views.filter((view) => view === "cases")];
  return subject.length ? subject : ["cases"];
}

/** Where the subject's metrics go, given the number of large views and whether the cases share the panel.
 * @param {number} large @param {boolean} hasCases @param {boolean} isCompact */
export function placeOfMetrics(large, hasCases, isCompact) {
  const others = large + Number(hasCases);
  if (!others) return "alone";
  if (others > 1 || isCompact) return "line";
  return hasCases ? "above" : "beside";
}

// One step on paper: what stands in for the lab and the picture, so that its question can be answered.

import { el, markup } from "../core/dom.js";
import { decimal, written } from "../core/format.js";
import { CURVES } from "../lab/curve-drawing.js";
import { paperBoard } from "../multiclass/stage.js";
import { calibrationPlot, costPlot, curvePlot, dots, tuningPlot } from "./paper-drawings.js";
import { rowsAlongTheCurve, rowsToChooseFrom } from "./paper-rows.js";
import { binsTable, figureList, matrixTable, placeNames, placesTable, table } from "./paper-tables.js";

export { LETTERS } from "./paper-tables.js";

/** @typedef {import("../lab/state.js").LabState} LabState */

const PAIRS_LISTED = 6;

/** @param {any} picture @param {Step} step @param {LabState} state @returns {HTMLElement} */
function pictured(picture, { place }, state) {
  if (picture.kind === "matrix")
    return matrixTable(picture.sides[0].figures, picture.sides[0].glossary, "", []);
  const glossary = state.glossaryAt(place);
  const { words } = glossary;
  if (picture.kind === "means") {
    const { plain_mean: mean } = state.figuresAt(place);
    return el("p", {}, `Plain average of precision and recall: ${written("plain_mean", mean, glossary)}`);
  }
  if (picture.kind === "pairs") {
    const scores = (/** @type {number[]} */ drawn) =>
      drawn.slice(0, PAIRS_LISTED).map((score) => decimal(score, 2));
    return table("The scores of some random pairs", null, [
      [words.positive, ...scores(picture.pairs.positive)],
      [words.negative, ...scores(picture.pairs.negative)],
    ]);
  }
  const messages = [...picture.messages]
    .sort((a, b) => (b.score ?? Number(b.flagged)) - (a.score ?? Number(a.flagged)))
    .map(({ subject, positive, flagged, score }) => {
      const sorted = score === null ? words[flagged ? "flagged" : "cleared"] : decimal(score, 2);
      return el(
        "li",
        {},
        `${sorted} · ${words[positive ? "positive" : "negative"]} · `,
        el("i", {}, subject),
      );
    });
  return el("ul.messages", {}, messages);
}

/** The places whose counts are tabled, and which of them meet a goal.
 * @param {Step} step @param {Task | null} task @param {number} index @param {LabState} state
 * @returns {{ place: Place, met?: boolean }[]} */
function tabled({ place, paper }, task, index, state) {
  if (task?.kind === "find") return rowsToChooseFrom(task, paper.places, index, state);
  const isSwept =
    task?.kind === "trace" ? task.curve in CURVES : task?.kind === "open" && !task.options.length;
  const places = paper.places.length || !isSwept ? paper.places : rowsAlongTheCurve(place, state);
  if (!places.length || isSwept) return places.map((each) => ({ place: each }));
  // The cost rule is worked out from prices, and counts beside it would only mislead.
  if (task?.kind === "number")
    return task.fields[0].name === "cost_rule" ? [] : places.map((each) => ({ place: each }));
  return [place, ...places].map((each) => ({ place: each }));
}

/** Whether the counts at the step's opening are the ones that its question is about.
 * @param {Step} step @param {Task | null} task @param {Figures} figures */
function isAboutTheOpening({ picture, paper }, task, figures) {
  if (task?.kind !== "number") return picture?.kind !== "matrix";
  const isThere = (/** @type {Field} */ { name, answer }) =>
    Object.keys(figures).some((key) => key.split(".").at(-1) === name && figures[key] === answer);
  return !paper.places.length && picture?.kind !== "matrix" && task.fields.every(isThere);
}

/** @param {Step} step @param {Task | null} task @param {number} index @param {LabState} state */
function fromTheLab(step, task, index, state) {
  const { place, scene, focus, quiet } = step;
  const [figures, glossary] = [state.figuresAt(place), state.glossaryAt(place)];
  const concealed = task?.conceal ?? [];
  const traced = task?.kind === "trace" ? task.curve : null;
  const shows = (/** @type {string} */ part) => focus.includes(part) && !concealed.includes(part);
  const rows = tabled(step, task, index, state);
  const places = rows.map((row) => row.place);
  const isWorked = task?.kind === "number" || task?.kind === "find" || !!traced;
  const cards = isWorked ? [] : state.data.cards.filter(shows);
  const withIntervals = state.data.extras.includes("intervals") && !quiet.includes("intervals");
  const byGroup = scene === "groups" || !!place.rows;
  const columns = [...cards, ...(scene === "cost" && !concealed.includes("cost") ? ["cost"] : [])];
  const axes = traced === "roc" || traced === "pr" ? [CURVES[traced].x, CURVES[traced].y] : [];
  const working = axes.length ? axes.map((key) => glossary.metrics[key].name) : isWorked ? ["Working"] : [];
  const layout = { columns, withIntervals, byGroup, concealed };

  const band = {
    cost: () => !concealed.includes("cost") && costPlot(place, state),
    tuning: () => tuningPlot(state),
    calibration: () => [
      isWorked && binsTable(place, state, false),
      calibrationPlot(place, state, traced ? "empty" : withIntervals ? "intervals" : "dots"),
    ],
  }[scene];
  const curves = /** @type {("roc" | "pr")[]} */ (["roc", "pr"]).filter(
    (kind) => shows(kind) || kind === traced,
  );
  const opening = () =>
    byGroup
      ? placesTable([place], state, layout)
      : [
          matrixTable(figures, glossary, placeNames([place], state)[0], concealed),
          figureList(cards, figures, glossary, withIntervals),
        ];
  const hasMatrix = !rows.length && !concealed.includes("matrix") && scene !== "calibration";
  return {
    evidence: [
      !concealed.includes("cases") &&
        (band ? band() : shows("cases") && !byGroup && dots(place, state, !rows.length)),
      rows.length > 0 && placesTable(places, state, { ...layout, working, lettered: task?.kind === "find" }),
      hasMatrix && isAboutTheOpening(step, task, figures) && opening(),
      curves.map((kind) =>
        curvePlot(kind, step, state, kind === traced ? "empty" : rows.length ? places : [place]),
      ),
    ].flat(),
    right: placeNames(places, state).flatMap((name, at) => (rows[at].met ? [{ at, name }] : [])),
    worked: !traced
      ? []
      : traced === "roc" || traced === "pr"
        ? [placesTable(places, state, { ...layout, columns: axes }), curvePlot(traced, step, state, places)]
        : [binsTable(place, state, true), calibrationPlot(place, state, "dots")],
  };
}

/** `right` are the rows that meet a goal, and `worked` is a curve as the student should have drawn it.
 * @param {LessonData} lesson @param {Step} step @param {number} index @param {LabState} state */
export function onPaper({ board }, step, index, state) {
  const task = step.paper.task ?? step.task;
  if (board) return { step, task, evidence: [paperBoard(board, step)], right: [], worked: [], credit: null };

  const { evidence, right, worked } = fromTheLab(step, task, index, state);
  const picture = task?.conceal.includes("picture") ? null : step.picture;
  const figure =
    picture &&
    el("figure", {}, el("figcaption", {}, markup(picture.caption)), pictured(picture, step, state));
  const { story } = /** @type {LabVariant} */ (state.tables.variantAt(step.place.settings));
  return {
    step,
    task,
    evidence: [figure, ...evidence],
    right,
    worked,
    credit: state.data.stories[story].credit,
  };
}

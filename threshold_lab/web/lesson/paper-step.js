// One step on paper: what stands in for the lab and the picture, so that its question can be answered.

import { el, markup } from "../core/dom.js";
import { decimal, written } from "../core/format.js";
import { CURVES } from "../lab/curve-drawing.js";
import { paperBoard } from "../multiclass/stage.js";
import { kindOf } from "../tasks/kinds/index.js";
import { calibrationPlot, costPlot, curvePlot, dots, tuningPlot } from "./paper-drawings.js";
import { rowsAlongTheCurve, rowsToChooseFrom } from "./paper-rows.js";
import { binsTable, figureList, matrixTable, placeNames, placesTable, table } from "./paper-tables.js";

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
 * @param {Step} step @param {Partial<TaskOnPaper>} asked @param {number} index @param {LabState} state
 * @returns {PaperRow[]} */
function tabled({ place: opening, paper: { places: named } }, asked, index, state) {
  if (!asked.rows) return named.length ? [opening, ...named].map((place) => ({ place })) : [];
  return asked.rows({
    named,
    alongTheCurve: () => rowsAlongTheCurve(opening, state),
    toChooseFrom: (goal) => rowsToChooseFrom(goal, named, index, state),
  });
}

/** @param {Step} step @param {Task | null} task @param {number} index @param {LabState} state */
function fromTheLab(step, task, index, state) {
  const { place, scene, focus, quiet } = step;
  const [figures, glossary] = [state.figuresAt(place), state.glossaryAt(place)];
  const concealed = task?.conceal ?? [];
  /** @type {Partial<TaskOnPaper>} */
  const asked = task ? kindOf(task).paper : {};
  const { traces: traced, worked: isWorked = false, lettered } = asked;
  const isAboutTheOpening =
    step.picture?.kind !== "matrix" && (asked.isAbout?.(figures, step.paper.places) ?? true);
  const shows = (/** @type {string} */ part) => focus.includes(part) && !concealed.includes(part);
  const rows = tabled(step, asked, index, state);
  const places = rows.map((row) => row.place);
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
      rows.length > 0 && placesTable(places, state, { ...layout, working, lettered }),
      hasMatrix && isAboutTheOpening && opening(),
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

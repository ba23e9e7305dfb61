// One step on paper. Whatever the screen shows for it has a stand-in here, so that its text can be followed
// and its question answered. Each stand-in lists the parts that it replaces in `data-prints`.

import { CURVES } from "../../lab/curve-drawing.js";
import { CELLS } from "../../lab/figures.js";
import { LabState } from "../../lab/state.js";
import { kindOf } from "../../tasks/kinds/index.js";
import { letterOf } from "../../tasks/parts.js";
import { stillPicture } from "../pictures.js";
import { boardParts } from "./board.js";
import { crowd, fraction, lanes } from "./cases.js";
import { calibrationPlot, costPlot, curve, tradeOffPlot, tuningPlot } from "./plots.js";
import { rowsAlongTheControls, rowsAlongTheCurve, rowsToChooseFrom } from "./rows.js";
import { binsTable, figureLines, matrixTable, placeNames, placesTable, printing } from "./tables.js";

/**
 * @typedef {object} Sheet A step, and how much of it may be shown.
 * @property {Step} step
 * @property {LabState} state standing still where the step is drawn
 * @property {Partial<TaskOnPaper>} asked
 * @property {boolean} answered whether the answer may show, as in an article or a key
 * @property {string[]} concealed
 * @property {boolean} [isElsewhere] the state is not where the step opens, and so not where its picture is drawn
 * @property {PaperRow[]} rows the positions that are listed in place of the slider
 */

const KINDS_OF_CURVE = /** @type {const} */ (["roc", "pr"]);
const MATRIX_PARTS = ["matrix", "terms", "error_types", ...CELLS];
/** These kinds of picture hold the matrix's counts already. */
const SHOW_THE_COUNTS = ["cells", "matrix", "tree"];
const COUNTABLE = 60;
const TABLE_SCENE = ["recall", "precision", "f1"];

/** The lab as a step shows it, with nothing attached that could move it.
 * @param {LabState} lab @param {Step} step @param {Place} place @param {Settings | null} before */
function standingAt({ data, tables }, { scene, notation, focus, quiet }, place, before) {
  const state = Object.assign(new LabState(data), { tables });
  state.show({ scene, notation, focus, quiet: quiet.filter((part) => !focus.includes(part)), before });
  state.set({ rows: null, ...place });
  state.destroy();
  return state;
}

/** @param {Step} step @param {Partial<TaskOnPaper>} asked @param {number} index @param {LabState} state @returns {PaperRow[]} */
function tabled({ place: opening, paper: { places: named }, scene, focus, controls }, asked, index, state) {
  const alongTheCurve = () => rowsAlongTheCurve(opening, state);
  if (asked.rows)
    return asked.rows({
      named,
      alongTheCurve,
      toChooseFrom: (goal) => rowsToChooseFrom(goal, named, index, state),
    });
  // Trying the controls would give a prediction away.
  const tried =
    focus.includes("controls") && !asked.outcome ? rowsAlongTheControls(opening, controls ?? [], state) : [];
  const places = named.length ? [opening, ...named] : scene === "table" ? alongTheCurve() : tried;
  return places.map((place) => ({ place }));
}

/** What the screen shows above the slider. @param {Sheet} sheet @returns {(HTMLElement | false | null)[]} */
function scenery({ step, state, asked, answered, concealed }) {
  const { scene, focus, picture } = step;
  if (concealed.includes("cases")) return [];
  const cases = () =>
    state.groups.length
      ? state.groups.map((group) => lanes(state, group, state.rowOf(group.name), group.name))
      : [lanes(state)];
  /** @type {Record<string, () => (HTMLElement | false | null)[]>} */
  const scenes = {
    cost: () => [!concealed.includes("cost") && costPlot(state)],
    tuning: () => [tuningPlot(state)],
    metrics: () => [tradeOffPlot(state)],
    people: () => [!concealed.includes("matrix") && crowd(state)],
    calibration: () => [
      calibrationPlot(state, !!asked.traces && !answered),
      !!asked.worked && binsTable(state, answered),
    ],
  };
  // A few cases are always in sight on screen, so a question may ask for them to be counted.
  const canBeCounted = Number(state.figures.n) <= COUNTABLE && asked.worked && !asked.traces;
  return (
    scenes[scene]?.() ??
    (focus.includes("cases") || (!picture && (!focus.length || canBeCounted)) ? cases() : [])
  );
}

/** The listed positions, with room for the student's working or, once answered, its results. @param {Sheet} sheet */
function listing({ step, state, asked, answered, concealed, rows }) {
  const { scene, focus, task } = step;
  const { traces, worked, lettered } = asked;
  const axes = traces === "roc" || traces === "pr" ? [CURVES[traces].x, CURVES[traces].y] : [];
  const named = [...axes, ...focus, ...(asked.decidedBy ?? []), ...(scene === "table" ? TABLE_SCENE : [])];
  const wanted = task?.conceal.filter(() => answered && worked) ?? [];
  const isToBeWorkedOut = worked && !answered;
  const metrics = [...new Set([...named, ...wanted])].filter((key) => key in state.glossary.metrics);
  const columns = [...(isToBeWorkedOut ? [] : metrics), ...(scene === "cost" ? ["cost"] : [])];
  const working = axes.length ? state.glossary.axes[String(traces)] : ["Working"];
  const listed = rows.length
    ? rows
    : [{ place: { row: state.row, settings: state.settings, rows: state.rows } }];
  const node = placesTable(
    listed.map(({ place }) => place),
    state,
    {
      columns: columns.filter((key) => !concealed.includes(key)),
      withIntervals: hasIntervals(state) && !lettered,
      byGroup: state.groups.length > 0,
      concealed,
      working: isToBeWorkedOut && rows.length ? working : [],
      lettered: lettered && rows.length > 0,
      met: answered ? rows.map(({ met }) => met) : [],
    },
  );
  return printing(`${node.dataset.prints} ${scene === "table" ? scene : ""}`, node);
}

/** @param {LabState} state */
const hasIntervals = ({ data, look }) =>
  data.extras.includes("intervals") && !look.quiet.includes("intervals");

/** Whether to print the matrix where the lab stands. @param {Sheet} sheet @param {boolean} isBare nothing else is drawn */
function wantsMatrix(
  { step: { focus, scene, picture }, asked, answered, concealed, rows, isElsewhere },
  isBare,
) {
  if (concealed.includes("matrix") || (picture && SHOW_THE_COUNTS.includes(picture.kind) && !isElsewhere))
    return false;
  if (focus.some((part) => MATRIX_PARTS.includes(part))) return true;
  if (rows.length || scene === "calibration") return false;
  // On screen the matrix is always at hand, so a calculation may count on it.
  return isBare || (!answered && !!asked.worked);
}

/** The matrix and the metrics where the lab stands.
 * @param {Sheet} sheet @param {boolean} isAlone no picture, scene or curve is drawn @returns {HTMLElement[]} */
function standing(sheet, isAlone) {
  const { step, state, asked, answered, concealed, rows } = sheet;
  const { focus, quiet, paper } = step;
  const { figures, glossary } = state;
  // A goal's text speaks of where the step opens. Any other task that lists positions is about those.
  const isAboutHere = rows.length ? asked.lettered : (asked.isAbout?.(figures, paper.places) ?? true);
  if (!isAboutHere) return [];
  if (state.groups.length) {
    const opening = listing({ ...sheet, rows: [], asked: asked.lettered ? {} : asked });
    if (asked.lettered) opening.classList.replace("places", "first-place");
    return concealed.includes("matrix") ? [] : [opening];
  }

  const isToBeWorkedOut = asked.worked && !asked.lettered && !answered;
  const metrics = focus.filter(
    (key) => key in glossary.metrics && !concealed.includes(key) && !isToBeWorkedOut,
  );
  const labels = {
    terms: !quiet.includes("terms") || focus.includes("terms"),
    errorTypes: focus.includes("error_types"),
  };
  const [here] = placeNames([{ row: state.row, settings: state.settings }], state);
  const hasMatrix = wantsMatrix(sheet, (isAlone || !!sheet.isElsewhere) && !metrics.length);
  const options = { withInterval: hasIntervals(state), withCases: isAlone, at: hasMatrix ? "" : here };
  return [
    ...(hasMatrix ? [matrixTable(figures, glossary, `At ${here}`, concealed, labels)] : []),
    ...metrics.map((key) => fraction(key, figures, glossary, options)),
  ];
}

/** @param {Sheet} sheet @returns {HTMLElement[]} */
function fromTheLab(sheet) {
  const { step, state, asked, answered, concealed, rows } = sheet;
  const { focus, picture, scene } = step;
  const here = { row: state.row, settings: state.settings, rows: state.rows };
  /** @param {string} part */
  const shows = (part) => focus.includes(part) && !concealed.includes(part);
  const ringed = rows.length
    ? rows.map(({ place }, at) => ({ place, name: asked.lettered ? letterOf(at) : "" }))
    : [{ place: here }];
  const curves = KINDS_OF_CURVE.filter(
    (kind) =>
      kind === asked.traces || (!concealed.includes(kind) && (shows(kind) || shows(CURVES[kind].summary))),
  ).map((kind) => curve(kind, state, ringed, { concealed, blank: kind === asked.traces && !answered }));
  const drawn = [
    picture &&
      !concealed.includes("picture") &&
      printing("picture", stillPicture(picture, here, state, { answered: answered && !asked.outcome })),
    ...scenery(sheet),
    ...curves,
  ].filter((node) => node instanceof HTMLElement);
  /** @type {[string, string, string][]} */
  const lines = [
    ["brier", "Brier score", "brier"],
    ["baseline", "Accuracy of doing nothing", "majority_accuracy"],
  ];
  // A question about one other position is better served by its matrix than by a table of one row.
  const only = rows.length === 1 && !asked.lettered && rows[0].place;
  const there = only && {
    ...sheet,
    state: standingAt(state, step, only, null),
    asked: { worked: asked.worked },
    isElsewhere: true,
    rows: [],
  };
  return [
    ...drawn,
    ...standing(there || sheet, !drawn.length),
    ...figureLines(
      lines.filter(([part]) => shows(part) && !(part === "baseline" && scene === "cost")),
      state,
    ),
    ...(rows.length && !only ? [listing(sheet)] : []),
  ];
}

/**
 * `evidence` stands in for the screen. `right` are the listed rows that meet a goal. Once `answered`, `worked`
 * is a curve as the student should have drawn it, and `outcome` is what a prediction was about.
 * @param {LessonData} lesson @param {number} index @param {LabState} lab unused by a lesson with a board
 * @param {{ answered: boolean }} options
 */
export function onPaper({ steps, board }, index, lab, { answered }) {
  const step = steps[index];
  const task = step.paper.task ?? step.task;
  /** @type {Partial<TaskOnPaper>} */
  const asked = task ? kindOf(task).paper : {};
  // What a prediction hides is hidden until its outcome, which is drawn apart.
  const concealed = answered && !asked.outcome ? [] : (task?.conceal ?? []);
  const to = answered && asked.outcome;
  if (board) {
    const evidence = boardParts(board, step, step.place, concealed);
    const outcome = to ? boardParts(board, step, to, []) : [];
    return { step, task, evidence, outcome, right: [], worked: [], credit: null };
  }

  const state = standingAt(lab, step, step.place, null);
  const rows = tabled(step, asked, index, state);
  const sheet = { step, state, asked, answered, concealed, rows };
  const later = to && {
    ...sheet,
    state: standingAt(lab, step, to, step.place.settings),
    asked: {},
    concealed: [],
    rows: [],
  };
  const evidence = fromTheLab(sheet);
  const names = placeNames(
    rows.map(({ place }) => place),
    state,
  );
  return {
    step,
    task,
    evidence,
    outcome: later ? fromTheLab(later) : [],
    outcomeAt: to && placeNames([step.place, to], state)[1],
    right: names.flatMap((name, at) => (rows[at].met ? [{ at, name }] : [])),
    worked: answered && asked.traces ? evidence : [],
    credit: state.data.stories[state.variant.story].credit,
  };
}

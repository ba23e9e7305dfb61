// All that a task asks of the lab: its position as an answer, and watching the learner move it.

import { el, markup } from "../core/dom.js";
import { fill } from "../lab/figures.js";
import { gradePlace, placeAnswered, verdictOf } from "./grade.js";

/** @typedef {import("../lab/state.js").LabState} LabState */

const GLIDE_MS = 900;
const TRACE_MS = 2500;
const TRACED_ENOUGH = 0.95;

/** Feedback is about the position that was checked, so its figures must not follow the slider.
 * @param {Html} html @param {LabState | undefined} state @param {Figures} [figures] @returns {Html} */
export function frozen(html, state, figures = state?.figures) {
  const node = el("div", {}, markup(html));
  if (state && figures) fill(node, figures, state.glossary);
  for (const figure of node.querySelectorAll("[data-live]")) figure.removeAttribute("data-live");
  return node.innerHTML;
}

/** With a threshold for each group, the key counts through every combination of their rows.
 * @param {FindTask} task @param {LabState} state @param {Place} place */
function gradeGoal(task, state, { row, rows, settings }) {
  const position = task.groups.reduce((at, group) => at * (state.lastRow + 1) + (rows?.[group] ?? row), 0);
  const isSplitUnasked = !task.groups.length && Object.values(rows ?? {}).some((own) => own !== row);
  return gradePlace(
    task,
    isSplitUnasked ? "split" : state.keyOf(settings),
    task.groups.length ? position : row,
  );
}

/** @param {FindTask} task @param {LabState} state */
export const meetsGoal = (task, state) => gradeGoal(task, state, state).outcome === "right";

/** The lab is the input. @param {FindTask | OpenTask | TraceTask} task @param {LabState} state @returns {import("./inputs.js").Inputs} */
export function labInputs(task, state) {
  const { labels } = state.data.stops;
  /** @param {Place} place */
  function gradeAt(place) {
    if (task.kind !== "find") return verdictOf(task.kind === "open" ? "noted" : "right");
    const verdict = gradeGoal(task, state, place);
    return { ...verdict, message: frozen(verdict.message, state, state.figuresAt(place)) };
  }
  return {
    node: null,
    grade: () => gradeAt(state),
    answer() {
      const settings = new URLSearchParams(state.inForce(state.settings));
      for (const [group, row] of Object.entries(state.rows ?? {})) settings.set(`t.${group}`, labels[row]);
      return [labels[state.row], String(settings)];
    },
    restore(answer) {
      const { t, ...saved } = placeAnswered(answer);
      const own = Object.entries(saved).filter(([name]) => name.startsWith("t."));
      const rows = own.length
        ? Object.fromEntries(own.map(([name, at]) => [name.slice(2), labels.indexOf(at)]))
        : null;
      const place = { row: labels.indexOf(t), rows, settings: { ...state.settings, ...saved } };
      const isKnown = [place.row, ...Object.values(rows ?? {})].every((row) => row >= 0);
      if (!isKnown || !state.tables.variantAt(place.settings)) return verdictOf("unread");
      const verdict = gradeAt(place);
      const said = rows
        ? `Your thresholds were ${own.map(([name, at]) => `${at} for ${name.slice(2)}`).join(" and ")}. `
        : `Your threshold was ${t}. `;
      return {
        ...verdict,
        message: (task.kind === "trace" ? "" : el("span", {}, said).outerHTML) + verdict.message,
      };
    },
    solve: () => "",
    lock() {},
  };
}

const paced = (/** @type {number} */ duration) =>
  matchMedia("(prefers-reduced-motion)").matches ? 1 : duration;

/** @param {LabState} state @param {Place} place */
export function travelTo(state, { row, rows = null, settings }) {
  state.set(rows ? { row, rows, settings } : { rows, settings });
  if (!rows) state.glide(row, paced(GLIDE_MS));
}

/** One place at which the goal is met, unless the solution names it itself. @param {FindTask} task @param {LabState} state @returns {Html} */
export function whereMet({ best, groups, opening, solution }, { data: { stops, controls } }) {
  if (groups.length || solution.includes(stops.labels[best.row])) return "";
  const moved = controls.flatMap(({ name, label, options }) => {
    const option = options.find(({ value }) => value === best.settings[name] && value !== opening[name]);
    return option ? [`, with “${label}” at “${option.label}”`] : [];
  });
  return el("span", {}, `Threshold ${stops.labels[best.row]}`, moved, ".").innerHTML;
}

/** Take the lab to where the task's answer can be seen. @param {LabState} state @param {Task} task */
export function showAnswer(state, task) {
  if (task.kind === "find") travelTo(state, task.best);
  if (task.kind === "predict" && task.see) travelTo(state, task.see.to);
  if (task.kind === "trace") {
    state.set({ row: state.lastRow });
    state.glide(0, paced(TRACE_MS));
  }
}

/** Call `traced` once the curve is drawn. Returns a function that stops the watching.
 * @param {LabState} state @param {() => void} traced */
export const onTraced = (state, traced) => state.on("move", () => state.traced >= TRACED_ENOUGH && traced());

/** The slider's row; or each group's, where `like` gives them one each. @param {Place} place @param {Place} like */
const rowsOf = ({ row, rows }, like) =>
  like.rows ? Object.keys(like.rows).map((group) => rows?.[group] ?? row) : [row];

/**
 * Tell `listener` whether the lab is away from where a prediction starts, each time that changes.
 * @param {LabState} state @param {See} see @param {(away: boolean) => void} listener
 */
export function onLeaving(state, { from }, listener) {
  let away = false;
  return state.follow("move", () => {
    const now =
      String(rowsOf(state, from)) !== String(rowsOf(from, from)) ||
      state.keyOf(state.settings) !== state.keyOf(from.settings);
    if (now !== away) listener((away = now));
  });
}

/**
 * Call `arrived` once the learner has made every move that `see` asks for. A slider may overshoot, and what
 * was not asked about is put back then, so that the screen agrees with the explanation.
 * Returns a function that stops the watching.
 * @param {LabState} state @param {See} see @param {() => void} arrived
 */
export function onArrival(state, { from, to }, arrived) {
  /** @param {number} start @param {number} goal @param {number} now */
  const reached = (start, goal, now) => (now - goal) * Math.sign(goal - start) >= 0;
  const unasked = Object.entries(to.settings).filter(([name, value]) => from.settings[name] === value);

  /** @param {string} name */
  function isSet(name) {
    const values = [from, to, state].map(({ settings }) => settings[name]);
    if (values[0] === values[1]) return true;
    const knob = state.data?.controls.find((control) => control.name === name && control.slider);
    if (!knob) return values[2] === values[1];
    const [start, goal, now] = values.map((wanted) =>
      knob.options.findIndex(({ value }) => value === wanted),
    );
    return reached(start, goal, now);
  }

  function look() {
    const [starts, goals, now] = [from, to, state].map((place) => rowsOf(place, to));
    if (
      !goals.every((goal, at) => reached(starts[at], goal, now[at])) ||
      !Object.keys(to.settings).every(isSet)
    )
      return;
    stop();
    const rowsUnasked = String(starts) === String(goals);
    state.set({ ...(rowsUnasked && to), settings: Object.fromEntries(unasked) });
    arrived();
  }
  const stop = state.on("move", look);
  look();
  return stop;
}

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
  if (state && figures) fill(node, figures, state.data.glossary);
  for (const figure of node.querySelectorAll("[data-live]")) figure.removeAttribute("data-live");
  return node.innerHTML;
}

/** The lab is the input. @param {FindTask | OpenTask | TraceTask} task @param {LabState} state @returns {import("./inputs.js").Inputs} */
export function labInputs(task, state) {
  /** @param {TaskPlace} place */
  function gradeAt(place) {
    if (task.kind !== "find") return verdictOf(task.kind === "open" ? "noted" : "right");
    const verdict = gradePlace(task, state.keyOf(place.settings), place.row);
    return { ...verdict, message: frozen(verdict.message, state, state.figuresAt(place)) };
  }
  return {
    node: null,
    grade: () => gradeAt(state),
    answer() {
      const settings = new URLSearchParams(state.inForce(state.settings));
      return [state.data.stops.labels[state.row], String(settings)];
    },
    restore(answer) {
      const { t, ...saved } = placeAnswered(answer);
      const place = { row: state.data.stops.labels.indexOf(t), settings: { ...state.settings, ...saved } };
      if (place.row < 0 || !state.data.views[state.keyOf(place.settings)]) return verdictOf("unread");
      const verdict = gradeAt(place);
      const where = task.kind === "trace" ? "" : el("span", {}, `Your threshold was ${t}. `).outerHTML;
      return { ...verdict, message: where + verdict.message };
    },
    solve: () => "",
    lock() {},
  };
}

const paced = (/** @type {number} */ duration) =>
  matchMedia("(prefers-reduced-motion)").matches ? 1 : duration;

/** @param {LabState} state @param {TaskPlace} place */
export function travelTo(state, { row, settings }) {
  state.set({ settings });
  state.glide(row, paced(GLIDE_MS));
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

/**
 * Tell `listener` whether the lab is away from where a prediction starts, each time that changes.
 * @param {LabState} state @param {See} see @param {(away: boolean) => void} listener
 */
export function onLeaving(state, { from }, listener) {
  let away = false;
  return state.follow("move", () => {
    const now = state.row !== from.row || state.keyOf(state.settings) !== state.keyOf(from.settings);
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

  /** @param {Control} control */
  function isSet({ name, options, slider }) {
    const [start, goal, now] = [from, to, state].map(({ settings }) =>
      options.findIndex(({ value }) => value === settings[name]),
    );
    return slider || start === goal ? reached(start, goal, now) : now === goal;
  }

  function look() {
    if (!reached(from.row, to.row, state.row) || !state.data.controls.every(isSet)) return;
    stop();
    state.set({ row: from.row === to.row ? to.row : state.row, settings: Object.fromEntries(unasked) });
    arrived();
  }
  const stop = state.on("move", look);
  look();
  return stop;
}

import { el } from "../core/dom.js";
import { live } from "./figures.js";

/** @type {Record<string, number>} */
const KEY_STEPS = { ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1, PageDown: -10, PageUp: 10 };

/** Move the threshold for an arrow or page key. Returns whether it was one.
 * @param {import("./state.js").LabState} state @param {KeyboardEvent} event */
export function stepByKey(state, event) {
  const step = KEY_STEPS[event.key];
  if (!step || event.altKey || event.metaKey) return false;
  event.preventDefault();
  state.set({ row: state.row + step * (event.shiftKey ? 10 : 1) });
  return true;
}

/**
 * The threshold slider and the score axis under it.
 * @param {import("./state.js").LabState} state
 * @returns {HTMLElement}
 */
export function slider(state) {
  const { stops, glossary } = state.data;
  const input = el("input.range", {
    type: "range",
    "aria-label": "Threshold",
    min: stops.positions[0],
    max: stops.positions[state.lastRow],
    step: stops.step ?? "any",
    oninput() {
      const wanted = input.valueAsNumber;
      state.set({ row: state.nearest((row) => Math.abs(stops.positions[row] - wanted)) });
      input.value = stops.positions[state.row];
    },
    onkeydown: (/** @type {KeyboardEvent} */ event) => stepByKey(state, event),
    onchange: () => state.settle(),
    onpointerup: () => state.settle(),
  });
  const readout = live("b", "threshold", true);
  state.follow("move", () => {
    // An exact threshold can run to twenty digits.
    const letters = stops.labels[state.row].length;
    readout.style.fontSize = letters > 10 ? `${Math.max(0.7, 14 / letters)}em` : "";
    input.value = stops.positions[state.row];
    input.setAttribute("aria-valuetext", stops.labels[state.row]);
  });

  const ticks = stops.ticks.map(({ row, label }) =>
    el("span", { style: `left: ${100 * state.share(row)}%` }, label),
  );
  return el(
    "div.slider",
    {},
    el("div.slider-gutter", {}, el("p.slider-readout", {}, el("span", {}, "Threshold "), readout)),
    el("div.slider-track", {}, input, el("div.ticks", { "aria-hidden": "true" }, ticks)),
    el("p.slider-caption", {}, glossary.words.score + (stops.stretched ? " (axis not to scale)" : "")),
  );
}

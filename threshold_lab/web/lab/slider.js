import { el, setText } from "../core/dom.js";
import { rowAtShare, shareOfTick } from "./axis.js";
import { live } from "./figures.js";
import { shortName } from "./groups.js";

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
  const { stops } = state.data;
  const input = el("input.range", {
    type: "range",
    "aria-label": "Threshold",
    min: stops.positions[0],
    max: stops.positions[state.lastRow],
    step: (!stops.rating && stops.step) || "any",
    oninput() {
      state.set({ row: rowAtShare(stops, (input.valueAsNumber - input.min) / (input.max - input.min)) });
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
    el("span", { style: `left: ${100 * shareOfTick(stops, row)}%` }, label),
  );
  const spacing = stops.rating || ticks.length < 9 ? "div.ticks" : "div.ticks.dense";
  const caption = el("p.slider-caption");
  state.follow("move", () => {
    const isPastTheScale = stops.rating && state.row === state.lastRow;
    const remark = isPastTheScale
      ? ` (none is this ${stops.sign < 0 ? "low" : "high"})`
      : stops.stretched
        ? " (axis not to scale)"
        : "";
    setText(caption, state.glossary.words.score + remark);
  });
  return el(
    "div.slider",
    { style: `--threshold-letters: ${Math.min(11, Math.max(...stops.labels.map((label) => label.length)))}` },
    el(
      "div.slider-gutter",
      {},
      el("p.slider-readout", {}, el("span", {}, "Threshold "), readout),
      notch(state, -1),
      notch(state, 1),
      groupPicker(state),
    ),
    el("div.slider-track", {}, input, el(spacing, { "aria-hidden": "true" }, ticks)),
    caption,
  );
}

/** A finger cannot place the slider to one stop. @param {import("./state.js").LabState} state @param {1 | -1} by */
function notch(state, by) {
  const onclick = () => state.set({ row: state.row + by });
  return el(
    "button.notch",
    { type: "button", "aria-label": by > 0 ? "One notch up" : "One notch down", onclick },
    by > 0 ? "+" : "−",
  );
}

/** Says whose threshold the slider holds, when each group has its own. @param {import("./state.js").LabState} state */
function groupPicker(state) {
  const picker = el("select.group-picker", {
    "aria-label": "Group that the slider moves",
    onchange: () => state.set({ group: picker.value }),
  });
  state.follow("variant", () =>
    picker.replaceChildren(
      ...state.variant.groups.map(({ name }) =>
        el("option", { value: name }, `for ${shortName(state, name)}`),
      ),
    ),
  );
  state.follow("move", () => {
    picker.toggleAttribute("hidden", !state.rows);
    if (state.rows && picker.value !== state.group) picker.value = state.group;
  });
  return picker;
}

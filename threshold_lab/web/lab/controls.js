// The two kinds of switch: a row of radio buttons, and a slider over a list.

import { el, uniqueId } from "../core/dom.js";

/** @typedef {{ value: string, label: string }} Choice */

/** A row of radio buttons. @param {string} label @param {Choice[]} options @param {(value: string) => void} onPick */
export function segmented(label, options, onPick) {
  const [name, id] = [uniqueId(), uniqueId()];
  /** @type {HTMLInputElement[]} */
  const inputs = options.map(({ value }) =>
    el("input", { type: "radio", name, value, onchange: () => onPick(value) }),
  );
  const choices = options.map((option, index) =>
    el("label", {}, inputs[index], el("span", {}, option.label)),
  );
  return {
    node: el(
      "div.control",
      { role: "radiogroup", "aria-labelledby": id },
      el("span.control-name", { id }, label),
      el("div.segments", {}, choices),
    ),
    inputs,
    select: (/** @type {string} */ value) =>
      inputs.forEach((input) => (input.checked = input.value === value)),
  };
}

/** A slider over a list of options. @param {string} label @param {Choice[]} options @param {(value: string) => void} onPick */
export function stepped(label, options, onPick) {
  const input = el("input.range", {
    type: "range",
    "aria-label": label,
    min: 0,
    max: options.length - 1,
    oninput: () => onPick(options[input.valueAsNumber].value),
  });
  const widest = Math.max(...options.map((option) => option.label.length));
  const readout = el("b", { style: `min-width: ${widest}ch` });
  return {
    node: el("div.control", {}, el("span.control-name", {}, label), input, readout),
    inputs: /** @type {HTMLInputElement[]} */ ([input]),
    select(/** @type {string} */ value) {
      input.value = options.findIndex((option) => option.value === value);
      readout.textContent = options[input.valueAsNumber].label;
      input.setAttribute("aria-valuetext", readout.textContent);
    },
  };
}

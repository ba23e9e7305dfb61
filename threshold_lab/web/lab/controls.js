// The lab's switches besides the threshold.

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

/** @param {import("./state.js").LabState} state */
export function controls(state) {
  /** @type {(step: string) => boolean} */
  let isOpen = () => true;
  const built = state.data.controls.map((control) => {
    const pick = (/** @type {string} */ value) => state.set({ settings: { [control.name]: value } });
    return { control, ...(control.slider ? stepped : segmented)(control.label, control.options, pick) };
  });

  function refresh() {
    const inForce = state.inForce(state.settings);
    for (const { control, node, inputs, select } of built) {
      select(state.settings[control.name]);
      node.classList.toggle("idle", !(control.name in inForce));
      inputs.forEach((input, index) => {
        const step = control.options[index].sealed_until;
        const sealed = !control.slider && !!step && !isOpen(step) && !input.checked;
        input.disabled = sealed || !(control.name in inForce);
        if (input.parentElement)
          input.parentElement.title = sealed ? "Sealed until you have made your choice" : "";
      });
    }
  }
  state.follow("view", refresh);

  return {
    node:
      built.length > 0 &&
      el(
        "div.controls",
        { "data-part": "controls" },
        built.map(({ node }) => node),
      ),
    /** @param {(step: string) => boolean} isDone says whether the step that seals an option is done */
    unseal(isDone) {
      isOpen = isDone;
      refresh();
    },
  };
}

// "Show everything", which wakes all that a step keeps quiet. The choice holds for every lesson.

import { el } from "../core/dom.js";
import { kept } from "../core/kept.js";

const choice = kept("localStorage", "show-everything", false);

/** @param {() => void} onChange @returns {{ node: HTMLElement, isOn(): boolean }} */
export function everythingSwitch(onChange) {
  let on = choice.read();
  const node = el(
    "button.toggle.spare",
    { type: "button", "aria-pressed": String(on), onclick },
    "Show everything",
  );
  function onclick() {
    choice.write((on = !on));
    node.setAttribute("aria-pressed", String(on));
    onChange();
  }
  return { node, isOn: () => on };
}

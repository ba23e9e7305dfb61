// "Show everything", which swaps a step's one subject for the full dashboard. The choice holds for every lesson.

import { el } from "../core/dom.js";
import { kept } from "../core/kept.js";

const choice = kept("localStorage", "show-everything", false);

/** @param {() => void} onChange */
export function everythingSwitch(onChange) {
  let on = choice.read();
  /** @type {HTMLElement} */
  const node = el(
    "button.toggle.everything",
    { type: "button", "aria-pressed": String(on), onclick: () => (choice.write(!on), turn(!on)) },
    "Show everything",
  );
  /** @param {boolean} to */
  function turn(to) {
    node.setAttribute("aria-pressed", String((on = to)));
    onChange();
  }
  return {
    node,
    isOn: () => on,
    query: () => ({ all: on && !node.hidden ? "1" : null }),
    /** A link turns it on for this visit, and leaves the stored choice alone. @param {Settings} query */
    restore: (query) => void (query.all === "1" && !on && turn(true)),
  };
}

// When a learner changes the cases to see what happens, the curve as it was stays behind the new one.

import { el } from "../core/dom.js";

/** Broad and pale, so that it shows even where the new curve lies right on top of it. In ems. */
export const BEFORE = { hue: "before", dash: "solid", width: 0.5 };

/** @param {import("./state.js").LabState} state @param {string} part @returns {HTMLElement} */
export function beforeKey(state, part) {
  const node = el("span.before-key", {}, "before");
  const refresh = () => (node.hidden = !state.before || state.look.quiet.includes(part));
  state.follow("variant", refresh);
  state.on("look", refresh);
  return node;
}

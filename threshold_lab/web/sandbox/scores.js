// Shape two simulated score distributions, with the whole lab beside them.

import { el } from "../core/dom.js";
import { stepped } from "../lab/controls.js";
import { mountLab } from "../lab/lab.js";

/**
 * @param {import("./page.js").SandboxData} data
 * @param {Host} host
 * @param {(changes: Settings) => void} onChange
 */
export function shapedScores(data, host, onChange) {
  const lab = mountLab(data.lab, host, "Simulated scores: two bell curves, squeezed to fit between 0 and 1.");
  lab.restoreFromAddress();

  const knobs = data.knobs.map(({ name, label, about, options, value }) => {
    const choices = options.map(([option, shown]) => ({ value: option, label: shown }));
    const knob = stepped(label, choices, (picked) => {
      knob.select(picked);
      onChange({ [name]: picked });
    });
    knob.select(value);
    return el("div.knob", {}, knob.node, el("p.muted", {}, about));
  });

  return {
    side: el(
      "div.sandbox-side",
      {},
      el(
        "p",
        {},
        "Make up a model. These sliders change its scores; the threshold only chooses where to cut them.",
      ),
      knobs,
    ),
    node: lab.node,
    update: (/** @type {import("./page.js").SandboxData} */ latest) =>
      lab.state.replace(latest.lab),
    settle: () => lab.state.settle(),
    destroy: lab.destroy,
  };
}

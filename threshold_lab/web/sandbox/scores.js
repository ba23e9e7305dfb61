// Shape two simulated score distributions, with the whole lab beside them.

import { el } from "../core/dom.js";
import { latest } from "../core/request.js";
import { stepped } from "../lab/controls.js";
import { mountLab } from "../lab/lab.js";

const CREDIT = "Simulated scores: two bell curves, squeezed to fit between 0 and 1.";

/** @param {SandboxData} data @param {Host} host */
export function shapedScores(data, host) {
  const holder = el("div.sandbox-lab");
  const ask = latest(host, "sandbox_scores", holder);
  const query = host.address.read();
  const shape = /** @type {Record<KnobName, string>} */ ({});
  /** @type {ReturnType<typeof mountLab> | undefined} */
  let lab;

  async function refresh() {
    const answer = await ask({ ...shape });
    if (!holder.isConnected) return;
    if (lab) return lab.state.replace(answer);
    lab = mountLab(answer, host, { address: host.address, credit: CREDIT });
    holder.append(lab.node);
    lab.restoreFromAddress();
  }

  const knobs = data.knobs.map(({ name, label, about, options, default: opening }) => {
    const choices = options.map(([value, shown]) => ({ value, label: shown }));
    const knob = stepped(label, choices, (picked) => {
      knob.select((shape[name] = picked));
      host.address.write({ ...shape });
      refresh();
    });
    knob.select((shape[name] = options.some(([value]) => value === query[name]) ? query[name] : opening));
    return el("div.knob", {}, knob.node, el("p.muted", {}, about));
  });
  refresh();

  const lead =
    "Make up a model. These sliders change its scores; the threshold only chooses where to cut them.";
  return {
    nodes: [el("div.sandbox-side", {}, el("p", {}, lead), knobs), holder],
    destroy() {
      lab?.state.settle();
      lab?.destroy();
    },
  };
}

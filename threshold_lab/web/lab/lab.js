// The lab: one component for every page that has a threshold.

import { readQuery, writeQuery } from "../core/address.js";
import { button, el } from "../core/dom.js";
import { written } from "../core/format.js";
import { annotate, card, spotlight } from "./cards.js";
import { downloadScores, listCases } from "./case-list.js";
import { controls } from "./controls.js";
import { curve } from "./curves.js";
import { CELLS, fill } from "./figures.js";
import { matrix } from "./matrix.js";
import { slider } from "./slider.js";
import { stage } from "./stage.js";
import { LabState } from "./state.js";

/** @typedef {ReturnType<typeof mountLab>} Lab */

/**
 * The URL follows the lab once it settles. Call `restoreFromAddress` to start from the URL.
 * @param {LabData} data
 * @param {Host} host
 * @param {import("../core/dom.js").Child} [credit] where the data came from
 */
export function mountLab(data, host, credit) {
  const state = new LabState(data);
  const { glossary } = data;
  const band = stage(state, host, () => state.settle());
  const switches = controls(state);
  const cards = data.cards.map((key) => card(key, glossary, true));
  const expected = el("small");
  const status = el("p.sr-only", { role: "status" });
  const actions = el(
    "div.lab-actions",
    {},
    state.view.complete && button("Download scores", () => downloadScores(state), "quiet"),
  );

  /** @type {HTMLElement} */
  const node = el(
    "section.lab",
    { "aria-label": "Lab", "data-extras": data.extras.join(" ") },
    el("div.toolbar", {}, band.tabs, switches.node),
    band.node,
    slider(state),
    el(
      "div.panels",
      {},
      el(
        "section.matrix-panel",
        { "data-part": "matrix" },
        el("h2.panel-title", {}, "Confusion matrix ", expected),
        matrix(glossary, { published: true, onPick: (cell) => listCases(state, cell, node) }),
      ),
      curve(state, host, "roc"),
      curve(state, host, "pr"),
    ),
    el("div.cards", {}, cards),
    el("footer.lab-footer", {}, el("p.credit", {}, credit), actions),
    status,
  );
  cards.forEach((each) => spotlight(each, node, glossary));

  state.follow("view", () => {
    expected.textContent = state.view.weights
      ? `expected counts per ${written("n", state.figures.n, glossary)}`
      : "";
    node.classList.toggle("expected", !!state.view.weights);
  });
  state.follow("move", () => {
    fill(node, state.figures, glossary);
    cards.forEach((each) => annotate(each, state.figures, glossary, data.extras));
  });
  state.on("settle", () => {
    if (!node.isConnected) return;
    writeQuery({ ...state.query(), show: band.tabs ? band.showing() : null });
    status.textContent = describe();
  });

  function describe() {
    const say = (/** @type {string} */ key) => written(key, state.figures[key], glossary);
    const open = (/** @type {string} */ key) =>
      !node.querySelector(`[data-part=${key}]`)?.closest(".concealed");
    const cells = CELLS.filter(open).map((cell) => `${say(cell)} ${glossary.words[cell]}`);
    const rates = data.cards.filter(open).map((key) => `${glossary.metrics[key].name} ${say(key)}`);
    return `Threshold ${say("threshold")}. ${[...cells, ...rates].join(", ")}.`;
  }

  /** @param {string} className @param {string[]} parts */
  function mark(className, parts) {
    for (const part of node.querySelectorAll("[data-part]")) {
      part.classList.toggle(className, parts.includes(String(part.getAttribute("data-part"))));
    }
  }

  return {
    /** @type {HTMLElement} */
    node: el("div.lab-frame", {}, node),
    state,
    /** Where a page adds its own buttons, beside "Download scores". */
    actions,
    show: band.show,
    unseal: switches.unseal,
    highlight: (/** @type {string[]} */ parts) => mark("highlighted", parts),
    conceal: (/** @type {string[]} */ parts) => mark("concealed", parts),
    restoreFromAddress() {
      const query = readQuery();
      state.restore(query);
      if (["cases", "tuning", ...data.extras].includes(query.show)) band.show(query.show);
    },
    destroy: () => state.destroy(),
  };
}

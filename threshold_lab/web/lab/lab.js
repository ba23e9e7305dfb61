// The lab: one component for every page that has a threshold. It is the stage that most lessons drive.

import { button, el, markup, setText } from "../core/dom.js";
import { written } from "../core/format.js";
import { band } from "./band.js";
import { annotate, card, dimOthers, setNotation, spotlight } from "./cards.js";
import { downloadScores, listCases } from "./case-list.js";
import { curve } from "./curves.js";
import { emphasis } from "./emphasis.js";
import { CELLS, fill, reword } from "./figures.js";
import { groupPanels } from "./groups.js";
import { matrix } from "./matrix.js";
import { panes } from "./panes.js";
import { queryOf, restore } from "./query.js";
import { slider } from "./slider.js";
import { LabState } from "./state.js";
import { toolbar } from "./toolbar.js";

/**
 * @typedef {ReturnType<typeof mountLab>} Lab
 *
 * @typedef {object} Arrangement
 * @property {Place | null} [place]
 * @property {string[]} [keep] what the learner's own choice outlasts the place in: "t", and names of controls
 * @property {string | null} [scene]
 * @property {string[] | null} [controls] the switches to offer; by default all
 * @property {string[] | null} [cards] by default all
 * @property {string | null} [notation] "story" or "textbook"
 * @property {string[] | null} [trace] of "roc", "pr" and "calibration"
 * @property {Settings | null} [before] settings whose curves stay in sight, for comparing
 */

/** Where the lab has settled, for a screen reader. @param {LabState} state @param {string[]} unspoken */
function describe({ figures, glossary, groups, look }, unspoken) {
  const cells = unspoken.includes("matrix") ? [] : CELLS.filter((cell) => !unspoken.includes(cell));
  const rates = look.cards.filter((key) => !unspoken.includes(key));
  /** @param {string} prefix */
  function sentence(prefix) {
    const say = (/** @type {string} */ key) => written(key, figures[prefix + key], glossary);
    const found = [
      ...cells.map((cell) => `${say(cell)} ${glossary.words[cell]}`),
      ...rates.map((key) => `${glossary.metrics[key].name} ${say(key)}`),
    ];
    return `Threshold ${say("threshold")}. ${unspoken.includes("groups") ? "" : found.join(", ")}.`;
  }
  return groups.length
    ? groups.map(({ name }) => `${name}: ${sentence(`${name}.`)}`).join(" ")
    : sentence("");
}

/** Where the data came from. @param {LabState} state @param {import("../core/dom.js").Child} usual */
function credits(state, usual) {
  const own = [...new Set(state.data.stories.map(({ credit }) => credit))];
  const lines = own.map((html) => el("p", {}, html === null ? usual : markup(html)));
  state.follow("variant", () => {
    const { credit } = state.data.stories[state.variant.story];
    lines.forEach((line, index) => line.classList.toggle("credit", own[index] === credit));
  });
  return el("div.credits", {}, lines);
}

/**
 * The `address` follows the lab once it settles: call `restoreFromAddress` to start from it. `credit` says
 * where the data came from, unless the population does. `details` completes a payload that was split.
 * @param {LabData} data
 * @param {Host} host
 * @param {{
 *   address?: AddressStore | null,
 *   credit?: import("../core/dom.js").Child,
 *   details?: LabDetails | Promise<LabDetails> | null,
 * }} [options]
 */
export function mountLab(data, host, { address, credit, details } = {}) {
  const state = new LabState(data);
  const ready = Promise.resolve(details).then((arrived) => void (arrived && state.addDetails(arrived)));
  const node = el("section.lab", {
    "aria-label": "Lab",
    "data-extras": data.extras.join(" "),
    style: `--cards: ${data.cards.length}`,
  });
  const [switches, tabs] = [toolbar(state), panes(state, node)];
  const cards = data.cards.map((key) => card(key, state.glossary, true));
  const [weighted, status] = [el("small"), el("p.sr-only", { role: "status" })];
  const download = button("Download scores", () => ready.then(() => downloadScores(state)), "quiet");
  /** @type {HTMLElement} */
  const actions = el("div.lab-actions", {}, download);
  /** @type {HTMLElement} */
  const footer = el("footer.lab-footer", {}, credits(state, credit), actions);
  const onPick = (/** @type {Cell} */ cell) => ready.then(() => listCases(state, cell, node));

  node.append(
    tabs.node,
    el("div.lab-top", {}, switches.node, band(state, host)),
    slider(state),
    el(
      "div.panels",
      {},
      el(
        "section.matrix-panel.panel",
        { "data-part": "matrix" },
        el("h2.panel-title", {}, "Confusion matrix ", weighted),
        matrix(state.glossary, { published: true, onPick }),
        el("p.explainer", {}, "Each case is counted once, by its truth and our decision."),
      ),
      groupPanels(state, ready),
      curve(state, host, "roc"),
      curve(state, host, "pr"),
    ),
    el(cards.length > 4 ? "div.cards.many" : "div.cards", {}, cards),
    footer,
    el("p.lab-waiting", {}, "Loading these figures…"),
    status,
  );
  cards.forEach((each) => spotlight(each, node, state.glossary));
  CELLS.forEach((cell) => dimOthers(node.querySelector(`.cell.${cell}`), node, [cell]));
  const attention = emphasis(state, node, switches);

  function writeFigures() {
    const extras = data.extras.filter((extra) => !state.look.quiet.includes(extra));
    fill(node, state.figures, state.glossary);
    if (!state.groups.length) cards.forEach((each) => annotate(each, state.figures, state.glossary, extras));
  }
  function writeWords() {
    const { variant, figures, glossary, look } = state;

    setText(weighted, variant.weighted ? "weighted counts" : "");
    download.hidden = !variant.complete;
    node.classList.toggle("expected", variant.weighted);
    node.classList.toggle("grouped", state.groups.length > 0);
    node.setAttribute("aria-busy", String(state.waiting));
    node.dataset.notation = look.notation;
    node.style.setProperty("--digits", written("n", figures.n, glossary).length + (variant.weighted ? 3 : 0));
    cards.forEach((each) => setNotation(each, figures, glossary, look.notation === "textbook"));
    reword(node, glossary);
    writeFigures();
  }
  state.follow("variant", writeWords);
  state.on("look", writeWords);
  state.on("move", writeFigures);
  state.on("settle", () => {
    if (!node.isConnected) return;
    address?.write(queryOf(state));
    status.textContent = describe(state, [...attention.asked.concealed, ...state.look.quiet]);
  });

  /** @param {string} scene */
  const show = (scene) => state.show({ scene: data.scenes.includes(scene) ? scene : "cases" });

  /** @param {Arrangement} arrangement */
  function arrange({ place, keep = [], scene, controls, cards: shown, notation, trace, before = null }) {
    if (place) {
      const settings = Object.entries(place.settings).filter(([name]) => !keep.includes(name));
      const rows = keep.includes("t") ? {} : { row: place.row, rows: place.rows ?? null };
      state.set({ ...rows, settings: Object.fromEntries(settings) });
    }

    switches.offer(controls ?? null);
    show(place?.rows ? "groups" : (scene ?? "cases"));
    state.show({ notation: notation ?? "story", cards: shown ?? data.cards, trace: trace ?? [], before });
    state.mark({ ringed: null });
  }

  return {
    /** @type {HTMLElement} */
    node: el("div.lab-frame", {}, node),
    state,
    /** Settles once the details are in. */
    ready,
    footer,
    /** Where a page adds its own buttons, beside "Download scores". */
    actions,
    arrange,
    show,
    /** @param {{ parts?: string[] | null, quiet?: string[] | null }} step */
    focus(step) {
      if (step.parts) tabs.open(step.parts);
      attention.focus(step);
    },

    conceal: attention.conceal,
    unseal: switches.unseal,
    /** A class's votes: each a threshold, or one for each group. @param {number[][]} votes @param {number[][]} [earlier] */
    marks(votes, earlier = []) {
      state.mark({ votes: [earlier, votes] });
      node.classList.toggle("voted-on", votes.length > 0);
      // A mark on a curve means nothing without its axes.
      attention.keepAwake(votes.length ? ["roc", "pr"] : []);
    },
    /** Ring the dots of two cases. @param {{ positive: number, negative: number } | null} scores */
    ring: (scores) => state.mark({ ringed: scores }),
    restoreFromAddress: () => restore(state, address?.read() ?? {}),
    destroy: () => state.destroy(),
  };
}

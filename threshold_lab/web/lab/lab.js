// The lab: one component for every page that has a threshold. It is the stage that most lessons drive.

import { button, el, markup, setText } from "../core/dom.js";
import { written } from "../core/format.js";
import { band } from "./band.js";
import { calibrationPanel } from "./calibration.js";
import { annotate, card, dimOthers, setNotation, spotlight } from "./cards.js";
import { downloadScores, listCases } from "./case-list.js";
import { curve } from "./curves.js";
import { CELLS, fill, reword } from "./figures.js";
import { groupPanels } from "./groups.js";
import { layout } from "./layout.js";
import { matrixPanel } from "./matrix-panel.js";
import { queryOf, restore } from "./query.js";
import { slider } from "./slider.js";
import { describeMove } from "./spoken.js";
import { LabState } from "./state.js";
import { toolbar } from "./toolbar.js";

/** @typedef {ReturnType<typeof mountLab>} Lab */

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
 *   scoresFile?: string,
 *   credit?: import("../core/dom.js").Child,
 *   details?: LabDetails | Promise<LabDetails> | null,
 * }} [options]
 */
export function mountLab(data, host, { address, credit, details, scoresFile = "scores.csv" } = {}) {
  const state = new LabState(data);
  const ready = Promise.resolve(details).then((arrived) => void (arrived && state.addDetails(arrived)));
  const node = el("section.stage.lab", {
    "aria-label": "Lab",
    "data-extras": data.extras.join(" "),
    style: `--cards: ${data.cards.length}`,
  });
  const switches = toolbar(state);
  const cards = data.cards.map((key) => card(key, state.glossary, true));
  const status = el("p.sr-only", { role: "status" });
  const download = button(
    "Download scores",
    () => ready.then(() => downloadScores(state, scoresFile)),
    "quiet",
  );
  /** @type {HTMLElement} */
  const actions = el("div.lab-actions", {}, download);
  /** @type {HTMLElement} */
  const footer = el("footer.lab-footer", {}, credits(state, credit), actions);
  const nodes = {
    slider: slider(state),
    matrix: matrixPanel(state, (cell) => ready.then(() => listCases(state, cell, node))),
    groups: groupPanels(state, ready),
    roc: curve(state, host, "roc"),
    pr: curve(state, host, "pr"),
    calibration: calibrationPanel(state, host),
    footer,
  };
  const parts = layout(
    state,
    host,
    node,
    { toolbar: switches, band: band(state, host), cards, nodes },
    writeWords,
  );
  actions.prepend(parts.everything.node);
  node.append(el("p.lab-waiting", {}, "Loading these figures…"), status);
  cards.forEach((each) => spotlight(each, node, state.glossary));
  for (const cell of CELLS)
    dimOthers(/** @type {HTMLElement} */ (nodes.matrix.querySelector(`.cell.${cell}`)), node, [cell]);

  function writeFigures() {
    const { figures, glossary, look, marks } = state;
    for (const root of parts.roots) if (root.parentNode) fill(root, figures, glossary, marks.concealed);
    if (state.groups.length || parts.subject().some((view) => view !== "more")) return;
    const extras = data.extras.filter((extra) => !look.quiet.includes(extra));
    cards.forEach((each) => annotate(each, figures, glossary, extras));
  }
  function writeWords() {
    const { variant, figures, glossary, look } = state;
    download.hidden = !variant.complete;
    node.classList.toggle("expected", variant.weighted);
    node.classList.toggle("grouped", state.groups.length > 0);
    node.setAttribute("aria-busy", String(state.waiting));
    node.dataset.notation = look.notation;
    node.style.setProperty("--digits", written("n", figures.n, glossary).length + (variant.weighted ? 3 : 0));
    cards.forEach((each) => setNotation(each, figures, glossary, look.notation === "textbook"));
    for (const root of parts.roots) reword(root, glossary);
    writeFigures();
  }
  parts.start();
  state.on("move", writeFigures);

  /** The notation that the step asks for, which a link need not mention. */
  let usualNotation = "story";
  function query() {
    const { notation } = state.look;
    const symbols = notation === usualNotation ? null : notation === "textbook" ? "1" : "0";
    return { ...queryOf(state), ...parts.everything.query(), symbols };
  }
  /** @param {Settings} found */
  function restoreFrom(found) {
    restore(state, found);
    if (found.symbols === "0" || found.symbols === "1")
      state.show({ notation: found.symbols === "1" ? "textbook" : "story" });
    parts.everything.restore(found);
  }
  state.on("settle", () => {
    if (!node.isConnected) return;
    address?.write(query());
    // A picture renews its own description on this same event.
    queueMicrotask(() => setText(status, describeMove(state, parts.subject(), parts.picture())));
  });

  /** @param {string} scene */
  const show = (scene) => state.show({ scene: data.scenes.includes(scene) ? scene : "cases" });

  /** @param {Arrangement} arrangement */
  function arrange({ place, scene, controls, cards: shown, notation, trace, before = null }) {
    if (place) state.set({ ...place, rows: place.rows ?? null });
    usualNotation = notation ?? "story";
    switches.offer(controls ?? null);
    show(place?.rows ? "groups" : (scene ?? "cases"));
    state.show({ notation: usualNotation, cards: shown ?? data.cards, trace: trace ?? [], before });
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
    focus: parts.focus,
    showPicture: parts.showPicture,
    conceal: parts.conceal,
    unseal: switches.unseal,
    /** A class's votes: each a threshold, or one for each group. @param {number[][]} votes @param {number[][]} [earlier] */
    marks: (votes, earlier = []) => state.mark({ votes: [earlier, votes] }),
    /** Ring the dots of two cases. @param {{ positive: number, negative: number } | null} scores */
    ring: (scores) => state.mark({ ringed: scores }),
    query,
    restore: restoreFrom,
    restoreFromAddress: () => restoreFrom(address?.read() ?? {}),
    destroy: () => state.destroy(),
  };
}

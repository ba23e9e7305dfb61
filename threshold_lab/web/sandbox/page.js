// The sandbox. Python works out every figure; this page only says what has changed.

import { readQuery, writeQuery } from "../core/address.js";
import { el, setChildren } from "../core/dom.js";
import { segmented } from "../lab/controls.js";
import { CELLS } from "../lab/figures.js";
import { typedCounts } from "./counts.js";
import { shapedScores } from "./scores.js";

/**
 * @typedef {object} SandboxData
 * @property {string} turn which request this answers
 * @property {Worked} worked
 * @property {string[]} cards
 * @property {number} largestCount
 * @property {Record<string, Record<Cell, number>>} examples
 * @property {{ name: string, label: string, about: string, options: [string, string][], value: string }[]} knobs
 * @property {LabData} lab
 */

const MODES = [
  { value: "counts", label: "Four counts" },
  { value: "scores", label: "Shape the scores" },
];
const PATIENCE_MS = 3000;
// Browsers limit how often a page may rewrite its address.
const ADDRESS_MS = 300;

/** @param {HTMLElement} root @param {SandboxData} data @param {Host} host @returns {MountedView} */
export function mount(root, data, host) {
  /** @type {Settings} */
  const wanted = Object.fromEntries([
    ...CELLS.map((cell) => [cell, String(data.worked.figures[cell])]),
    ...data.knobs.map(({ name, value }) => [name, value]),
  ]);
  let sent = JSON.stringify(wanted);
  /** The request that Python has yet to answer. @type {string | null} */
  let awaited = null;
  let [retry, addressing] = [0, 0];
  /** @type {ReturnType<typeof shapedScores> | null} */
  let scores = null;

  const late = el("p.notice.sandbox-late", { role: "status" });
  const node = el("div.sandbox");
  const head = el("header.sandbox-head", {}, el("h1", {}, "Sandbox"));
  const body = el("div.sandbox-body");
  const counts = typedCounts(data, change);
  const tabs = segmented("Show", MODES, (mode) => {
    scores?.settle();
    show(mode);
    writeQuery({ mode });
  });

  function send() {
    // A repeat keeps its turn, so that a slow answer still counts; the time makes Python hear it.
    [sent, awaited] = [JSON.stringify(wanted), awaited ?? String(performance.now())];
    host.send({ ...wanted, turn: awaited, at: Date.now() });
    node.ariaBusy = "true";
    retry = setTimeout(() => {
      late.textContent = "Waiting for the server. The figures do not show your last change yet.";
      send();
    }, PATIENCE_MS);
  }

  /** One request at a time, so that a drag never queues up behind the server. @param {Settings} changes */
  function change(changes) {
    Object.assign(wanted, changes);
    if (!awaited && JSON.stringify(wanted) !== sent) send();
    clearTimeout(addressing);
    addressing = setTimeout(() => node.isConnected && writeQuery(wanted), ADDRESS_MS);
  }

  /** @param {string} mode */
  function show(mode) {
    scores?.destroy();
    const knobs = data.knobs.map((knob) => ({ ...knob, value: wanted[knob.name] }));
    scores = mode === "scores" ? shapedScores({ ...data, knobs }, host, change) : null;
    tabs.select(mode);
    setChildren(body, scores ? [scores.side, scores.node] : counts.node);
  }

  head.append(tabs.node);
  node.append(head, body, late);
  root.append(node);
  counts.update(data);
  show(readQuery().mode === "scores" ? "scores" : "counts");

  return {
    update(/** @type {SandboxData} */ latest) {
      data = latest;
      counts.update(data);
      scores?.update(data);
      if (data.turn !== awaited) return;
      late.textContent = "";
      clearTimeout(retry);
      awaited = null;
      node.ariaBusy = "false";
      if (JSON.stringify(wanted) !== sent) send();
    },
    destroy() {
      [retry, addressing].forEach(clearTimeout);
      scores?.destroy();
    },
  };
}

// The sandbox. Python works out every figure; this page only says what has changed.

import { el, setChildren } from "../core/dom.js";
import { kept } from "../core/kept.js";
import { segmented } from "../lab/controls.js";
import { typedRates } from "./brochure.js";
import { typedCounts } from "./counts.js";
import { shapedScores } from "./scores.js";

const MODES = [
  { value: "counts", label: "Four counts" },
  { value: "brochure", label: "Three rates" },
  { value: "scores", label: "Scores" },
];

/** How the sandbox was left in this tab, for a return by the menu, whose link has no query. */
const leftAt = kept("sessionStorage", "sandbox", /** @type {Settings} */ ({}));

/** The same address, which notes each change. @param {AddressStore} address @returns {AddressStore} */
function remembered(address) {
  if (Object.keys(address.read()).every((name) => name === "embed")) address.write(leftAt.read());
  return {
    ...address,
    write(changes) {
      address.write(changes);
      const query = address.read();
      delete query.embed;
      leftAt.write(query);
    },
  };
}

/** @param {HTMLElement} root @param {SandboxData} data @param {Host} pageHost @returns {MountedPage} */
export function mount(root, data, pageHost) {
  const host = { ...pageHost, address: remembered(pageHost.address) };
  /** @type {ReturnType<typeof shapedScores> | null} */
  let scores = null;
  const body = el("div.sandbox-body");
  const tabs = segmented("Show", MODES, (mode) => {
    show(mode);
    host.address.write({ mode });
  });

  /** @param {string} mode */
  function show(mode) {
    scores?.destroy();
    scores = mode === "scores" ? shapedScores(data, host) : null;
    tabs.select(mode);
    setChildren(body, scores ? scores.nodes : (mode === "brochure" ? typedRates : typedCounts)(data, host));
  }

  root.append(el("div.sandbox", {}, el("header.sandbox-head", {}, el("h1", {}, "Sandbox"), tabs.node), body));
  show((MODES.find(({ value }) => value === host.address.read().mode) ?? MODES[0]).value);
  return { destroy: () => scores?.destroy() };
}

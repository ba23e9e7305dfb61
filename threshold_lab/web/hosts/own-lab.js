// The lab for a caller's own predictions, with their Python behind it: a notebook's kernel or a Streamlit script.

import { memoryAddress } from "../core/address.js";
import { el } from "../core/dom.js";
import { Refusal } from "../core/request.js";
import { findingsView } from "../your_data/findings.js";
import { offlineHost } from "./make-host.js";

const WAIT_MS = 3000;

/**
 * @param {import("./loader.js").Code} code
 * @param {object} python
 * @param {(settings: DecisionSettings) => Promise<string | null>} python.ask has new findings worked out. It
 *   settles with Python's refusal, or with null
 * @param {() => void} python.report tells Python where the lab stands
 * @param {string} python.lateNotice
 */
export function ownLab(code, { ask, report, lateNotice }) {
  const waiting = el("p.notice", { role: "status" });
  let unanswered = 0;
  const view = findingsView(offlineHost(code, memoryAddress()), {
    async judge(settings) {
      const late = setTimeout(() => (waiting.textContent = lateNotice), WAIT_MS);
      view.figures.toggleAttribute("data-stale", ++unanswered > 0);
      const refusal = await ask(settings);
      clearTimeout(late);
      waiting.textContent = "";
      view.figures.toggleAttribute("data-stale", --unanswered > 0);
      if (refusal) throw new Refusal(refusal);
    },
    onSettle: report,
  });
  // The lab settles only after a pause, and Python may want the threshold sooner.
  for (const event of ["keyup", "focusout"]) view.figures.addEventListener(event, report);

  /** @type {HTMLElement} */
  const root = el("div.tl.own-lab", {}, view.heading, view.warnings, view.figures, waiting, view.panels.node);
  for (const panel of root.querySelectorAll("details")) panel.open = false;
  return { root, view };
}

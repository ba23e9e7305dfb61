// The host of `threshold_lab.streamlit.lab`. It tells the script where the lab stands, but never during a drag.

import { el } from "../core/dom.js";
import { unpack } from "./loader.js";
import { ownLab } from "./own-lab.js";
import { addStylesAndFont, followTheme } from "./surroundings.js";

const CONNECTION = "data-test-connection-state";
const UNHEARD =
  "The connection is lost. The rest of this page still shows an earlier threshold, and will catch up.";

/** @param {HTMLElement} parent @param {import("./loader.js").Code} code
 * @returns {import("./streamlit-loader.js").View} */
export function createView(parent, code) {
  /** @type {(name: string, value: LabReport) => void} */
  let setStateValue = () => {};
  /** The `id` of the last report that was sent, that asked for new findings, and that Python heard. */
  let [sent, asked, heard] = [0, 0, 0];
  /** @type {((refusal: string | null) => void)[]} */
  let waiting = [];
  /** The settings that Python has, as JSON. It is null while they are being put on show. @type {string | null} */
  let agreed = null;
  /** @type {DecisionSettings} */
  let lastSent = {};
  let [edition, isDragging] = ["", false];

  /** @param {DecisionSettings} settings @param {boolean} needsFindings */
  function send(settings, needsFindings) {
    // From the clock, so that ids go on rising when a visitor leaves the page and comes back.
    sent = Math.max(sent + 1, Date.now());
    if (needsFindings) asked = sent;
    lastSent = settings;
    setStateValue("report", { id: sent, asked, settings });
    sayIfUnheard();
  }

  function report() {
    // Python's answer will bring settings of its own, so a move in the meantime does not count.
    if (agreed === null || isDragging || waiting.length || JSON.stringify(view.settings()) === agreed) return;
    agreed = JSON.stringify(view.settings());
    send(view.settings(), false);
  }

  const { root, view } = ownLab(code, {
    ask: (settings) => new Promise((resolve) => (waiting.push(resolve), send(settings, true))),
    report,
    lateNotice: "Waiting for the app. Is it busy, or has the connection been lost?",
  });
  root.classList.add("in-streamlit");

  const leaving = new AbortController();
  const { signal } = leaving;
  view.figures.addEventListener("pointerdown", () => (isDragging = true), { capture: true });
  for (const event of ["pointerup", "pointercancel"])
    addEventListener(event, () => ((isDragging = false), report()), { signal });

  // A report that is made while the connection is down is not sent when it comes back, unless it is made again.
  const unheard = root.appendChild(el("p.notice", { role: "status" }));
  const app = document.querySelector(`[${CONNECTION}]`);
  const isConnected = () => (app?.getAttribute(CONNECTION) ?? "CONNECTED") === "CONNECTED";
  function sayIfUnheard() {
    unheard.textContent = heard < sent && !isConnected() ? UNHEARD : "";
  }
  const connection = new MutationObserver(() => {
    if (heard < sent && isConnected()) send(lastSent, false);
    sayIfUnheard();
  });
  if (app) connection.observe(app, { attributeFilter: [CONNECTION] });

  return {
    destroy() {
      connection.disconnect();
      leaving.abort();
      view.destroy();
    },
    /** @param {import("./streamlit-loader.js").Component<LabElement>} component */
    async update(component) {
      const element = component.data;
      setStateValue = component.setStateValue;
      await addStylesAndFont(code);
      if (!root.isConnected) parent.append(root);
      followTheme(root, parent);
      const findings = element.edition !== edition && JSON.parse(await unpack(element.findings));
      // A server that was restarted has forgotten where the lab stands.
      if (element.heard < heard && !waiting.length) send(view.settings(), false);
      heard = element.heard;
      // The script ran before it heard the last report, and will run again.
      if (heard < sent) return;
      sent = heard;
      if (findings) {
        [edition, agreed] = [element.edition, null];
        view.show(findings);
        agreed = JSON.stringify(view.settings());
      }
      asked = element.asked;
      for (const answer of waiting) answer(element.refusal);
      waiting = [];
    },
  };
}

// Presenting: the keys of a clicker and a keyboard, and type that fills a projector without scrolling.

import { el, openDialog } from "../core/dom.js";
import { stepByKey } from "../lab/slider.js";

const SWEEP_MS = 5000;
const SMALLEST_TYPE = 0.6;

/**
 * @param {import("../lab/lab.js").Lab} lab
 * @param {{ turn(by: number): void, reveal(): void, share(): void, leave(): void }} actions
 * @returns {{ showKeys(): void, stop(): void }}
 */
export function listenToPresenter({ state, node }, actions) {
  function sweep() {
    state.set({ row: state.lastRow });
    state.glide(0, SWEEP_MS);
  }
  const toggleFullScreen = () =>
    document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  const keys = [
    { key: "PageDown", shown: "Page Down", does: "Next step", act: () => actions.turn(1) },
    { key: "PageUp", shown: "Page Up", does: "Previous step", act: () => actions.turn(-1) },
    { shown: "← →", does: "Move the threshold (with Shift, in tens)" },
    { key: "s", shown: "S", does: "Sweep the threshold from end to end", act: sweep },
    { key: "r", shown: "R", does: "Reveal the answer", act: actions.reveal },
    { key: "q", shown: "Q", does: "Share this view, with a QR code", act: actions.share },
    { key: "f", shown: "F", does: "Full screen", act: toggleFullScreen },
    { key: "?", shown: "?", does: "This list", act: showKeys },
    { key: "x", shown: "X", does: "Stop presenting", act: actions.leave },
  ];

  function showKeys() {
    const rows = keys.map(({ shown, does }) =>
      el("tr", {}, el("th", { scope: "row" }, shown), el("td", {}, does)),
    );
    openDialog(node, "Keys", el("table.table", {}, el("tbody", {}, rows)));
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    if (event.ctrlKey || event.metaKey || event.altKey || document.querySelector("dialog[open]")) return;
    const match = keys.find(({ key }) => key?.toLowerCase() === event.key.toLowerCase());
    // Arrow keys stay with a lab control that was reached by Tab, so that it can be worked too.
    const ownsArrows =
      event.target instanceof Element && event.target.matches(".control input:focus-visible") && reachedByTab;
    if (event.key === "Tab") reachedByTab = true;
    if (match?.act) {
      event.preventDefault();
      match.act();
    } else if (ownsArrows || !stepByKey(state, event)) return;
    event.stopPropagation();
  }

  let reachedByTab = false;
  const listening = new AbortController();
  addEventListener("keydown", onKey, { capture: true, signal: listening.signal });
  addEventListener("pointerdown", () => (reachedByTab = false), { signal: listening.signal });
  return { showKeys, stop: () => listening.abort() };
}

/** The largest type, up to its own, at which `box` needs no scrolling. @param {HTMLElement} box */
export function fitType(box) {
  for (let scale = 1; scale >= SMALLEST_TYPE; scale -= 0.025) {
    box.style.setProperty("--fit", String(scale));
    if (box.scrollHeight <= box.clientHeight) return;
  }
}

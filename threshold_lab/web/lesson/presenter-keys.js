// The keys of a clicker and a keyboard, while presenting.

import { el, openDialog } from "../core/dom.js";
import { stepByKey } from "../lab/slider.js";

/**
 * A key whose action is missing is not offered. `onOwnMove` hears that the presenter took hold of the lab.
 * @param {{ node: HTMLElement, state?: import("../lab/state.js").LabState }} stage
 * @param {Record<"forward" | "back" | "reveal" | "share" | "leave" | "onOwnMove", () => void>
 *   & Partial<Record<"sweep" | "openClass" | "askLine", () => void>>} actions
 */
export function listenToKeys({ state, node }, actions) {
  const toggleFullScreen = () =>
    document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  const keys = [
    {
      names: ["pagedown"],
      shown: "Page Down",
      does: "The next move: vote, reveal or go on",
      act: actions.forward,
    },
    { names: ["pageup"], shown: "Page Up", does: "Undo it", act: actions.back },
    { names: [], shown: "← →", does: "Move the threshold (with Shift, in tens)", act: actions.sweep },
    { names: ["s"], shown: "S", does: "Sweep the threshold from end to end", act: actions.sweep },
    { names: ["r"], shown: "R", does: "Reveal the answer now", act: actions.reveal },
    { names: ["c"], shown: "C", does: "Start a class, or show its code", act: actions.openClass },
    {
      // A clicker's button for a blank screen sends one of the last two.
      names: ["l", "b", "."],
      shown: "L, or a clicker's blank button",
      does: "Ask the class: where would you draw the line?",
      act: actions.askLine,
    },
    { names: ["q"], shown: "Q", does: "QR code: this view, or the class", act: actions.share },
    { names: ["f"], shown: "F", does: "Full screen", act: toggleFullScreen },
    { names: ["?"], shown: "?", does: "This list", act: show },
    { names: ["x"], shown: "X", does: "Stop presenting", act: actions.leave },
  ].filter(({ act }) => act);

  function show() {
    const rows = keys.map(({ shown, does }) =>
      el("tr", {}, el("th", { scope: "row" }, shown), el("td", {}, does)),
    );
    openDialog(node, "Keys", el("table.table", {}, el("tbody", {}, rows)));
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key === "Tab") reachedByTab = true;
    const isClicker = event.key === "PageDown" || event.key === "PageUp";
    const dialog = [...document.querySelectorAll("dialog")].findLast(({ open }) => open);
    const target = event.target instanceof Element ? event.target : document.body;
    const isTyping = target.matches("input:not([type=range], [type=radio], [type=checkbox]), select");
    if ((dialog || isTyping) && !isClicker) return;
    const act = dialog
      ? () => dialog.close()
      : keys.find(({ names }) => names.some((name) => name === event.key.toLowerCase()))?.act;
    // Arrow keys stay with a lab control that was reached by Tab, so that it can be worked too.
    const ownsArrows = reachedByTab && target.matches(".control input:focus-visible");
    if (act) {
      event.preventDefault();
      // A button held a little too long must not run through a vote to its answer.
      if (!event.repeat) act();
    } else if (state && !ownsArrows && stepByKey(state, event)) actions.onOwnMove();
    else return;
    event.stopPropagation();
  }

  let reachedByTab = false;
  const listening = new AbortController();
  const { signal } = listening;
  addEventListener("keydown", onKey, { capture: true, signal });
  addEventListener("pointerdown", () => (reachedByTab = false), { signal });
  node.addEventListener("pointerdown", actions.onOwnMove, { signal });
  return { show, stop: () => listening.abort() };
}

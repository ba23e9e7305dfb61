// On a phone the lab shows the parts in focus beside the slider, and has a tab for each part by itself.

import { el, setText } from "../core/dom.js";
import { CELLS } from "./figures.js";
import { SCENES } from "./scenes.js";

const TABS = { cases: "Cases", matrix: "Matrix", cards: "Metrics", roc: "ROC", pr: "PR", more: "More" };

/** What keeps a part company when it would stand alone. @type {Record<string, string[]>} */
const COMPANY = { matrix: ["cases"], cards: ["matrix"] };

/** @param {import("./state.js").LabState} state @param {HTMLElement} lab */
export function panes(state, lab) {
  /** The parts in focus; null where there are no steps. @type {string[] | null} */
  let parts = null;
  /** @type {string | null} */
  let picked = null;

  /** @param {string} part */
  function paneOf(part) {
    if (state.data.cards.includes(part)) return "cards";
    if (part === "groups" || CELLS.some((cell) => cell === part)) return "matrix";
    return { roc_auc: "roc", average_precision: "pr", brier: "cases", cost: "cases" }[part] ?? part;
  }

  function ofTheStep() {
    const named = [...new Set((parts ?? ["cases", "matrix", ...state.data.cards]).map(paneOf))];
    const found = named.filter((pane) => pane in TABS);
    if (!found.length) return ["cases"];
    // Groups' rates share a panel with their matrices, and two of those fill the room.
    if (state.groups.length)
      return String(found) === "cards" && Number(parts?.length) < 3 ? ["cards", "cases"] : found;
    return found.length > 1 ? found : [...found, ...(COMPANY[found[0]] ?? [])];
  }

  const home = el("button.of-the-step", { type: "button", onclick: () => pick(null) });
  const tabs = Object.entries(TABS).map(([pane, label]) =>
    el("button", { type: "button", "data-pane": pane, onclick: () => pick(pane) }, label),
  );

  /** @param {string | null} pane null for the step's own parts, which a second tap also goes back to */
  function pick(pane) {
    picked = picked === pane ? null : pane;
    show();
  }

  function show() {
    const shown = picked ? [picked] : ofTheStep();
    lab.dataset.panes = shown.join(" ");
    const curves = shown.filter((pane) => pane === "roc" || pane === "pr");
    lab.classList.toggle(
      "curve-and-cards",
      shown.length === 2 && curves.length === 1 && shown.includes("cards") && !state.groups.length,
    );
    setText(tabs[0], SCENES[state.look.scene].label);
    lab.classList.toggle("all-cards", picked === "cards" || !parts);
    setText(home, parts ? "Step" : "All");
    for (const tab of [home, ...tabs])
      tab.setAttribute("aria-pressed", String((tab.dataset.pane ?? null) === picked));
  }
  state.follow("look", show);

  return {
    /** @type {HTMLElement} */
    node: el("div.pane-tabs", { role: "group", "aria-label": "Parts of the lab" }, home, tabs),
    /** @param {string[]} inFocus */
    open(inFocus) {
      [parts, picked] = [inFocus, null];
      lab.classList.add("stepped");
      show();
    },
  };
}

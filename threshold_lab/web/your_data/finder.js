// Two ways to a threshold besides dragging: type it, or name a goal. Python answers both.

import { el } from "../core/dom.js";

const GOALS = {
  f1: "the best F1",
  youden: "the best balance (Youden)",
  recall: "recall of at least",
  precision: "precision of at least",
  cost: "the lowest cost",
};
const REMINDER =
  "Choose a threshold on validation data. Tuned on the test set, it will look better than it is.";

/** @param {string} name @param {string} value @param {string} [label] */
const box = (name, value, label) =>
  el("input.text-input", { name, value, "aria-label": label, autocomplete: "off", spellcheck: "false" });

/** @param {(request: object) => void} ask */
export function finder(ask) {
  const reply = el("b", { role: "status" });

  /** @param {string} action @param {...import("../core/dom.js").Child} fields */
  function form(action, ...fields) {
    const onsubmit = (/** @type {Event} */ event) => {
      event.preventDefault();
      reply.textContent = "Working…";
      reply.className = "";
      ask(Object.fromEntries(new FormData(node)));
    };
    const node = el("form.row", { onsubmit }, ...fields, el("button.button", { type: "submit" }, action));
    return node;
  }

  const typed = box("typed", "");
  const floor = el("label", { hidden: true }, box("floor", "90", "Floor, in per cent"), "%");
  const costs = [
    el("label", { hidden: true }, "a miss costs", box("miss", "5")),
    el("label", { hidden: true }, "a false alarm", box("alarm", "1")),
  ];
  const goal = el(
    "select.text-input",
    {
      name: "goal",
      "aria-label": "or aim for",
      onchange() {
        floor.hidden = !["recall", "precision"].includes(goal.value);
        costs.forEach((cost) => (cost.hidden = goal.value !== "cost"));
      },
    },
    Object.entries(GOALS).map(([value, label]) => el("option", { value }, label)),
  );

  return {
    node: el(
      "div.finder",
      {},
      form("Set", el("label.exact", {}, "Exact threshold", typed)),
      form("Find", el("label", {}, "or aim for", goal), floor, ...costs),
      el("p", {}, reply, " ", el("span.muted", {}, REMINDER)),
    ),
    /** @param {{ text: string, refused: boolean }} answer */
    say({ text, refused }) {
      reply.textContent = text;
      reply.className = refused ? "refused" : "";
    },
    /** @param {string} label */
    showThreshold: (label) => void (typed.placeholder = label),
  };
}

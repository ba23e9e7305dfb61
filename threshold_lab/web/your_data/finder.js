// Ways to a threshold besides dragging: type it, name a goal, or say what is at stake. Python answers each.

import { el, setText, uniqueId } from "../core/dom.js";
import { percent } from "../core/format.js";
import { labelled, panel, textBox } from "./fields.js";

/** @typedef {import("./scores.js").Scores} Scores */
/** A change of settings. A refusal is written into `reply`. @typedef {(changes: DecisionSettings, reply: HTMLElement) => void} Ask */

const GOALS = {
  f1: "the best F1",
  youden: "the best balance (Youden)",
  recall: "a floor on recall",
  precision: "a floor on precision",
  cost: "the lowest cost",
};
const REMINDER = "Choose on validation data. Tuned on the test set, a threshold looks better than it is.";

/** @param {() => void} onSubmit @param {...import("../core/dom.js").Child} content */
export function form(onSubmit, ...content) {
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    onSubmit();
  };
  // JupyterLab cancels Enter before it can submit the form.
  const onkeydown = (/** @type {KeyboardEvent} */ event) => {
    if (event.key === "Enter" && !event.isComposing && event.target instanceof HTMLInputElement)
      onsubmit(event);
  };
  return el("form", { onsubmit, onkeydown }, ...content);
}

/** @param {string} label */
export const submit = (label) => el("button.button", { type: "submit" }, label);
/** @returns {HTMLElement} */
export const refusalLine = () => el("p.refused", { role: "alert" });

/** @param {Ask} ask @param {() => boolean} askForCosts leads the user to the costs, if they are missing */
export function thresholdPanel(ask, askForCosts) {
  const [refused, reason, reminder] = [
    refusalLine(),
    el("p", { role: "status" }),
    el("p.muted", {}, REMINDER),
  ];
  const [typed, floor] = [textBox("typed"), textBox("floor", { value: "90%" })];
  const atLeast = labelled("at least", floor);
  const showFloor = () => (atLeast.hidden = !["recall", "precision"].includes(goal.value));
  const goal = el(
    "select.text-input",
    { onchange: showFloor },
    Object.entries(GOALS).map(([value, label]) => el("option", { value }, label)),
  );
  showFloor();

  function find() {
    if (goal.value !== "cost" || !askForCosts()) ask({ goal: goal.value, floor: floor.value }, refused);
  }
  const { node } = panel(
    "Where should the threshold be?",
    form(
      () => ask({ typed: typed.value, goal: null }, refused),
      labelled("Exact threshold", typed),
      submit("Set"),
    ),
    form(find, labelled("or aim for", goal), atLeast, submit("Find")),
    refused,
    reason,
    reminder,
  );
  return {
    node,
    /** @param {Scores} scores @param {DecisionSettings} settings */
    show({ lab: { state }, reason: why }, settings) {
      typed.value = "";
      if (settings.goal) goal.value = settings.goal;
      showFloor();
      reminder.hidden =
        !!settings.choose_on && !!settings.report_on && settings.choose_on !== settings.report_on;
      return () => {
        typed.placeholder = state.data.stops.labels[state.row];
        setText(reason, why() ?? "");
      };
    },
  };
}

/** @param {Ask} ask */
export function stakesPanel(ask) {
  const columns = el("datalist", { id: uniqueId() });
  const [refused, cheapest, hint] = [refusalLine(), el("p", { role: "status" }), el("p.muted")];
  const [miss, alarm] = ["miss", "alarm"].map((name) => textBox(name, { list: columns.id }));
  const prevalence = textBox("prevalence");
  /** @type {() => ThresholdGoal | null | undefined} */
  let goalNow = () => null;
  const lacking = () => [miss, alarm].find((box) => !box.value.trim());

  function apply() {
    const stakes = { miss: miss.value, alarm: alarm.value, prevalence: prevalence.value };
    // A goal holds until the user moves the threshold or names another. So does a threshold that they set,
    // when only the prevalence changes.
    const changed = (/** @type {HTMLInputElement} */ box) => box.value !== box.defaultValue;
    const onlyPrevalence = changed(prevalence) && !changed(miss) && !changed(alarm);
    const keeps = lacking() || goalNow() || onlyPrevalence;
    ask(keeps ? stakes : { ...stakes, goal: "cost", group_thresholds: null }, refused);
  }
  const { node } = panel(
    "What do mistakes cost?",
    form(
      apply,
      el("div.pair", {}, labelled("A miss costs", miss), labelled("A false alarm costs", alarm)),
      labelled("Real prevalence", prevalence),
      submit("Work it out"),
      columns,
    ),
    refused,
    cheapest,
    hint,
  );
  return {
    node,
    askForCosts() {
      const box = lacking();
      if (!box) return false;
      node.open = true;
      refused.textContent = "First say what each mistake costs.";
      box.focus();
      return true;
    },
    /** @param {Scores} scores @param {DecisionSettings} settings @param {string[]} amounts columns that could be costs */
    show({ found, model, cheapest: advice, settings: now }, settings, amounts) {
      goalNow = () => now().goal;
      columns.replaceChildren(...amounts.map((value) => el("option", { value })));
      // As defaults, these leave alone what the user is typing meanwhile.
      [miss, alarm, prevalence].forEach((box) => {
        box.defaultValue = settings[/** @type {"miss" | "alarm" | "prevalence"} */ (box.name)] ?? "";
      });
      prevalence.placeholder = `${percent(found.prevalence)}, as here`;
      hint.hidden = !!model().cheapest;
      hint.textContent =
        `A cost is a number${amounts.length ? ", or a column such as an amount" : ""}. ` +
        "Give the real prevalence if positives are rarer, or commoner, in life than here.";
      return () => {
        const held =
          (goalNow() ?? "cost") === "cost"
            ? ""
            : " Your goal still sets the threshold: to move there, aim for the lowest cost.";
        setText(cheapest, advice() ? advice() + held : "");
      };
    },
  };
}

// What the learner fills in. `task.js` puts the feedback and buttons around it.

import { el, markup, uniqueId } from "../core/dom.js";
import { gradeChoice, gradeField, verdictOf } from "./grade.js";

/**
 * @typedef {object} Inputs
 * @property {HTMLElement | null} node
 * @property {() => Verdict} grade
 * @property {() => string[]} answer what was given, to be saved
 * @property {(answer: string[]) => Verdict} restore put a saved answer back, and grade it again
 * @property {() => Html} solve show the right answer; returns any explanation that belongs to it
 * @property {() => void} lock
 *
 * @typedef {import("./grade.js").Verdict} Verdict
 */

/** @param {ChoiceTask | OpenTask} task @returns {Inputs} */
export function choiceInputs(task) {
  const name = uniqueId();
  /** @type {HTMLInputElement[]} */
  const radios = task.options.map((option) => el("input", { type: "radio", name, value: option.name }));
  const labels = task.options.map((option, index) =>
    el(
      "label.option",
      { "data-letter": String.fromCharCode(65 + index) },
      radios[index],
      el("span", {}, markup(option.text)),
    ),
  );
  const picked = () => radios.findIndex((radio) => radio.checked);
  function grade() {
    const verdict = gradeChoice(task, radios[picked()]?.value);
    labels[picked()]?.classList.add(verdict.outcome);
    return verdict;
  }
  return {
    node: el("div.options", {}, labels),
    grade,
    answer: () => [radios[picked()].value],
    restore([saved]) {
      radios.forEach((radio) => (radio.checked = radio.value === saved));
      return grade();
    },
    solve() {
      if (task.kind === "open") {
        // No option is right, so each gets its say.
        const others = labels.filter((_, at) => at !== picked());
        for (const label of others) {
          label.lastElementChild.append(el("small", {}, markup(task.options[labels.indexOf(label)].why)));
        }
        return "";
      }
      const right = task.options.findIndex((option) => option.correct);
      labels[right].classList.add("right");
      return task.options[right].why;
    },
    lock: () => radios.forEach((radio) => (radio.disabled = true)),
  };
}

/** @param {NumberTask} task @returns {Inputs} */
export function numberInputs(task) {
  const boxes = task.fields.map((field) => {
    const placeholder = field.unit === "share" ? "such as 0.25, 25% or 1/4" : null;
    const inputmode = field.unit === "count" ? "numeric" : null;
    const input = el("input.text-input", { autocomplete: "off", maxlength: 100, placeholder, inputmode });
    const hue = task.layout === "single" ? "" : `.${field.name}`;
    return { field, input, label: el(`label.field${hue}`, {}, el("span", {}, field.label), input) };
  });

  /** The verdict on all the boxes, and the first box that needs attention. */
  function mark() {
    const marked = boxes.map((box) => ({ ...box, verdict: gradeField(box.field, box.input.value) }));
    const unread = marked.find(({ verdict }) => verdict.outcome === "unread");
    // Nothing is marked until every box can be read: that would be feedback without an attempt.
    for (const { label, input, verdict } of marked) {
      label.dataset.outcome = unread ? "unread" : verdict.outcome;
      input.ariaInvalid = String(!unread && verdict.outcome === "wrong");
    }
    const faulty = unread ?? marked.find(({ verdict }) => verdict.outcome === "wrong");
    if (!faulty) return { verdict: verdictOf("right") };
    const where = boxes.length > 1 ? el("span", {}, `Look at “${faulty.field.label}”. `).outerHTML : "";
    return { verdict: { ...faulty.verdict, message: where + faulty.verdict.message }, input: faulty.input };
  }

  return {
    node: el(
      `div.fields.${task.layout}-layout`,
      {},
      task.root && el("b.tree-root", {}, task.root),
      boxes.map(({ label }) => label),
    ),
    grade() {
      const { verdict, input } = mark();
      input?.focus();
      return verdict;
    },
    answer: () => boxes.map(({ input }) => input.value),
    restore(answer) {
      boxes.forEach(({ input }, index) => (input.value = answer[index] ?? ""));
      return mark().verdict;
    },
    solve() {
      for (const { field, input, label } of boxes) {
        const wasRight = gradeField(field, input.value).outcome === "right";
        if (!wasRight) input.value = field.shown;
        label.dataset.outcome = wasRight ? "right" : "shown";
        input.ariaInvalid = "false";
      }
      return "";
    },
    lock: () => boxes.forEach(({ input }) => (input.readOnly = true)),
  };
}

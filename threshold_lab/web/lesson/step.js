// One step of a lesson: its text, picture and task, and what it does to the lab.

import { button, el, markup, pageLink } from "../core/dom.js";
import { fill } from "../lab/figures.js";
import { isStepDone, readProgress, saveAnswer } from "../progress/store.js";
import { mountTask } from "../tasks/task.js";
import { picture } from "./pictures.js";
import { openRecipe } from "./recipe.js";

/** @typedef {import("../lab/lab.js").Lab} Lab */
/** @typedef {{ node: HTMLElement, reveal(): void, destroy(): void }} ShownStep */

/** Set the lab as the step asks, but for what the step keeps from the learner. @param {Step} step @param {Lab} lab */
export function arrange({ set, keep, show }, lab) {
  lab.show(show);
  if (!set) return;
  const settings = Object.fromEntries(Object.entries(set.settings).filter(([name]) => !keep.includes(name)));
  lab.state.set({ row: keep.includes("t") ? undefined : set.row, settings });
}

/**
 * @param {LessonData} lesson
 * @param {Step} step
 * @param {Lab} lab
 * @param {{ mode: "learn" | "open" | "present", onChange: () => void }} options
 * @returns {ShownStep}
 */
export function showStep(lesson, step, lab, { mode, onChange }) {
  const key = `${lesson.slug}/${step.name}`;
  /** @type {(() => void)[]} */
  const tidyUps = [];
  const figure = step.figure && picture(step.figure, lab, (tidy) => tidyUps.push(tidy));

  /** @param {string[]} parts */
  function conceal(parts) {
    lab.conceal(parts);
    if (figure) figure.hidden = parts.includes("figure");
  }
  lab.highlight(step.highlight);
  conceal(step.task?.conceal ?? []);

  /** @param {TaskRecord} record @param {Verdict | null} verdict */
  function save(record, verdict) {
    if (step.task) saveAnswer(key, step.task, record, verdict);
    onChange();
  }
  const saving =
    mode === "present" ? { onRecord: onChange } : { record: readProgress().tasks[key], onRecord: save };
  const task =
    step.task && mountTask(step.task, { mode, lab: lab.state, onReveal: () => conceal([]), ...saving });

  const text = el("div.prose.step-text", {}, markup(step.text));
  const node = el("div.step", {}, el("h1", { tabindex: -1 }, step.title), text, figure, task?.node);
  // A worked example has figures of its own, which must not follow the slider.
  const following = [
    text,
    step.figure?.kind === "means" && figure,
    task?.node.querySelector("fieldset"),
  ].filter(Boolean);
  tidyUps.push(
    lab.state.follow("move", () =>
      following.forEach((part) => fill(part, lab.state.figures, lab.state.data.glossary)),
    ),
  );
  return {
    node,
    reveal: () => task?.reveal(),
    destroy() {
      task?.destroy();
      tidyUps.forEach((tidy) => tidy());
    },
  };
}

/** @param {LessonData} lesson @param {Lab} lab @param {Host} host @param {boolean} presenting @returns {ShownStep} */
export function showEnding(lesson, lab, host, presenting) {
  lab.highlight([]);
  lab.conceal([]);
  const progress = presenting ? null : readProgress();
  const open = lesson.steps.filter(
    (step) => progress && step.task && !isStepDone(progress, lesson.slug, step),
  );
  const takeaways = lesson.ending.takeaways.map((takeaway) => el("li", {}, markup(takeaway)));
  const node = el(
    "div.step",
    {},
    el("h1", { tabindex: -1 }, "Takeaways"),
    el("div.prose", {}, el("ul", {}, takeaways)),
    el(
      "div.row",
      {},
      button("Do it in Python", () => openRecipe(lesson, lab)),
    ),
    open.length > 0 &&
      el(
        "p.muted",
        {},
        `${open.length === 1 ? "One question is" : `${open.length} questions are`} still open: the hollow marks above lead there.`,
      ),
    !presenting &&
      !host.offline &&
      el("p.muted", {}, "Want more questions? ", pageLink(host, "a", "practice", {}, "Practise"), "."),
  );
  return { node, reveal() {}, destroy() {} };
}

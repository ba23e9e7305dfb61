// A lesson's last step: what to remember, and where to go from here.

import { button, el, markup, pageLink } from "../core/dom.js";
import { handInButton } from "../homework/hand-in.js";
import { isStepDone, readProgress } from "../progress/store.js";

/** @param {import("./player.js").Playing} playing @param {boolean} presenting @returns {import("./player.js").ShownStep} */
export function showEnding({ lesson, stage, host, details }, presenting) {
  const takeaways = [...lesson.steps.map((step) => step.takeaway), ...lesson.ending.takeaways]
    .filter(Boolean)
    .map((takeaway) => el("li", {}, markup(takeaway)));
  const { lab } = stage;
  const openRecipe = async () => lab && (await import("./recipe.js")).openRecipe(lesson, lab, await details);
  const node = el(
    "div.step",
    {},
    el("h1", { tabindex: -1 }, "Takeaways"),
    el("div.prose", {}, el("ul", {}, takeaways)),
    el(
      "div.row",
      {},
      lesson.lab && button("Do it in Python", openRecipe),
      !presenting && handInButton(lesson.outline),
    ),
    !presenting && [stillOpen(lesson), practise(host), writeIt(host), lesson.lab && inNotebook()],
  );
  return { node, reveal() {}, waiting: () => false, destroy() {} };
}

/** @param {LessonData} lesson */
function stillOpen({ slug, steps }) {
  const progress = readProgress();
  const { length } = steps.filter((step) => step.task && !isStepDone(progress, slug, step));
  const words =
    length === 1
      ? "One question is still open. Its step is not filled in on the row of steps."
      : `${length} questions are still open. Their steps are not filled in on the row of steps.`;
  return length > 0 && el("p.muted", {}, words);
}

/** @param {Host} host */
function practise(host) {
  const page = host.pages.find(({ name }) => name === "practice");
  return (
    page && el("p.muted", {}, "Want more questions? ", pageLink(host, "a", page.slug, {}, "Practise"), ".")
  );
}

/** @param {Host} host */
function writeIt(host) {
  const page = host.pages.find(({ name }) => name === "python");
  const link = page && pageLink(host, "a", page.slug, {}, "Python exercises");
  return link && el("p.muted", {}, "To write the code yourself, do the ", link, ".");
}

const inNotebook = () =>
  el(
    "p.muted",
    {},
    "If you train models in Python: in a notebook, ",
    el("code", {}, "threshold_lab.show(y_true, y_score)"),
    " opens this lab on yours.",
  );

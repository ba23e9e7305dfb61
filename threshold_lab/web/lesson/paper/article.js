// "Read this lesson": its steps as one article, with pictures, worked answers and takeaways. It stores nothing.

import { button, el, markup } from "../../core/dom.js";
import { LabState } from "../../lab/state.js";
import { kindOf } from "../../tasks/kinds/index.js";
import { onPaper } from "./step.js";

/** @param {HTMLElement[]} parts */
const evidenceOf = (parts) => parts.length > 0 && el("div.evidence", {}, parts);

/** @param {Task} task @param {ReturnType<typeof onPaper>} paper */
function workedAnswer(task, { right, outcome, outcomeAt }) {
  const { lead, key } = kindOf(task).paper;
  const answer = el(
    "div.answered",
    {},
    el("p.question", {}, lead, markup(task.question)),
    key({ right, worked: [] }),
  );
  return el(
    "div.worked-answer",
    {},
    answer,
    outcome.length > 0 && el("p.outcome", {}, "What happens", outcomeAt && ` at ${outcomeAt}`),
    evidenceOf(outcome),
  );
}

/** @param {LessonData} lesson @param {LabState} lab @param {import("../page.js").LessonLink} link @returns {HTMLElement[]} */
function sections(lesson, lab, link) {
  let lastCredit = "";
  return lesson.steps.map((step, index) => {
    const paper = onPaper(lesson, index, lab, { answered: true });
    const part = lesson.parts.find(({ steps }) => steps[0] === step.name);
    // Where the cases come from is said when they change.
    const credit = paper.credit !== lastCredit && paper.credit;
    lastCredit = paper.credit ?? "";
    return el(
      "section",
      { "data-step": step.name },
      part && el("p.part-title", {}, part.title),
      el(
        "header",
        {},
        el("h2", { tabindex: -1 }, el("span.step-number", {}, `${index + 1} `), step.title),
        link("a.screen-only", { step: step.name }, "Try this step"),
      ),
      markup(step.paper.text),
      evidenceOf(paper.evidence),
      credit && el("p.small-print", {}, markup(credit)),
      paper.task && workedAnswer(paper.task, paper),
      step.takeaway && el("p.takeaway", {}, markup(step.takeaway)),
    );
  });
}

/** @param {HTMLElement} root @param {LessonData} lesson @param {LessonDetails} details
 * @param {{ link: import("../page.js").LessonLink, at?: string }} options `at` is the step to scroll to */
export function showArticle(root, lesson, details, { link, at = "" }) {
  const lab = /** @type {LabState} */ (lesson.lab && new LabState(lesson.lab));
  if (details.lab) lab.addDetails(details.lab);
  const steps = sections(lesson, lab, link);
  /** @param {HTMLElement} section */
  function goTo(section) {
    section.scrollIntoView();
    section.querySelector("h2")?.focus({ preventScroll: true });
  }
  const contents = lesson.steps.map(({ title }, index) =>
    el(
      "li",
      {},
      button(title, () => goTo(steps[index]), "quiet"),
    ),
  );
  const takeaways = [...lesson.steps.map((step) => step.takeaway), ...lesson.ending.takeaways].filter(
    Boolean,
  );
  const toLesson = () => link("a.button.primary", {}, "Do this lesson with the slider");
  const article = el(
    "article.paper.article",
    { "data-theme": "paper" },
    el(
      "header",
      {},
      el("h1", {}, lesson.title),
      el("p.lead", {}, markup(lesson.summary)),
      el(
        "p.row.screen-only",
        {},
        toLesson(),
        button("Print", () => print()),
      ),
      el(
        "p.small-print.screen-only",
        {},
        "Every answer is shown here. Reading records nothing in your progress.",
      ),
      el("nav.screen-only", { "aria-label": "Steps" }, el("ol", {}, contents)),
    ),
    steps,
    takeaways.length > 0 &&
      el(
        "section.takeaways",
        {},
        el("h2", {}, "Takeaways"),
        el(
          "ul",
          {},
          takeaways.map((takeaway) => el("li", {}, markup(takeaway))),
        ),
      ),
    el("footer", {}, el("p.small-print", {}, markup(lesson.credit)), el("p.screen-only", {}, toLesson())),
  );
  root.replaceChildren(article);
  const index = lesson.steps.findIndex(({ name, formerly }) => name === at || formerly.includes(at));
  if (index > 0) goTo(steps[index]);
}

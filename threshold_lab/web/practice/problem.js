// One problem on show: its story and picture on one side, the question on the other.

import { button, el, markup, pageLink, setChildren } from "../core/dom.js";
import { mountTask } from "../tasks/task.js";
import { drawFigure } from "./figures.js";

/**
 * What the parts of the practice page share.
 * @typedef {object} Desk
 * @property {import("./supply.js").PracticeData} data
 * @property {Host} host
 * @property {ReturnType<typeof import("./supply.js").supply>} supply
 * @property {ReturnType<typeof import("./records.js").records>} records
 * @property {() => void} onAnswer
 * @property {() => void} turn show whatever is now current
 */

/** Links to the first steps that teach an idea. @param {Desk} desk @param {string} idea @param {number} most */
export const lessonLinks = ({ data, host }, idea, most) =>
  data.ideas[idea].taught
    .slice(0, most)
    .map(({ slug, query, title }) => pageLink(host, "a", slug, query, title));

/**
 * @param {Desk} desk
 * @param {import("./supply.js").Problem} problem
 * @param {{ where: import("../core/dom.js").Child[], exam?: boolean, onward: string, onNext: () => void, onDone?: () => void }} options
 * @returns {HTMLElement}
 */
export function showProblem(desk, problem, { where, exam = false, onward, onNext, onDone }) {
  const draw = (/** @type {any} */ figure) => figure && drawFigure(figure, desk.data.glossaries, desk.host);
  const picture = el("div.problem-figure", {}, draw(problem.figure));
  const working = el("div.problem-figure");
  const help = el("div.problem-help");
  const next = button("", onNext);

  /** @param {TaskRecord | undefined} record */
  function follow(record) {
    const done = !!record?.done;
    next.textContent = done ? onward : "Skip";
    next.className = `button ${done ? "primary" : "quiet"}`;
    next.hidden = exam && !done;
    if (!record || (record.right && record.attempts === 1)) return;
    setChildren(
      help,
      // The boxes now hold the right answer, so say what was in them.
      done &&
        !record.right &&
        problem.task.kind === "number" &&
        el("p", {}, `You typed: ${record.answer.join(" · ")}`),
      el("p", {}, `“${desk.data.ideas[problem.idea].name}” will come back for review. It is taught in:`),
      el(
        "ul",
        {},
        lessonLinks(desk, problem.idea, 3).map((link) => el("li", {}, link)),
      ),
    );
  }

  const record = desk.records.of(problem);
  const task = mountTask(problem.task, {
    mode: exam ? "exam" : "learn",
    record,
    onRecord(latest) {
      desk.records.save(problem, latest);
      if (latest.done) onDone?.();
      follow(latest);
      desk.onAnswer();
    },
    onReveal() {
      // A fuller copy of the question's picture takes its place.
      const place = problem.worked?.kind === problem.figure?.kind ? picture : working;
      if (problem.worked) setChildren(place, draw(problem.worked));
    },
  });
  follow(record);

  return el(
    "section.problem",
    { "data-problem": problem.name, "data-idea": problem.idea },
    el(
      "div.problem-story",
      {},
      el("p.problem-where", {}, where),
      el("h2", { tabindex: -1 }, problem.title),
      el("p.problem-text", {}, markup(problem.story)),
      picture,
    ),
    el("div.problem-task", {}, task.node, el("div.problem-turn", {}, help, next)),
    working,
  );
}

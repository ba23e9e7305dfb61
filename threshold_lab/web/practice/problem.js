// One problem on show: its story and picture on one side, the question on the other.

import { button, el, markup, pageLink, setChildren } from "../core/dom.js";
import { readProgress, saveAnswer } from "../progress/store.js";
import { kindOf } from "../tasks/kinds/index.js";
import { stillHolding } from "../tasks/record.js";
import { mountTask } from "../tasks/task.js";
import { drawPicture } from "./pictures.js";

/** @typedef {import("./page.js").Desk} Desk */

/** Links to the first steps that teach an idea. @param {Desk} desk @param {string} idea @param {number} most */
export const lessonLinks = ({ data, host }, idea, most) =>
  (data.alone ? [] : (data.ideas[idea]?.steps ?? []))
    .slice(0, most)
    .map(({ slug, step, title }) => pageLink(host, "a", slug, { step }, title));

/** What is saved under `key`, if it answers this problem. @param {string} key @param {Problem} problem */
export function recordFor(key, { task }) {
  const record = readProgress().tasks[key];
  return (record && stillHolding(task, record)) ?? undefined;
}

/**
 * @typedef {object} ProblemOptions
 * @property {string} key where its answers are saved
 * @property {import("../core/dom.js").Child[]} where
 * @property {string} onward
 * @property {() => void} onNext
 * @property {boolean} [exam]
 * @property {() => void} [onAnswer]
 * @property {() => HTMLElement | null} [detour] another way on, offered once it is answered
 */

/** @param {Desk} desk @param {Problem} problem @param {ProblemOptions} options @returns {HTMLElement} */
export function showProblem(desk, problem, { key, where, onward, onNext, exam = false, onAnswer, detour }) {
  const draw = (/** @type {ProblemPicture | null} */ picture) =>
    picture && drawPicture(picture, desk.data.glossaries, desk.host);
  const picture = el("div.problem-picture", {}, draw(problem.picture));
  const working = el("div.problem-picture");
  const help = el("div.problem-help");
  const ways = el("div.row");

  /** @param {TaskRecord | undefined} record */
  function follow(record) {
    if (record?.done) setChildren(ways, detour?.(), button(onward, onNext, "primary"));
    else if (!exam) setChildren(ways, button("Skip", onNext, "quiet"));
    if (!record || record.first?.outcome === "right") return;
    const links = lessonLinks(desk, problem.idea, 3).map((link) => el("li", {}, link));
    // The right answer may have replaced it on screen.
    const given = record.done && !record.right && kindOf(problem.task).write(record.answer);
    setChildren(
      help,
      given && el("p", {}, `Your answer was: ${given}`),
      links.length > 0 && [el("p", {}, "This is taught in:"), el("ul", {}, links)],
    );
  }

  const record = recordFor(key, problem);
  const task = mountTask(problem.task, {
    mode: exam ? "exam" : "learn",
    record,
    onRecord(latest, verdict) {
      // A practice problem counts towards the idea that it practises, whatever the mistake.
      saveAnswer(key, problem.task, latest, verdict && { ...verdict, idea: null }, { practice: true });
      onAnswer?.();
      follow(latest);
    },
    onReveal() {
      // A fuller copy of the question's picture takes its place.
      const place = problem.worked?.kind === problem.picture?.kind ? picture : working;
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
    el("div.problem-task", {}, task.node, el("div.problem-turn", {}, help, ways)),
    working,
  );
}

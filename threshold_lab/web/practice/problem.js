// One problem on show: its story and picture on one side, the question on the other.

import { button, el, markup, pageLink, setChildren } from "../core/dom.js";
import { readProgress, recordToShow, saveAnswer } from "../progress/store.js";
import { kindOf } from "../tasks/kinds/index.js";
import { stillHolding } from "../tasks/record.js";
import { mountTask } from "../tasks/task.js";
import { drawPicture } from "./pictures.js";

/** @typedef {import("./page.js").PracticeContext} PracticeContext */

/** Links to the steps that teach a kind of problem, or else its idea.
 * @param {PracticeContext} context @param {{ idea: string, kind?: string }} problem @param {number} most */
export const lessonLinks = ({ data, host }, { idea, kind = "" }, most) =>
  (data.alone ? [] : (data.ideas[idea].by_kind[kind] ?? data.ideas[idea].steps))
    .slice(0, most)
    .map(({ slug, step, title }) => pageLink(host, "a", slug, { step }, title));

/** What is saved under `key`, if it answers this problem. @param {string} key @param {Problem} problem */
export function recordFor(key, { task }) {
  const record = recordToShow(readProgress(), [key], task.fingerprint);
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

/** @param {PracticeContext} context @param {Problem} problem @param {ProblemOptions} options @returns {HTMLElement} */
export function showProblem(
  context,
  problem,
  { key, where, onward, onNext, exam = false, onAnswer, detour },
) {
  const draw = (/** @type {ProblemPicture | null} */ picture) =>
    picture && drawPicture(picture, context.data.glossaries, context.host);
  const picture = el("div.problem-picture", {}, draw(problem.picture));
  const working = el("div.problem-picture");
  const help = el("div.problem-help");
  const ways = el("div.row");

  /** @param {TaskRecord | undefined} record */
  function follow(record) {
    if (record?.done) setChildren(ways, detour?.(), button(onward, onNext, "primary"));
    else if (!exam) setChildren(ways, button("Skip", onNext, "quiet"));
    if (!record || record.first?.outcome === "right") return;
    const links = lessonLinks(context, problem, 3).map((link) => el("li", {}, link));
    // The right answer may have replaced it on screen.
    const given = record.done && !record.right && kindOf(problem.task).write(record.answer);
    setChildren(
      help,
      given && el("p", {}, `Your answer was: ${given}`),
      links.length > 0 && [el("p", {}, "This is taught in:"), el("ul", {}, links)],
    );
  }

  /** @type {TaskRecord | undefined} */
  let record;
  function askQuestion() {
    record = recordFor(key, problem);
    const task = mountTask(problem.task, {
      mode: exam ? "exam" : "learn",
      record,
      onRecord(latest, verdict) {
        // A practice problem counts towards the idea that it practises, whatever the mistake.
        saveAnswer(key, problem.task, latest, verdict && { ...verdict, idea: null }, { practice: true });
        onAnswer?.();
        context.keepPlace();
        record = recordFor(key, problem);
        follow(record);
      },
      onReveal() {
        // A fuller copy of the question's picture takes its place.
        const place = problem.worked?.kind === problem.picture?.kind ? picture : working;
        if (problem.worked) setChildren(place, draw(problem.worked));
      },
    });
    follow(record);
    return task.node;
  }

  let question = askQuestion();
  context.onOtherTab(() => {
    if (JSON.stringify(recordFor(key, problem)) === JSON.stringify(record)) return;
    for (const part of [help, ways]) setChildren(part);
    question.replaceWith((question = askQuestion()));
  });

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
    el("div.problem-task", {}, question, el("div.problem-turn", {}, help, ways)),
    working,
  );
}

// Fixed sets and checks, as saved progress holds them.

import { answerTo } from "./store.js";

/** A check's questions go by their ideas, and a set's by their numbers.
 * @param {Pick<ProblemSet, "query" | "ideas">} set */
export const questionNames = ({ query, ideas }) =>
  ideas.map((idea, at) => {
    const turn = ideas.slice(0, at + 1).filter((other) => other === idea).length;
    return !query.check ? String(at + 1) : turn > 1 ? `${idea}.${turn}` : idea;
  });

/** The sets that have an answer in this course, with how each stands. `right` counts first tries.
 * @param {Progress} progress */
export function setsBegun(progress) {
  const all = Object.entries(progress.sets).map(([id, set]) => {
    const answers = questionNames(set).map((name) => answerTo(progress, [`${id}/${name}`]));
    const right = answers.filter((answer) => answer?.first?.outcome === "right").length;
    const done = answers.filter((answer) => answer?.done).length;
    return { ...set, id, answers, right, done, asked: answers.length };
  });
  return all.filter(({ answers }) => answers.some(Boolean));
}

/** Whether two addresses of the practice page name one set. @param {Settings} one @param {Settings} other */
export function isSameSet(one, other) {
  const plain = (/** @type {Settings} */ { check, ideas = "", n = "", seed = "" }) =>
    [check, ideas.match(/[^,\s]+/g), Number(n), seed.normalize().trim()].join("&").toLowerCase();
  return plain(one) === plain(other);
}

/** The final check that was finished last: for each question, its idea and whether it was right.
 * @param {Progress} progress @returns {{ idea: string, isRight: boolean }[] | null} */
export function lastFinalCheck(progress) {
  const last = setsBegun(progress).findLast(
    ({ query, done, asked }) => query.check && !query.n && done === asked,
  );
  if (last)
    return last.ideas.map((idea, at) => ({ idea, isRight: last.answers[at]?.first?.outcome === "right" }));
  const old = progress.check && Object.entries(progress.check);
  return old && old.map(([idea, { right, asked }]) => ({ idea, isRight: right === asked }));
}

// Small pieces that several kinds of task use: verdicts, quoted figures, lines on paper and rows of a tally.

import { el, markup } from "../core/dom.js";

export const MOST_ROWS = 5;

export const letterOf = (/** @type {number} */ index) => String.fromCharCode(65 + index);

/** Plain text as markup. @param {string} text @returns {Html} */
export const escaped = (text) => el("span", {}, text).innerHTML;

/** @param {Verdict["outcome"]} outcome @param {Partial<Diagnosis>} [diagnosis] @returns {Verdict} */
export const verdictOf = (outcome, { why = "", misconception = null, label = null, idea = null } = {}) => ({
  outcome,
  message: why,
  misconception,
  label,
  idea,
});

/** Markup with the figures that it quotes filled in. @param {Html} html @param {Record<string, string>} live */
export function filled(html, live) {
  const fragment = markup(html);
  for (const figure of fragment.querySelectorAll("[data-live]")) {
    figure.textContent = live[String(figure.getAttribute("data-live"))] ?? figure.textContent;
    figure.removeAttribute("data-live");
  }
  return fragment;
}

/** A line to write on. @param {string} label */
export const blank = (label) => el("p.blank", {}, el("span", {}, `${label}:`));

/** A task's solution in a printed key. @param {Task} task @param {string} [answer] goes first, in bold */
export const printedSolution = ({ solution }, answer) =>
  (answer || solution) && el("p", {}, answer && el("b.answer", {}, answer), " ", markup(solution));

/** @param {VoteCount[]} votes */
export const sizeOf = (votes) => votes.reduce((sum, { count }) => sum + count, 0);

/** The first vote's total, and the second's. @param {VoteCount[]} votes */
export const countsOf = (votes) =>
  [0, 1].map((which) => sizeOf(votes.filter(({ round }) => round === which)));

/** Votes with the same key go together. @param {VoteCount[]} votes @param {(answer: Answer) => unknown} keyOf */
export function gather(votes, keyOf) {
  /** @type {Map<unknown, VoteCount[]>} */
  const groups = new Map();
  for (const vote of votes) {
    const key = keyOf(vote.answer);
    if (!groups.get(key)?.push(vote)) groups.set(key, [vote]);
  }
  return [...groups.values()];
}

/** Remove the groups that must share a tally's last row. @template T @param {T[]} groups */
export const takeRest = (groups) => (groups.length > MOST_ROWS ? groups.splice(MOST_ROWS - 1) : []);

/** That last row, if it is needed. @param {VoteCount[]} votes @returns {TallyRow[]} */
export const othersRow = (votes) => (votes.length ? [{ label: "Others", counts: countsOf(votes) }] : []);

/**
 * A row for each distinct answer. Answers that read alike share one, unless they were graded differently.
 * @param {VoteCount[]} votes @param {(answer: Answer) => string} write @param {TaskVote["grade"]} grade
 * @returns {TallyRow[]}
 */
export const rowForEach = (votes, write, grade) =>
  gather(votes, (answer) => JSON.stringify([write(answer), grade(answer)])).map((members) => {
    const verdict = grade(members[0].answer);
    return {
      label: write(members[0].answer),
      counts: countsOf(members),
      ...(verdict && {
        right: verdict.outcome === "right",
        remark: verdict.label,
        misconception: verdict.misconception,
      }),
    };
  });

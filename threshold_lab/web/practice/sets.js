// Problems with an end: an instructor's fixed set, and the final check, which allows one try at each.

import { button, el } from "../core/dom.js";
import { handInButton } from "../homework/hand-in.js";
import { changeProgress, checkTotals, readProgress } from "../progress/store.js";
import { lessonLinks, recordFor, showProblem } from "./problem.js";

/**
 * @typedef {import("./page.js").Desk} Desk
 * @typedef {{ idea: string, standing: keyof typeof MARKS, head?: HTMLElement }} Line
 */

const MARKS = { right: ["✓", "Right"], wrong: ["✗", "Wrong"], open: ["○", "Not answered"] };

/** @param {Desk} desk @param {string} title @param {string} note @param {Line[]} lines @param {...import("../core/dom.js").Child} actions */
function report(desk, title, note, lines, ...actions) {
  const items = lines.map(({ idea, standing, head }) =>
    el(
      `li.${standing}`,
      { "data-idea": idea },
      el("span", { role: "img", "aria-label": MARKS[standing][1] }, MARKS[standing][0]),
      el("div", {}, head ?? el("b", {}, desk.data.ideas[idea].name), lessonLinks(desk, idea, 1)),
    ),
  );
  return el(
    "section.check-report.prose",
    {},
    el("h2", { tabindex: -1 }, title),
    el("p.muted", {}, note),
    el("div.row", {}, ...actions),
    el("ul", {}, items),
  );
}

/** Note the set in the learner's progress. If the course has changed its ideas, answers move with theirs.
 * @param {ProblemBatch} batch */
const enter = ({ id, title, query, problems }) =>
  changeProgress(({ sets, tasks }) => {
    const [before, ideas] = [sets[id]?.ideas ?? [], problems.map(({ idea }) => idea)];
    sets[id] = { title, query, ideas };
    if (String(before) === String(ideas)) return;
    const records = before.map((_, at) => tasks[`${id}/${at + 1}`]);
    before.forEach((_, at) => delete tasks[`${id}/${at + 1}`]);
    for (const [at, idea] of ideas.entries()) {
      if (records[before.indexOf(idea)]) tasks[`${id}/${at + 1}`] = records[before.indexOf(idea)];
    }
  });

/** @param {ProblemBatch} batch */
function answersTo(batch) {
  if (readProgress().sets[batch.id]) enter(batch);
  const keyAt = (/** @type {number} */ at) => `${batch.id}/${at + 1}`;
  const records = () => batch.problems.map((problem, at) => recordFor(keyAt(at), problem));
  return {
    keyAt,
    firstOpen: () => records().findIndex((record) => !record?.done),
    /** @returns {Line[]} */
    lines: () =>
      records().map((record, at) => ({
        idea: batch.problems[at].idea,
        standing: !record ? "open" : record.first?.outcome === "right" ? "right" : "wrong",
      })),
  };
}

/** @param {Desk} desk @param {PracticeQuery} query */
export async function fixedSet(desk, { problem: wanted, ...link }) {
  const batch = await desk.ask(link);
  const { problems } = batch;
  const { keyAt, firstOpen, lines } = answersTo(batch);
  const go = (/** @type {number} */ at) => desk.turn(() => show(at));

  function results() {
    const all = lines().map((line, at) => ({
      ...line,
      head: button(`${at + 1}. ${problems[at].title}`, () => go(at), "quiet"),
    }));
    const count = (/** @type {string} */ standing) => all.filter((line) => line.standing === standing).length;
    const open = firstOpen();
    return report(
      desk,
      `${count("right")} of ${all.length} right first time`,
      open < 0 ? "That is the whole set." : "Some problems are not finished yet.",
      all,
      open >= 0 && button(`Go to problem ${open + 1}`, () => go(open), "primary"),
      handInButton(desk.data.outline),
    );
  }

  /** @param {number} at */
  function show(at) {
    if (!problems[at]) return desk.show(results(), batch, { problem: "end" });
    const node = showProblem(desk, problems[at], {
      key: keyAt(at),
      where: [`Problem ${at + 1} of ${problems.length}`],
      onward: at + 1 < problems.length ? "Next problem →" : "See my results →",
      onNext: () => go(at + 1),
      onAnswer: () => enter(batch),
    });
    desk.show(node, batch, { problem: String(at + 1) });
  }
  show(wanted ? Number(wanted) - 1 : firstOpen());
}

/** @param {Desk} desk @param {NonNullable<Progress["check"]>} results @param {string} title @param {...import("../core/dom.js").Child} actions */
function checkReport(desk, results, title, ...actions) {
  const { right, asked } = checkTotals(results);
  /** @type {Line[]} */
  const lines = Object.entries(results)
    .filter(([idea]) => Object.hasOwn(desk.data.ideas, idea))
    .map(([idea, result]) => ({ idea, standing: result.right === result.asked ? "right" : "wrong" }));
  const note =
    right === asked ? "Every idea held up. Well done." : "The ideas marked ✗ are worth another look.";
  return report(desk, `${title}: ${right} of ${asked}`, note, lines, ...actions);
}

/** @param {Desk} desk @param {PracticeQuery} query @param {boolean} [begun] @returns {Promise<void>} */
export async function finalCheck(desk, { seed, check }, begun = false) {
  const batch = await desk.ask({ seed, check });
  const { problems } = batch;
  const { keyAt, firstOpen, lines } = answersTo(batch);
  const results = () =>
    Object.fromEntries(
      lines().map(({ idea, standing }) => [idea, { right: Number(standing === "right"), asked: 1 }]),
    );
  /** @param {string} label @param {number} paper @param {"primary" | "plain"} look */
  const begin = (label, paper, look) =>
    button(label, () => desk.turn(() => finalCheck(desk, { seed, check: String(paper) }, true)), look);
  const [paper, at, last] = [Number(batch.query.check), firstOpen(), readProgress().check];

  const cover = () =>
    el(
      "div.check-cover",
      {},
      el(
        "section.prose",
        {},
        el("h2", { tabindex: -1 }, "The final check"),
        el(
          "p.problem-text",
          {},
          `One question on each idea of the lessons, ${problems.length} in all. You get one try at each, and there is no clock. Have a calculator to hand, or type answers as fractions.`,
        ),
        begin("Begin the check", paper, "primary"),
      ),
      last && checkReport(desk, last, "Your last result"),
    );
  const question = () =>
    showProblem(desk, problems[at], {
      key: keyAt(at),
      where: [`Question ${at + 1} of ${problems.length} · one try`],
      exam: true,
      onward: at + 1 < problems.length ? "Next question →" : "See my results →",
      onNext: () => desk.turn(() => finalCheck(desk, { seed, check })),
      onAnswer() {
        enter(batch);
        const outcome = results();
        if (firstOpen() < 0) changeProgress((progress) => (progress.check = outcome));
      },
    });
  const ending = () =>
    checkReport(
      desk,
      results(),
      "Final check",
      handInButton(desk.data.outline),
      !desk.data.fixed && begin("Try new questions", paper + 1, "plain"),
    );
  desk.show(at < 0 ? ending() : at === 0 && !begun ? cover() : question(), batch);
}

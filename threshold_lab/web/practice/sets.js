// Problems with an end: a fixed set, and a check, which allows one try at each question.

import { button, el } from "../core/dom.js";
import { handInButton } from "../homework/hand-in.js";
import { lastFinalCheck, questionNames } from "../progress/sets.js";
import { answerTo, changeProgress, readProgress } from "../progress/store.js";
import { lessonLinks, recordFor, showProblem } from "./problem.js";

/**
 * @typedef {import("./page.js").PracticeContext} PracticeContext
 * @typedef {{ idea: string, kind?: string, result: keyof typeof MARKS, head?: HTMLElement }} Line
 */

const MARKS = { right: ["✓", "Right"], wrong: ["✗", "Wrong"], open: ["○", "Not answered"] };

const countOf = (/** @type {Line[]} */ lines) =>
  `${lines.filter(({ result }) => result === "right").length} of ${lines.length}`;

/** @param {PracticeContext} context @param {string} title @param {string} note @param {Line[]} lines @param {...import("../core/dom.js").Child} actions */
function report(context, title, note, lines, ...actions) {
  const items = lines.map((line) =>
    el(
      `li.${line.result}`,
      { "data-idea": line.idea },
      el("span", { role: "img", "aria-label": MARKS[line.result][1] }, MARKS[line.result][0]),
      el(
        "div",
        {},
        line.head ?? el("b", {}, context.data.ideas[line.idea].name),
        lessonLinks(context, line, 1),
      ),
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

/** The set as progress keeps it. @param {PracticeContext} context @param {ProblemBatch} batch @returns {ProblemSet} */
function savedSet({ data, isOwn }, { title, named, query, problems }) {
  const ideas = problems.map(({ idea }) => idea);
  if (named || !query.check) return { title, query, ideas };
  const paper = query.check === "1" ? "" : `, paper ${query.check}`;
  const set = { query: { ideas: ideas.join(), ...query }, ideas };
  // Nobody set this check, so it shares a column of the gradebook with every other student's own.
  if (!query.n && (isOwn || data.fixed))
    return { ...set, title: title + paper, address: `practice?check=${query.check}` };
  return { ...set, title: `${title} “${query.seed}”${paper}` };
}

/** @param {PracticeContext} context @param {ProblemBatch} batch */
function answersTo(context, batch) {
  const set = savedSet(context, batch);
  const keys = questionNames(set).map((name) => `${batch.id}/${name}`);
  return {
    keys,
    noteSet: () =>
      changeProgress(({ sets }) => (sets[batch.id] = { ...set, ...(!batch.named && sets[batch.id]) })),
    firstOpen: () => batch.problems.findIndex((problem, at) => !recordFor(keys[at], problem)?.done),
    /** @returns {Line[]} */
    lines() {
      const progress = readProgress();
      return batch.problems.map(({ idea, kind }, at) => {
        const answer = answerTo(progress, [keys[at]]);
        return {
          idea,
          kind,
          result: !answer ? "open" : answer.first?.outcome === "right" ? "right" : "wrong",
        };
      });
    },
  };
}

/** @param {PracticeContext} context @param {PracticeQuery} query */
export async function fixedSet(context, { problem: wanted, ...link }) {
  const batch = await context.ask(link);
  const { problems } = batch;
  const { keys, noteSet, firstOpen, lines } = answersTo(context, batch);
  const go = (/** @type {number} */ at) => context.turn(() => show(at));

  function results() {
    const all = lines().map((line, at) => ({
      ...line,
      head: button(`${at + 1}. ${problems[at].title}`, () => go(at), "quiet"),
    }));
    const open = firstOpen();
    return report(
      context,
      `${countOf(all)} right first time`,
      open < 0 ? "That is the whole set." : "Some problems are not finished yet.",
      all,
      open >= 0 && button(`Go to problem ${open + 1}`, () => go(open), "primary"),
      handInButton(context.data.outline),
    );
  }

  /** @param {number} at */
  function show(at) {
    if (!problems[at]) return context.show(results(), batch, { problem: "end" });
    const node = showProblem(context, problems[at], {
      key: keys[at],
      where: [`Problem ${at + 1} of ${problems.length}`],
      onward: at + 1 < problems.length ? "Next problem →" : "See my results →",
      onNext: () => go(at + 1),
      onAnswer: noteSet,
    });
    context.show(node, batch, { problem: String(at + 1) });
  }
  show(wanted ? Number(wanted) - 1 : firstOpen());
}

/** @param {PracticeContext} context @param {Line[]} lines @param {string} title @param {...import("../core/dom.js").Child} actions */
function checkReport(context, lines, title, ...actions) {
  const note = lines.every(({ result }) => result === "right")
    ? "Every idea held up. Well done."
    : "The ideas marked ✗ are worth another look.";
  return report(context, `${title}: ${countOf(lines)}`, note, lines, ...actions);
}

/** What a check covers, and the button that begins it. @param {PracticeContext} context @param {ProblemBatch} batch @param {HTMLElement} begin */
function checkCover(context, { title, named, query, problems, lacking }, begin) {
  const { ideas } = context.data;
  const names = [...new Set(problems.map(({ idea }) => ideas[idea].name))];
  const covers =
    query.ideas || lacking.length
      ? `${problems.length === 1 ? "One question" : `${problems.length} questions`} on: ${names.join("; ")}.`
      : `One question on each idea of the lessons, ${problems.length} in all.`;
  const rules =
    "You get one try at each, and there is no clock. Have a calculator to hand, or type answers as fractions.";
  /** @type {Line[]} */
  const last = ((!named && lastFinalCheck(readProgress())) || [])
    .filter(({ idea }) => Object.hasOwn(ideas, idea))
    .map(({ idea, isRight }) => ({ idea, result: isRight ? "right" : "wrong" }));
  return el(
    "div.check-cover",
    {},
    el(
      "section.prose",
      {},
      el("h2", { tabindex: -1 }, named ? title : "The final check"),
      el("p.problem-text", {}, `${covers} ${rules}`),
      begin,
    ),
    last.length > 0 && checkReport(context, last, "Your last result"),
  );
}

/** @param {PracticeContext} context @param {PracticeQuery} query @param {boolean} [begun] @returns {Promise<void>} */
export async function check(context, { problem: wanted, ...link }, begun = false) {
  const batch = await context.ask(link);
  const { problems } = batch;
  const { keys, noteSet, firstOpen, lines } = answersTo(context, batch);
  /** @param {string} label @param {number} paper @param {"primary" | "plain"} look */
  const begin = (label, paper, look) =>
    button(label, () => context.turn(() => check(context, { ...link, check: String(paper) }, true)), look);
  const paper = Number(batch.query.check);

  /** A question that was answered can be looked at again, but none can be skipped. @param {number} asked */
  function show(asked) {
    const open = firstOpen();
    const at = open < 0 ? asked : Math.min(asked, open);
    if (!problems[at]) {
      const again = !context.data.fixed && !batch.named && begin("Try new questions", paper + 1, "plain");
      return context.show(
        checkReport(context, lines(), batch.title, handInButton(context.data.outline), again),
        batch,
      );
    }
    const node = showProblem(context, problems[at], {
      key: keys[at],
      where: [`Question ${at + 1} of ${problems.length} · one try`],
      exam: true,
      onward: at + 1 < problems.length ? "Next question →" : "See my results →",
      onNext: () => context.turn(() => show(at + 1)),
      onAnswer: noteSet,
    });
    context.show(node, batch, { problem: String(at + 1) });
  }

  if (Number(wanted) >= 1) show(Math.floor(Number(wanted)) - 1);
  else if (begun || firstOpen() !== 0) show(problems.length);
  else context.show(checkCover(context, batch, begin("Begin the check", paper, "primary")), batch);
}

// The final check: one try at each question, then a report by idea.

import { button, el } from "../core/dom.js";
import { changeProgress, checkTotals, readProgress } from "../progress/store.js";
import { lessonLinks, showProblem } from "./problem.js";

/** @typedef {import("./problem.js").Desk} Desk */
/** @typedef {NonNullable<Progress["check"]>} Results */

/** @param {Desk} desk @param {Results} results @param {string} title @param {HTMLElement} action */
function report(desk, results, title, action) {
  const rows = Object.entries(results)
    .filter(([idea]) => Object.hasOwn(desk.data.ideas, idea))
    .map(([idea, { right, asked }]) =>
      el(
        `li.${right === asked ? "right" : "wrong"}`,
        { "data-idea": idea },
        el(
          "span",
          { role: "img", "aria-label": right === asked ? "Right" : "Wrong" },
          right === asked ? "✓" : "✗",
        ),
        el("div", {}, el("b", {}, desk.data.ideas[idea].name), lessonLinks(desk, idea, 1)),
      ),
    );
  const { right, asked } = checkTotals(results);
  return el(
    "section.check-report.prose",
    {},
    el("h2", { tabindex: -1 }, `${title}: ${right} of ${asked}`),
    el(
      "p.muted",
      {},
      right === asked
        ? "Every idea held up. Well done."
        : "Each link leads to a step that teaches the idea. Those that you missed also come back in practice.",
    ),
    el("ul", {}, rows),
    action,
  );
}

/** @param {Desk} desk @param {Settings} query */
export function finalCheck(desk, query) {
  const isPaper = (/** @type {string | undefined} */ text = "") =>
    /^[1-9]\d*$/.test(text) && Number(text) < desk.data.lastNumber;
  const lastSat = desk.records.names().findLast((name) => name.startsWith("check."));
  let paper = Number([query.check, lastSat?.split(".")[1], "1"].find(isPaper));
  let begun = false;

  /** @returns {import("./supply.js").Order} */
  const order = () => ({ part: "check", number: paper });

  /** @param {import("./supply.js").Problem[]} problems @returns {Results} */
  const resultsOf = (problems) =>
    Object.fromEntries(
      problems.map((problem) => [
        problem.idea,
        { right: Number(!!desk.records.of(problem)?.right), asked: 1 },
      ]),
    );

  /** @param {string} label @param {number} number */
  const beginButton = (label, number) =>
    button(
      label,
      () => {
        [paper, begun] = [number, true];
        desk.turn();
      },
      "primary",
    );

  /** @param {number} questions */
  function cover(questions) {
    const { check } = readProgress();
    return el(
      "div.check-cover",
      {},
      el(
        "section.prose",
        {},
        el("h2", { tabindex: -1 }, "The final check"),
        el(
          "p.problem-text",
          {},
          `${questions} questions, one on each idea of the lessons. You get one try at each, and there is no clock. Have a calculator to hand, or type answers as fractions.`,
        ),
        beginButton("Begin the check", paper),
      ),
      check && report(desk, check, "Your last result", el("span")),
    );
  }

  return {
    orders: () => [order()],
    query: () => ({ check: String(paper) }),
    show() {
      const problems = desk.supply.get(order())?.problems;
      if (!problems) return null;
      const isOpen = (/** @type {import("./supply.js").Problem} */ problem) =>
        !desk.records.of(problem)?.done;
      const index = problems.findIndex(isOpen);
      if (index < 0)
        return report(desk, resultsOf(problems), "Final check", beginButton("Try new questions", paper + 1));
      if (index === 0 && !begun) return cover(problems.length);
      return showProblem(desk, problems[index], {
        where: [`Question ${index + 1} of ${problems.length} · one try`],
        exam: true,
        onward: index + 1 < problems.length ? "Next question →" : "See my results →",
        onNext: desk.turn,
        onDone() {
          const results = resultsOf(problems);
          if (!problems.some(isOpen)) changeProgress((progress) => (progress.check = results));
        },
      });
    },
  };
}

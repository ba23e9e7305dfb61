// Under the problems: how each idea stands, and the sets that the learner has begun.

import { el, pageLink } from "../core/dom.js";
import { setsBegun } from "../progress/sets.js";
import { readProgress } from "../progress/store.js";

/** @param {PracticeData} data @param {Host} host */
export function standing({ ideas, fixed }, host) {
  const progress = readProgress();
  const taught = Object.entries(ideas).filter(([, { steps }]) => steps.length);
  const chips = taught.map(([idea, { name, steps }]) => {
    const { right = 0, review = 0 } = progress.ideas[idea] ?? {};
    const [state, note] = review ? ["due", "· review"] : right ? ["sound", `✓ ${right}`] : ["new", ""];
    const [{ slug, step }] = steps;
    return el("li", {}, pageLink(host, `a.${state}`, slug, { step }, name, " ", note && el("b", {}, note)));
  });
  const sets = setsBegun(progress).map(({ title, query, right, done, asked }) => {
    const link = pageLink(host, "a", "practice", query, title);
    return el("li", {}, link, `: ${done} of ${asked} finished, ${right} right first time`);
  });
  return [
    chips.length > 0 &&
      el("section.practice-ideas", {}, el("h2", {}, "Your ideas"), el("ul.idea-list", {}, chips)),
    !fixed &&
      sets.length > 0 &&
      el("section.practice-sets", {}, el("h2", {}, "Your sets"), el("ul", {}, sets)),
  ];
}

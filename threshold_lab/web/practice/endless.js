// A seed's problems, in order and without end. After every second one, an idea that went wrong may come back.

import { button, el } from "../core/dom.js";
import { changeProgress, readProgress } from "../progress/store.js";
import { showProblem } from "./problem.js";

const PREFIX = "practice/";
// Practice is endless, and browser storage is not.
const KEPT = 200;
const REVIEW_EVERY = 2;
const REVIEW_TURNS = [0, 1, 2];

const isPosition = (text = "") => /^[1-9]\d{0,4}$/.test(text);

const forgetOldest = () =>
  changeProgress(({ tasks, earlier }) => {
    const keys = Object.keys(tasks).filter((key) => key.startsWith(PREFIX));
    for (const key of keys.slice(0, -KEPT)) [tasks, earlier].forEach((records) => delete records[key]);
  });

/** @param {import("./page.js").PracticeContext} context @param {PracticeQuery} query */
export async function endless(context, { seed, ideas, edition, problem: wanted, review: openReview }) {
  const source = { seed, ...(edition && { edition }) };
  const series = { ...source, ...(ideas && { ideas }) };
  const prefix = `${PREFIX}${encodeURIComponent(seed.toLowerCase())}${ideas ? `:${ideas}` : ""}${edition ? `@${edition}` : ""}/`;
  /** The names of the answered problems, oldest first. */
  const answered = () =>
    Object.keys(readProgress().tasks)
      .filter((key) => key.startsWith(prefix))
      .map((key) => key.slice(prefix.length));
  const opening = [wanted, answered().findLast(isPosition)].find(isPosition) ?? "1";

  /** Reviews that were shown, so that a skipped one does not come straight back. @type {string[]} */
  const shown = [];

  /** The idea that has waited longest, and never the one just asked. @param {ProblemBatch} batch @param {Problem} asked */
  function dueReview(batch, asked) {
    const [tallies, names] = [readProgress().ideas, [...answered(), ...shown]];
    const lastReviewed = (/** @type {string} */ idea) =>
      names.findLastIndex((name) => name.startsWith(`${idea}.`));
    return batch.problems
      .map(({ idea }) => idea)
      .filter(
        (idea) => Number(asked.name) % REVIEW_EVERY === 0 && tallies[idea]?.review && idea !== asked.idea,
      )
      .sort((a, b) => lastReviewed(a) - lastReviewed(b))
      .flatMap((idea) => REVIEW_TURNS.map((turn) => ({ idea, name: `${idea}.${batch.round}.${turn}` })))
      .find(({ name }) => !names.includes(name));
  }

  /** A course that leaves out an idea leaves gaps in a seed's numbers.
   * @param {ProblemBatch} batch @param {number} position @param {string} [review] @returns {Promise<void>} */
  async function show(batch, position, review) {
    const following = () => context.ask({ ...series, problem: String(batch.next) });
    const numbered = batch.problems.find(({ name }) => Number(name) >= position);
    if (!numbered) return show(await following(), 0);
    // Ask early, so that turning the page does not wait for the server.
    if (batch.problems.slice(-3).includes(numbered))
      context.prefetch({ ...series, problem: String(batch.next) });
    const [problem] = review ? (await context.ask({ ...source, review })).problems : [numbered];
    if (review) shown.push(review);
    const due = () => (review ? undefined : dueReview(batch, numbered));
    const number = Number(numbered.name);
    /** @param {string} [name] */
    const go = (name) => context.turn(() => show(batch, name ? number : number + 1, name));
    const node = showProblem(context, problem, {
      key: prefix + problem.name,
      where: review
        ? [
            el("b.review-tag", {}, "Review"),
            ` An extra problem on “${context.data.ideas[problem.idea].name}”`,
          ]
        : [`Problem ${number}`],
      onward: "Next problem →",
      // A shared seed is the same for everyone, so there a review is offered and never slipped in.
      onNext: () => go(context.isOwn ? due()?.name : undefined),
      detour() {
        const offer = !context.isOwn && due();
        return offer ? button(`Review “${context.data.ideas[offer.idea].name}”`, () => go(offer.name)) : null;
      },
      onAnswer: forgetOldest,
    });
    context.show(node, batch, { problem: numbered.name, ...(review && { review }) });
  }

  await show(await context.ask({ ...series, problem: opening }), Number(opening), openReview);
}

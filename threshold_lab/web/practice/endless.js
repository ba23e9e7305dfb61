// The seeded set, in order. After every second problem an idea that went wrong may come back.

import { el } from "../core/dom.js";
import { readProgress } from "../progress/store.js";
import { showProblem } from "./problem.js";

const REVIEW_EVERY = 2;

/** @param {import("./problem.js").Desk} desk @param {Settings} query */
export function endless(desk, query) {
  const { batchSize, lastNumber } = desk.data;
  const isPosition = (/** @type {string} */ text) => /^[1-9]\d*$/.test(text) && Number(text) <= lastNumber;
  let position = Number(
    [query.problem, desk.records.names().findLast(isPosition), "1"].find((text) => text && isPosition(text)),
  );
  /** The name of the review problem that follows `position`, while it is on show. @type {string | null} */
  let review = query.review ?? null;

  /** @returns {import("./supply.js").Order} */
  const order = (ahead = 0) => ({ part: "batch", number: Math.ceil(position / batchSize) + ahead });

  /** The idea that has waited longest, and never the one that was just asked.
   * @param {import("./supply.js").Parcel} parcel @param {string} justAsked */
  function dueReview({ reviews }, justAsked) {
    const [{ ideas }, answered] = [readProgress(), desk.records.names()];
    const lastReviewed = (/** @type {string} */ idea) =>
      answered.findLastIndex((name) => name.startsWith(`${idea}.`));
    return reviews
      .filter(({ idea, name }) => ideas[idea]?.review > 0 && idea !== justAsked && !answered.includes(name))
      .sort((a, b) => lastReviewed(a.idea) - lastReviewed(b.idea))[0];
  }

  return {
    orders: () => [order(), order(1)],
    query: () => ({ problem: String(position), review }),
    show() {
      const parcel = desk.supply.get(order());
      if (!parcel) return null;
      const seeded = parcel.problems[(position - 1) % batchSize];
      const extra = parcel.reviews.find(({ name }) => name === review);
      review = extra?.name ?? null;
      return showProblem(desk, extra ?? seeded, {
        where: extra
          ? [el("b.review-tag", {}, "Review"), ` An extra problem on “${desk.data.ideas[extra.idea].name}”`]
          : [`Problem ${position}`],
        onward: "Next problem →",
        onNext() {
          review = (!extra && position % REVIEW_EVERY === 0 && dueReview(parcel, seeded.idea)?.name) || null;
          if (!review) position = (position % lastNumber) + 1;
          desk.turn();
        },
      });
    },
  };
}

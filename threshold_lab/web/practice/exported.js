// An export has no server to make problems, so it carries the sets that it offers.

import { Refusal } from "../core/request.js";
import { isSameSet } from "../progress/sets.js";

/** @param {ProblemBatch[]} batches @param {PracticeQuery} asked */
export function exportedBatch(batches, asked) {
  const query = /** @type {Settings} */ ({ ...asked });
  // A link that names no edition, or no ideas, means the set that has everything else in common with it.
  const found = batches.find(
    (batch) =>
      isSameSet(batch.query, { ideas: batch.query.ideas, ...query }) &&
      (!query.edition || query.edition === String(batch.edition)),
  );
  if (found) return found;
  throw new Refusal(
    "This offline copy does not have the set that the link asks for. Ask your instructor for a copy that has it. This one has:",
  );
}

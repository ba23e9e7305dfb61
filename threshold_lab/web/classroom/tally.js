// The bars of a vote, with the second beside the first.

import { el } from "../core/dom.js";
import { count } from "../core/format.js";
import { countsOf, letterOf } from "../tasks/parts.js";

const ROUNDS = ["First vote", "Second vote"];
// Labels of up to this many characters fit beside their bars.
const SHORT_LABEL = 13;

/** @param {AnswerCount[][]} tallies @returns {VoteCount[]} */
export const votesIn = (tallies) =>
  tallies.flatMap((each, round) => each.map((entry) => ({ ...entry, round })));

/** @param {TaskVote} vote @param {AnswerCount[][]} tallies @param {{ ballot: Ballot, revealed: boolean }} view */
export function tally(vote, tallies, view) {
  const { lettered } = vote;
  const groups = vote.tally(votesIn(tallies), view);
  // One vote may count in several rows.
  const totals = countsOf(votesIn(tallies));
  if (!totals.some(Boolean)) return el("p.tally.muted", {}, "Nobody voted.");
  const rounds = totals[1] ? [0, 1] : [0];
  // Bars show shares, so that the two votes compare even if fewer took part in one.
  const share = (/** @type {number} */ votes, /** @type {number} */ round) => votes / (totals[round] || 1);
  const longest = Math.max(...groups.flatMap(({ counts }) => counts.map(share)));

  /** @param {number} index @param {number} round */
  function bar(index, round) {
    const votes = groups[index].counts[round];
    return el(
      "span.tally-bar",
      { "data-tally": letterOf(index), "data-value": votes, "data-round": round + 1 },
      el("span.sr-only", {}, `${ROUNDS[round]}: `),
      el("b", {}, count(votes)),
      el("span.bar", {}, el("i", { style: `transform: scaleX(${share(votes, round) / longest})` })),
    );
  }

  const rows = groups.map(({ label, counts, right, remark }, index) =>
    el(
      right ? "li.right" : "li",
      {},
      el(
        "span.tally-label",
        {},
        lettered && el("b.tally-letter", {}, `${letterOf(index)} `),
        label,
        right && el("b", { role: "img", "aria-label": "right" }, " ✓"),
      ),
      rounds.map((round) => bar(index, round)),
      remark &&
        el("span.tally-remark", {}, `${rounds.map((round) => count(counts[round])).join(" → ")} ${remark}`),
    ),
  );
  const heads = rounds.map((round) =>
    el(
      "span",
      {},
      rounds.length > 1
        ? `${round ? "Second" : "First"}: ${count(totals[round])}`
        : `${count(totals[round])} voted`,
    ),
  );
  return el(
    lettered || groups.some(({ label }) => label.length > SHORT_LABEL) ? "div.tally" : "div.tally.in-rows",
    { style: `--rounds: ${rounds.length}` },
    el("p.tally-heads", {}, heads),
    el("ul", {}, rows),
  );
}

// What the projector shows of a round: a count while the vote is open, and then the split.

import { el } from "../core/dom.js";
import { count } from "../core/format.js";
import { voteOn } from "../tasks/kinds/index.js";
import { isOpen } from "./moves.js";
import { tally } from "./tally.js";

/**
 * @param {import("./moves.js").Moment} moment
 * @param {Task | null} task
 * @param {ProjectorNews | null} news null until the room has confirmed this moment
 * @param {boolean} hasMarks whether any vote is drawn on the lab
 * @returns {import("../core/dom.js").Child[]}
 */
export function votePanel({ phase, line }, task, news, hasMarks) {
  const asking = line
    ? [el("h2", {}, "Where would you draw the line?"), el("p", {}, "There is no right answer.")]
    : [];
  if (isOpen(phase)) return [...asking, counter(phase === "vote" ? 0 : 1, news)];
  if (!news?.ballot) return [...asking, el("p.muted", {}, "Counting the votes…")];
  const revealed = phase === "reveal";
  if (revealed && !news.voted.some(Boolean)) return [];
  const vote = voteOn(news.task);
  const wasEdited = news.task?.fingerprint !== task?.fingerprint;
  return [
    ...asking,
    wasEdited && el("p.notice", {}, "This question has been edited. The class voted on it as it was before."),
    vote.heading && el("b", {}, vote.heading),
    tally(vote, news.tallies, { ballot: news.ballot, revealed }),
    hasMarks && marksKey(vote, news),
    phase === "split" && news.voted[0] > 0 && el("p.vote-lead", {}, "Talk it over with a neighbour."),
  ];
}

/** @param {number} round @param {ProjectorNews | null} news */
function counter(round, news) {
  const soFar = news
    ? [
        el("b", { "data-voted": news.voted[round] }, count(news.voted[round])),
        ` of ${count(news.joined)} have voted`,
      ]
    : "Opening the vote…";
  return el("p.vote-count", {}, el("span", {}, round ? "Vote again" : "Vote on your own"), soFar);
}

/** @param {TaskVote} vote @param {ProjectorNews} news */
function marksKey({ slider }, { tallies }) {
  const which = tallies[1].length
    ? "Yellow marks are the second vote, and grey squares the first."
    : "The yellow marks are your votes.";
  const only = (slider?.variants ?? []).length > 1;
  return el("p.marks-key", {}, which, only && " Only those for the settings on show are drawn.");
}

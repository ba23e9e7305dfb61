// What the projector shows of a round: a count while the vote is open, and then the split.

import { el } from "../core/dom.js";
import { count } from "../core/format.js";
import { optionsOf, resultField } from "./answers.js";
import { groupVotes } from "./groups.js";
import { isOpen } from "./moves.js";
import { liveFigures } from "./phone-slider.js";
import { tally } from "./tally.js";

/**
 * @param {import("./moves.js").Moment} moment
 * @param {Task | null} task
 * @param {ProjectorNews | null} news null until the room has confirmed this moment
 * @param {import("../lab/state.js").LabState} [state]
 * @returns {import("../core/dom.js").Child[]}
 */
export function votePanel({ phase, line }, task, news, state) {
  const asking = line
    ? [el("h2", {}, "Where would you draw the line?"), el("p", {}, "There is no right answer.")]
    : [];
  if (isOpen(phase)) return [...asking, counter(phase === "vote" ? 0 : 1, news)];
  if (!news) return [...asking, el("p.muted", {}, "Counting the votes…")];
  const revealed = phase === "reveal";
  if (revealed && !news.voted.some(Boolean)) return [];
  const groups = groupVotes(task, news.tallies, { revealed, live: task ? liveFigures(task, state) : {} });
  return [
    ...asking,
    task?.kind === "number" && task.fields.length > 1 && el("b", {}, resultField(task).label),
    task?.kind === "find" &&
      task.groups.length > 0 &&
      !revealed &&
      el("b", {}, `Lines for ${task.groups.join(" and ")}`),
    tally(groups, optionsOf(task).length > 0),
    marksKey(task, news),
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

/** @param {Task | null} task @param {ProjectorNews} news */
function marksKey(task, { tallies }) {
  if (!tallies.flat()[0]?.answer.thresholds) return null;
  const which = tallies[1].length
    ? "Yellow marks are the second vote, and grey squares the first."
    : "The yellow marks are your votes.";
  const only = task?.kind === "find" && Object.keys(task.verdicts).length > 1;
  return el("p.marks-key", {}, which, only && " Only those for the settings on show are drawn.");
}

// One room's results: its commonest misconceptions, each question's votes, and the same as CSV.

import { el, pageLink } from "../core/dom.js";
import { count } from "../core/format.js";
import { voteOn } from "../tasks/kinds/index.js";
import { filled } from "../tasks/parts.js";
import { tally, votesIn } from "./tally.js";

const COMMONEST = 5;

/** @param {Host} host @param {RoomPlace} place */
const stepLink = (host, { lesson, step, title }) => pageLink(host, "a", lesson, { step }, title);

/** First votes only: they show what each student believed before talking. @param {QuestionResult[]} questions */
function commonest(questions) {
  /** @type {Map<string, { name: string, label: string | null, votes: number, places: Set<RoomPlace> }>} */
  const found = new Map();
  for (const { task, tallies, place } of questions.filter(({ again }) => !again)) {
    for (const { answer, count: votes } of tallies[0]) {
      const verdict = voteOn(task).grade(answer);
      for (const slip of verdict?.outcome === "wrong" ? [verdict, ...(verdict.also ?? [])] : []) {
        const name = slip.misconception ?? slip.label;
        if (!name) continue;
        const soFar = found.get(name) ?? { name, label: slip.label, votes: 0, places: new Set() };
        found.set(name, { ...soFar, votes: soFar.votes + votes, places: soFar.places.add(place) });
      }
    }
  }
  return [...found.values()].sort((a, b) => b.votes - a.votes).slice(0, COMMONEST);
}

/** @param {RoomResults} results @param {ClassPage} data @param {Host} host */
export function showResults({ questions }, { misconceptions }, host) {
  if (!questions.length) return [el("p.muted", {}, "Nobody has voted in this class.")];
  const beliefs = commonest(questions).map(({ name, label, votes, places }) => {
    const { belief, taught_at: taught = null } = misconceptions[name] ?? {};
    const isElsewhere =
      taught && ![...places].some(({ lesson, step }) => lesson === taught.lesson && step === taught.step);
    const seen = [...places].flatMap((place) => [", ", stepLink(host, place)]).slice(1);
    return el(
      "li",
      {},
      el("b", {}, belief ? `“${belief}”` : `Students ${label}`),
      el(
        "p.muted",
        {},
        `${count(votes)} first ${votes === 1 ? "vote" : "votes"}, in `,
        seen,
        isElsewhere && [" · its topic starts at ", stepLink(host, taught)],
      ),
    );
  });
  const cards = questions.map((question) =>
    el(
      "section.box",
      {},
      el("p.muted", {}, `${question.place.lesson_title} · `, stepLink(host, question.place)),
      el("p", {}, el("b", {}, filled(question.ballot.question, question.ballot.live))),
      question.again && el("p.muted", {}, "Asked again, after the class had seen the answer."),
      tally(voteOn(question.task), question.tallies, { ballot: question.ballot, revealed: true }),
    ),
  );
  return [
    ...(beliefs.length ? [el("h3", {}, "Commonest misconceptions"), el("ol.room-beliefs", {}, beliefs)] : []),
    el("h3", {}, "Question by question"),
    el("div.room-questions", {}, cards),
  ];
}

/** Text that a spreadsheet would run as a formula gets an apostrophe. @param {string | number} value */
function cell(value) {
  const text = /^\s*[=+\-@]/.test(String(value)) && Number.isNaN(Number(value)) ? `'${value}` : String(value);
  return /[",\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** A row for each answer given to each question. @param {RoomResults} results */
export function resultsCsv({ questions }) {
  const rows = questions.flatMap((question, index) => {
    const { place, ballot, task, tallies, again } = question;
    const asked = [
      index + 1,
      place.lesson,
      place.step,
      String(filled(ballot.question, ballot.live).textContent),
    ];
    return voteOn(task)
      .list(votesIn(tallies), ballot)
      .map(({ label, right, misconception, remark, counts }) => [
        ...asked,
        label,
        right === undefined ? "" : right ? "yes" : "no",
        misconception ?? "",
        remark ?? "",
        counts[0],
        tallies[1].length ? counts[1] : "",
        again ? "yes" : "no",
      ]);
  });
  const head =
    "number,lesson,step,question,answer,right,misconception,mistake,first_vote,second_vote,answer_seen_before".split(
      ",",
    );
  // The mark at the start tells Excel that this is UTF-8.
  return `\ufeff${[head, ...rows].map((row) => `${row.map(cell).join(",")}\r\n`).join("")}`;
}

// The parts of a gradebook. Every name in it came from a student's file, and is only ever set as text.

import { el, pageLink } from "../core/dom.js";
import { count, percent } from "../core/format.js";

const SHOWN_AT_FIRST = 5;

/** @param {number} number @param {string} thing */
export const plural = (number, thing) => `${count(number)} ${thing}${number === 1 ? "" : "s"}`;

/** In a tab of its own, because leaving this page forgets the files. @param {GradebookPlace} place @param {Host} host */
function placeLink({ title, slug, query }, host) {
  if (slug === null) return el("span", {}, title);
  const link = pageLink(host, "a", slug, query, title);
  link.removeAttribute("data-page");
  return Object.assign(link, { target: "_blank" });
}

/** @param {number} share */
const bar = (share) => el("span.bar", {}, el("i", { style: `scale: ${share} 1` }));

/** The first few items, with the rest folded away. @param {HTMLElement[]} items */
const shortList = (items) => [
  el("ul", {}, items.slice(0, SHOWN_AT_FIRST)),
  items.length > SHOWN_AT_FIRST &&
    el(
      "details",
      {},
      el("summary", {}, `${count(items.length - SHOWN_AT_FIRST)} more`),
      el("ul", {}, items.slice(SHOWN_AT_FIRST)),
    ),
];

/** @param {FileNote[]} notes */
export const fileNotes = (notes) =>
  notes.length > 0 &&
  el(
    "div.notice.gradebook-notes",
    {},
    notes.map(({ remark, files }) =>
      el("div", {}, el("b", {}, remark), shortList(files.map((file) => el("li", {}, file)))),
    ),
  );

/** @param {SharedMisconception[]} found @param {Host} host */
export function misconceptions(found, host) {
  const items = found.map(({ label, students, asked, share, places }) =>
    el(
      "li",
      {},
      el(
        "p",
        {},
        el("b", {}, percent(share, 0)),
        ` ${label} `,
        el("span.muted", {}, `(${count(students)} of ${count(asked)})`),
      ),
      bar(share),
      el(
        "p.muted",
        {},
        places.flatMap((place, at) => [at > 0 && " · ", placeLink(place, host)]),
      ),
    ),
  );
  const about = items.length
    ? "What they did in place of what was asked: by first answers, among those who met the question."
    : "No first answer showed a known misconception.";
  return el(
    "section.misconceptions",
    {},
    el("h3", {}, "What they misunderstood"),
    el("p.muted", {}, about),
    shortList(items),
  );
}

/** @param {HardQuestion[]} hardest @param {Host} host */
export function hardestQuestions(hardest, host) {
  const items = hardest.map(({ place, score, share }) =>
    el(
      "li",
      {},
      el("p", {}, placeLink(place, host)),
      bar(share),
      el(
        "p.muted",
        {},
        `${count(score.first_time)} of ${count(score.answered)} right first time, ${count(score.in_the_end)} in the end`,
      ),
    ),
  );
  const about = items.length
    ? "Those that the most students missed at first."
    : "Nobody missed a question at first.";
  return el(
    "section.hardest",
    {},
    el("h3", {}, "The hardest questions"),
    el("p.muted", {}, about),
    shortList(items),
  );
}

/** @param {WrittenQuestion} question @param {GradebookRow[]} rows @param {Host} host */
export function writtenAnswers({ place, answers }, rows, host) {
  const items = answers.flatMap((answer, at) => {
    if (!answer) return [];
    const { text, threshold, settings } = answer;
    const chosen = [threshold && `Threshold ${threshold}`, settings].filter(Boolean).join(" · ");
    const who = el("p", {}, el("b", {}, el("bdi", {}, rows[at].name)), " ", el("span.muted", {}, chosen));
    return [el("li", {}, who, text && el("p.written", { dir: "auto" }, text))];
  });
  const about = `${count(items.length)} of ${plural(rows.length, "student")} answered. These are first answers, and are not marked.`;
  return el(
    "section.written-answers",
    {},
    el("h3", {}, "Answers to ", placeLink(place, host)),
    el("p.muted", {}, about),
    shortList(items),
  );
}

/** A gain in percentage points, with its sign. @param {number} gain */
export function points(gain) {
  const whole = Math.round(100 * gain);
  return `${whole > 0 ? "+" : whole < 0 ? "−" : ""}${Math.abs(whole)}`;
}

/** @param {Comparison} comparison */
export function gains({ before, after, students, out_of_order: outOfOrder, overall, ideas }) {
  /** @param {string} name @param {number} answering @param {Gain} gain */
  const line = (name, answering, gain) =>
    el(
      "tr",
      {},
      el("th", { scope: "row" }, name),
      el("td.muted", {}, count(answering)),
      [gain.before, gain.after].map((share) => el("td", {}, percent(share, 0), bar(share))),
      el("td", {}, el("b", {}, points(gain.gain))),
    );
  const heads = ["Idea", "Students", before, after, "Gain in points"];
  return el(
    "section.gains",
    {},
    el("h3", {}, `From “${before}” to “${after}”`),
    el("p.muted", {}, "The share that was right, among the students who answered in both checks."),
    outOfOrder.length > 0 &&
      el("p", {}, `Left out, because they sat “${after}” first: ${outOfOrder.join(", ")}.`),
    el(
      "div.gradebook-table",
      { tabindex: 0, role: "region", "aria-label": `Gains from ${before} to ${after}` },
      el(
        "table.table",
        {},
        el(
          "thead",
          {},
          el(
            "tr",
            {},
            heads.map((head) => el("th", { scope: "col" }, head)),
          ),
        ),
        el(
          "tbody",
          {},
          ideas.map((idea) => line(idea.name, idea.students, idea.gain)),
          line("All ideas", students, overall),
        ),
      ),
    ),
  );
}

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

/** @param {Gradebook} book */
export function studentTable({ work, rows }) {
  const asked = work.reduce((sum, { questions }) => sum + questions, 0);
  const head = (/** @type {string} */ title, /** @type {string} */ under = "") =>
    el("th", { scope: "col" }, title, under && el("small.muted", {}, under));
  /** @param {GradebookRow} row */
  const line = ({ name, file, total, scores, misconceptions: shown }) =>
    el(
      "tr",
      {},
      el("th", { scope: "row", title: file }, name),
      [total.answered, total.first_time, total.in_the_end].map((number) => el("td", {}, count(number))),
      work.length > 1 && scores.map(({ answered }) => el("td.muted", {}, count(answered))),
      el(
        "td",
        {},
        shown.length > 2
          ? el(
              "details",
              {},
              el("summary", {}, `${shown[0]}, and ${shown.length - 1} more`),
              shown.slice(1).join("; "),
            )
          : shown.join("; "),
      ),
    );
  const heads = el(
    "tr",
    {},
    head("Student"),
    head("Answered", `of ${count(asked)}`),
    head("Right", "first time"),
    head("Right", "in the end"),
    work.length > 1 && work.map(({ title, questions }) => head(title, `answered of ${count(questions)}`)),
    head("Misconceptions"),
  );
  return el(
    "section",
    {},
    el("h3", {}, work.length === 1 ? `Who did what: ${work[0].title}` : "Who did what"),
    rows.length > 10 && el("p.muted", {}, `Scroll the table for all ${count(rows.length)}.`),
    el(
      "div.gradebook-table",
      { tabindex: 0, role: "region", "aria-label": "Students" },
      el("table.table", {}, el("thead", {}, heads), el("tbody", {}, rows.map(line))),
    ),
  );
}

// The teaching notes and the worksheet, made from the same steps as the screen.

import { el, markup } from "../core/dom.js";
import { openPrintable } from "./handout-page.js";
import { LETTERS, onPaper } from "./paper-step.js";

/**
 * @typedef {import("../lab/state.js").LabState} LabState
 * @typedef {ReturnType<typeof onPaper>} PaperStep
 */

/** @param {LessonData} lesson @param {LabState} state */
const paperSteps = (lesson, state) =>
  lesson.steps.map((step, index) => ({ ...onPaper(lesson, step, index, state), number: index + 1 }));

/** @param {PaperStep & { number: number }} paper @param {...(import("../core/dom.js").Child | Node[])} content */
const section = ({ step, number }, ...content) =>
  el(
    "section",
    { "data-step": step.name, "data-kind": step.task?.kind },
    el("h2", {}, `${number}. ${step.title}`),
    ...content,
  );

/** @param {string} label */
const blank = (label) => el("p.blank", {}, el("span", {}, `${label}:`));

/** Where the student writes. @param {Task} task @returns {Node[]} */
function roomToAnswer(task) {
  if (task.kind === "number") {
    const boxes = task.fields.map(({ label }) => blank(label));
    return [el(`div.${task.layout}`, {}, task.root && el("p.root", {}, task.root), boxes)];
  }
  if ("options" in task && task.options.length) {
    const options = task.options.map(({ text }) => el("li", {}, markup(text)));
    return [el("ol.options", {}, options), ...(task.kind === "open" ? [blank("Because")] : [])];
  }
  if (task.kind === "trace") return [];
  return task.kind === "open" ? [blank("Threshold"), blank("Because")] : [blank("Row")];
}

/** @param {Task} task @param {PaperStep} paper @returns {import("../core/dom.js").Child[]} */
function answerTo(task, { right, worked }) {
  const solution = (/** @type {string} */ lead) =>
    el("p", {}, lead && el("b.answer", {}, lead), " ", markup(task.solution));
  if (task.kind === "find")
    return [solution(right.map(({ at, name }) => `Row ${LETTERS[at]} (${name}).`).join(" "))];
  if (task.kind === "trace") return [solution(""), el("div.evidence", {}, worked)];
  if (task.kind === "number") {
    const values = task.fields.map(({ label, shown }) =>
      task.fields.length > 1 ? `${label}: ${shown}` : shown,
    );
    return [solution(`${values.join("; ")}.`)];
  }
  const options = task.options.map(({ text, why, correct }) => {
    const mark = task.kind === "open" ? "" : correct ? " ✓" : " ✗";
    return el(
      "li",
      {},
      el(correct ? "b.answer" : "span", {}, markup(text), mark),
      " ",
      el("small", {}, markup(why)),
    );
  });
  return [
    task.kind === "open" && el("p", {}, "A judgement: there is no one right answer."),
    options.length > 0 && el("ol.options", {}, options),
    task.solution && solution(""),
  ];
}

/** @param {ReturnType<typeof paperSteps>} steps */
const answerKey = (steps) =>
  steps.flatMap((paper) => {
    const { task } = paper;
    return task ? [section(paper, el("p", {}, markup(task.question)), ...answerTo(task, paper))] : [];
  });

/** @param {LessonData} lesson @param {LabState} state */
export function openNotes(lesson, state) {
  const { goals, timing, mistakes, prompts } = lesson.notes;
  const headed = {
    Goals: goals,
    Timing: [`About ${lesson.minutes} minutes for a student alone.`, ...timing],
    "What students get wrong": mistakes,
    "Discussion prompts": prompts,
  };
  const notes = Object.entries(headed)
    .filter(([, items]) => items.length)
    .map(([title, items]) => {
      const bullets = items.map((item) => el("li", {}, markup(item)));
      return el("section", {}, el("h2", {}, title), el("ul", {}, bullets));
    });
  const answers = [el("h1", {}, "Answers"), el("p", {}, "Rows are lettered as on the worksheet.")];
  openPrintable(`Teaching notes: ${lesson.title}`, [
    ...notes,
    ...answers,
    ...answerKey(paperSteps(lesson, state)),
  ]);
}

/** @param {LessonData} lesson @param {LabState} state */
export function openWorksheet(lesson, state) {
  const steps = paperSteps(lesson, state);
  const questions = steps.map((paper) => {
    const { step, task, evidence, credit } = paper;
    return section(
      paper,
      markup(step.paper.text),
      el("div.evidence", {}, evidence),
      credit && el("p.credit", {}, markup(credit)),
      task && el("p.question", {}, task.kind === "predict" && "Predict. ", markup(task.question)),
      task && roomToAnswer(task),
    );
  });
  openPrintable(`Worksheet: ${lesson.title}`, [
    blank("Name"),
    el("p.credit", {}, "Work in order. Later questions build on earlier answers, and may show them."),
    ...questions,
    el("p.credit", {}, markup(lesson.credit)),
    el("div.key", {}, el("h1", {}, "Key"), answerKey(steps)),
  ]);
}

// The teaching notes and the worksheet, made from the same steps as the screen.

import { el, markup } from "../../core/dom.js";
import { kindOf } from "../../tasks/kinds/index.js";
import { blank } from "../../tasks/parts.js";
import { openPrintable } from "./printable.js";
import { onPaper } from "./step.js";

/**
 * @typedef {import("../../lab/state.js").LabState} LabState
 * @typedef {ReturnType<typeof onPaper>} PaperStep
 */

/** @param {LessonData} lesson @param {LabState} state @param {boolean} answered */
const paperSteps = (lesson, state, answered) =>
  lesson.steps.map((_, index) => ({ ...onPaper(lesson, index, state, { answered }), number: index + 1 }));

/** @param {PaperStep & { number: number }} paper @param {...(import("../../core/dom.js").Child | Node[])} content */
const section = ({ step, number }, ...content) =>
  el(
    "section",
    { "data-step": step.name, "data-traced": !!step.task && !!kindOf(step.task).paper.traces },
    el("h2", {}, `${number}. ${step.title}`),
    ...content,
  );

/** @param {ReturnType<typeof paperSteps>} steps */
const answerKey = (steps) =>
  steps.flatMap((paper) => {
    const { task } = paper;
    return task ? [section(paper, el("p", {}, markup(task.question)), ...kindOf(task).paper.key(paper))] : [];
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
    ...answerKey(paperSteps(lesson, state, true)),
  ]);
}

/** @param {LessonData} lesson @param {LabState} state */
export function openWorksheet(lesson, state) {
  const questions = paperSteps(lesson, state, false).map((paper) => {
    const { step, task, evidence, credit } = paper;
    return section(
      paper,
      markup(step.paper.text),
      el("div.evidence", {}, evidence),
      credit && el("p.small-print", {}, markup(credit)),
      task && el("p.question", {}, kindOf(task).paper.lead, markup(task.question)),
      task && kindOf(task).paper.room(),
    );
  });
  openPrintable(`Worksheet: ${lesson.title}`, [
    blank("Name"),
    el("p.small-print", {}, "Work in order. Later questions build on earlier answers, and may show them."),
    ...questions,
    el("p.small-print", {}, markup(lesson.credit)),
    el("div.key", {}, el("h1", {}, "Key"), answerKey(paperSteps(lesson, state, true))),
  ]);
}

// Teaching notes and the worksheet. They open in a tab of their own, off the projected view, ready to print.

import { el, markup } from "../core/dom.js";
import { written } from "../core/format.js";
import { CELLS } from "../lab/figures.js";

/** @typedef {import("../lab/state.js").LabState} LabState */

const STYLE = `
  body { max-width: 44em; margin: 2em auto; padding: 0 1em; font: 11pt/1.4 system-ui, sans-serif; }
  h1 { font-size: 1.6em; } h2 { margin-bottom: .3em; font-size: 1.15em; } p, ul, ol { margin: .45em 0; }
  section { break-inside: avoid; } .key { break-before: page; } .options { list-style: upper-alpha; }
  table { margin: .5em 0; border-collapse: collapse; } th, td { padding: .15em .7em; border: 1px solid #888; }
  td { text-align: right; } caption { text-align: left; white-space: nowrap; } small { color: #555; }
  @media print { button { display: none; } body { margin: 0; } }`;
const BLANK = " ______________";

/** @param {string} title @param {...(import("../core/dom.js").Child | Node[])} content */
function openPage(title, ...content) {
  const print = el("button", {}, "Print");
  print.setAttribute("onclick", "print()");
  const head = el(
    "head",
    {},
    el("meta", { charset: "utf-8" }),
    el("meta", { name: "viewport", content: "width=device-width" }),
    el("title", {}, title),
    el("style", {}, STYLE),
  );
  const page = el("html", { lang: "en" }, head, el("body", {}, print, el("h1", {}, title), ...content));
  open(URL.createObjectURL(new Blob([`<!doctype html>${page.outerHTML}`], { type: "text/html" })));
}

/** @param {Task} task @returns {Node[]} */
function answerTo(task) {
  if (task.kind === "find" || task.kind === "trace") return [el("p", {}, markup(task.solution ?? ""))];
  if (task.kind === "number") {
    const values = task.fields.map(({ label, shown }) =>
      task.fields.length > 1 ? `${label}: ${shown}` : shown,
    );
    return [el("p", {}, el("b", {}, `${values.join("; ")}. `), markup(task.solution ?? ""))];
  }
  const options = task.options.map(({ text, why, correct }) =>
    el(
      "li",
      {},
      el(correct ? "b" : "span", {}, markup(text), correct ? " ✓" : " ✗"),
      " ",
      el("small", {}, markup(why)),
    ),
  );
  return [el("ol.options", {}, options)];
}

/** @param {LessonData} lesson */
const questionsOf = (lesson) =>
  lesson.steps.flatMap((step) => (step.task ? [{ step, task: step.paper.task ?? step.task }] : []));

/** @param {LessonData} lesson */
const answerKey = (lesson) =>
  questionsOf(lesson).map(({ step, task }, index) =>
    el(
      "section",
      {},
      el("h2", {}, `${index + 1}. ${step.title}`),
      el("p", {}, markup(task.question)),
      answerTo(task),
    ),
  );

/** @param {LessonData} lesson */
export function openNotes(lesson) {
  const { goals, timing, mistakes, prompts } = lesson.notes;
  const parts = {
    Goals: goals,
    Timing: [`About ${lesson.minutes} minutes for a student alone.`, ...timing],
    "What students get wrong": mistakes,
    "Discussion prompts": prompts,
  };
  const sections = Object.entries(parts)
    .filter(([, items]) => items.length)
    .map(([title, items]) =>
      el(
        "section",
        {},
        el("h2", {}, title),
        el(
          "ul",
          {},
          items.map((item) => el("li", {}, markup(item))),
        ),
      ),
    );
  openPage(`Teaching notes: ${lesson.title}`, sections, el("h1", {}, "Answers"), answerKey(lesson));
}

/** @param {string} caption @param {string[]} heads @param {string[][]} rows */
const table = (caption, heads, rows) =>
  el(
    "table",
    {},
    el("caption", {}, caption),
    el(
      "tr",
      {},
      heads.map((head) => el("th", {}, head)),
    ),
    rows.map((row) =>
      el(
        "tr",
        {},
        row.map((text) => el("td", {}, text)),
      ),
    ),
  );

/** What the screen would have shown, so that the question can be answered on paper.
 * @param {Step} step @param {Task} task @param {LabState} state */
function evidence(step, task, state) {
  if (!state.glossaryAt) return null;
  const glossary = state.glossaryAt(step.place);
  const heads = CELLS.map((cell) => glossary.words[cell]);
  /** @param {Figures} figures @param {string[]} keys */
  const row = (figures, keys) => keys.map((key) => written(key, figures[key], glossary));
  if (step.picture?.sides && !task.conceal?.includes("picture"))
    return table("Worked example", heads, [row(step.picture.sides[0].figures, CELLS)]);
  if (task.kind === "number" && task.layout === "single" && !step.picture) {
    const figures = state.figuresAt(step.place);
    return table(`The lab at threshold ${row(figures, ["threshold"])}`, heads, [row(figures, CELLS)]);
  }
  if (task.kind !== "find") return null;
  const { row: best, settings } = task.best;
  const verdicts = task.verdicts[state.keyOf(settings)];
  const others = [-20, -8, -3, 4, 10, 25, 45].map((offset) => best + offset).filter((at) => verdicts[at]);
  const extra = "cost" in state.figures ? ["cost"] : [];
  const rows = [best, ...others]
    .sort((a, b) => a - b)
    .map((at) => row(state.figuresAt({ row: at, settings }), ["threshold", ...CELLS, ...extra]));
  const chosen = state.data.controls
    .filter(({ name }) => name in state.inForce(settings))
    .map(
      ({ name, label, options }) =>
        `${label}: ${options.find(({ value }) => value === settings[name])?.label}`,
    );
  return table(
    ["On paper, circle the best row", ...chosen].join(" · "),
    ["threshold", ...heads, ...extra],
    rows,
  );
}

/** @param {LessonData} lesson @param {LabState} state */
export function openWorksheet(lesson, state) {
  const questions = questionsOf(lesson).map(({ step, task }, index) => {
    const section = el(
      "section",
      {},
      el("h2", {}, `${index + 1}. ${step.title}`),
      markup(step.paper.text),
      evidence(step, task, state),
      el("p", {}, el("b", {}, markup(task.question))),
      "options" in task &&
        el(
          "ol.options",
          {},
          task.options.map(({ text }) => el("li", {}, markup(text))),
        ),
      task.kind === "number" && task.fields.map(({ label }) => el("p", {}, `${label}:${BLANK}`)),
    );
    return section;
  });
  openPage(
    `Worksheet: ${lesson.title}`,
    el("p", {}, `Name:${BLANK}${BLANK.trim()}`),
    questions,
    el("p", {}, el("small", {}, markup(lesson.credit))),
    el("div.key", {}, el("h1", {}, "Key"), answerKey(lesson)),
  );
}

// An answer in words, and the verdict on it: the same on a phone, on the projector and afterwards.

import { markup } from "../core/dom.js";
import { count, decimal, percent } from "../core/format.js";
import { gradeChoice, gradePlace, gradeValue } from "../tasks/grade.js";

export const letterOf = (/** @type {number} */ index) => String.fromCharCode(65 + index);

/** @param {Task | null} task */
export const optionsOf = (task) => (task && "options" in task ? task.options : []);

/** Of a tree's boxes, the class votes on the last: its result. @param {NumberTask} task */
export const resultField = (task) => task.fields[task.fields.length - 1];

/** @param {number} value @param {BallotNumber["unit"]} unit */
export const writeNumber = (value, unit) => ({ count, share: percent, decimal })[unit](value);

/** Each group's stop at a row of their flattened grid; without groups, the one stop.
 * @param {{ labels: string[], groups: string[] }} slider @param {number} row */
export const stopsAt = ({ labels: { length }, groups }, row) =>
  groups.length
    ? groups.map((_, at) => Math.floor(row / length ** (groups.length - 1 - at)) % length)
    : [row];

/** Markup with the figures that it quotes filled in. @param {Html} html @param {Record<string, string>} live */
export function filled(html, live) {
  const fragment = markup(html);
  for (const figure of fragment.querySelectorAll("[data-live]")) {
    figure.textContent = live[String(figure.getAttribute("data-live"))] ?? figure.textContent;
    figure.removeAttribute("data-live");
  }
  return fragment;
}

/** A known mistake that has no label goes by the first sentence of its reason. @param {Field} field @param {number} value */
function namedVerdict(field, value) {
  const verdict = gradeValue(field, value);
  if (verdict.label || !field.mistakes.some(({ why }) => why && why === verdict.message)) return verdict;
  const [sentence] = String(markup(verdict.message).textContent).split(/\.\s|\.$/);
  return { ...verdict, label: `slipped: “${sentence}”` };
}

/** Null where there is no right answer. @param {Task | null} task @param {StoredAnswer} answer */
export function verdictOn(task, { option = "", value = NaN, variant = "", row = 0 }) {
  if (task?.kind === "choose" || task?.kind === "predict") return gradeChoice(task, option);
  if (task?.kind === "number") return namedVerdict(resultField(task), value);
  return task?.kind === "find" ? gradePlace(task, variant, row) : null;
}

// The graders. Python worked out every key, so each of these only compares. They touch no page.

import { readNumber } from "./read-number.js";

/**
 * An "unread" answer could not be understood, and costs no attempt. A "noted" one has no key.
 * @typedef {object} Verdict
 * @property {"right" | "wrong" | "noted" | "unread"} outcome
 * @property {Html} message
 * @property {string | null} misconception
 * @property {string | null} label reads after a count: "31 worked out precision"
 * @property {string | null} idea the idea that the misconception spoils
 */

// About two rounding steps from the answer.
const CLOSE = 0.011;

/** @param {Verdict["outcome"]} outcome @param {Partial<Diagnosis>} [diagnosis] @returns {Verdict} */
export const verdictOf = (outcome, { why = "", misconception = null, label = null, idea = null } = {}) => ({
  outcome,
  message: why,
  misconception,
  label,
  idea,
});

/** @param {ChoiceTask | OpenTask} task @param {string | undefined} name @returns {Verdict} */
export function gradeChoice(task, name) {
  const option = task.options.find((each) => each.name === name);
  if (!option) return verdictOf("unread", { why: "Pick an answer first." });
  return verdictOf(task.kind === "open" ? "noted" : option.correct ? "right" : "wrong", option);
}

/** @param {Field} field @param {number} value */
function nearestMistake({ mistakes }, value) {
  const off = (/** @type {Mistake} */ mistake) => Math.abs(value - mistake.value);
  return mistakes.filter((mistake) => off(mistake) <= mistake.tolerance).sort((a, b) => off(a) - off(b))[0];
}

/** @param {Field} field @param {number} value @returns {Verdict} */
export function gradeValue(field, value) {
  const off = Math.abs(value - field.answer);
  if (off <= field.tolerance) return verdictOf("right");
  const known = nearestMistake(field, value);
  if (known) return verdictOf("wrong", known);
  if (field.unit === "share" && off <= CLOSE) {
    const why = "That is close. Check your rounding: keep more digits, or type it as a fraction.";
    return verdictOf("wrong", { why, label: "rounded too roughly" });
  }
  const side =
    field.unit === "share" && value > 1 ? "more than 100%" : value > field.answer ? "too high" : "too low";
  return verdictOf("wrong", { why: `That is ${side}. ${field.method}`.trim() });
}

/** @param {Field} field @param {string} typed @returns {Verdict} */
export function gradeField(field, typed) {
  const isAnswer = (/** @type {number} */ value) => Math.abs(value - field.answer) <= field.tolerance;
  // A bare 4.3 may be the answer without its % sign, and then it is no mistake.
  const isMistake = (/** @type {number} */ value) => !isAnswer(value / 100) && !!nearestMistake(field, value);
  const reading = readNumber(typed, field.unit, isMistake);
  if ("advice" in reading) return verdictOf("unread", { why: reading.advice });
  if (typed.includes("%") && !isAnswer(reading.value) && isAnswer(100 * reading.value)) {
    const why = "Check the % sign: 0.25 means 25%, but 0.25% is a hundred times less.";
    return verdictOf("unread", { why });
  }
  return gradeValue(field, reading.value);
}

/** @param {FindTask} task @param {string} view @param {number} row @returns {Verdict} */
export function gradePlace(task, view, row) {
  const fault = task.verdicts[view]?.[row];
  if (fault === undefined) {
    return verdictOf("unread", { why: "This goal is for the settings that the step opened with." });
  }
  return fault ? verdictOf("wrong", { why: task.shortfalls[fault - 1] }) : verdictOf("right");
}

/** An answer given on the lab, as URL parameters. @param {string[]} answer @returns {Record<string, string>} */
export const placeAnswered = ([t, settings]) => ({ ...Object.fromEntries(new URLSearchParams(settings)), t });

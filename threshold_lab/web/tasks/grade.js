// Grades a typed number. Python worked out the key and the likely mistakes, so this only compares.

import { verdictOf } from "./parts.js";
import { readNumber } from "./read-number.js";

// About two rounding steps from the answer.
const CLOSE = 0.011;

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

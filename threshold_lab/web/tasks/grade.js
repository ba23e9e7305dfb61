// The graders. Python worked out every key, so each of these only compares.

import { readNumber } from "./read-number.js";

/** @param {ChoiceTask} task @param {number} index the option picked, or -1 @returns {Verdict} */
export function gradeChoice(task, index) {
  const option = task.options[index];
  if (!option) return { outcome: "unread", message: "Pick an answer first." };
  return { outcome: option.correct ? "right" : "wrong", message: option.why, idea: option.idea };
}

/** @param {Field} field @param {string} typed @returns {Verdict} */
export function gradeField(field, typed) {
  const reading = readNumber(typed, field.unit);
  if ("advice" in reading) return { outcome: "unread", message: reading.advice };
  const off = (/** @type {number} */ value) => Math.abs(reading.value - value);
  if (off(field.answer) <= field.tolerance) return { outcome: "right", message: "" };
  if (typed.includes("%") && Math.abs(100 * reading.value - field.answer) <= field.tolerance) {
    return {
      outcome: "unread",
      message: "Check the % sign: 0.25 means 25%, but 0.25% is a hundred times less.",
    };
  }
  const [slip] = field.mistakes
    .filter(({ value, tolerance }) => off(value) <= tolerance)
    .sort((a, b) => off(a.value) - off(b.value));
  if (slip) return { outcome: "wrong", message: slip.why };
  const isClose = field.unit === "share" && off(field.answer) <= 0.011;
  return {
    outcome: "wrong",
    message: isClose ? "That is close. Check your rounding, or type it as a fraction." : "",
  };
}

/** @param {FindTask} task @param {string} view @param {number} row @returns {Verdict} */
export function gradePlace(task, view, row) {
  const verdict = task.verdicts[view]?.[row];
  if (verdict === undefined)
    return { outcome: "unread", message: "This goal is for the settings that the step opened with." };
  return verdict
    ? { outcome: "wrong", message: task.shortfalls[verdict - 1] }
    : { outcome: "right", message: "" };
}

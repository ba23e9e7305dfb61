// What is kept of a learner's answers to one task, and whether it still holds when the task has changed.

import { kindOf } from "./kinds/index.js";

/** @param {Task} task @returns {TaskRecord} */
export const noAnswer = (task) => ({
  question: task.fingerprint,
  attempts: 0,
  done: false,
  right: false,
  answer: [],
  first: null,
});

/**
 * The record after one more answer. With no verdict, the learner asked for the key.
 * @param {TaskRecord} record @param {string[]} answer
 * @param {Verdict | null} verdict @param {boolean} done
 * @returns {TaskRecord}
 */
export function answered(record, answer, verdict, done) {
  const outcome = /** @type {FirstAnswer["outcome"]} */ (verdict?.outcome ?? "shown");
  const { misconception = null, label = null } = verdict ?? {};
  return {
    ...record,
    attempts: record.attempts + (verdict ? 1 : 0),
    done,
    right: outcome === "right",
    answer,
    first: record.attempts ? record.first : { answer, outcome, misconception, label },
  };
}

/**
 * The saved record as it applies to the task today, or null if it answered another question.
 * @param {Task} task @param {TaskRecord} record @returns {TaskRecord | null}
 */
export function stillHolding(task, record) {
  if (record.question !== null) return record.question === task.fingerprint ? record : null;
  return kindOf(task).fromVersion1?.(record) ?? null;
}

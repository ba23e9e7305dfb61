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
  const { misconception = null, label = null, also = [], written } = verdict ?? {};
  const more = {
    ...(also.length > 0 && { also: also.map((each) => String(each.label)) }),
    ...(written && { written }),
  };
  return {
    ...record,
    attempts: record.attempts + (verdict ? 1 : 0),
    done,
    right: outcome === "right",
    answer,
    first: record.attempts ? record.first : { answer, outcome, misconception, label, ...more },
  };
}

/**
 * The saved record as it applies to the task today, or null if it answered another question. A question that
 * was only reworded gives the saved answer the same verdict as before.
 * @param {Task} task @param {TaskRecord} record @param {import("../lab/state.js").LabState} [lab]
 * @param {StageState} [stage] @returns {TaskRecord | null}
 */
export function stillHolding(task, record, lab, stage) {
  if (record.question === task.fingerprint) return record;
  const kind = kindOf(task);
  if (record.question === null) return kind.fromVersion1?.(record) ?? null;
  if (!record.attempts) return null;
  const { outcome } = kind
    .inputs(/** @type {any} */ (lab), /** @type {any} */ (stage))
    .restore(record.answer, record.first?.written);
  return outcome !== "unread" && (outcome === "right") === record.right ? record : null;
}

// What a learner was asked and what they answered: the part of their progress that an instructor reads.

import { recordOf } from "../progress/store.js";

/**
 * @typedef {{ done: boolean, right: boolean, first: Omit<FirstAnswer, "answer"> | null }} HandedAnswer
 * @typedef {{ name: string, title: string, answer: HandedAnswer | null }} HandedQuestion
 * @typedef {{ address: string, title: string, questions: HandedQuestion[] }} Work
 */

/** @param {TaskRecord | undefined} record @returns {HandedAnswer | null} */
function answerIn(record) {
  if (!record) return null;
  const { done, right, first } = record;
  const { outcome, misconception, label } = first ?? {};
  return { done, right, first: first && /** @type {FirstAnswer} */ ({ outcome, misconception, label }) };
}

/** A question with no key, such as a judgement, is left out. @param {Progress} progress @param {LessonOutline} lesson @returns {Work} */
const lessonWork = (progress, { slug, short, steps }) => ({
  address: slug,
  title: short,
  questions: steps
    .filter((step) => step.keyed)
    .map((step) => ({
      name: step.name,
      title: step.title,
      answer: answerIn(recordOf(progress, slug, step)),
    })),
});

/** @param {Progress} progress @param {string} id @returns {Work} */
function setWork({ sets, tasks }, id) {
  const { title, query, ideas } = sets[id];
  return {
    // Each student's final check may have a seed of its own, but all ask about the same ideas.
    address: query.check ? "practice?check=1" : id,
    title,
    questions: ideas.map((idea, at) => ({
      name: query.check ? idea : String(at + 1),
      title: idea,
      answer: answerIn(tasks[`${id}/${at + 1}`]),
    })),
  };
}

/** @param {Work} work */
export const answered = ({ questions }) => questions.filter(({ answer }) => answer).length;

/** Every lesson, every practice set begun, and the first final check of those that got furthest.
 * @param {Progress} progress @param {LessonOutline[]} outline */
export function workDone(progress, outline) {
  const work = new Map(outline.map((lesson) => [lesson.slug, lessonWork(progress, lesson)]));
  for (const set of Object.keys(progress.sets).map((id) => setWork(progress, id))) {
    const rival = work.get(set.address);
    if (answered(set) > (rival ? answered(rival) : 0)) work.set(set.address, set);
  }
  return [...work.values()];
}

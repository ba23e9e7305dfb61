// What a learner was asked and what they answered: the part of their progress that an instructor reads.

import { mergedRecord, oldestFirst } from "../progress/merge.js";
import { questionNames, setsBegun } from "../progress/sets.js";
import { keysOf, recordsOf } from "../progress/store.js";

/**
 * @typedef {Omit<FirstAnswer, "answer" | "written"> & { at?: number, question: string | null }} HandedTry
 * @typedef {{ done: boolean, right: boolean, first: HandedTry | null }} HandedAnswer
 * @typedef {{ name: string, title: string, formerly?: string[], answer: HandedAnswer | null }} HandedQuestion
 * @typedef {Omit<HandedQuestion, "answer"> & { answer: (Written & { at?: number }) | null }} HandedWriting
 * @typedef {{ address: string, title: string, questions: HandedQuestion[], written?: HandedWriting[] }} Work
 */

/** A number that was typed stays with the learner. @param {Progress} progress @param {string[]} keys @returns {HandedAnswer | null} */
function handedAnswer(progress, keys) {
  const records = recordsOf(progress, keys);
  const merged = mergedRecord(records);
  if (!merged) return null;
  const [{ done, right, first }, [{ question }]] = [merged, oldestFirst(records)];
  if (!first) return { done, right, first };
  const { outcome, misconception, label, also, at } = first;
  return { done, right, first: { outcome, misconception, label, also, at, question } };
}

/** @param {Progress} progress @param {string[]} keys @returns {HandedWriting["answer"]} */
function handedWriting(progress, keys) {
  const first = oldestFirst(recordsOf(progress, keys)).find((record) => record.first?.written)?.first;
  return first && first.written?.text !== "" ? { ...first.written, at: first.at } : null;
}

/** An opinion that was picked from a list is left out.
 * @param {Progress} progress @param {LessonOutline} lesson @returns {Work} */
function lessonWork(progress, { slug, short, steps }) {
  /** @param {StepOutline} step */
  const named = ({ name, title, formerly }) => ({ name, title, ...(formerly.length > 0 && { formerly }) });
  const questions = steps
    .filter((step) => step.keyed)
    .map((step) => ({ ...named(step), answer: handedAnswer(progress, keysOf(slug, step)) }));
  const written = steps
    .filter((step) => step.written)
    .map((step) => ({ ...named(step), answer: handedWriting(progress, keysOf(slug, step)) }));
  return { address: slug, title: short, questions, ...(written.length > 0 && { written }) };
}

/** Sets that share an address are handed in as one. @param {Progress} progress @returns {Work[]} */
function setWork(progress) {
  const sets = setsBegun(progress).map((set) => ({ ...set, address: set.address ?? set.id }));
  return [...new Set(sets.map(({ address }) => address))].map((address) => {
    const sharing = sets.filter((set) => set.address === address);
    const ideas = new Map(
      sharing.flatMap((set) => questionNames(set).map((name, at) => [name, set.ideas[at]])),
    );
    const questions = [...ideas].map(([name, title]) => {
      const keys = sharing.map(({ id }) => `${id}/${name}`);
      return { name, title, answer: handedAnswer(progress, keys) };
    });
    return { address, title: sharing[0].title, questions };
  });
}

/** @param {Work} work */
export const answered = ({ questions }) => questions.filter(({ answer }) => answer).length;

/** @param {Work} work */
export const writtenIn = ({ written = [] }) => written.filter(({ answer }) => answer).length;

/** Every lesson of the course, and every set and check that was begun in it.
 * @param {Progress} progress @param {LessonOutline[]} outline */
export const workDone = (progress, outline) => [
  ...outline.map((lesson) => lessonWork(progress, lesson)),
  ...setWork(progress),
];

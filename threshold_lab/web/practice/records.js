// Answers to practice problems, kept with the rest of the learner's progress.

import { changeProgress, readProgress } from "../progress/store.js";

/** @typedef {import("./supply.js").Problem} Problem */

const PREFIX = "practice/";
// Practice is endless, and browser storage is not.
const KEPT = 200;

/** @param {string} seed */
export function records(seed) {
  const prefix = `${PREFIX}${encodeURIComponent(seed.toLowerCase())}/`;
  return {
    /** @param {Problem} problem @returns {TaskRecord | undefined} */
    of: (problem) => readProgress().tasks[prefix + problem.name],

    /** The names of this seed's answered problems, oldest first. */
    names: () =>
      Object.keys(readProgress().tasks)
        .filter((key) => key.startsWith(prefix))
        .map((key) => key.slice(prefix.length)),

    /** Only the first try counts towards the idea. @param {Problem} problem @param {TaskRecord} record */
    save(problem, record) {
      changeProgress((progress) => {
        const key = prefix + problem.name;
        if (!progress.tasks[key]?.done) progress.tasks[key] = record;
        const all = Object.keys(progress.tasks).filter((each) => each.startsWith(PREFIX));
        for (const old of all.slice(0, -KEPT)) delete progress.tasks[old];
      });
    },
  };
}

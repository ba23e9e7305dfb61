// What the learner chose in a step that later steps build on. It survives Back, a reload and a day off.

import { choiceOf, isStepDone, readProgress, saveQuery } from "../progress/store.js";
import { kindOf } from "../tasks/kinds/index.js";

const ONLY_THE_VIEW = ["show", "all", "symbols"];

/** How the stage is set, apart from how it is drawn. @param {Stage} stage */
export function choiceOn(stage) {
  const chosen = Object.entries(stage.query()).filter(
    ([name, value]) => value !== null && !ONLY_THE_VIEW.includes(name),
  );
  return /** @type {Settings} */ (Object.fromEntries(chosen));
}

/** @param {LessonData} lesson @param {Stage} stage @param {() => boolean} isPresenting */
export function keptChoices({ slug, steps }, stage, isPresenting) {
  /** Presenting leaves the instructor's own progress alone. @type {Map<string, Settings>} */
  const presented = new Map();
  const read = (/** @type {string} */ name) =>
    isPresenting() ? (presented.get(name) ?? null) : choiceOf(`${slug}/${name}`);
  const isBuiltOn = (/** @type {Step} */ step) => steps.some(({ kept_from }) => kept_from === step.name);
  const isDone = (/** @type {Step} */ step) => !isPresenting() && isStepDone(readProgress(), slug, step);
  /** @param {Step} step */
  function missesGoal({ task }) {
    const kind = task && kindOf(task);
    return (
      !!kind?.repeatable &&
      !!stage.lab &&
      kind.inputs(stage.lab.state, stage.state).grade().outcome !== "right"
    );
  }

  return {
    /** Once a goal has been met, only another position that meets it replaces the choice. @param {Step} step */
    note(step) {
      if (!isBuiltOn(step)) return;
      if (isDone(step) && read(step.name) && missesGoal(step)) return;
      const query = choiceOn(stage);
      if (isPresenting()) presented.set(step.name, query);
      else saveQuery("choices", `${slug}/${step.name}`, query);
    },

    /** What to lay over the step's own place; null where it builds on a choice that was never made.
     * @param {Step} step @returns {Settings | null} */
    takenUp(step) {
      if (isBuiltOn(step) && isDone(step)) return read(step.name) ?? {};
      if (!step.kept_from) return {};
      const chosen = read(step.kept_from);
      const isKept = (/** @type {string[]} */ [name]) => step.keep.includes(name.split(".")[0]);
      return chosen && Object.fromEntries(Object.entries(chosen).filter(isKept));
    },
  };
}

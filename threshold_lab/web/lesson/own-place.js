// When the learner's place and choices are saved: as they work, and never because a page or a link was opened.

import { choiceOf, markSeen, placeIn, savePlace } from "../progress/store.js";
import { choiceOn } from "./choices.js";

/**
 * @param {import("./player.js").Playing} playing
 * @param {ReturnType<typeof import("./choices.js").keptChoices>} choices
 * @param {() => boolean} isPresenting
 */
export function ownPlace({ lesson, stage, host }, choices, isPresenting) {
  const { slug } = lesson;
  /** The steps on which the lab is the learner's own. On any other it is as someone's link set it. */
  const ownSteps = new Set();
  let name = "";
  let hasTurned = false;
  /** How the lab stood when the step opened; null while it is being set up, and "" once it has been moved. @type {string | null} */
  let opening = null;

  function query() {
    const asked = host.address.read();
    delete asked.embed;
    return asked;
  }

  function savePosition() {
    if (isPresenting()) return;
    markSeen(slug, name);
    savePlace(slug, query());
  }

  function saveChoice() {
    const step = lesson.steps.find((each) => each.name === name);
    if (step) choices.note(step);
  }

  stage.state.on("settle", () => {
    if (opening === null || opening === JSON.stringify(choiceOn(stage)) || !stage.node.isConnected) return;
    opening = "";
    if (!ownSteps.has(name) && !isPresenting()) return;
    saveChoice();
    savePosition();
  });

  return {
    /** Call this before the lab is set for a step. @param {string} step @param {"arriving" | "turning" | "staying"} how */
    enter(step, how) {
      hasTurned = how === "turning";
      if (hasTurned && !isPresenting()) markSeen(slug, name);
      [name, opening] = [step, null];
      const asked = query();
      /** @param {Settings | null} own */
      const isOnShow = (own) => own && Object.entries(own).every(([key, value]) => asked[key] === value);
      const saved = [placeIn(slug), choiceOf(`${slug}/${name}`)];
      const isLink = "t" in asked && saved.some(Boolean) && !saved.some(isOnShow);
      if (isPresenting()) ownSteps.clear();
      else if (hasTurned || (how === "arriving" && !isLink)) ownSteps.add(name);
    },

    /** Call this once the step is on show. */
    opened() {
      stage.state.settle();
      opening = JSON.stringify(choiceOn(stage));
      if (hasTurned) savePosition();
    },

    answered() {
      if (!isPresenting()) ownSteps.add(name);
      stage.state.settle();
      saveChoice();
      savePosition();
    },
  };
}

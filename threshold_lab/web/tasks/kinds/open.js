// A judgement, with no key. Without options, the answer is where the learner puts the threshold.

import { el } from "../../core/dom.js";
import { placeInputs, placeInWords, writePlace } from "../on-lab.js";
import { optionsBallot, withOptions } from "../options.js";
import { blank, printedSolution, verdictOf } from "../parts.js";
import { sliderBallot, sliderVote } from "../slider-vote.js";

/** @param {OpenTask} task @returns {Omit<TaskKind, "words">} */
const withThreshold = (task) => ({
  inputs: (lab) => ({
    ...placeInputs(lab, () => ({ ...verdictOf("noted"), written: placeInWords(lab) })),
    node: el("p.handed-in", {}, "Your threshold goes into your hand-in."),
  }),
  write: writePlace,
  paper: {
    room: () => [blank("Threshold")],
    key: () => [printedSolution(task)],
    rows: ({ named, alongTheCurve }) => (named.length ? named : alongTheCurve()).map((place) => ({ place })),
  },
  vote: sliderVote(() => null),
});

/** @type {KindModule} */
export const open = {
  forTask(/** @type {OpenTask} */ task) {
    const { paper, ...rest } = task.options.length ? withOptions(task) : withThreshold(task);
    return {
      ...rest,
      words: {
        prompt: "You decide.",
        submit: "This is my answer",
        reveal: "Show the arguments",
        done: "There is no one right answer.",
      },
      paper: {
        ...paper,
        room: () => [...paper.room(), blank("Because")],
        key: (sheet) => [el("p", {}, "A judgement: there is no one right answer."), ...paper.key(sheet)],
      },
    };
  },
  forBallot: (ballot) => (ballot.slider ? sliderBallot : optionsBallot)(ballot),
};

// Pick the one right option.

import { optionsBallot, withOptions } from "../options.js";

/** @type {KindModule} */
export const choose = {
  forTask: (/** @type {ChoiceTask} */ task) => ({
    ...withOptions(task),
    words: { prompt: "Choose.", submit: "Check" },
  }),
  forBallot: optionsBallot,
};

// Commit to an option in one try, and perhaps then move the lab to see what really happens.

import { optionsBallot, withOptions } from "../options.js";

/** @typedef {import("../../lab/state.js").LabState} LabState */

/** The slider's row; or each group's, where `like` gives them one each. @param {Place} place @param {Place} like */
const rowsOf = ({ row, rows }, like) =>
  like.rows ? Object.keys(like.rows).map((group) => rows?.[group] ?? row) : [row];

/**
 * Tell `listener` whether the lab is away from where a prediction starts, each time that changes.
 * @param {StageState} state @param {LabState | undefined} lab @param {See} see @param {(away: boolean) => void} listener
 */
function onLeaving(state, lab, { from }, listener) {
  let away = false;
  return state.follow("move", () => {
    const now =
      (!!lab && String(rowsOf(lab, from)) !== String(rowsOf(from, from))) ||
      state.keyOf(state.settings) !== state.keyOf(from.settings);
    if (now !== away) listener((away = now));
  });
}

/**
 * Call `arrived` once the learner has made every move that `see` asks for. A slider may overshoot, and what
 * was not asked about is put back then, so that the screen agrees with the explanation.
 * Returns a function that stops the watching.
 * @param {StageState} state @param {LabState | undefined} lab @param {See} see @param {() => void} arrived
 */
function onArrival(state, lab, { from, to }, arrived) {
  /** @param {number} start @param {number} goal @param {number} now */
  const reached = (start, goal, now) => (now - goal) * Math.sign(goal - start) >= 0;
  const unasked = Object.entries(to.settings).filter(([name, value]) => from.settings[name] === value);

  /** @param {string} name */
  function isSet(name) {
    const values = [from, to, state].map(({ settings }) => settings[name]);
    if (values[0] === values[1]) return true;
    const knob = lab?.data.controls.find((control) => control.name === name && control.slider);
    if (!knob) return values[2] === values[1];
    const [start, goal, now] = values.map((wanted) =>
      knob.options.findIndex(({ value }) => value === wanted),
    );
    return reached(start, goal, now);
  }

  function look() {
    const [starts, goals, now] = lab ? [from, to, lab].map((place) => rowsOf(place, to)) : [[], [], []];
    if (
      !goals.every((goal, at) => reached(starts[at], goal, now[at])) ||
      !Object.keys(to.settings).every(isSet)
    )
      return;
    stop();
    const rowsUnasked = String(starts) === String(goals);
    state.set({ ...(rowsUnasked && to), settings: Object.fromEntries(unasked) });
    arrived();
  }
  const stop = state.on("move", look);
  look();
  return stop;
}

/** The class board has no `lab`, so only its settings move.
 * @param {StageState} stage @param {LabState | undefined} lab @param {See} see @returns {Partial<TaskInputs>} */
const seeing = (stage, lab, see) => ({
  watch: ({ peek }) => onLeaving(stage, lab, see, peek),
  answerPlace: see.to,
  demonstration: {
    text: see.text,
    start(arrived) {
      // The instruction and the explanation both assume the step's opening position.
      stage.set(see.from);
      return onArrival(stage, lab, see, arrived);
    },
  },
});

/** @type {KindModule} */
export const predict = {
  forTask(/** @type {PredictTask} */ task) {
    const { see } = task;
    const choice = withOptions(task);
    return {
      ...choice,
      words: { prompt: "Predict first.", submit: "Lock in my answer" },
      oneTry: true,
      comparesWith: see?.from.settings,
      inputs: (lab, stage) => ({ ...choice.inputs(lab, stage), ...(see && seeing(stage, lab, see)) }),
      paper: { ...choice.paper, lead: "Predict. ", outcome: task.see?.to },
    };
  },
  forBallot: optionsBallot,
};

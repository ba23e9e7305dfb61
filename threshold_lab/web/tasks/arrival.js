/**
 * Call `arrived` once the learner has made every move that `see` asks for. A slider may overshoot, and what
 * was not asked about is put back then, so that the screen agrees with the explanation.
 * Returns a function that stops the watching.
 * @param {import("../lab/state.js").LabState} state @param {See} see @param {() => void} arrived
 */
export function onArrival(state, { from, to }, arrived) {
  /** @param {number} start @param {number} goal @param {number} now */
  const reached = (start, goal, now) => (now - goal) * Math.sign(goal - start) >= 0;
  const unasked = Object.entries(to.settings).filter(([name, value]) => from.settings[name] === value);

  /** @param {Control} control */
  function isSet({ name, options, slider }) {
    const [start, goal, now] = [from, to, state].map(({ settings }) =>
      options.findIndex(({ value }) => value === settings[name]),
    );
    return slider || start === goal ? reached(start, goal, now) : now === goal;
  }

  function look() {
    if (!reached(from.row, to.row, state.row) || !state.data.controls.every(isSet)) return;
    stop();
    state.set({ row: from.row === to.row ? to.row : state.row, settings: Object.fromEntries(unasked) });
    arrived();
  }
  const stop = state.on("move", look);
  look();
  return stop;
}

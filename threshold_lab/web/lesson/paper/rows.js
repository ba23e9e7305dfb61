// A student on paper has no slider, and gets a few of its positions instead.

import { CELLS } from "../../lab/figures.js";
import { positionOf } from "../../tasks/slider-vote.js";

/** @typedef {import("../../lab/state.js").LabState} LabState */

const CHOICES = 5;
const ALONG_THE_CURVE = 6;
// How far from the answer to look for rivals, as shares of the slider.
const DISTANCES = [0.03, 0.1, 0.22, 0.35, 0.5, 0.01, 0.7];

/** Without those that repeat an earlier one's counts. @param {Place[]} places @param {LabState} state */
function distinct(places, state) {
  const counts = places.map((place) => {
    const figures = state.figuresAt(place);
    return String(place.rows ? Object.values(place.rows) : CELLS.map((cell) => figures[cell]));
  });
  return places.filter((_, at) => counts.indexOf(counts[at]) === at);
}

/** @template Item @param {Item[]} items @param {number} most */
const evenly = (items, most) =>
  items.length <= most
    ? items
    : Array.from({ length: most }, (_, at) => items[Math.round((at * (items.length - 1)) / (most - 1))]);

/** From nearly nothing flagged to everything. @param {Place} place @param {LabState} state @returns {Place[]} */
export function rowsAlongTheCurve({ settings }, state) {
  const rows = state.data.stops.thresholds.map((_, row) => ({ row: state.lastRow - row, settings }));
  const flagging = rows.filter((place) => state.figuresAt(place).flagged);
  return distinct(evenly(flagging, ALONG_THE_CURVE), state);
}

/** A place under a few values of each of these controls. @param {Place} place @param {string[]} names @param {LabState} state */
export function rowsAlongTheControls(place, names, state) {
  const inForce = state.inForce(place.settings);
  return state.data.controls
    .filter(({ name }) => names.includes(name) && name in inForce)
    .flatMap(({ name, options }) => {
      const open = options.filter(({ sealed_until: sealed }) => !sealed);
      const values = evenly(open, CHOICES).map(({ value }) => value);
      return options
        .filter(({ value }) => values.includes(value) || value === inForce[name])
        .map(({ value }) => ({ ...place, settings: { ...place.settings, [name]: value } }));
    })
    .filter(
      ({ settings }, at, all) =>
        all.findIndex((other) => state.keyOf(other.settings) === state.keyOf(settings)) === at,
    );
}

/**
 * The goal's answer among rows that miss it, or among those that the lesson names.
 * @param {FindTask} task @param {Place[]} named @param {number} turn varies where the answer comes @param {LabState} state
 */
export function rowsToChooseFrom({ verdicts, groups, best }, named, turn, state) {
  const stops = state.lastRow + 1;
  const position = (/** @type {Place} */ place) => positionOf(place, groups, stops);
  const verdict = (/** @type {Place} */ place) => verdicts[state.keyOf(place.settings)]?.[position(place)];
  const onTheSlider = (/** @type {Place} */ { row, rows }) =>
    [row, ...Object.values(rows ?? {})].every((at) => at >= 0 && at < stops);

  const settings = state.data.controls.flatMap(({ name, options }) =>
    options.map(({ value }) => ({ ...best, settings: { ...best.settings, [name]: value } })),
  );
  const side = turn % 2 ? 1 : -1;
  const shifts = DISTANCES.flatMap((share, at) =>
    // Every third goal leans to one side, so that the answer is not always the middle row.
    (turn % 3 || at > 2 ? [side, -side] : [side]).map((sign) => sign * Math.ceil(share * stops)),
  );
  const moved = shifts.flatMap((shift) =>
    groups.length
      ? groups.map((group) => ({
          ...best,
          rows: { ...best.rows, [group]: Number(best.rows?.[group]) + shift },
        }))
      : [{ ...best, row: best.row + shift }],
  );
  const [otherSettings, otherRows] = [settings, moved].map((places) =>
    places.filter(onTheSlider).filter(verdict),
  );
  const rivals = [...evenly(otherSettings, CHOICES - 1), ...otherRows];
  const chosen = named.length
    ? distinct([best, ...named], state)
    : distinct([best, ...rivals], state).slice(0, CHOICES);

  const keys = Object.keys(verdicts);
  const order = (/** @type {Place} */ place) => keys.indexOf(state.keyOf(place.settings));
  return chosen
    .sort((a, b) => order(a) - order(b) || position(a) - position(b))
    .map((place) => ({ place, met: verdict(place) === 0 }));
}

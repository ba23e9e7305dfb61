// A class's vote on a position of the slider: the phone's slider, and the tally.
// With a threshold for each group, a position counts through every combination of their rows.

import { button, el, setText } from "../core/dom.js";
import { threshold as writeThreshold } from "../core/format.js";
import { countsOf, gather, MOST_ROWS, othersRow, rowForEach, sizeOf, takeRest } from "./parts.js";

const CELLS = ["tp", "fn", "fp", "tn"];

/** The settings that a variant's key stands for. @param {string} key @returns {Settings} */
export const settingsIn = (key) =>
  Object.fromEntries(
    key
      .split("&")
      .filter(Boolean)
      .map((pair) => pair.split(/=(.*)/s, 2)),
  );

/** @param {Omit<Place, "settings">} place @param {string[]} groups @param {number} stops how many the slider has */
export const positionOf = ({ row, rows }, groups, stops) =>
  groups.length ? groups.reduce((sum, group) => sum * stops + (rows?.[group] ?? row), 0) : row;

/** Each group's stop at a row of their flattened grid; without groups, the one stop.
 * @param {{ labels: string[], groups: string[] }} slider @param {number} row */
export const stopsAt = ({ labels: { length }, groups }, row) =>
  groups.length
    ? groups.map((_, at) => Math.floor(row / length ** (groups.length - 1 - at)) % length)
    : [row];

/** @param {PhoneSlider} slider @param {number} row */
const thresholdsAt = (slider, row) =>
  stopsAt(slider, row)
    .map((stop) => slider.labels[stop])
    .join(" and ");

/** The figures at a place on the slider, as written. @param {PhoneSlider} slider @param {Answer} answer */
function figuresAt(slider, { variant, row = 0 }) {
  const { shown } = slider.variants.find(({ key }) => key === variant) ?? slider.variants[0];
  const figures = Object.entries(shown).map(([name, column]) => [name, column[row]]);
  return /** @type {Record<string, string>} */ ({
    ...Object.fromEntries(figures),
    threshold: thresholdsAt(slider, row),
  });
}

/** @param {string} group @param {string[]} labels @param {number} stop */
function thresholdInput(group, labels, stop) {
  const name = group ? `Threshold for ${group}` : "Threshold";
  const range = el("input.range", {
    type: "range",
    max: labels.length - 1,
    "aria-label": name,
    oninput: show,
  });
  range.value = stop;
  const shown = el("b");
  function show() {
    setText(shown, labels[range.value]);
    range.setAttribute("aria-valuetext", labels[range.value]);
  }
  /** @param {string} sign @param {string} label @param {number} by */
  function nudge(sign, label, by) {
    const step = button(sign, () => {
      range.value = Number(range.value) + by;
      range.dispatchEvent(new Event("input", { bubbles: true }));
    });
    step.setAttribute("aria-label", label);
    return step;
  }
  show();
  const title = el("p", {}, `${name}: `, shown);
  return {
    range,
    node: el("div.ballot-range", {}, title, nudge("−", "Lower", -1), range, nudge("+", "Higher", 1)),
  };
}

/** @param {PhoneSlider} slider @param {Answer} [given] */
function sliderInputs(slider, { row = slider.row, variant = slider.variant } = {}) {
  const { variants, labels, names, groups } = slider;
  const inputs = stopsAt(slider, row).map((stop, index) => thresholdInput(groups[index], labels, stop));
  const setting = el(
    "select.text-input",
    { "aria-label": "Setting", hidden: variants.length === 1 },
    variants.map(({ key, label }) => el("option", { value: key, selected: key === variant }, label)),
  );
  const read = () => ({
    variant: setting.value,
    row: inputs.reduce((sum, { range }) => sum * labels.length + Number(range.value), 0),
  });
  const tiles = Object.entries(names).map(([key, name]) =>
    el("p", { class: CELLS.includes(key) && key }, el("b", { "data-figure": key }), " ", name),
  );
  function show() {
    const figures = figuresAt(slider, read());
    for (const { firstChild: figure } of tiles) setText(figure, figures[figure.dataset.figure]);
  }
  show();
  const parts = [setting, el("div.ballot-figures", {}, tiles), ...inputs.map(({ node }) => node)];
  return { node: el("div.ballot-slider", { oninput: show }, parts), read };
}

/** The setting's name, if the vote offers several. @param {Ballot} ballot @param {Answer} answer */
const settingOf = ({ slider }, { variant }) =>
  (slider && slider.variants.length > 1 && slider.variants.find(({ key }) => key === variant)?.label) || "";

/** @param {string} thresholds @param {string} setting */
const withSetting = (thresholds, setting) => (setting ? `${thresholds} (${setting})` : thresholds);

/** @param {Ballot} ballot @returns {PhoneBallot} */
export function sliderBallot(ballot) {
  const slider = /** @type {PhoneSlider} */ (ballot.slider);
  return {
    neverBlank: true,
    inputs: (given) => sliderInputs(slider, given),
    write: (answer) => withSetting(thresholdsAt(slider, answer.row), settingOf(ballot, answer)),
  };
}

const writeThresholds = (/** @type {Answer} */ { thresholds }) =>
  thresholds
    .map((/** @type {number} */ each) => (Number.isInteger(each) ? String(each) : writeThreshold(each)))
    .join(" and ");

/** From the lowest of these votes' thresholds to the highest. @param {VoteCount[]} votes */
function writeRange(votes) {
  const sorted = [...votes].sort((a, b) => a.answer.row - b.answer.row);
  const ends = [sorted[0], sorted[sorted.length - 1]].map(({ answer }) => writeThresholds(answer));
  return [...new Set(ends)].join("–");
}

/**
 * The commonest choices: of a setting, or of a threshold for each group. With `isRight`, a row holds either
 * right votes or wrong ones, and right rows are the last to be merged into "Others".
 * @param {VoteCount[]} votes @param {Ballot} ballot @param {(answer: Answer) => boolean} [isRight] @returns {TallyRow[]}
 */
export function byChoice(votes, ballot, isRight) {
  const order = (/** @type {Answer} */ { variant }) =>
    ballot.slider?.variants.findIndex(({ key }) => key === variant) ?? 0;
  const groups = gather(votes, (answer) =>
    JSON.stringify([answer.variant, answer.thresholds.length > 1 && answer.row, isRight?.(answer)]),
  ).map((members) => ({ members, answer: members[0].answer, right: isRight?.(members[0].answer) }));
  groups.sort((a, b) => Number(!!b.right) - Number(!!a.right) || sizeOf(b.members) - sizeOf(a.members));
  const others = takeRest(groups);
  const rest = (/** @type {boolean} */ met) =>
    others.filter(({ right }) => !!right === met).flatMap(({ members }) => members);
  // If the whole class left the threshold alone, the settings are all that they chose.
  const isAboutSettings = votes.every(
    ({ answer }) => answer.row === ballot.slider?.row && settingOf(ballot, answer),
  );
  const rows = groups
    .sort((a, b) => order(a.answer) - order(b.answer) || a.answer.row - b.answer.row)
    .map(({ members, answer, right }) => ({
      label: isAboutSettings
        ? settingOf(ballot, answer)
        : withSetting(writeRange(members), settingOf(ballot, answer)),
      counts: countsOf(members),
      right,
    }));
  const othersRight = othersRow(rest(true)).map((row) => ({
    ...row,
    label: "Others that meet it",
    right: true,
  }));
  return [...rows, ...othersRight, ...othersRow(rest(false))];
}

/** Thresholds, in stretches of the slider that are equally long. @param {VoteCount[]} votes @returns {TallyRow[]} */
function byRange(votes) {
  const rowOf = (/** @type {VoteCount} */ { answer }) => Number(answer.row);
  const sorted = [...votes].sort((a, b) => rowOf(a) - rowOf(b));
  const lowest = rowOf(sorted[0]);
  const length = Math.ceil((rowOf(sorted[sorted.length - 1]) - lowest + 1) / MOST_ROWS);
  return gather(sorted, ({ row }) => Math.floor((Number(row) - lowest) / length)).map((members) => ({
    label: writeRange(members),
    counts: countsOf(members),
  }));
}

/** @param {TaskVote["grade"]} grade @param {string[]} [groups] @returns {TaskVote} */
export const sliderVote = (grade, groups = []) => ({
  grade,
  slider: {},
  heading: groups.length ? `Lines for ${groups.join(" and ")}` : "",
  tally(votes, { ballot }) {
    const isOneLine = votes[0]?.answer.thresholds.length === 1 && !settingOf(ballot, votes[0].answer);
    return isOneLine ? byRange(votes) : byChoice(votes, ballot);
  },
  list(votes, ballot) {
    const whose = groups.length ? `${groups.join(" and ")}: ` : "";
    const write = (/** @type {Answer} */ answer) =>
      whose + withSetting(writeThresholds(answer), settingOf(ballot, answer));
    return rowForEach(
      [...votes].sort((a, b) => a.answer.row - b.answer.row),
      write,
      grade,
    );
  },
  explain(sent, { slider }) {
    const verdict = sent && grade(sent);
    const live = sent && slider && figuresAt(slider, sent);
    return { verdict, live, mine: verdict ? [["", verdict.message]] : [], key: [] };
  },
});

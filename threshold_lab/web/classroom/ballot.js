// What a student fills in on the phone, for each kind of vote.

import { button, el, setText, uniqueId } from "../core/dom.js";
import { readNumber } from "../tasks/read-number.js";
import { filled, letterOf, stopsAt, writeNumber } from "./answers.js";

const CELLS = ["tp", "fn", "fp", "tn"];

/** @typedef {{ node: HTMLElement, read(): PhoneAnswer | { advice: string } }} BallotInputs */

/** @param {Ballot} ballot @param {PhoneAnswer} [given] what it opens with @returns {BallotInputs} */
export function ballotInputs(ballot, given = {}) {
  if (ballot.slider) return sliderInputs(ballot.slider, given);
  return ballot.number ? numberInputs(ballot.number, given) : optionInputs(ballot, given);
}

/** @param {PhoneSlider} slider @param {number} row */
const thresholdsAt = (slider, row) =>
  stopsAt(slider, row)
    .map((stop) => slider.labels[stop])
    .join(" and ");

/** @param {Ballot} ballot @param {PhoneAnswer} answer */
export function inWords({ slider, number }, { letter = "", value = 0, variant, row = 0 }) {
  if (!slider) return number ? writeNumber(value, number.unit) : letter;
  const setting = slider.variants.length > 1 && slider.variants.find(({ key }) => key === variant)?.label;
  return thresholdsAt(slider, row) + (setting ? ` (${setting})` : "");
}

/** The figures at a place on the slider, as written. @param {PhoneSlider} slider @param {PhoneAnswer} answer */
export function figuresAt(slider, { variant, row = 0 }) {
  const { shown } = slider.variants.find(({ key }) => key === variant) ?? slider.variants[0];
  const figures = Object.entries(shown).map(([name, column]) => [name, column[row]]);
  return /** @type {Record<string, string>} */ ({
    ...Object.fromEntries(figures),
    threshold: thresholdsAt(slider, row),
  });
}

/** @param {Ballot} ballot @param {PhoneAnswer} given @returns {BallotInputs} */
function optionInputs({ options = [], live }, given) {
  const name = uniqueId();
  const choices = options.map((text, index) => {
    const letter = letterOf(index);
    const radio = el("input", { type: "radio", name, value: letter, checked: letter === given.letter });
    return el("label.ballot-option", {}, radio, el("b", {}, letter), " ", el("span", {}, filled(text, live)));
  });
  const node = el("div.ballot-options", {}, choices);
  return {
    node,
    read() {
      const letter = node.querySelector(":checked")?.value;
      return letter ? { letter } : { advice: "Pick an answer first." };
    },
  };
}

/** @param {BallotNumber} number @param {PhoneAnswer} given @returns {BallotInputs} */
function numberInputs({ label, unit }, { value }) {
  const input = el("input.text-input", {
    autocomplete: "off",
    maxlength: 60,
    inputmode: unit === "count" && "numeric",
    placeholder: unit === "share" && "such as 0.25, 25% or 1/4",
    value: value !== undefined && Number(value.toFixed(6)),
  });
  // A vote is hurried, and its receipt says how it was read: so a bare 75.5 is taken for a percentage.
  function read() {
    const [asTyped, inPercent] = ["", "%"].map((sign) => readNumber(input.value + sign, unit));
    const isBare = unit === "share" && "advice" in asTyped && /^[\d.,\s]+$/.test(input.value);
    return isBare && "value" in inPercent && inPercent.value <= 1 ? inPercent : asTyped;
  }
  return { node: el("label.ballot-number", {}, label, input), read };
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

/** @param {PhoneSlider} slider @param {PhoneAnswer} given @returns {BallotInputs} */
function sliderInputs(slider, { row = slider.row, variant = slider.variant }) {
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

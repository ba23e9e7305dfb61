// What a student fills in on the phone, for each kind of vote.

import { button, el, setText, uniqueId } from "../core/dom.js";
import { readNumber } from "../tasks/read-number.js";
import { filled, letterOf, writeNumber } from "./answers.js";

const CELLS = ["tp", "fn", "fp", "tn"];

/** @typedef {{ node: HTMLElement, read(): PhoneAnswer | { advice: string } }} BallotInputs */

/** @param {Ballot} ballot @param {PhoneAnswer} [given] what it opens with @returns {BallotInputs} */
export function ballotInputs(ballot, given = {}) {
  if (ballot.slider) return sliderInputs(ballot.slider, given);
  return ballot.number ? numberInputs(ballot.number, given) : optionInputs(ballot, given);
}

/** @param {Ballot} ballot @param {PhoneAnswer} answer */
export function inWords({ slider, number }, { letter = "", value = 0, variant, row = 0 }) {
  if (!slider) return number ? writeNumber(value, number.unit) : letter;
  const setting = slider.variants.length > 1 && slider.variants.find(({ key }) => key === variant)?.label;
  return setting ? `${slider.labels[row]} (${setting})` : slider.labels[row];
}

/** The figures at a place on the slider, as written. @param {PhoneSlider} slider @param {PhoneAnswer} answer */
export function figuresAt({ variants, labels }, { variant, row = 0 }) {
  const { shown } = variants.find(({ key }) => key === variant) ?? variants[0];
  const figures = Object.entries(shown).map(([name, column]) => [name, column[row]]);
  return /** @type {Record<string, string>} */ ({ ...Object.fromEntries(figures), threshold: labels[row] });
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
  return { node: el("label.ballot-number", {}, label, input), read: () => readNumber(input.value, unit) };
}

/** @param {PhoneSlider} slider @param {PhoneAnswer} given @returns {BallotInputs} */
function sliderInputs(slider, given) {
  const { variants, labels, names } = slider;
  const range = el("input.range", { type: "range", max: labels.length - 1, "aria-label": "Threshold", oninput: show });
  range.value = given.row ?? slider.row;
  const setting = el(
    "select.text-input",
    { "aria-label": "Setting", hidden: variants.length === 1, onchange: show },
    variants.map(({ key, label }) => el("option", { value: key, selected: key === (given.variant ?? slider.variant) }, label)),
  );
  const read = () => ({ variant: setting.value, row: Number(range.value) });
  const figure = (/** @type {string} */ name) => el("b", { "data-figure": name });
  const tile = (/** @type {string} */ name) =>
    el("p", { class: CELLS.includes(name) && name }, figure(name), " ", el("span", {}, names[name]));

  /** @param {string} sign @param {string} name @param {number} by */
  function nudge(sign, name, by) {
    const step = button(sign, () => {
      range.value = Number(range.value) + by;
      range.dispatchEvent(new Event("input", { bubbles: true }));
    });
    step.setAttribute("aria-label", name);
    return step;
  }

  /** @type {HTMLElement} */
  const node = el(
    "div.ballot-slider",
    {},
    setting,
    el("div.ballot-figures", {}, Object.keys(names).map(tile)),
    el("p.ballot-threshold", {}, "Flag every score from ", figure("threshold"), " up"),
    el("div.ballot-range", {}, nudge("−", "Lower", -1), range, nudge("+", "Higher", 1)),
  );

  function show() {
    const figures = figuresAt(slider, read());
    range.setAttribute("aria-valuetext", figures.threshold);
    for (const each of node.querySelectorAll("b")) setText(each, figures[String(each.dataset.figure)]);
  }
  show();
  return { node, read };
}

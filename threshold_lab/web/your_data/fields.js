// The labelled boxes and folding panels beside the lab.

import { el, uniqueId } from "../core/dom.js";

/** A label that stands apart from its box, so that the box's name does not take in its options.
 * @param {string} label @param {HTMLElement} box @returns {HTMLElement} */
export function labelled(label, box) {
  box.id = uniqueId();
  return el("div.labelled", {}, el("label", { for: box.id }, label), box);
}

/** @param {string} name @param {Record<string, string>} [more] @returns {HTMLInputElement} */
export const textBox = (name, more = {}) =>
  el("input.text-input", { name, autocomplete: "off", spellcheck: "false", ...more });

/**
 * A list of names. `none` is the text of an entry that stands for no name.
 * @param {string} label @param {string[]} names @param {string | null | undefined} chosen
 * @param {(name: string | null) => void} onPick @param {string} [none]
 */
export function picker(label, names, chosen, onPick, none) {
  const all = [...new Set(chosen ? [...names, chosen] : names)];
  const box = el(
    "select.text-input",
    { "data-field": label, disabled: !all.length, onchange: () => onPick(box.value || null) },
    (none || !chosen) && el("option", { value: "", disabled: !none, selected: !chosen }, none ?? "choose…"),
    all.map((name) => el("option", { value: name, selected: name === chosen }, name)),
  );
  return labelled(label, box);
}

/**
 * @param {string} label @param {string[]} names @param {string[]} chosen
 * @param {(names: string[]) => void} onPick @returns {HTMLElement}
 */
export function checkboxes(label, names, chosen, onPick, most = Infinity) {
  const boxes = [...new Set([...names, ...chosen])].map((name) => {
    const checked = chosen.includes(name);
    const box = el("input", {
      type: "checkbox",
      "data-field": `${label} ${name}`,
      checked,
      disabled: !checked && chosen.length >= most,
      onchange: () => onPick(checked ? chosen.filter((other) => other !== name) : [...chosen, name]),
    });
    return el("label", {}, box, name);
  });
  return el("fieldset.checkboxes", {}, el("legend", {}, label), el("div", {}, boxes));
}

/** @param {string} title @param {...(import("../core/dom.js").Child | import("../core/dom.js").Child[])} content */
export function panel(title, ...content) {
  /** @type {HTMLElement} */
  const body = el("div.fold-body", {}, ...content);
  /** @type {HTMLDetailsElement} */
  const node = el("details.fold", {}, el("summary", {}, title), body);
  return { node, body };
}

/** Draw fields afresh, and leave the keyboard where it was. @param {HTMLElement} scope @param {() => void} draw */
export function keepingFocus(scope, draw) {
  const field = scope.querySelector(":focus")?.getAttribute("data-field");
  draw();
  const again = field && scope.querySelector(`[data-field="${CSS.escape(field)}"]`);
  if (again instanceof HTMLElement) again.focus({ preventScroll: true });
}

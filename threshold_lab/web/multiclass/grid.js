// The matrix of all classes. Its cells take the colours of the four that they fold into for the chosen class.

import { el, setText } from "../core/dom.js";
import { count } from "../core/format.js";

/** @typedef {{ most: number, onEdit: (cells: number[] | null) => void }} Editing */

/** @param {string} name @param {() => void} onclick @returns {HTMLButtonElement} */
export const classButton = (name, onclick) =>
  el("button.class-name", { type: "button", title: name, onclick }, name);

/** @param {string[]} classes @param {(index: number) => void} onPick @param {Editing} [editing] */
export function classGrid(classes, onPick, editing) {
  /** @type {HTMLInputElement[]} */
  const inputs = [];

  /** @param {number} row @param {number} column @param {Editing} editing */
  function input(row, column, { most, onEdit }) {
    const box = el("input", {
      type: "number",
      min: 0,
      max: most,
      placeholder: 0,
      inputmode: "numeric",
      "aria-label": `Really ${classes[row]}, said ${classes[column]}`,
      oninput() {
        box.ariaInvalid = String(!box.validity.valid);
        onEdit(inputs.every((each) => each.validity.valid) ? inputs.map((each) => Number(each.value)) : null);
      },
    });
    inputs.push(box);
    return box;
  }

  /** @type {HTMLElement[][]} */
  const cells = classes.map((_, row) =>
    classes.map((_, column) =>
      el(row === column ? "td.diagonal" : "td", {}, editing && input(row, column, editing)),
    ),
  );
  const buttons = classes.map((name, index) => classButton(name, () => onPick(index)));
  const rows = cells.map((own, index) => el("tr", {}, el("th", { scope: "row" }, buttons[index]), own));
  const heads = classes.map((name) => el("th", { scope: "col", title: name }, name));
  const table = el(
    "table.class-grid",
    { style: `--classes: ${classes.length}` },
    el(
      "thead",
      {},
      el("tr", {}, el("td"), el("td.class-side", { colspan: classes.length }, "Predicted")),
      el("tr", {}, el("td.class-side", {}, "Actual"), heads),
    ),
    el("tbody", {}, rows),
  );
  const node = el(
    "div.class-scroll",
    { role: "region", "aria-label": "Matrix of classes", tabindex: 0 },
    table,
  );
  let chosen = 0;

  return {
    node,
    /** Row by row. What is being typed is left as it was typed. @param {number[]} counts */
    write(counts) {
      counts.forEach((cases, at) => {
        const cell = cells[Math.floor(at / classes.length)][at % classes.length];
        const box = inputs[at];
        if (!box) setText(cell, count(cases));
        else if (box !== document.activeElement || Number(box.value) !== cases) box.value = String(cases);
        box?.removeAttribute("aria-invalid");
        cell.classList.toggle("none", !editing && cases === 0);
      });
    },
    /** @param {number} index @param {boolean} uncoloured whether to show only right and wrong */
    choose(index, uncoloured) {
      node.classList.toggle("uncoloured", uncoloured);
      for (const at of [chosen, index]) {
        rows[at].classList.toggle("chosen", at === index);
        buttons[at].setAttribute("aria-pressed", String(at === index && !uncoloured));
        cells.forEach((row) => row[at].classList.toggle("said", at === index));
      }
      chosen = index;
      const [box, cell] = [node, cells[index][index]];
      box.scrollTo(cell.offsetLeft - box.clientWidth / 2, cell.offsetTop - box.clientHeight / 2);
    },
  };
}

// What was read from the file, and what to beware of.

import { el } from "../core/dom.js";
import { count } from "../core/format.js";

/** @typedef {{ name: string, n: number, dropped: number, positive: string | null, warnings: string[], notes: string[] }} Summary */

/** @param {string} key @param {number | string} value */
const published = (key, value) =>
  el("b", { "data-metric": key, "data-value": value }, typeof value === "number" ? count(value) : value);

/** @param {Summary} summary @returns {HTMLElement} */
export function summary({ name, n, dropped, positive, warnings, notes }) {
  return el(
    "div.data-summary",
    {},
    el("h2", { title: name }, name),
    el(
      "p",
      {},
      published("n", n),
      " cases · ",
      published("dropped", dropped),
      " left out",
      positive !== null && [" · positive: ", published("positive", positive)],
    ),
    notes.map((note) => el("p.muted", {}, note)),
    el(
      "div.data-warnings",
      {},
      warnings.map((warning) => el("p.notice", {}, warning)),
    ),
  );
}

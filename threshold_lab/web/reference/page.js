// The reference page: which metric to use, and every formula on one sheet.

import { button, el, markup, pageLink } from "../core/dom.js";
import { CELLS } from "../lab/figures.js";
import { chooser } from "./chooser.js";

/** @type {["question" | "serves" | "misleads", string][]} */
const COLUMNS = [
  ["question", "It asks"],
  ["serves", "Serves when"],
  ["misleads", "Misleads when"],
];

/** @param {string} cell */
const chip = (cell) => el(`span.chip.${cell}`, {}, cell.toUpperCase());

/** @param {string} expression */
const tokens = (expression) => (expression === "n" ? CELLS.join(" + ") : expression).split(" ");

/** @param {ReferenceRow} row */
function formula({ top, bottom, in_words: inWords }) {
  if (inWords) return inWords;
  const side = (/** @type {string} */ expression) =>
    el(
      "span",
      {},
      tokens(expression).map((token) =>
        CELLS.some((cell) => cell === token) ? chip(token) : el("span", {}, token),
      ),
    );
  return el("div.fraction", {}, side(top), el("span.sr-only", {}, " divided by "), side(bottom));
}

/** @param {ReferenceRow[]} rows @param {Host} host */
function table(rows, host) {
  const heads = ["Metric, and other names", "Formula", ...COLUMNS.map(([, label]) => label)];
  const line = (/** @type {ReferenceRow} */ row) =>
    el(
      "tr",
      {},
      el(
        "th",
        { scope: "row" },
        row.link ? pageLink(host, "a", row.link.slug, { step: row.link.step }, row.name) : row.name,
        el("small", {}, row.also),
      ),
      el("td.formula", {}, formula(row)),
      COLUMNS.map(([key, label]) => el("td", { "data-label": label }, row[key])),
    );
  return el(
    "table.table.metric-table",
    {},
    el(
      "thead",
      {},
      el(
        "tr",
        {},
        heads.map((head) => el("th", { scope: "col" }, head)),
      ),
    ),
    el("tbody", {}, rows.map(line)),
  );
}

/** A metric beside a small matrix in which only the cells that it divides by are lit. @param {ReferenceRow} row @param {Html} text */
function contrast(row, text) {
  const cells = CELLS.map((cell) =>
    tokens(row.bottom).includes(cell) ? chip(cell) : el("span.chip.left-out"),
  );
  return el(
    "div.box",
    {},
    el("div.small-matrix", { "aria-hidden": "true" }, cells),
    el("div", {}, el("h3", {}, row.name), el("p", {}, markup(text))),
  );
}

/** @param {HTMLElement} root @param {ReferenceData} data @param {Host} host @returns {MountedPage} */
export function mount(root, data, host) {
  root.append(
    el(
      "div.page.reference",
      { "data-theme": "paper" },
      el("h1", {}, "Reference"),
      el("section.screen-only", {}, el("h2", {}, "Which metric should I use?"), chooser(data, host)),
      el(
        "section",
        {},
        el(
          "div.row.sheet-head",
          {},
          el("h2", {}, "Every metric on one page"),
          el(
            "span.screen-only",
            {},
            button("Print", () => print()),
          ),
        ),
        el(
          "p.row.cell-key",
          {},
          CELLS.map((cell) => el("span", {}, chip(cell), ` ${data.cells[cell]}`)),
        ),
        table(Object.values(data.metrics), host),
      ),
      el(
        "section",
        {},
        el("h2", {}, "Precision, accuracy or recall?"),
        el("p.muted", {}, "In everyday speech they blur together. Each is a share of a different group."),
        el(
          "div.contrast",
          {},
          Object.entries(data.contrast).map(([key, text]) => contrast(data.metrics[key], text)),
        ),
      ),
      el(
        "section.prose",
        {},
        el("h2", {}, "Key takeaways"),
        el(
          "ul",
          {},
          data.takeaways.map((takeaway) => el("li", {}, markup(takeaway))),
        ),
      ),
    ),
  );
  return {};
}

// A table of one figure at several positions of the lab, each with a bar from 0 to 1.

import { el } from "../../core/dom.js";

/** @type {import("../pictures.js").Draw<ResultsPicture>} */
export function draw({ columns, rows }) {
  const heads = columns.map((label) => el("th", { scope: "col" }, label));
  const body = rows.map(({ label, cells }) =>
    el(
      "tr",
      {},
      el("th", { scope: "row" }, label),
      cells.map(({ text, bar }) => el("td", {}, text, el("i", { style: `--bar: ${100 * bar}%` }))),
    ),
  );
  const table = el("table", {}, el("thead", {}, el("tr", {}, el("td"), heads)), el("tbody", {}, body));
  return el("div.results-table", {}, table);
}

export const styles = /* CSS */ `
  .tl .results-table {
    flex: 1 1 auto;
    min-height: 0;
    container-type: inline-size;

    & table {
      width: 100%;
      height: 100%;
      border-collapse: collapse;
      font-size: clamp(0.95em, 3.4cqw, 1.8em);
      font-variant-numeric: tabular-nums;
      table-layout: fixed;
    }

    :is(th, td) {
      padding: 0.2em 0.6em;
      border: 0;
      border-bottom: 1px solid var(--line);
      text-align: left;
    }

    & th {
      font-weight: 650;
    }

    & i {
      display: block;
      height: 1em;
      border-radius: 0.15em;
      background: linear-gradient(to right, var(--rival-1) var(--bar), var(--line) 0);
      print-color-adjust: exact;
    }
  }
`;

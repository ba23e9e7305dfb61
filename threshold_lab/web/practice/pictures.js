// The pictures that go with problems: a matrix, a table, a few scores, or a curve.

import { chart } from "../core/chart.js";
import { curvePlot } from "../core/curve-plot.js";
import { el } from "../core/dom.js";
import { percent, threshold } from "../core/format.js";
import { workedMatrix } from "../lab/worked.js";

/** @param {ProblemTable} picture */
const table = ({ caption, head, rows }) =>
  el(
    "table.table",
    {},
    el("caption", {}, caption),
    el(
      "thead",
      {},
      el(
        "tr",
        {},
        head.map((name) => (name ? el("th", { scope: "col" }, name) : el("td"))),
      ),
    ),
    el(
      "tbody",
      {},
      rows.map(([name, ...cells]) =>
        el(
          "tr",
          {},
          el("th", { scope: "row" }, name),
          cells.map((cell) => el("td", {}, cell)),
        ),
      ),
    ),
  );

/** @param {ProblemScores} picture */
function scores({ lanes, threshold: line }) {
  const cells = [
    ["tp", "fn"],
    ["fp", "tn"],
  ];
  const rows = lanes.map(([name, values], lane) =>
    el(
      `div.score-lane.${cells[lane][0]}`,
      {},
      el("b", {}, name),
      values.map((value) =>
        el(
          "span",
          { style: `left: ${100 * value}%` },
          el(`i.chip.${cells[lane][Number(line !== null && value < line)]}`),
          el("small", {}, `${threshold(value)} `),
        ),
      ),
    ),
  );
  return el(
    "div.few-scores",
    { style: line !== null && `--line-at: ${100 * line}%`, "data-line": line !== null },
    rows,
    el("p.muted", {}, el("span", {}, "0"), el("span", {}, "score"), el("span", {}, "1")),
  );
}

/** @param {ProblemCurve} picture @param {Host} host */
function curve({ kind, axes, line, chance, points }, host) {
  const readings = points.map(
    ({ name, x, y }) => `${name}: ${axes[0]} ${percent(x)}, ${axes[1]} ${percent(y)}.`,
  );
  const plot = {
    kind,
    axes,
    curves: [{ x: line.x, y: line.y }],
    chance: chance.length ? chance : undefined,
    rings: points,
  };
  const label = [`${kind.toUpperCase()} curve.`, ...readings].join(" ");
  return chart(host, label, (palette, em) => curvePlot({ ...plot, tickEvery: 0.1 }, palette, em)).node;
}

/** @param {ProblemPicture} picture @param {Glossary[]} glossaries @param {Host} host @returns {HTMLElement} */
export function drawPicture(picture, glossaries, host) {
  if (picture.kind === "table") return table(picture);
  if (picture.kind === "scores") return scores(picture);
  if (picture.kind !== "matrix") return curve(picture, host);
  return workedMatrix({ glossary: glossaries[picture.story], figures: picture.figures }, picture.cards);
}

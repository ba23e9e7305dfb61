// Precision, recall, their plain average and F1 as bars that follow the slider.

import { el } from "../../core/dom.js";
import { fill, live } from "../../lab/figures.js";

/** @type {import("../pictures.js").Draw<{}>} */
export function draw(_, view) {
  const names = { precision: "Precision", recall: "Recall", plain_mean: "Plain average", f1: "F1" };
  const bars = Object.keys(names).map((key) => ({ key, bar: el(`i.${key}`) }));
  const node = el(
    "div.means",
    {},
    Object.entries(names).flatMap(([key, name], index) => [
      el("span", {}, name),
      el("span.bar", {}, bars[index].bar),
      live("b", key),
    ]),
  );
  view.follow("move", () => {
    bars.forEach(({ key, bar }) => (bar.style.scale = `${view.figures[key] ?? 0} 1`));
    fill(node, view.figures, view.glossary);
  });
  return node;
}

export const styles = /* CSS */ `
  .tl .means {
    display: grid;
    grid-template-columns: auto 1fr 4.6em;
    gap: 0.2em 0.6em;
    align-items: center;

    & b {
      font-variant-numeric: tabular-nums;
      text-align: right;
    }

    .bar {
      height: 0.75em;
    }

    :is(.precision, .recall) {
      background: var(--edge);
    }
  }
`;

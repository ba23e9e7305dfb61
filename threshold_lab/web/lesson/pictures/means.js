// Precision, recall, their plain average and F1 as bars that follow the slider.

import { el } from "../../core/dom.js";
import { fill, live } from "../../lab/figures.js";

const BARS = ["precision", "recall", "plain_mean", "f1"];

/** @type {import("../pictures.js").Draw<MeansPicture>} */
export function draw({ after_answer: withheld }, view) {
  const bars = BARS.map(() => el("i"));
  const rows = BARS.map((key, at) => {
    const when = withheld.includes(key) ? ".after-answer" : "";
    return el(
      "div",
      { "data-mean": key },
      el("span", {}, view.glossary.metrics[key]?.name ?? "Plain average"),
      el("span.means-track", {}, el(`span${when}`, {}, bars[at])),
      live(`b${when}`, key),
      when ? el("b.before-answer", {}, "?") : null,
    );
  });
  const node = el("div.means", {}, rows);
  view.follow("move", () => {
    BARS.forEach((key, at) => (bars[at].style.scale = `${view.figures[key] ?? 0} 1`));
    fill(node, view.figures, view.glossary);
  });
  return node;
}

export const styles = /* CSS */ `
  .tl .means {
    display: grid;
    flex: 1 1 auto;
    gap: var(--gap-s);
    container-type: inline-size;

    > div {
      display: grid;
      grid-template-columns: 6.2em 1fr 4.6em;
      gap: var(--gap-m);
      align-items: center;
      font-size: clamp(0.9em, 2.6cqw, 1.5em);
    }

    & b {
      font-variant-numeric: tabular-nums;
      text-align: right;
    }

    .means-track {
      height: 50%;
      min-height: 0.8em;
      overflow: clip;
      border-radius: var(--radius-s);
      background: var(--wash);
    }

    & i {
      display: block;
      height: 100%;
      background: var(--hue, var(--ink));
      transform-origin: left;
      print-color-adjust: exact;
    }

    [data-mean="precision"] {
      --hue: var(--rival-1);
    }

    [data-mean="recall"] {
      --hue: var(--rival-2);
    }

    [data-mean="plain_mean"] {
      --hue: var(--edge);
      padding-top: var(--gap-s);
      border-top: 1px solid var(--line);
    }
  }
`;

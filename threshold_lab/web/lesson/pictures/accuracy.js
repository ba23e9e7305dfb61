// Two accuracy bars, the lab's and a rival's, each beside the positives that it catches.

import { count, percent } from "../../core/format.js";
import { setText } from "../../core/dom.js";
import { crowd, packing } from "./crowd.js";
import { drawing, label, set, shape } from "./kit.js";

/** @param {Figures} figures @param {Glossary} glossary */
const caught = ({ tp, positives }, { words }) => `${count(tp)} of ${count(positives)} ${words.tp}`;

/** @param {Figures} figures @param {Glossary} glossary */
const mistakes = ({ fn, fp }, { words }) => `${words.fn}: ${count(fn)} · ${words.fp}: ${count(fp)}`;

/** @type {import("../pictures.js").Draw<AccuracyPicture>} */
export function draw({ names, rival }, view) {
  /** @param {number} at @param {Figures} figures */
  const said = (at, figures) =>
    `${names[at]}: accuracy ${percent(figures.accuracy)}, with ${caught(figures, view.glossary)}.`;
  const describe = (/** @type {boolean} */ answered) =>
    `${said(0, view.figures)} ${answered ? said(1, rival) : ""}`;

  return drawing(view, describe, ({ width, height, em, narrow }) => {
    const right = width * (narrow ? 0.62 : 0.66);
    const thick = Math.min(4.2 * em, height / 2 - 3.8 * em);
    const dots = { x: right + (narrow ? 1 : 2.5) * em, width: width - right - (narrow ? 1 : 2.5) * em };

    /** @param {number} at */
    function row(at) {
      const top = height * (0.27 + 0.48 * at) - thick / 2;
      const [above, below] = [top - 1.1 * em, top + thick + 0.9 * em];
      const bar = shape("rect.accuracy-right", { y: top, height: thick, rx: 4 });
      const value = label("", right, above, narrow ? "end.strong" : "end.large");
      const wrong = label("", 0, below, "start.soft.small");
      const tally = label("", dots.x + dots.width / 2, below, narrow ? "small.positive" : "strong.positive");
      const [solid, hollow] = [crowd("tp"), crowd("fn")];
      const known = shape(at ? "g.after-answer" : "g", {}, bar, value, wrong, tally, solid.node, hollow.node);
      const shapes = [
        label(names[at], 0, above, narrow ? "start.strong" : "start.large"),
        shape("rect.accuracy-whole", { y: top, width: right, height: thick, rx: 4 }),
        known,
        at > 0 && label("?", right / 2, top + thick / 2, "large.soft.before-answer"),
      ];
      /** @param {Figures} figures */
      function show(figures) {
        const fit = packing(Number(figures.positives), dots.width, thick, thick);
        const seats = { ...fit, x: dots.x + (dots.width - fit.width) / 2, y: top + (thick - fit.height) / 2 };
        solid.seat(Number(figures.tp), seats);
        hollow.seat(Number(figures.fn), seats, Math.round(Number(figures.tp)));
        set(bar, { width: right * Number(figures.accuracy) });
        setText(value, `Accuracy ${percent(figures.accuracy)}`);
        setText(wrong, mistakes(figures, view.glossary));
        setText(tally, caught(figures, view.glossary));
      }
      return { shapes, show };
    }

    const [own, other] = [row(0), row(1)];
    other.show(rival);
    return { shapes: [own.shapes, other.shapes], move: () => own.show(view.figures) };
  });
}

export const styles = /* CSS */ `
  .accuracy-whole {
    fill: var(--wash);
    stroke: var(--edge);
  }

  .accuracy-right {
    fill: var(--muted);
  }
`;

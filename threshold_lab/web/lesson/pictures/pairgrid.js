// Every pair of one positive and one negative. Once the step is answered, the pairs that the positive wins
// are shaded, and their edge is the ROC curve.

import { count, threshold, written } from "../../core/format.js";
import { dot, drawing, label, scale, set, shape, through } from "./kit.js";

/** @type {import("../pictures.js").Draw<PairgridPicture>} */
export function draw({ positives, negatives, wins, total, pairs, roc }, view) {
  const { words } = view.glossary;
  /** @param {number[]} scores */
  const listed = (scores) => scores.map(threshold).join(", ");
  /** @param {boolean} answered */
  const describe = (answered) =>
    `A grid with a square for each pair. The ${words.positives} score ${listed(positives)}. ` +
    `The ${words.negatives} score ${listed(negatives)}.` +
    (answered ? ` The pairs earn ${count(total)} of ${pairs}, which is the area under the ROC curve.` : "");

  return drawing(view, describe, ({ width, height, em, narrow }) => {
    const wide = Math.min(width - 5.5 * em, 1.7 * (height - 4.6 * em));
    const left = (width - wide + 4.5 * em) / 2;
    const area = { left, right: left + wide, top: 1.8 * em, bottom: height - 2.8 * em };
    const [x, y] = [scale([0, 1], [area.left, area.right]), scale([0, 1], [area.bottom, area.top])];
    const [across, tall] = [wide / negatives.length, (area.bottom - area.top) / positives.length];
    /** @param {number} column */
    const middleOf = (column) => area.left + (column + 0.5) * across;
    /** @param {number} row */
    const levelOf = (row) => area.bottom - (row + 0.5) * tall;

    const squares = positives.flatMap((own, row) =>
      negatives.flatMap((other, column) => {
        const [cx, cy] = [middleOf(column), levelOf(row)];
        const win = wins[row][column];
        const apart = (narrow ? 1.05 : 1.3) * em;
        const size = narrow ? "small" : "strong";
        return [
          shape("rect.pair", { x: cx - across / 2, y: cy - tall / 2, width: across, height: tall }),
          label(threshold(own), cx - apart, cy, `positive.${size}.before-answer`),
          label(threshold(other), cx + apart, cy, `negative.${size}.before-answer`),
          win === 0.5
            ? label("½", cx + across / 5, cy + tall / 5, "strong.after-answer")
            : label(count(win), cx, cy, `${win ? "strong" : "soft"}.after-answer`),
        ];
      }),
    );
    const radius = 0.38 * em;
    const rowDots = positives.map((_, row) => dot("tp", left - 0.8 * em, levelOf(row), radius));
    const columnDots = negatives.map((_, column) =>
      dot("fp", middleOf(column) - 1.1 * em, area.bottom + 0.85 * em, radius),
    );
    const turned = `translate(${left - 4.2 * em} ${(area.top + area.bottom) / 2}) rotate(-90)`;
    const curve = through(roc.map(([fpr, recall]) => [x(fpr), y(recall)]));
    const ring = shape("circle.pair-ring.after-answer", { r: 0.45 * em });
    const auc = written("roc_auc", view.figures.roc_auc, view.glossary);
    const shapes = [
      shape("path.pair-area.after-answer", { d: `${curve}L${x(1)} ${y(0)}z` }),
      squares,
      rowDots,
      columnDots,
      positives.map((score, row) =>
        label(threshold(score), left - 1.45 * em, levelOf(row), "end.strong.positive"),
      ),
      negatives.map((score, column) =>
        label(
          threshold(score),
          middleOf(column) - 0.5 * em,
          area.bottom + 0.85 * em,
          "start.strong.negative",
        ),
      ),
      set(label(words.positive, 0, 0, "positive"), { transform: turned }),
      label(words.negative, x(0.5), area.bottom + 2.1 * em, "negative"),
      label("One square for each pair", x(0.5), 0.7 * em, "strong.before-answer"),
      label(`AUC = ${count(total)} ÷ ${pairs} pairs = ${auc}`, x(0.5), 0.7 * em, "strong.after-answer"),
      shape("path.plotline.after-answer", { d: curve }),
      ring,
    ];
    function move() {
      const { fpr, recall, threshold: line } = view.figures;
      set(ring, { cx: x(fpr ?? 0), cy: y(recall ?? 0) });
      rowDots.forEach((each, at) =>
        set(each, { class: positives[at] >= Number(line) ? "mark-tp" : "mark-fn" }),
      );
      columnDots.forEach((each, at) =>
        set(each, { class: negatives[at] >= Number(line) ? "mark-fp" : "mark-tn" }),
      );
    }
    return { shapes, move };
  });
}

export const styles = /* CSS */ `
  .tl [data-picture="pairgrid"] {
    .pair {
      fill: none;
      stroke: var(--edge);
    }

    .pair-area {
      fill: var(--area);
    }

    .pair-ring {
      fill: var(--paper);
      stroke: var(--ink);
      stroke-width: 0.2em;
    }
  }
`;

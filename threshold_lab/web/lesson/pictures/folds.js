// Cross-validation: the folds take turns as the validation set, beside a sealed test set.

import { button, el, setText } from "../../core/dom.js";
import { count, percent } from "../../core/format.js";
import { CELLS } from "../../lab/figures.js";
import { drawing, label, set, shape } from "./kit.js";

/** The centres of `n` dots in rows, a `pitch` apart, centred in a box's width.
 * @param {number} n @param {{ x: number, y: number, width: number }} box @param {number} pitch */
function inRows(n, { x, y, width }, pitch) {
  const across = Math.floor(width / pitch);
  const left = x + (width - (across - 1) * pitch) / 2;
  return Array.from({ length: n }, (_, at) => ({
    cx: left + (at % across) * pitch,
    cy: y + (Math.floor(at / across) + 0.5) * pitch,
    r: 0.36 * pitch,
  }));
}

/** @type {import("../pictures.js").Draw<FoldsPicture>} */
export function draw({ folds, sealed }, view) {
  const { words } = view.glossary;
  const largest = Math.max(...folds.map(({ scores }) => scores.length));
  /** On paper every fold has had its turn. */
  let turn = view.stage ? 0 : folds.length - 1;
  let refresh = () => {};

  const describe = () =>
    `The ${words.cases} in ${folds.length} folds. In each turn one fold is the validation set, and the others ` +
    `train the model. A test set of ${count(sealed)} more stays sealed.`;

  const chart = drawing(view, describe, ({ width, height, em, narrow }) => {
    const [left, gap] = [(narrow ? 1.3 : 3.8) * em, (narrow ? 0.2 : 0.4) * em];
    const testWidth = 0.16 * width;
    const column = (width - left - testWidth - 3 * gap) / folds.length;
    const [dotsTop, dotsHeight] = [1.5 * em, 0.3 * (height - 1.5 * em)];
    let pitch = 1.1 * em;
    while (Math.ceil(largest / Math.floor((column - 2 * gap) / pitch)) * pitch > dotsHeight) pitch *= 0.95;
    const rowsTop = dotsTop + dotsHeight + gap;
    const row = (height - rowsTop) / folds.length;

    const heads = folds.map((_, at) =>
      label(`Fold ${at + 1}`, left + (at + 0.5) * column, 0.6 * em, "strong"),
    );
    const dots = folds.map(({ scores }, at) =>
      inRows(scores.length, { x: left + at * column + gap, y: dotsTop, width: column - 2 * gap }, pitch).map(
        (centre) => shape("circle", centre),
      ),
    );
    const results = folds.map(() => label("", 0, 0, narrow ? "strong.small.result" : "strong.result"));
    const turns = folds.map((_, own) => {
      const [top, middle] = [rowsTop + own * row, rowsTop + (own + 0.5) * row - gap / 2];
      const blocks = folds.flatMap((_, at) => {
        const [x, centre] = [left + at * column + gap / 2, left + (at + 0.5) * column];
        const size = { x, y: top, width: column - gap, height: row - gap, rx: 0.3 * em };
        return at === own
          ? [shape("rect.validates", size), set(results[own], { x: centre, y: middle })]
          : [shape("rect.trains", size), label("Train", centre, middle, "small.soft")];
      });
      return shape("g.turn", {}, label(`${narrow ? "" : "Turn "}${own + 1}`, 0, middle, "start"), blocks);
    });

    const testLeft = width - testWidth;
    const envelope = [
      label("Test set", testLeft + testWidth / 2, 0.6 * em, "strong"),
      shape("rect.envelope-paper", {
        x: testLeft,
        y: dotsTop,
        width: testWidth - 1,
        height: height - dotsTop - gap,
        rx: 0.3 * em,
      }),
      shape("path.envelope-paper", {
        d: `M${testLeft + 2} ${dotsTop + 2}l${testWidth / 2 - 2} ${2 * em}l${testWidth / 2 - 3} ${-2 * em}`,
      }),
      shape("circle.seal", { cx: testLeft + testWidth / 2, cy: dotsTop + 2 * em, r: 0.55 * em }),
      label("Sealed", testLeft + testWidth / 2, dotsTop + 3.4 * em, "small"),
      ...inRows(
        sealed,
        { x: testLeft + gap, y: dotsTop + 4.4 * em, width: testWidth - 2 * gap },
        Math.min(
          pitch,
          0.85 * Math.sqrt(((testWidth - 2 * gap) * Math.max(1, height - dotsTop - 5 * em)) / sealed),
        ),
      ).map((centre) => shape("circle.unscored", centre)),
    ];

    refresh = () =>
      folds.forEach(({ positive, scores, accuracy }, at) => {
        set(turns[at], { "data-when": at < turn ? "past" : at === turn ? "now" : "later" });
        const result = at <= turn && !narrow ? ` ${percent(accuracy[view.place.row], 0)}` : "";
        setText(results[at], `Validate${result}`);
        scores.forEach((score, index) => {
          const cell = CELLS[(positive[index] ? 0 : 2) + Number(score < Number(view.figures.threshold))];
          set(dots[at][index], { class: at <= turn ? `mark-${cell}` : "unscored" });
        });
      });
    return { shapes: [heads, dots.flat(), turns, envelope], move: refresh };
  });
  if (!view.stage) return chart;

  const report = el("span", { role: "status" });
  const next = button("", () => {
    turn = (turn + 1) % folds.length;
    refresh();
    tell();
  });
  function tell() {
    next.textContent = turn === folds.length - 1 ? "Start again" : "Another turn";
    const accuracy = percent(folds[turn].accuracy[view.place.row], 0);
    setText(report, `Accuracy on fold ${turn + 1}: ${accuracy}`);
  }
  view.follow("move", tell);
  return el("div.folds", {}, chart, el("p.folds-turn", {}, next, report));
}

export const styles = /* CSS */ `
  .tl .folds {
    display: flex;
    flex: 1 1 auto;
    flex-direction: column;
    gap: 0.3em;
    min-height: 0;
  }

  .tl .folds-turn {
    display: flex;
    gap: 0.8em;
    align-items: center;
    line-height: 1.15;

    & button {
      flex: none;
    }
  }

  .tl [data-picture="folds"] .drawing {
    .unscored {
      fill: var(--edge);
    }

    .trains {
      fill: var(--wash);
    }

    .validates {
      fill: var(--rival-1);
    }

    & text.result {
      fill: var(--paper);
    }

    [data-when="now"] .trains {
      stroke: var(--edge);
    }

    [data-when="later"] {
      opacity: 0.4;
    }

    .envelope-paper {
      fill: var(--wash);
      stroke: var(--edge);
    }

    .seal {
      fill: var(--wrong);
    }
  }
`;

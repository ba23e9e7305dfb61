// A frequency tree. The cases flow down in streams as wide as their numbers, and two streams meet at its foot.

import { el, setText, uniqueId } from "../../core/dom.js";
import { count, percent } from "../../core/format.js";
import { figureLabels } from "./blanks.js";
import { crowd, packing } from "./crowd.js";
import { drawing, label, set, shape } from "./kit.js";

/** The two leaves that are gathered stand in the middle, and `right` is the one that the result counts.
 * @type {Record<TreePicture["gather"], { leaves: Cell[], right: Cell, result: string, rates: string[] }>} */
const TREES = {
  flagged: { leaves: ["fn", "tp", "fp", "tn"], right: "tp", result: "precision", rates: ["recall", "fpr"] },
  cleared: { leaves: ["tp", "fn", "tn", "fp"], right: "tn", result: "npv", rates: ["fnr", "specificity"] },
};
const CLASSES = ["positive", "negative"];
const THINNEST = 1;
const WIDE_ENOUGH = 560;

/** A stream from one level to the next, between two centres.
 * @param {number} from @param {number} top @param {number} to @param {number} bottom @param {number} wide */
function stream(from, top, to, bottom, wide) {
  if (!wide) return "";
  const [half, middle] = [wide / 2, (top + bottom) / 2];
  const down = `M${from - half} ${top}C${from - half} ${middle} ${to - half} ${middle} ${to - half} ${bottom}`;
  return `${down}h${wide}C${to + half} ${middle} ${from + half} ${middle} ${from + half} ${top}z`;
}

/**
 * Where the tree is wide enough, the boxes of the step's tree task stand on it. They stay part of their form.
 * @param {HTMLElement} holder @param {HTMLElement} tree @param {import("../pictures.js").View} view
 */
function borrowBoxes(holder, tree, view) {
  const note = el("p.muted", {}, "Fill in the five boxes on the tree.");
  const observer = new ResizeObserver(() => {
    const home = tree.closest(".lesson")?.querySelector(".tree-layout");
    const isWide = tree.clientWidth >= WIDE_ENOUGH;
    if (!(home instanceof HTMLElement) || isWide === home.hidden) return;
    const form = /** @type {HTMLFormElement} */ (home.closest("form"));
    form.id ||= uniqueId();
    for (const box of (isWide ? home : holder).querySelectorAll(".field")) {
      box.querySelector("input")?.setAttribute("form", form.id);
      box.setAttribute("style", isWide ? `translate: var(--at-${box.classList[1]})` : "");
      (isWide ? holder : home).append(box);
    }
    home.hidden = isWide;
    if (isWide) home.after(note);
    else note.remove();
  });
  observer.observe(tree);
  view.onLeave(() => observer.disconnect());
  return holder;
}

/** @type {import("../pictures.js").Draw<TreePicture>} */
export function draw({ gather, blank }, view) {
  const { leaves, right, result, rates } = TREES[gather];
  /** @type {string[]} */
  const hidden = {
    nothing: [],
    result: [result, gather],
    everything: [result, gather, "positives", "negatives", ...leaves],
  }[blank];
  const later = (/** @type {boolean} */ isBlank) => (isBlank ? "g.after-answer" : "g");
  const answers = el("div.tree-answers.before-answer");

  /** @param {boolean} answered */
  function describe(answered) {
    const { words, metrics } = view.glossary;
    const told = (/** @type {string} */ key) =>
      hidden.includes(key) && !answered ? "unknown" : (key === result ? percent : count)(view.figures[key]);
    const branches = CLASSES.map((side, at) => {
      const ends = leaves.slice(2 * at, 2 * at + 2).map((cell) => `${words[cell]} ${told(cell)}`);
      return `${words[side]}: ${told(`${side}s`)}, of which ${ends.join(" and ")}.`;
    });
    return `A frequency tree of ${told("n")} ${words.cases}. ${branches.join(" ")} ${words[gather]}: ${told(gather)}. ${metrics[result].name}: ${told(result)}.`;
  }

  const node = drawing(
    view,
    describe,
    ({ width, height, em, narrow }) => {
      const { words, metrics } = view.glossary;
      const figures = figureLabels(view, hidden);
      const [wide, tall] = [width * (narrow ? 0.24 : 0.2), (narrow ? 2.5 : 3.1) * em];
      const [rootTall, footTall] = [
        (narrow ? 1.4 : 1.9) * em,
        Math.max((narrow ? 3.2 : 4) * em, 0.2 * height),
      ];
      const gap = (height - rootTall - 2 * tall - footTall) / 2.6;
      const levels = [rootTall + gap, rootTall + 2 * gap + tall, height - footTall];
      const branchAt = (/** @type {number} */ at) => width * (0.25 + at / 2);
      const leafAt = (/** @type {number} */ at) => width * (0.125 + at / 4);
      /** @type {Record<string, number[]>} */
      const centres = {};

      /** @param {string} key @param {string} look @param {string} name @param {number} x @param {number} y */
      function box(key, look, name, x, y) {
        centres[key] = [x, y + 0.36 * tall];
        return shape(
          `g.filled-${look}`,
          {},
          shape("rect", { x: x - wide / 2, y, width: wide, height: tall, rx: 0.35 * em }),
          figures.at(key, x, y + 0.36 * tall, narrow ? "strong" : "large"),
          label(name, x, y + 0.78 * tall, "small"),
        );
      }
      const boxes = [
        shape("rect.tree-top", { x: (width - wide) / 2, width: wide, height: rootTall, rx: 0.35 * em }),
        label(`${count(view.figures.n)} ${words.cases}`, width / 2, rootTall / 2, "strong"),
        ...CLASSES.map((side, at) => box(`${side}s`, at ? "tn" : "fn", words[side], branchAt(at), levels[0])),
        ...leaves.map((cell, at) => {
          const decision = words[cell === "tp" || cell === "fp" ? "flagged" : "cleared"];
          return box(cell, cell, narrow ? decision : words[cell], leafAt(at), levels[1]);
        }),
      ];

      const path = (/** @type {number} */ side) => shape(`path.stream.${CLASSES[side]}`);
      const [upper, lower, last] = [[0, 1].map(path), [0, 0, 1, 1].map(path), [0, 1].map(path)];
      const streams = shape(`${later(blank === "everything")}.streams`, {}, upper, lower, last);
      // Until the numbers are known, the branches are plain lines.
      const bare = [
        ...[0, 1].map((at) => stream(width / 2, rootTall, branchAt(at), levels[0], THINNEST)),
        ...leaves.map((_, at) =>
          stream(branchAt(at >> 1), levels[0] + tall, leafAt(at), levels[1], THINNEST),
        ),
        ...[1, 2].map((at) => stream(leafAt(at), levels[1] + tall, width / 2, levels[2], THINNEST)),
      ];
      const outline =
        blank === "everything" && shape("path.axisline.before-answer", { d: bare.join(""), fill: "none" });

      // Each rate stands beside its stream: the prevalence, then one for each of the middle leaves.
      const rateAt = [
        { x: branchAt(0) - 0.2 * em, y: levels[0] - gap / 2, look: "positive.end" },
        { x: leafAt(1) + 0.5 * em, y: levels[1] - gap / 2, look: "positive.start" },
        gather === "flagged"
          ? { x: leafAt(2) - 0.5 * em, y: levels[1] - gap / 2, look: "negative.end" }
          : { x: (leafAt(2) + branchAt(1)) / 2, y: levels[1] - gap / 2, look: "negative" },
      ];
      const hasNames = !narrow && gap > 2.1 * em;
      const shares = rateAt.map(({ x, y, look }) =>
        label("", x, y + (hasNames ? 0.5 * em : 0), `small.strong.halo.${look}`),
      );
      const rateNames = rateAt.map(({ x, y, look }, at) =>
        label(at ? metrics[rates[at - 1]].name : "Prevalence", x, y - 0.5 * em, `small.halo.${look}`),
      );

      const gathered = leaves.slice(1, 3).map(crowd);
      const foot = { x: narrow ? 0.25 * width : 0.27 * width, width: narrow ? 0.5 * width : 0.46 * width };
      const [start, end] = [foot.x / 2, width - foot.x / 2];
      const middle = levels[2] + footTall / 2;
      const working = label("", end, middle + 1.4 * em, "small.soft.halo");
      centres[result] = [end, middle];
      const ending = [
        shape("rect.tree-foot", { y: levels[2], width, height: footTall, rx: 0.35 * em }),
        shape(later(blank === "everything"), {}, gathered[0].node, gathered[1].node),
        label(words[gather], start, middle - 1.1 * em, "small"),
        ...figures.at(gather, start, middle + 0.1 * em, "large"),
        label(metrics[result].name, end, middle - 1.1 * em, "small"),
        ...figures.at(result, end, middle + 0.1 * em, "large"),
        shape(later(blank !== "nothing"), {}, !narrow && working),
      ];

      function move() {
        const people = (/** @type {string} */ key) => Number(view.figures[key]);
        const thick = (/** @type {string} */ key) =>
          people(key) && Math.max(THINNEST, ((wide - 0.7 * em) * people(key)) / people("n"));
        /** Two streams leave a box side by side. @param {number} x @param {string[]} pair @param {number} at */
        const beside = (x, pair, at) => x + (at ? thick(pair[0]) : -thick(pair[1])) / 2;
        const [classes, middles] = [["positives", "negatives"], leaves.slice(1, 3)];
        classes.forEach((key, at) =>
          set(upper[at], {
            d: stream(beside(width / 2, classes, at), rootTall, branchAt(at), levels[0], thick(key)),
          }),
        );
        leaves.forEach((cell, at) => {
          const from = beside(branchAt(at >> 1), leaves.slice(at & 2, (at & 2) + 2), at % 2);
          set(lower[at], { d: stream(from, levels[0] + tall, leafAt(at), levels[1], thick(cell)) });
        });
        const fit = packing(people(gather), foot.width, footTall - 0.6 * em, 1.2 * em);
        const seats = { ...fit, x: (width - fit.width) / 2, y: middle - fit.height / 2 };
        middles.forEach((cell, at) => {
          const to = beside(width / 2, middles, at);
          set(last[at], { d: stream(leafAt(at + 1), levels[1] + tall, to, levels[2], thick(cell)) });
          gathered[at].seat(people(cell), seats, at && Math.round(people(middles[0])));
        });
        ["prevalence", ...rates].forEach((key, at) => setText(shares[at], percent(view.figures[key])));
        setText(working, `${count(people(right))} / ${count(people(gather))}`);
        figures.write();
      }

      for (const [key, [x, y]] of Object.entries(centres)) {
        answers.style.setProperty(`--at-${key}`, `${x}px ${y}px`);
      }
      return {
        shapes: [
          outline,
          streams,
          boxes,
          ending,
          shape(later(blank === "everything"), {}, shares, hasNames ? rateNames : []),
        ],
        move,
      };
    },
    { height: 340 },
  );
  if (view.stage && blank === "everything") node.append(borrowBoxes(answers, node, view));
  return node;
}

export const styles = /* CSS */ `
  .tree-top,
  .tree-foot {
    fill: var(--wash);
  }

  .tree-top {
    stroke: var(--edge);
  }

  .stream {
    fill: var(--positive-mark);
    fill-opacity: 0.3;
    stroke: var(--positive-mark);

    &.negative {
      fill: var(--negative-mark);
      stroke: var(--negative-mark);
    }
  }

  .tl .tree-answers .field {
    position: absolute;
    width: 6.5em;
    margin: -0.95em -3.25em;

    & span {
      position: absolute;
      clip-path: inset(50%);
    }

    & input {
      height: 1.9em;
      min-height: 0;
      padding: 0;
      border: 2px solid var(--ink);
      background: var(--paper);
      font-weight: 650;
      text-align: center;

      &::placeholder {
        color: transparent;
      }
    }

    &[data-outcome="wrong"] input {
      border-style: dashed;
      background: var(--wrong-tint);
    }

    &[data-outcome="right"] input {
      background: var(--right-tint);
    }
  }

  @media (prefers-reduced-motion: no-preference) {
    .picture:not(.still) .streams {
      animation: flow-down 0.9s linear;
    }
  }

  @keyframes flow-down {
    from {
      clip-path: inset(0 0 100%);
    }

    to {
      clip-path: inset(0);
    }
  }
`;

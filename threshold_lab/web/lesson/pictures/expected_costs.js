// One case's two expected costs against its probability. They cross where flagging begins to pay.

import { setText } from "../../core/dom.js";
import { decimal, percent, written } from "../../core/format.js";
import { shareOfScore } from "../../lab/axis.js";
import { alongSlider } from "./along-slider.js";
import { axes, label, scale, set, shape, through } from "./kit.js";

/** @type {["flagged" | "cleared", string][]} A flag risks the negatives' mistake, and clearing the positives'. */
const DECISIONS = [
  ["flagged", "negative"],
  ["cleared", "positive"],
];

/** @type {import("../pictures.js").Draw<ExpectedCostsPicture>} */
export function draw({ risks, miss_cost: missCost, prices, drawn_from: drawnFrom, opening }, view) {
  const { state } = view;
  const { stops } = state.data;
  const costs = () => prices[view.place.settings.price];
  const money = (/** @type {number} */ cost) => written("cost", cost, view.glossary);

  /** One decision's expected cost at the slider, worked out. Left of where the lines are drawn, it waits for the answer.
   * @param {"flagged" | "cleared"} decision @param {boolean} answered */
  function worked(decision, answered) {
    const { row } = view.place;
    if (row < drawnFrom && !answered) return `${view.glossary.words[decision]}: ?`;
    const product = `${percent(risks[decision][row], 0)} × ${money(decision === "flagged" ? costs().price : missCost)}`;
    return `${view.glossary.words[decision]}: ${product} = ${money(costs()[decision][row])}`;
  }

  /** @param {boolean} answered */
  function describe(answered) {
    const crossing = answered ? ` The two are equal at ${decimal(costs().crossing)}.` : "";
    return `The two expected costs of one case. ${worked("cleared", answered)}. ${worked("flagged", answered)}.${crossing}`;
  }

  return alongSlider(view, describe, ({ height, em, narrow, slider }) => {
    const { words } = view.glossary;
    const { crossing, price } = costs();
    const lineHeight = (narrow ? 1.25 : 1.7) * em;
    const area = { left: slider(0), right: slider(1), top: 2.4 * lineHeight, bottom: height - 2.7 * em };
    const y = scale([0, Math.max(price, missCost)], [area.bottom, area.top]);
    const x = (/** @type {number} */ row) => slider(state.share(row));
    /** @type {import("./kit.js").Axis["ticks"]} */
    const ticks = stops.ticks
      // The last label would run past the edge.
      .filter(({ row }, at) => row < state.lastRow && (!narrow || at % 2 === 0))
      .map(({ row }) => [row, percent(risks.cleared[row], 0)]);
    const hasMargin = area.left > 3.6 * em;
    const frame = axes(
      area,
      {
        x: { scale: x, ticks, title: `Probability of “${words.positive}” for one case` },
        y: hasMargin
          ? { scale: y, ticks: [price, missCost].map((cost) => [cost, money(cost)]), title: "Expected cost" }
          : undefined,
      },
      em,
    );

    /** @param {number} from @param {number} to */
    const lines = (from, to) =>
      DECISIONS.map(([decision, hue]) => {
        const points = costs()[decision].map((cost, row) => [x(row), y(cost)]);
        return shape("path.plotline", {
          d: through(points.slice(from, to + 1)),
          style: `--hue: var(--${hue}-mark)`,
        });
      });
    const share = shareOfScore(stops, crossing, 0);
    const [meet, level] = [slider(share), y(share * missCost)];
    const later = drawnFrom ? ".after-answer" : "";
    const isWorked = view.place.settings.price === opening;
    const cheaper = shape(`rect.flagging-pays${later}`, {
      x: meet,
      y: area.top,
      width: area.right - meet,
      height: area.bottom - area.top,
    });
    const meeting = shape(
      `g${later}`,
      {},
      lines(0, drawnFrom),
      shape("circle.crossing", { cx: meet, cy: level, r: 0.5 * em }),
      label(
        decimal(crossing),
        meet - 0.4 * em,
        level - 1.2 * em,
        `end.strong.halo${isWorked ? "" : ".after-answer"}`,
      ),
    );

    const line = shape("path.threshold-line", { d: `M0 ${area.top}V${area.bottom}` });
    const marks = DECISIONS.map(([, hue]) => shape("circle", { r: 0.35 * em, fill: `var(--${hue}-mark)` }));
    const sums = ["before", "after"].map((when) =>
      DECISIONS.map(([, hue], at) =>
        set(label("", area.left, (1.5 - at) * lineHeight, `start.strong.${hue}.${when}-answer`), {
          "font-size": lineHeight / 1.25,
        }),
      ),
    );
    const notes = [
      label(
        `${words.flagged} is cheaper here`,
        area.right - 0.6 * em,
        y(0.35 * missCost),
        `end.small.soft.halo${later}`,
      ),
      !hasMargin &&
        label("↑ Expected cost", area.left, (area.top + area.bottom) / 2 - em, "start.small.soft.halo"),
    ];
    function move() {
      const { row } = view.place;
      set(line, { transform: `translate(${x(row)})` });
      DECISIONS.forEach(([decision], at) => {
        set(marks[at], { cx: x(row), cy: y(costs()[decision][row]) });
        marks[at].classList.toggle("after-answer", row < drawnFrom);
        sums.forEach((labels, answered) => setText(labels[at], worked(decision, answered > 0)));
      });
    }
    return {
      shapes: [cheaper, frame, line, lines(drawnFrom, state.lastRow), meeting, marks, notes, ...sums],
      move,
    };
  });
}

export const styles = /* CSS */ `
  .flagging-pays {
    fill: var(--wash);
  }

  .crossing {
    fill: var(--paper);
    stroke: var(--ink);
    stroke-width: 2;
  }
`;

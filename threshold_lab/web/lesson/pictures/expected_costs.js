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
export function draw({ probabilities, prices, blank }, view) {
  const { state } = view;
  const costs = () => prices[view.place.settings.price];
  const money = (/** @type {number} */ cost) => written("cost", cost, view.glossary);

  /** @param {boolean} answered */
  function describe(answered) {
    const [{ words }, { row }] = [view.glossary, view.place];
    const each = DECISIONS.map(([decision]) => `${words[decision]}, ${money(costs()[decision][row])}`);
    const crossing = answered ? ` The two are equal at ${decimal(costs().crossing)}.` : "";
    return `Expected cost of one case with probability ${percent(probabilities[row], 0)}: ${each.join("; ")}.${crossing}`;
  }

  return alongSlider(view, describe, ({ height, em, narrow, slider }) => {
    const { words } = view.glossary;
    const { flagged, cleared, crossing } = costs();
    const area = { left: slider(0), right: slider(1), top: 1.8 * em, bottom: height - 2.7 * em };
    const y = scale([0, Math.max(...flagged, ...cleared)], [area.bottom, area.top]);
    const x = (/** @type {number} */ row) => slider(state.share(row));
    const ticks = state.data.stops.ticks.map(
      ({ row }) => /** @type {[number, string]} */ ([row, percent(probabilities[row], 0)]),
    );
    const title = `Probability of “${words.positive}” for this one case`;

    const share = shareOfScore(state.data.stops, crossing, 0);
    const [meet, level] = [slider(share), y(cleared[0] + share * (cleared[state.lastRow] - cleared[0]))];
    const lines = shape(
      blank ? "g.after-answer" : "g",
      {},
      shape("rect.flagging-pays", {
        x: meet,
        y: area.top,
        width: area.right - meet,
        height: area.bottom - area.top,
      }),
      label(`${words.flagged} is cheaper →`, meet + 0.5 * em, area.top + 0.9 * em, "start.small.soft"),
      DECISIONS.map(([decision, hue]) =>
        shape("path.plotline", {
          d: through(costs()[decision].map((cost, row) => [x(row), y(cost)])),
          style: `--hue: var(--${hue}-mark)`,
        }),
      ),
      shape("circle.crossing", { cx: meet, cy: level, r: 0.45 * em }),
      label(decimal(crossing), meet, level + 1.1 * em, "strong.halo.after-answer"),
    );

    const line = shape("path.threshold-line", { d: `M0 ${area.top}V${area.bottom}` });
    const marks = DECISIONS.map(([, hue]) => shape("circle", { r: 0.4 * em, fill: `var(--${hue}-mark)` }));
    const values = DECISIONS.map(() => label("", 0, 0));
    function move() {
      const { row } = view.place;
      const heights = DECISIONS.map(([decision]) => y(costs()[decision][row]));
      const onLeft = state.share(row) > 0.55;
      set(line, { transform: `translate(${x(row)})` });
      // The upper label gives way, so that the two never meet.
      const lower = Math.min(Math.max(...heights), area.bottom) - 0.9 * em;
      DECISIONS.forEach(([decision, hue], at) => {
        const isLower = at ? heights[1] > heights[0] : heights[0] >= heights[1];
        set(marks[at], { cx: x(row), cy: heights[at] });
        set(values[at], {
          x: x(row) + (onLeft ? -0.7 : 0.7) * em,
          y: isLower ? lower : Math.min(heights[at] - 0.9 * em, lower - (narrow ? 1.2 : 1.6) * em),
          class: `halo ${narrow ? "strong" : "large"} ${hue} ${onLeft ? "end" : "start"}`,
        });
        setText(values[at], `${words[decision]}: ${money(costs()[decision][row])}`);
      });
    }
    const frame = [
      axes(area, { x: { scale: x, ticks, title } }, em),
      shape("path.axisline", { d: `M${area.left} ${area.top}V${area.bottom}` }),
      label("↑ Expected cost", area.left, 0.7 * em, "start.soft"),
    ];
    return { shapes: [lines, frame, line, marks, values], move };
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

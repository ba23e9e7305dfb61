// Metrics against the threshold, with their peaks and a goal. Dragging across it moves the threshold.

import { el, setText } from "../../core/dom.js";
import { decimal, percent, written } from "../../core/format.js";
import { alongSlider } from "./along-slider.js";
import { axes, label, scale, set, shape, shareTicks, through } from "./kit.js";

// Orange and blue mean the actual class, so lines take other hues, and a dash each for print.
const LOOKS = [
  { hue: "var(--rival-1)", dash: "none" },
  { hue: "var(--rival-2)", dash: "0.55em 0.35em" },
  { hue: "var(--ink)", dash: "none" },
  { hue: "var(--rival-3)", dash: "0.05em 0.35em" },
];
const USUAL = ["precision", "recall", "f1"];

const swatch = () =>
  shape("svg", { "aria-hidden": true }, shape("line", { x1: "8%", x2: "92%", y1: "50%", y2: "50%" }));

/** A metric keeps its look from step to step. @param {TradeoffLine[]} lines */
function looksOf(lines) {
  const spare = LOOKS.filter((_, at) => !lines.some(({ metric }) => metric === USUAL[at]));
  return lines.map(({ metric }) => {
    const { hue, dash } = LOOKS[USUAL.indexOf(metric)] ?? spare.pop();
    return `--hue: ${hue}; --dash: ${dash}`;
  });
}

/** @type {import("../pictures.js").Draw<TradeoffPicture>} */
export function draw({ lines, settings, goal, axis_from: floor, drawn_to: drawnTo }, view) {
  const { state } = view;
  const { stops } = state.data;
  const looks = looksOf(lines);
  // MCC is not a share, so an axis that has it is in decimals.
  const hasMcc = lines.some(({ metric }) => metric === "mcc");
  const onAxis = (/** @type {number | null} */ value) => (hasMcc ? decimal(value, 2) : percent(value, 0));
  /** @param {TradeoffLine} line */
  const nameOf = ({ metric }) => view.glossary.metrics[metric].name;
  /** @param {TradeoffLine} line */
  const peakOf = ({ peak }) => (state.keyOf(view.place.settings) === state.keyOf(settings) ? peak : null);
  /** @param {TradeoffLine} line */
  const when = (line) => (line.after_answer ? ".after-answer" : "");

  /** @param {boolean} answered */
  function describe(answered) {
    const rows = stops.ticks.map(({ row }) => row).filter((row) => answered || row <= (drawnTo ?? row));
    const each = lines
      .filter((line) => answered || !line.after_answer)
      .map((line) => {
        const column = state.column(line.metric, view.variant);
        const points = rows.map((row) => `${onAxis(column[row])} at ${stops.labels[row]}`);
        const peak = peakOf(line);
        return `${nameOf(line)}: ${points.join(", ")}.${peak === null ? "" : ` It peaks at ${stops.labels[peak]}.`}`;
      });
    return `A chart against the threshold. ${each.join(" ")}${goal ? ` The goal is ${percent(goal, 0)}.` : ""}`;
  }

  const chart = alongSlider(view, describe, ({ height, em, narrow, slider, linedUp }) => {
    const [left, right] = [linedUp ? slider(0) : Math.max(slider(0), 2.7 * em), slider(1)];
    // On a phone the slider is right below, and its ticks serve for both.
    const hasTicks = !(narrow && linedUp);
    const below = !narrow ? 2.8 : hasTicks ? 1.5 : 0.2;
    const area = { left, right, top: (hasTicks ? 0.7 : 1.1) * em, bottom: height - below * em };
    const [x, y] = [scale([0, 1], [area.left, area.right]), scale([floor, 1], [area.bottom, area.top])];
    /** @param {number} row */
    const across = (row) => x(state.share(row));
    /** @param {number | null} value */
    const up = (value) => (value === null || value < floor ? null : y(value));

    const paths = lines.map((line, at) => {
      const points = state.column(line.metric, view.variant).map((value, row) => [across(row), up(value)]);
      const end = drawnTo ?? points.length;
      const peak = peakOf(line);
      const [peakX, peakY] = peak === null ? [] : points[peak].map(Number);
      return shape(
        `g${when(line)}`,
        { style: looks[at] },
        shape("path.plotline", { d: through(points.slice(0, end + 1)) }),
        shape("path.plotline.after-answer", { d: through(points.slice(end)) }),
        peak !== null && [
          shape("path.peak", { d: `M${peakX} ${peakY - 0.35 * em}l${-0.3 * em} ${-0.5 * em}h${0.6 * em}z` }),
          label(`${nameOf(line)} peak: ${stops.labels[peak]}`, peakX, peakY - 1.5 * em, "strong.halo.tinted"),
        ],
      );
    });
    const ticks = stops.ticks.filter((_, at) => hasTicks && (!narrow || at % 2 === 0));
    const frame = axes(
      area,
      {
        x: {
          scale: x,
          ticks: ticks.map((tick) => [state.share(tick.row), tick.label]),
          title: narrow ? undefined : "Threshold",
        },
        y: {
          scale: y,
          ticks: shareTicks(floor, (area.bottom - area.top) / (2.2 * em)).map(([at]) => [at, onAxis(at)]),
        },
      },
      em,
    );
    const goalLine =
      goal !== null && shape("path.goal-line", { d: `M${area.left} ${y(goal)}H${area.right}` });
    const rule = shape("path.threshold-line", { d: `M0 ${area.top}V${area.bottom}` });
    const marks = lines.map((line, at) =>
      shape(`circle.reading${when(line)}`, { r: 0.36 * em, style: looks[at] }),
    );
    function move() {
      const cx = across(view.place.row);
      set(rule, { transform: `translate(${cx.toFixed(1)})` });
      lines.forEach(({ metric }, at) => {
        const cy = up(view.figures[metric]);
        set(marks[at], { cx, cy: cy ?? 0, visibility: cy === null ? "hidden" : "inherit" });
      });
    }
    return { shapes: [frame, goalLine, rule, paths, marks], move };
  });

  const readings = lines.map(() => el("b"));
  view.follow("move", () => {
    lines.forEach(({ metric }, at) =>
      setText(readings[at], written(metric, view.figures[metric], view.glossary)),
    );
    view.figure.classList.toggle("past-the-lines", view.place.row > (drawnTo ?? Infinity));
  });
  const key = lines.map((line, at) =>
    el(`span${when(line)}`, { style: looks[at] }, swatch(), nameOf(line), readings[at]),
  );
  const goalKey = goal !== null && el("span.goal-key", {}, swatch(), `Goal: ${percent(goal, 0)}`);
  return el("div.tradeoff", {}, el("p.tradeoff-key", {}, key, goalKey), chart);
}

export const styles = /* CSS */ `
  .tl .tradeoff {
    display: flex;
    flex: 1 1 auto;
    flex-direction: column;
    gap: 0.3em;
    min-height: 0;

    .drawing .plotline,
    & line {
      stroke: var(--hue);
      stroke-width: 0.18em;
      stroke-dasharray: var(--dash);
      stroke-linecap: round;
    }

    .drawing :is(.peak, text.tinted, .reading) {
      fill: var(--hue);
    }

    .reading {
      stroke: var(--paper);
      stroke-width: 2;
    }
  }

  .tl .unanswered .tradeoff-key .after-answer {
    display: none;
  }

  .tl .unanswered.past-the-lines :is(.reading, .tradeoff-key b) {
    opacity: 0;
  }

  .tl .tradeoff-key {
    display: flex;
    flex-wrap: wrap;
    gap: 0 1.2em;
    justify-content: center;

    & span {
      display: flex;
      gap: 0.35em;
      align-items: center;
      color: var(--hue);
    }

    .goal-key {
      --hue: var(--attention);
      color: inherit;
    }

    & svg {
      width: 1.7em;
      height: 1em;
    }

    & b {
      min-width: 3.2em;
      font-variant-numeric: tabular-nums;
    }
  }
`;

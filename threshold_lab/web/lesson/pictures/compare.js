// One rate for several sets of cases, on one axis, with their confidence intervals and a goal.

import { setText } from "../../core/dom.js";
import { count, percent } from "../../core/format.js";
import { axes, drawing, label, scale, set, shape, shareTicks } from "./kit.js";

/** @type {import("../pictures.js").Draw<ComparePicture>} */
export function draw({ metric, rows, intervals, goal, axis_from: floor }, view) {
  const name = view.glossary.metrics[metric].name;
  const title = intervals ? `${name}, with its 95% confidence interval` : name;

  /** @param {ComparedRow} row */
  function readingOf(row) {
    const at = row.value.length > 1 ? view.place.row : 0;
    const [value, low, high] = [row.value[at], row.low[at] ?? null, row.high[at] ?? null];
    return { value, low, high, counts: `${count(row.part[at])} of ${count(row.whole[at])}` };
  }

  function describe() {
    const each = rows.map((row) => {
      const { value, low, high, counts } = readingOf(row);
      const range = low === null ? "" : `, from ${percent(low)} to ${percent(high)}`;
      return `${row.label}: ${counts}, or ${percent(value)}${range}.`;
    });
    return `${title}. ${each.join(" ")}${goal ? ` The goal is ${percent(goal, 0)}.` : ""}`;
  }

  return drawing(view, describe, ({ width, height, em, narrow }) => {
    const top = 1.5 * em;
    const area = { left: (narrow ? 7 : 9) * em, right: width - 2.2 * em, top, bottom: height - 2.8 * em };
    const along = scale([floor, 1], [area.left, area.right]);
    /** A value below the axis waits at its end, and its label says where it is. @param {number} value */
    const x = (value) => along(Math.max(floor, value));
    const pitch = (area.bottom - area.top) / rows.length;
    const radius = Math.min(0.6 * em, 0.2 * pitch);

    const drawn = rows.map((row, at) => {
      const y = area.top + (at + (intervals ? 0.6 : 0.5)) * pitch;
      const [counts, reading] = [
        label("", 0, y + 0.55 * em, "start.small.soft"),
        label("", 0, 0, "strong.halo"),
      ];
      const bar = shape("rect.compare-interval", { y: y - radius, height: 2 * radius, rx: radius });
      const ends = ["end", "start"].map((side) => label("", 0, y, `${side}.small.soft.halo`));
      const point = shape("circle.compare-point", { cy: y, r: radius });
      const shapes = [
        shape("path.gridline", { d: `M${area.left} ${y}H${area.right}` }),
        label(row.label, 0, y - 0.55 * em, "start.strong"),
        counts,
        bar,
        ...ends,
        point,
        reading,
      ];
      function move() {
        const { value, low, high, counts: fraction } = readingOf(row);
        const cx = x(value ?? floor);
        setText(counts, fraction);
        setText(reading, `${value !== null && value < floor ? "← " : ""}${percent(value)}`);
        set(reading, intervals ? { x: cx, y: y - radius - 0.7 * em } : { x: besidePoint(cx), y });
        set(point, { cx, visibility: value === null ? "hidden" : "inherit" });
        point.classList.toggle("short", goal !== null && (value ?? 1) < goal);
        set(bar, { x: x(low ?? 0), width: x(high ?? 0) - x(low ?? 0) });
        [low, high].forEach((end, side) => {
          const endX = x(end ?? 0) + (side ? 0.3 : -0.3) * em;
          // An end that would run into the row's name or its point is in the description alone.
          setText(
            ends[side],
            end === null || end === value || endX < area.left + 1.2 * em ? "" : percent(end, 0),
          );
          set(ends[side], { x: endX });
        });
      }
      return { shapes, move };
    });
    /** A reading stands on the side away from the goal, where there is room. @param {number} cx */
    function besidePoint(cx) {
      const isRight = cx < area.left + 4 * em || (cx >= x(goal ?? 1) && cx < width - 4 * em);
      return cx + (isRight ? 2.5 : -2.5) * em;
    }

    const overlap = shape("rect.compare-overlap", { y: area.top, height: area.bottom - area.top });
    const overlapName = label("", 0, 0.7 * em, "soft");
    function move() {
      drawn.forEach((row) => row.move());
      if (!intervals || rows.length > 2) return;
      const both = rows.map(readingOf);
      const from = Math.max(...both.map(({ low }) => x(low ?? 1)));
      const to = Math.min(...both.map(({ high }) => x(high ?? 0)));
      set(overlap, { x: from, width: Math.max(0, to - from) });
      setText(set(overlapName, { x: (from + to) / 2 }), to > from && goal === null ? "Overlap" : "");
    }
    const ticks = shareTicks(floor, (area.right - area.left) / (3.5 * em));
    const shapes = [
      overlap,
      overlapName,
      axes(area, { x: { scale: x, ticks } }, em),
      label(title, narrow ? width / 2 : (area.left + area.right) / 2, area.bottom + 2.1 * em, "soft"),
      goal !== null && shape("path.goal-line", { d: `M${x(goal)} ${area.top}V${area.bottom}` }),
      goal !== null && label(`Goal: ${percent(goal, 0)}`, x(goal), 0.7 * em, "strong"),
      ...drawn.map((row) => row.shapes),
    ];
    return { shapes, move };
  });
}

export const styles = /* CSS */ `
  .tl .compare-interval {
    fill: var(--edge);
  }

  .tl .compare-overlap {
    fill: var(--area);
  }

  .tl .compare-point {
    fill: var(--ink);

    &.short {
      fill: var(--wrong-tint);
      stroke: var(--wrong);
      stroke-width: 0.2em;
    }
  }
`;

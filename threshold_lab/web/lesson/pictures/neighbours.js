// A scatter of two measurements, with a new case to drag and its k nearest neighbours.
// Both axes have one scale in the model's units, so what looks near is near.

import { el, setChildren } from "../../core/dom.js";
import { count, decimal } from "../../core/format.js";
import { axes, drawing, label, scale, set, shape } from "./kit.js";

const RESCALE_MS = 900;
/** @type {Record<string, number[]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };

/** @param {Measurement} measurement */
const endsOf = ({ stops }) => [stops[0], stops[stops.length - 1]];

/** Round values along an axis, at most `most` of them. @param {number[]} ends @param {number} most @returns {[number, string][]} */
function roundTicks([low, high], most) {
  const power = 10 ** Math.floor(Math.log10((high - low) / most));
  const step = power * ([1, 2, 5].find((times) => (high - low) / (times * power) <= most) ?? 10);
  const first = Math.ceil(low / step);
  const values = Array.from({ length: Math.floor(high / step) - first + 1 }, (_, at) => (first + at) * step);
  return values.map((value) => [value, count(value)]);
}

/** @type {import("../pictures.js").Draw<NeighboursPicture>} */
export function draw(picture, view) {
  const { across, up, positive, new_case: newCase, neighbourhoods } = picture;
  const { words } = view.glossary;
  const both = [across, up];
  const conditions = Object.entries(picture.unscaled_when);
  const isUnscaled = () =>
    conditions.length > 0 && conditions.every(([name, value]) => view.place.settings[name] === value);
  /** @param {number} index */
  const isInside = (index) =>
    both.every((each) => each.values[index] >= endsOf(each)[0] && each.values[index] <= endsOf(each)[1]);
  const outside = positive.filter((_, index) => !isInside(index)).length;
  let at = both.map(({ start }) => start);
  const nearest = () => neighbourhoods[(isUnscaled() ? picture.unscaled : picture.scaled)[at[0]][at[1]]];

  /** How far the axes have gone from scaled (0) to their own units (1). */
  let unscaling = Number(isUnscaled());
  let frame = 0;
  let redraw = () => {};
  let moveCase = () => {};
  /** @type {import("./kit.js").Scale[]} */
  let scales = [];

  const describe = () =>
    `${positive.length} ${words.cases}, by ${across.label} across and ${up.label} up. ` +
    (isUnscaled() ? "The axes are in their own units." : "The axes are scaled to the same spread.");

  const scatter = drawing(view, describe, ({ width, height, em }) => {
    const room = { left: 3.6 * em, right: width - em, top: 0.6 * em, bottom: height - 3.3 * em };
    const radius = Math.max(2.4, Math.min(0.3 * em, height / 70));
    const dots = positive.map((is) => shape(`circle.past.${is ? "mark-tp" : "mark-fp"}`, { r: radius }));
    const [grid, chosen] = [shape("g"), shape("g")];
    const [reach, links] = [shape("circle.neighbourhood"), shape("path.links")];
    const handle = shape(
      "g.new-case",
      {},
      shape("path", { d: `M0 ${-0.6 * em}L${0.6 * em} 0L0 ${0.6 * em}L${-0.6 * em} 0z` }),
    );
    const name = label(newCase, 0, 0, "strong.halo");
    /** @param {number} index */
    const spot = (index) => both.map(({ values }, axis) => scales[axis](values[index]));

    redraw = () => {
      const spans = both.map((each) => (endsOf(each)[1] - endsOf(each)[0]) / each.spread ** (1 - unscaling));
      const unit = Math.min((room.right - room.left) / spans[0], (room.bottom - room.top) / spans[1]);
      const [wide, tall] = spans.map((span) => span * unit);
      const [left, top] = [(room.left + room.right - wide) / 2, (room.top + room.bottom - tall) / 2];
      const area = { left: left - 0.5 * em, right: left + wide, top, bottom: top + tall + 0.5 * em };
      scales = [scale(endsOf(across), [left, left + wide]), scale(endsOf(up), [top + tall, top])];
      const [xTicks, yTicks] = [wide / (4 * em), tall / (2 * em)].map((most, axis) =>
        most < 1 ? [] : roundTicks(endsOf(both[axis]), most),
      );
      const turned = `translate(${left - 3 * em} ${top + tall / 2}) rotate(-90)`;
      const range = endsOf(up).map(count).join(" to ");
      grid.replaceChildren(
        axes(
          area,
          {
            x: { scale: scales[0], ticks: xTicks, title: across.label },
            y: { scale: scales[1], ticks: yTicks },
          },
          em,
        ),
        yTicks.length
          ? set(label(up.label, 0, 0, "soft"), { transform: turned })
          : label(`↕ ${up.label}: from ${range}`, area.left, top - 3.6 * em, "start.soft"),
      );
      dots.forEach((dot, index) => set(dot, { cx: spot(index)[0], cy: spot(index)[1] }));
      moveCase();
    };
    moveCase = () => {
      const [x, y] = both.map(({ stops }, axis) => scales[axis](stops[at[axis]]));
      const { cases } = nearest();
      const spots = cases.map(spot);
      const r = Math.max(...spots.map(([otherX, otherY]) => Math.hypot(otherX - x, otherY - y)));
      set(reach, { cx: x, cy: y, r });
      set(links, { d: spots.map((other) => `M${x} ${y}L${other.join(" ")}`).join("") });
      set(handle, { transform: `translate(${x} ${y})` });
      set(name, {
        x: Math.max(3 * em, Math.min(width - 3 * em, x)),
        y: y < r + 2 * em ? y + Math.min(r, 2 * em) + em : y - Math.max(r, 0.8 * em) - 0.8 * em,
      });
      chosen.replaceChildren(
        ...cases.map((index, order) => {
          const [cx, cy] = spots[order];
          return shape(`circle.${positive[index] ? "mark-tp" : "mark-fp"}`, { cx, cy, r: radius });
        }),
      );
    };
    redraw();
    return { shapes: [grid, reach, dots.filter((_, index) => isInside(index)), links, chosen, handle, name] };
  });

  const tally = el("p.neighbours-tally", { role: "status" });
  let told = "";
  function tell() {
    const { cases, positives, score } = nearest();
    const predicted = score >= Number(view.figures.threshold) ? words.positive : words.negative;
    const where = both.map((each, axis) => `${each.label} ${count(each.stops[at[axis]])}`).join(", ");
    if (told === (told = [where, positives, predicted].join())) return;
    const marks = cases.map((_, index) => el(`i.${index < positives ? "tp" : "fp"}`));
    setChildren(
      tally,
      el("span.sr-only", {}, `${newCase}: ${where}.`),
      el("span.neighbours-dots", {}, marks),
      el("span", {}, `${words.positive} in `, el("b", {}, `${positives} of ${cases.length}`), " neighbours"),
      el("span", {}, "Score: ", el("b", {}, decimal(score, 2))),
      el("span", {}, "Predicted: ", el("b", {}, predicted)),
    );
  }
  view.follow("move", tell);
  const note = outside > 0 && el("small.muted", {}, `${outside} more lie outside the chart.`);
  const node = el("div.neighbours", {}, scatter, el("div.neighbours-side", {}, tally, note));
  if (!view.stage) return node;

  /** @param {number[]} wanted */
  function moveTo(wanted) {
    at = wanted.map((index, axis) => Math.max(0, Math.min(both[axis].stops.length - 1, index)));
    moveCase();
    tell();
  }
  /** @param {PointerEvent} event */
  function point({ clientX, clientY }) {
    const box = scatter.getBoundingClientRect();
    moveTo(
      [clientX - box.left, clientY - box.top].map((pixel, axis) => {
        const [from, to] = endsOf(both[axis]).map(scales[axis]);
        // An axis that has shrunk to a few pixels cannot be aimed at.
        if (Math.abs(to - from) < 30) return at[axis];
        return Math.round(scale([from, to], [0, both[axis].stops.length - 1])(pixel));
      }),
    );
  }
  Object.assign(scatter, { tabIndex: 0 });
  scatter.setAttribute("role", "application");
  scatter.setAttribute("aria-label", `${newCase}: move with the arrow keys`);
  scatter.onpointerdown = (event) => {
    scatter.setPointerCapture(event.pointerId);
    point(event);
  };
  scatter.onpointermove = (event) => scatter.hasPointerCapture(event.pointerId) && point(event);
  scatter.onkeydown = (event) => {
    if (!ARROWS[event.key]) return;
    event.preventDefault();
    event.stopPropagation();
    moveTo(at.map((index, axis) => index + ARROWS[event.key][axis]));
  };

  view.follow("variant", () => {
    cancelAnimationFrame(frame);
    const [from, to, began] = [unscaling, Number(isUnscaled()), performance.now()];
    const isStill = matchMedia("(prefers-reduced-motion)").matches;
    function advance() {
      const done = isStill ? 1 : Math.min(1, (performance.now() - began) / RESCALE_MS);
      unscaling = from + (to - from) * done;
      redraw();
      if (done < 1) frame = requestAnimationFrame(advance);
    }
    if (from !== to) advance();
  });
  view.onLeave(() => cancelAnimationFrame(frame));
  return node;
}

export const styles = /* CSS */ `
  .tl .neighbours {
    display: flex;
    flex: 1 1 auto;
    gap: var(--gap-s);
    min-height: 0;
    container-type: inline-size;

    .drawing {
      flex: 1 1 0;
      min-width: 0;
      min-height: 10em;
      aspect-ratio: auto;
      overflow: clip;
      touch-action: none;
      user-select: none;
      cursor: move;
    }

    .past {
      opacity: 0.45;
    }

    .neighbourhood {
      fill: var(--area);
    }

    .links {
      stroke: var(--ink);
      stroke-width: 1.2;
    }

    .new-case {
      fill: var(--paper);
      stroke: var(--ink);
      stroke-width: 2.5;
    }
  }

  .tl .neighbours-side,
  .tl .neighbours-tally {
    display: grid;
    gap: var(--gap-m);
    align-content: center;
  }

  .tl .neighbours-side {
    flex: 0 0 7.6em;
    font-size: clamp(0.76em, 2.4cqw, 1.25em);
    font-variant-numeric: tabular-nums;
    line-height: 1.2;
  }

  .tl .neighbours-dots {
    display: grid;
    grid-template-columns: repeat(5, 1em);
    gap: var(--gap-xs);

    & i {
      height: 1em;
      border-radius: 50%;
      background: var(--negative-mark);
      print-color-adjust: exact;

      &.tp {
        background: var(--positive-mark);
      }
    }
  }
`;

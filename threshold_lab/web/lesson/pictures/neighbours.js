// A scatter of two measurements, with a new case to drag and its k nearest neighbours.
// Scaled, what looks near is near. Unscaled, the neighbourhood stretches, and a strip shows the true proportions.

import { el, setChildren, uniqueId } from "../../core/dom.js";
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
    (isUnscaled()
      ? "Distances are in their own units, so the measurement with larger numbers counts for more."
      : "Both are scaled to the same spread.");

  const scatter = drawing(view, describe, ({ width, height, em }) => {
    const radius = Math.max(2.4, Math.min(0.3 * em, height / 70));
    const shown = [...positive.keys()].filter(isInside);
    /** @param {number} index @param {string} [look] */
    const dotOf = (index, look = "") =>
      shape(`circle.${positive[index] ? "mark-tp" : "mark-fp"}${look}`, { r: radius });
    const [dots, copies] = [0, 1].map(() => shown.map((index) => dotOf(index, ".past")));
    const [grid, chosen] = [shape("g"), shape("g")];
    const stripName = label("In their own units, the model sees this:", 0, height - 2.2 * em, "strong");
    const strip = shape("g", {}, copies, stripName);
    const [plotArea, id] = [shape("rect"), uniqueId()];
    const neighbourhood = shape("ellipse.neighbourhood", { "clip-path": `url(#${id})` });
    const links = shape("path.links");
    const corner = 0.6 * em;
    const handle = shape("path.new-case", { d: `M0 ${-corner}L${corner} 0L0 ${corner}L${-corner} 0z` });
    const name = label(newCase, 0, 0, "strong.halo");
    /** @param {number} index */
    const spot = (index) => both.map(({ values }, axis) => scales[axis](values[index]));
    /** The pixels that one unit of each measurement takes. */
    const pixels = () => scales.map((each) => Math.abs(each(1) - each(0)));

    redraw = () => {
      const room = {
        left: 3.6 * em,
        right: width - em,
        top: 0.6 * em,
        bottom: height - (3.3 + 3.2 * unscaling) * em,
      };
      const spans = both.map((each) => (endsOf(each)[1] - endsOf(each)[0]) / each.spread);
      const unit = Math.min((room.right - room.left) / spans[0], (room.bottom - room.top) / spans[1]);
      const wide = spans[0] * unit + unscaling * (room.right - room.left - spans[0] * unit);
      const tall = spans[1] * unit;
      const [left, top] = [(room.left + room.right - wide) / 2, (room.top + room.bottom - tall) / 2];
      const area = { left: left - 0.5 * em, right: left + wide, top, bottom: top + tall + 0.5 * em };
      scales = [scale(endsOf(across), [left, left + wide]), scale(endsOf(up), [top + tall, top])];
      const x = { scale: scales[0], ticks: roundTicks(endsOf(across), wide / (4 * em)), title: across.label };
      const y = { scale: scales[1], ticks: roundTicks(endsOf(up), Math.max(2, tall / (2.5 * em))) };
      const turned = `translate(${left - 3 * em} ${top + tall / 2}) rotate(-90)`;
      grid.replaceChildren(
        axes(area, { x, y }, em),
        set(label(up.label, 0, 0, "soft"), { transform: turned }),
      );
      set(plotArea, { x: area.left, y: 0, width: wide + em, height: area.bottom });
      set(strip, { opacity: unscaling });
      set(stripName, { x: width / 2 });
      shown.forEach((index, order) => {
        const [cx, cy] = spot(index);
        // In the strip, a unit of either measurement takes the same number of pixels.
        const flat = height - 0.6 * em - (up.values[index] - endsOf(up)[0]) * pixels()[0];
        set(dots[order], { cx, cy });
        set(copies[order], { cx, cy: cy + unscaling * (flat - cy) });
      });
      moveCase();
    };
    moveCase = () => {
      const here = both.map(({ stops }, axis) => stops[at[axis]]);
      const [x, y] = here.map((value, axis) => scales[axis](value));
      const { cases } = nearest();
      const units = both.map(({ spread }) => spread ** (1 - unscaling));
      /** @param {number} index */
      const distance = (index) =>
        Math.hypot(...both.map(({ values }, axis) => (values[index] - here[axis]) / units[axis]));
      const [rx, ry] = pixels().map((each, axis) => each * units[axis] * Math.max(...cases.map(distance)));
      set(neighbourhood, { cx: x, cy: y, rx, ry });
      set(links, { d: cases.map((index) => `M${x} ${y}L${spot(index).join(" ")}`).join("") });
      set(handle, { transform: `translate(${x} ${y})` });
      const clear = Math.min(rx, ry, 3 * em) + em;
      set(name, {
        x: Math.max(3 * em, Math.min(width - 3 * em, x)),
        y: y < clear + em ? y + clear : y - clear,
      });
      chosen.replaceChildren(
        ...cases.map((index) => set(dotOf(index), { cx: spot(index)[0], cy: spot(index)[1] })),
      );
    };
    redraw();
    const clip = shape("clipPath", { id }, plotArea);
    return { shapes: [clip, grid, neighbourhood, strip, dots, links, chosen, handle, name] };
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
  const note = outside > 0 && el("small.muted", {}, `Outside the chart: ${outside} of ${positive.length}`);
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

  /* Orange and blue print as the same grey. */
  @media print {
    .tl .neighbours .drawing .mark-fp {
      fill: none;
    }

    .tl .neighbours-dots i.fp {
      border: 1px solid var(--negative-mark);
      background: none;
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

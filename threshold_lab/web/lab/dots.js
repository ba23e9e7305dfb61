// Where each case of a lane is drawn. A lane is a count of cases for each thin slice of the axis.

import { shareOfRow } from "./axis.js";

/**
 * `cutAt` says where the flagged begin when the threshold is at a share of the axis. Without it, each dot
 * changes whole. A dot is x, y and perhaps a radius of its own; a bar is x, y, width and height.
 * @typedef {object} Picture
 * @property {number[][]} dots
 * @property {number} radius
 * @property {number[][]} bars
 * @property {(share: number) => number} [cutAt]
 *
 * @typedef {{ width: number, height: number, em: number }} Room
 */

const SWARM_UP_TO = 250;
const DOTS_UP_TO = 20_000;
const PILES_UP_TO = 25;
const SLICES_IN_A_BAR = 10;
const NEARBY = 15;

/** @param {number[]} counts */
export const total = (counts) => counts.reduce((sum, count) => sum + count, 0);

/** An even scatter from 0 to 1 that is the same on every visit. @param {number} index */
const scatter = (index, stride = 0.6180339887) => (0.5 + index * stride) % 1;

/** The slices in which any of these lanes has cases. @param {number[][]} lanes */
const occupied = (lanes) => [...lanes[0].keys()].filter((slice) => lanes.some((lane) => lane[slice] > 0));

/** How a lane is drawn, beside the lanes that share its scale. @param {number[]} lane @param {number[][]} lanes */
export function manner(lane, lanes) {
  const slices = occupied(lanes).length;
  if (slices <= PILES_UP_TO && total(lanes.map(total)) > 2 * slices) return "piles";
  if (total(lane) > DOTS_UP_TO || !lane.every(Number.isInteger)) return "bars";
  return total(lane) <= SWARM_UP_TO ? "swarm" : "cloud";
}

/** @param {number[]} lane */
const shares = (lane) => lane.flatMap((count, slice) => Array(count).fill((slice + 0.5) / lane.length));

/** A few cases, each as near the middle as it can lie without touching another.
 * @param {number[]} lane @param {number[][]} lanes @param {Room} room @returns {Picture} */
function swarm(lane, lanes, { width, height, em }) {
  const crowd = Math.max(...lanes.map(total).filter((size) => size <= SWARM_UP_TO));
  const radius = Math.max(1.5, Math.min(0.52 * em, height / 7, 0.24 * Math.sqrt((width * height) / crowd)));
  const [reach, apart] = [Math.max(0, height / 2 - radius - 2), 2 * radius + 1.5];
  const offsets = Array.from({ length: 41 }, (_, at) => (reach * Math.ceil(at / 2) * (-1) ** at) / 20);
  /** @type {number[][]} */
  const dots = [];
  for (const share of shares(lane)) {
    const near = dots.filter(([x]) => share * width - x < apart);
    const gaps = offsets.map((offset) =>
      Math.min(apart, ...near.map(([x, y]) => Math.hypot(share * width - x, height / 2 + offset - y))),
    );
    const widest = Math.max(...gaps);
    const offset =
      widest > radius / 2 ? offsets[gaps.indexOf(widest)] : reach * (2 * scatter(dots.length) - 1);
    dots.push([share * width, height / 2 + offset]);
  }
  return { dots, radius, bars: [] };
}

/** Many cases. Copies of a few, as in a town, spread out between the two stops around their score.
 * @param {number[]} lane @param {number[][]} _lanes @param {Room} room @param {SliderStops} stops @returns {Picture} */
function cloud(lane, _lanes, { width, height, em }, stops) {
  const all = shares(lane);
  /** @param {number} crowd @param {number} across */
  const radiusAmong = (crowd, across) => 0.26 * Math.sqrt((across * height) / crowd);
  const radius = Math.max(1, Math.min(0.26 * em, radiusAmong(all.length, width)));
  // A stray case far from the crowd is often the one that matters, so it is not drawn as small.
  const radii = lane.map((_, slice) => {
    const near = total(lane.slice(Math.max(0, slice - NEARBY), slice + NEARBY));
    return Math.max(radius, Math.min(0.2 * em, radiusAmong(near, (2 * NEARBY * width) / lane.length)));
  });
  const edges = stops.positions.map((_, row) => shareOfRow(stops, row));
  const spread = all.length > 4 * occupied([lane]).length;
  let row = 0;
  const dots = all.map((share, index) => {
    while (row < edges.length - 2 && edges[row + 1] <= share) row++;
    const [from, to] = spread ? edges.slice(row, row + 2) : [share, share];
    return [
      (from + (to - from) * scatter(index, 0.4142135624)) * width,
      height * (0.08 + 0.84 * scatter(index)),
      radii[Math.floor(share * lane.length)],
    ];
  });
  return { dots, radius, bars: [], cutAt: (share) => share * width };
}

/** On a logarithmic scale, so that a handful of cases still shows beside thousands.
 * @param {number[]} lane @param {number[][]} _lanes @param {Room} room @returns {Picture} */
function bars(lane, _lanes, { width, height }) {
  const bins = Array.from({ length: lane.length / SLICES_IN_A_BAR }, (_, bin) =>
    total(lane.slice(bin * SLICES_IN_A_BAR, (bin + 1) * SLICES_IN_A_BAR)),
  );
  const [tallest, slot] = [Math.log1p(Math.max(...bins)), width / bins.length];
  const drawn = bins.flatMap((cases, bin) => {
    const bar = Math.max(3, (0.9 * height * Math.log1p(cases)) / tallest);
    return cases > 0 ? [[bin * slot + 1, height - bar - 1, slot - 2, bar]] : [];
  });
  return { dots: [], radius: 0, bars: drawn, cutAt: (share) => share * width };
}

/** Tied scores stand in a pile, or as a bar where they are too many to tell apart.
 * @param {number[]} lane @param {number[][]} lanes @param {Room} room @param {SliderStops} stops @returns {Picture} */
function piles(lane, lanes, { width, height, em }, { rating: centred }) {
  const slices = occupied(lanes);
  const at = slices.map((slice) => (slice + 0.5) / lane.length);
  const gap = Math.min(...at.slice(1).map((share, index) => (share - at[index]) * width));
  const [widest, tall] = [
    Math.max(4, Math.min((centred ? 0.72 : 0.48) * gap, (centred ? 6 : 4) * em)),
    height - Math.min(5, height / 5),
  ];
  const largest = Math.max(...lanes.flat());
  let pitch = 0.95 * em;
  while (pitch > 3 && Math.floor(widest / pitch) * Math.floor(tall / pitch) < largest) pitch -= 0.25;
  const asDots = pitch >= 3.25 && lanes.flat().every(Number.isInteger);
  const across = Math.ceil(largest / Math.floor(tall / pitch));
  const span = asDots ? across * pitch : widest;
  const lefts = at.map((share) =>
    Math.min(share * width - (centred ? span / 2 : 0), width + 0.3 * em - span),
  );

  /** @type {Picture} */
  const picture = {
    dots: [],
    bars: [],
    radius: 0.42 * pitch,
    cutAt: (share) => (lefts[at.findIndex((own) => own >= share)] ?? width + em) - 1,
  };
  slices.forEach((slice, pile) => {
    const bar = Math.max(2, (tall * lane[slice]) / largest);
    if (!asDots && lane[slice] > 0) picture.bars.push([lefts[pile], height - bar - 2, span, bar]);
    for (let dot = 0; asDots && dot < lane[slice]; dot++) {
      const [column, level] = [dot % across, Math.floor(dot / across)];
      picture.dots.push([lefts[pile] + (column + 0.5) * pitch, height - 2 - (level + 0.5) * pitch]);
    }
  });
  return picture;
}

/** @param {number[]} lane @param {number[][]} lanes @param {Room} room @param {SliderStops} stops */
export const layOut = (lane, lanes, room, stops) =>
  ({ swarm, cloud, bars, piles })[manner(lane, lanes)](lane, lanes, room, stops);

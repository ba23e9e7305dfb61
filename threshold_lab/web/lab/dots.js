// Where each case of a lane is drawn. A lane is a count of cases for each thin slice of the axis.

import { shareOfRow } from "./axis.js";

/**
 * `cutAt` says where the flagged begin when the threshold is at a share of the axis. Without it, each dot
 * changes whole. A dot is x and y; a bar is x, y, width and height.
 * @typedef {object} Picture
 * @property {number[][]} dots
 * @property {number} radius
 * @property {number[][]} bars
 * @property {(share: number) => number} [cutAt]
 *
 * @typedef {{ width: number, height: number, em: number }} Room
 */

const SWARM_UP_TO = 700;
const DOTS_UP_TO = 20_000;
const PILES_UP_TO = 25;
const SLICES_IN_A_BAR = 10;
const SMALLEST_RADIUS = 1.5;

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
  if (lanes.some((each) => total(each) > DOTS_UP_TO || !each.every(Number.isInteger))) return "bars";
  return total(lane) <= SWARM_UP_TO ? "swarm" : "cloud";
}

/** @param {number[]} lane */
const shares = (lane) => lane.flatMap((count, slice) => Array(count).fill((slice + 0.5) / lane.length));

/**
 * One radius for all the lanes, so that a case has the same ink whatever its class. It is the largest at
 * which three cases in four have room where they lie; the rest may overlap.
 * @param {number[][]} lanes @param {Room} room
 */
function radiusOf(lanes, { width, height, em }) {
  const sums = lanes.map((lane) => {
    let sum = 0;
    return [0, ...lane.map((cases) => (sum += cases))];
  });
  const { length } = lanes[0];
  /** @param {number} radius */
  function crowdedOut(radius) {
    const slices = Math.max(1, Math.round(((2 * radius + 1.5) * length) / width));
    const room =
      (Math.floor((height - 4) / (2 * radius + 1.5)) * slices * width) / length / (2 * radius + 1.5);
    let over = 0;
    for (const sum of sums)
      for (let at = 0; at < length; at += slices)
        over += Math.max(0, sum[Math.min(length, at + slices)] - sum[at] - room);
    return over;
  }
  const cases = total(lanes.map(total));
  let radius = Math.min(
    1.3 * em,
    height / 2 - 2,
    0.3 * Math.sqrt((width * height * lanes.length) / (2 * cases || 1)),
  );
  // A few dots are there to be counted, so none may hide another.
  const allowed = cases > 60 ? cases / 4 : 0.5;
  const least = Math.max(SMALLEST_RADIUS, 0.75 * radius);
  while (radius > least && crowdedOut(radius) > allowed) radius *= 0.94;
  return Math.max(SMALLEST_RADIUS, radius);
}

/** A few cases, each as near the middle as it can lie without touching another.
 * @param {number[]} lane @param {number[][]} lanes @param {Room} room @returns {Picture} */
function swarm(lane, lanes, room) {
  const { width, height } = room;
  const radius = radiusOf(lanes, room);
  const [reach, apart] = [Math.max(0, height / 2 - radius - 2), 2 * radius + 1.5];
  /** @type {number[][]} */
  const dots = [];
  for (const share of shares(lane)) {
    const x = share * width;
    const near = dots.slice(-150).filter((dot) => x - dot[0] < apart);
    // It lies on the middle line, or else touches a neighbour from above or below.
    const touching = near.flatMap((dot) => {
      const rise = Math.sqrt(apart ** 2 - (x - dot[0]) ** 2) + 0.01;
      return [dot[1] - rise - height / 2, dot[1] + rise - height / 2];
    });
    const free = [0, ...touching]
      .filter((offset) => Math.abs(offset) <= reach)
      .sort((a, b) => Math.abs(a) - Math.abs(b))
      .find((offset) =>
        near.every((dot) => (x - dot[0]) ** 2 + (height / 2 + offset - dot[1]) ** 2 >= apart ** 2),
      );
    dots.push([x, height / 2 + (free ?? reach * (2 * scatter(dots.length) - 1))]);
  }
  return { dots, radius, bars: [] };
}

/** Many cases. Copies of a few, as in a simulated population, spread out between the two stops around their score.
 * @param {number[]} lane @param {number[][]} lanes @param {Room} room @param {SliderStops} stops @returns {Picture} */
function cloud(lane, lanes, room, stops) {
  const { width, height } = room;
  const [all, radius] = [shares(lane), radiusOf(lanes, room)];
  const edges = stops.positions.map((_, row) => shareOfRow(stops, row));
  const spread = all.length > 4 * occupied([lane]).length;
  let row = 0;
  const dots = all.map((share, index) => {
    while (row < edges.length - 2 && edges[row + 1] <= share) row++;
    const [from, to] = spread ? edges.slice(row, row + 2) : [share, share];
    return [
      (from + (to - from) * scatter(index, 0.4142135624)) * width,
      height * (0.08 + 0.84 * scatter(index)),
    ];
  });
  return { dots, radius, bars: [], cutAt: (share) => share * width };
}

/** On one logarithmic scale for all the lanes, so that a handful of cases still shows beside thousands.
 * @param {number[]} lane @param {number[][]} lanes @param {Room} room @returns {Picture} */
function bars(lane, lanes, { width, height }) {
  /** @param {number[]} counts */
  const binned = (counts) =>
    Array.from({ length: counts.length / SLICES_IN_A_BAR }, (_, bin) =>
      total(counts.slice(bin * SLICES_IN_A_BAR, (bin + 1) * SLICES_IN_A_BAR)),
    );
  const bins = binned(lane);
  const [tallest, slot] = [Math.log1p(Math.max(...lanes.flatMap(binned))), width / bins.length];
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
  let pitch = 2 * em;
  while (pitch > 3 && Math.floor(widest / pitch) * Math.floor(tall / pitch) < largest) pitch -= 0.25;
  const asDots = pitch >= 5.5 && lanes.flat().every(Number.isInteger);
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

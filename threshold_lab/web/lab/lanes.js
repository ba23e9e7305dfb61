// The cases on the score axis. Each lane is drawn twice, flagged and cleared, and both are clipped at
// the threshold: a move then costs the same for any number of cases. Where there are few, each dot changes whole.

import { el, setText } from "../core/dom.js";
import { count } from "../core/format.js";
import { colour, em, freshContext, keepPainted } from "../core/paint.js";
import { shareOfScore } from "./axis.js";
import { layOut, manner, total } from "./dots.js";
import { live, word } from "./figures.js";

/** @typedef {import("./state.js").LabState} LabState */

/** For the positive lane, then the negative: its hue, its flagged cell and its cleared one. */
const LANES = [
  ["positive", "tp", "fn"],
  ["negative", "fp", "tn"],
];

/** So many hollow dots run together, and would pass for solid. */
const PALE_FROM = 2000;

/** @param {CanvasRenderingContext2D} context */
function fade(context) {
  context.save();
  context.resetTransform();
  Object.assign(context, { globalCompositeOperation: "destination-out", globalAlpha: 0.55 });
  context.fillRect(0, 0, context.canvas.width, context.canvas.height);
  context.restore();
}

/** The canvases reach this many ems past each end of the axis, so that a large dot there is whole. */
const OVERHANG = 1.5;

/** For each lane on show, where the dots of one of its cells lie. @type {WeakMap<Element, (cell: Cell) => number[][]>} */
const locators = new WeakMap();

/** @param {Element} band @param {Cell} cell @returns {number[][]} each dot's x, y and radius in the window */
export function dotsOnScreen(band, cell) {
  const track = band.querySelector(`[data-scene=cases] canvas[data-cell=${cell}]`)?.parentElement;
  return (track?.clientWidth && locators.get(track)?.(cell)) || [];
}

/** @param {CanvasRenderingContext2D} context @param {import("./dots.js").Picture} picture @param {boolean} solid */
function draw(context, { dots, radius, bars }, solid) {
  context.lineWidth = bars.length ? 1.2 : Math.max(0.7, Math.min(0.3 * radius, 1.2 + 0.08 * radius));
  context.globalAlpha = 0.92;
  for (const [x, y] of dots) {
    context.beginPath();
    context.arc(x, y, solid ? radius : radius - context.lineWidth / 2, 0, 2 * Math.PI);
    // Hollow dots are filled with paper, or a heap of them would pass for solid.
    if (solid || radius > 2) context.fill();
    if (!solid) context.stroke();
  }
  if (!solid && dots.length > PALE_FROM) fade(context);
  for (const [x, y, width, height] of bars) context[solid ? "fillRect" : "strokeRect"](x, y, width, height);
}

/** Draw again only the stretch of the axis in which dots have changed sides.
 * @param {CanvasRenderingContext2D[]} pens @param {import("./dots.js").Picture} picture
 * @param {number} cut how many dots are cleared @param {number | undefined} before */
function recolour(pens, picture, cut, before) {
  const { dots, radius } = picture;
  const changed = before === undefined ? dots : dots.slice(Math.min(cut, before), Math.max(cut, before));
  if (!changed.length) return;
  const [from, to] = [
    Math.floor(changed[0][0] - radius - 1),
    Math.ceil(changed[changed.length - 1][0] + radius + 1),
  ];
  [dots.slice(cut), dots.slice(0, cut)].forEach((own, cleared) => {
    const pen = pens[cleared];
    pen.save();
    pen.beginPath();
    pen.rect(from, 0, to - from, pen.canvas.height);
    pen.clip();
    // A fresh canvas needs no clearing, which would print as white over the canvas below.
    if (before !== undefined) pen.clearRect(from, 0, to - from, pen.canvas.height);
    draw(pen, { ...picture, dots: own.filter(([x]) => x > from - radius && x < to + radius) }, !cleared);
    pen.restore();
  });
}

/**
 * One class's cases, or one group's share of them. Call `move` when the threshold or the cases change.
 * @param {LabState} state @param {0 | 1} index @param {string} [group]
 */
export function laneTrack(state, index, group) {
  const [hue, ...cells] = LANES[index];
  const canvases = cells.map((cell) => el("canvas", { "data-cell": cell }));
  const ring = el("i.ring", { hidden: true });
  const node = el("div.lane-track", {}, canvases, ring);
  const tables = () => state.variant.groups.find(({ name }) => name === group) ?? state.variant;
  const counts = () => state.tables.numbers(tables().lanes[index]);
  /** The lanes that share one scale. */
  const neighbours = () =>
    (group === undefined ? [state.variant] : state.variant.groups).flatMap(({ lanes }) =>
      lanes.map((id) => state.tables.numbers(id)),
    );
  /** @type {{ lanes: number[][], picture: import("./dots.js").Picture, width: number, pens: CanvasRenderingContext2D[], cut?: number } | undefined} */
  let drawn;

  function move() {
    if (!drawn) return;
    if (neighbours().some((lane, at) => lane !== drawn?.lanes[at])) return repaint();
    const { picture, pens } = drawn;
    const row = group === undefined ? state.row : state.rowOf(group);
    const share = state.share(row);
    if (picture.cutAt) {
      const cut = `calc(${OVERHANG}em + ${picture.cutAt(share)}px)`;
      canvases[0].style.clipPath = `inset(0 0 0 ${cut})`;
      canvases[1].style.clipPath = `inset(0 calc(100% - ${cut}) 0 0)`;
      return;
    }
    const { width } = drawn;
    const cut = state.variant.weighted
      ? picture.dots.filter(([x]) => x < share * width).length
      : Number(state.column(cells[1], tables())[row]);
    if (cut === drawn.cut) return;
    recolour(pens, picture, cut, drawn.cut);
    drawn.cut = cut;
  }

  function placeRing() {
    const score = state.marks.ringed?.[index ? "negative" : "positive"];
    ring.hidden = score === undefined || !drawn;
    if (score === undefined || !drawn) return;
    const x = shareOfScore(state.data.stops, score) * drawn.width;
    const off = (/** @type {number[]} */ dot) => Math.abs(dot[0] - x);
    const [left, top] = drawn.picture.dots.reduce(
      (best, dot) => (off(dot) < off(best) ? dot : best),
      drawn.picture.dots[0] ?? [x, node.clientHeight / 2],
    );
    Object.assign(ring.style, { left: `${left}px`, top: `${top}px` });
  }

  const repaint = keepPainted(node, () => {
    const room = { width: node.clientWidth, height: node.clientHeight, em: em(node) };
    const together = neighbours();
    const picture = layOut(counts(), together, room, state.data.stops);
    const pens = canvases.map((canvas, cleared) => {
      const pen = freshContext(canvas);
      pen.strokeStyle = colour(node, `${hue}-mark`);
      pen.fillStyle = cleared ? colour(node, "paper") : pen.strokeStyle;
      pen.translate(Math.round(OVERHANG * room.em), 0);
      canvas.style.clipPath = "";
      if (picture.cutAt) draw(pen, picture, !cleared);
      return pen;
    });
    drawn = { lanes: together, picture, width: room.width, pens };
    node.style.setProperty("--dot", `${2 * picture.radius}px`);
    locators.set(node, (cell) => {
      const { x, y, height } = node.getBoundingClientRect();
      const cut = Number(state.figures[cells[1]]);
      const own = cell === cells[0] ? picture.dots.slice(cut) : picture.dots.slice(0, cut);
      return own.map((dot) => [x + dot[0], y + (dot[1] * height) / room.height, picture.radius]);
    });
    node.dataset.dots = String(picture.dots.length);
    move();
    placeRing();
  });
  return { node, move, placeRing };
}

/** @param {LabState} state @param {0 | 1} index */
function lane(state, index) {
  const [hue, ...cells] = LANES[index];
  const track = laneTrack(state, index);
  const caption = el("span");
  const corners = cells.map((cell) =>
    el(
      `p.corner.${cell}`,
      { "data-corner": cell, "aria-hidden": "true" },
      live(`span.chip.${cell}`, cell),
      " ",
      word("span", cell, state.glossary),
    ),
  );
  track.node.append(...corners);
  state.follow("variant", () => {
    const both = state.variant.lanes.map((id) => state.tables.numbers(id));
    const size = count(total(both[index]));
    const logarithmic = manner(both[index], both) === "bars";
    setText(caption, logarithmic ? `${size}, log scale` : `${size} ${state.glossary.words.cases}`);
  });
  state.on("move", track.move);
  state.on("marks", track.placeRing);
  return el(
    `div.lane.${hue}`,
    {},
    el("p.lane-name", {}, word("b", hue, state.glossary), caption),
    track.node,
  );
}

/** @param {LabState} state @returns {HTMLElement} */
export const lanes = (state) => el("div.lanes", {}, lane(state, 0), lane(state, 1));

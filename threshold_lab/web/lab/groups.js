// Groups side by side: each one's cases in the band, and its matrix and rates below.

import { el, setText } from "../core/dom.js";
import { rowAtShare } from "./axis.js";
import { listCases } from "./case-list.js";
import { draggable } from "./drag.js";
import { intervalOf, live, word } from "./figures.js";
import { laneTrack } from "./lanes.js";
import { matrix } from "./matrix.js";

/** @typedef {import("./state.js").LabState} LabState */

const SIDE_BY_SIDE = 2;

/** A group's colour and line on the curves. @param {number} index */
export const groupStyle = (index) => ({ hue: `rival-${(index % 4) + 1}`, dash: index < 4 ? "solid" : "dot" });

/** The sign that a group has in the band, on its panel and on the curves: an initial, or else a number.
 * @param {LabState} state @param {number} index @returns {HTMLElement} */
export function badge(state, index, selector = "i.badge") {
  const initials = state.groups.map(({ name }) => [...name][0]?.toUpperCase());
  const sign = new Set(initials).size === initials.length ? initials[index] : index + 1;
  return el(selector, {
    style: `--group: var(--${groupStyle(index).hue})`,
    "data-sign": sign,
    "aria-hidden": "true",
  });
}

const [NAME_FITS, SHARED_START] = [12, 6];

/** A long name without the start that it shares with another group's, since it may be cut at its end.
 * @param {LabState} state @param {string} name */
export function shortName(state, name) {
  const shared = state.variant.groups.map(({ name: other }) =>
    other === name ? 0 : name.split("").findIndex((letter, at) => letter !== other[at]),
  );
  const parting = shared.includes(-1) ? name.length : Math.max(...shared);
  if (name.length <= NAME_FITS || parting < SHARED_START) return name;
  const wordStart = name.slice(0, parting).search(/[\p{L}\p{N}]*$/u);
  return `…${name.slice(Math.max(wordStart, parting - SHARED_START + 1))}`;
}

/**
 * Keep a child of `node` for each group on show. Each says what it does on a move.
 * @param {LabState} state @param {HTMLElement} node
 * @param {(name: string, index: number) => { node: HTMLElement, move(): void }} build
 */
export function forEachGroup(state, node, build) {
  /** @type {ReturnType<typeof build>[]} */
  let built = [];
  let names = "[]";
  const move = () => built.forEach((each) => each.move());
  function rebuild() {
    const now = state.groups.map(({ name }) => name);
    if (JSON.stringify(now) === names) return move();
    [names, built] = [JSON.stringify(now), now.map(build)];
    node.replaceChildren(...built.map((each) => each.node));
    node.classList.toggle("many", now.length > SIDE_BY_SIDE);
    node.style.setProperty("--groups", String(now.length));
    move();
  }
  state.on("variant", rebuild);
  state.on("look", rebuild);
  state.on("marks", move);
  state.on("move", move);
  return node;
}

/** @param {LabState} state @returns {HTMLElement} */
export function groupLanes(state) {
  const rows = forEachGroup(state, el("div.group-rows"), (name, index) => {
    const tracks = [laneTrack(state, 0, name), laneTrack(state, 1, name)];
    const [shade, line] = [el("div.flagged-shade"), el("div.group-line")];
    const axis = el("div.band-axis", {}, line);
    const node = el(
      "div.group-row",
      {},
      el("div.band-ground", {}, shade),
      el(
        "p.lane-name",
        {},
        el("b", { title: name }, badge(state, index), shortName(state, name)),
        el(
          "span",
          {},
          el(
            "span.own-threshold",
            {},
            state.data.stops.sign < 0 ? "flagged up to " : "flagged from ",
            live("span", `${name}.threshold`),
          ),
        ),
      ),
      el(
        "div.lanes",
        {},
        tracks.map((track) => el("div.lane", {}, track.node)),
      ),
      axis,
    );
    draggable(
      axis,
      axis,
      (x) => state.set({ group: name, row: rowAtShare(state.data.stops, x) }),
      () => state.settle(),
    );
    function move() {
      line.style.transform = shade.style.transform = `translateX(${100 * state.share(state.rowOf(name))}cqw)`;
      node.classList.toggle("own", !!state.rows);
      node.classList.toggle("held", state.group === name);
      tracks.forEach((track) => track.move());
    }
    return { node, move };
  });
  const key = ["positive", "negative"].map((hue) => word(`b.class-key.${hue}`, hue, state.glossary));
  return el("div.group-lanes", {}, el("p.scene-reading", {}, key), rows);
}

/** @param {LabState} state @param {string} group @param {number} index the group's @param {string} key */
function rate(state, group, index, key) {
  const { name, question } = state.glossary.metrics[key];
  const [interval, reach, fill] = [
    el("small.rate-interval", { title: "95% interval" }),
    el("i.reach"),
    el("i.rate-fill"),
  ];
  const node = el(
    "div.rate",
    { "data-part": key, title: question, style: `--place: ${state.data.cards.indexOf(key)}` },
    el("span.rate-name", {}, name),
    el("span.rate-group", { "aria-hidden": "true" }, badge(state, index), el("span", {}, group)),
    el("span.rate-bar", {}, fill, reach),
    live("b.rate-value", `${group}.${key}`, true),
    interval,
  );
  function move() {
    const [value, low, high] = ["", "_low", "_high"].map((end) => state.figures[`${group}.${key}${end}`]);
    node.classList.toggle("undefined", value === null);
    if (node.hidden) return;
    setText(interval, intervalOf(state.figures, `${group}.${key}`));
    fill.style.transform = `scaleX(${Math.max(0, value ?? 0)})`;
    reach.style.transform = `translateX(${100 * (low ?? 0)}%) scaleX(${(high ?? 0) - (low ?? 0)})`;
  }
  return { node, move };
}

/** @param {LabState} state @param {Promise<unknown>} ready @returns {HTMLElement} */
export function groupPanels(state, ready) {
  const panels = el("section.groups-panel", { "data-part": "groups", "aria-label": "Groups" });
  return forEachGroup(state, panels, (name, index) => {
    const rates = state.data.cards.map((key) => rate(state, name, index, key));
    const onPick = (/** @type {Cell} */ cell) => ready.then(() => listCases(state, cell, panels, name));
    const node = el(
      "div.group",
      {
        "data-group": name,
        role: "group",
        "aria-label": name,
        style: `--group: var(--${groupStyle(index).hue})`,
      },
      el(
        "h2.panel-title",
        {},
        el("span", { title: name }, badge(state, index), shortName(state, name)),
        el(
          "small",
          {},
          live("span", `${name}.n`, true),
          " ",
          word("span", "cases", state.glossary),
          state.variant.weighted && ", weighted",
        ),
        el("small.group-auc", { "data-part": "roc_auc" }, "AUC ", live("span", `${name}.roc_auc`, true)),
      ),
      el(
        "div.group-matrix",
        { "data-part": "matrix" },
        matrix(state.glossary, { published: true, group: name, onPick }),
      ),
      el(
        "div.rates",
        {},
        rates.map((each) => each.node),
        el("p.sr-only", {}, "at threshold ", live("span", `${name}.threshold`, true)),
      ),
    );
    return { node, move: () => rates.forEach((each) => each.move()) };
  });
}

// The pictures that a step can show. Each kind has a module in `pictures/`, fetched only by a lesson that uses it.

import { el, markup } from "../core/dom.js";

// One to a line, in alphabetical order, as in `threshold_lab/lesson/pictures/__init__.py`.
/** @type {Record<string, () => Promise<Kind>>} */
const KINDS = {
  accuracy: () => import("./pictures/accuracy.js"),
  cells: () => import("./pictures/cells.js"),
  compare: () => import("./pictures/compare.js"),
  expected_costs: () => import("./pictures/expected_costs.js"),
  folds: () => import("./pictures/folds.js"),
  image: () => import("./pictures/image.js"),
  inbox: () => import("./pictures/inbox.js"),
  matrix: () => import("./pictures/matrix.js"),
  means: () => import("./pictures/means.js"),
  neighbours: () => import("./pictures/neighbours.js"),
  pairgrid: () => import("./pictures/pairgrid.js"),
  pairs: () => import("./pictures/pairs.js"),
  results: () => import("./pictures/results.js"),
  strips: () => import("./pictures/strips.js"),
  tradeoff: () => import("./pictures/tradeoff.js"),
  tree: () => import("./pictures/tree.js"),
};

/**
 * @typedef {import("../lab/state.js").LabState} LabState
 * @typedef {{ draw: Draw<any>, styles?: string }} Kind
 *
 * @typedef {object} View Where a picture stands: on screen it follows the lab, and on paper it is still.
 * @property {import("../lab/lab.js").Lab | null} stage the lab on screen; null on paper
 * @property {HTMLElement} figure what the picture goes into
 * @property {LabState} state for its tables; take the place from the view
 * @property {Place} place
 * @property {Figures} figures
 * @property {Glossary} glossary
 * @property {LabVariant} variant
 * @property {(event: import("../lab/state.js").LabEvent, listener: () => void) => void} follow calls it now, and after each such event
 * @property {(tidy: () => void) => void} onLeave
 */

/** @template Payload @typedef {(picture: Payload, view: View) => Element} Draw */

/** @type {Map<string, Kind>} */
const loaded = new Map();

/** @param {string} kind */
const load = async (kind) => void loaded.set(kind, await KINDS[kind]());

/** @param {Step[]} steps */
export const loadPictures = (steps) => Promise.all(steps.map(({ picture }) => picture && load(picture.kind)));

/** @param {StepPicture} picture @returns {HTMLElement} */
function emptyFigure({ kind, caption }) {
  return el("figure.picture", { "data-picture": kind }, !!caption && el("figcaption", {}, markup(caption)));
}

/** @param {StepPicture} picture @param {View} view @returns {HTMLElement} */
function drawIn(picture, view) {
  const node = view.figure;
  let left = false;
  view.onLeave(() => (left = true));
  function draw() {
    const kind = /** @type {Kind} */ (loaded.get(picture.kind));
    if (!left) node.append(el("style", {}, kind.styles), kind.draw(picture, view));
  }
  if (loaded.has(picture.kind)) draw();
  else load(picture.kind).then(draw);
  return node;
}

/**
 * A picture that follows the lab, and fills the height that it is given. While it has the class "unanswered",
 * it keeps back what would answer the step's question.
 * @param {StepPicture} drawn @param {Stage} stage @param {View["onLeave"]} onLeave
 */
export function picture(drawn, { lab: stage }, onLeave) {
  // A class board's kinds of picture, the fixed matrix and the image, read nothing from the lab.
  const state = /** @type {LabState} */ (stage?.state);
  return drawIn(drawn, {
    figure: emptyFigure(drawn),
    stage,
    state,
    get place() {
      return { row: state.row, settings: state.settings };
    },
    get figures() {
      return state.figures;
    },
    get glossary() {
      return state.glossary;
    },
    get variant() {
      return state.variant;
    },
    follow: (event, listener) => onLeave(state.follow(event, listener)),
    onLeave,
  });
}

/**
 * A picture at one place, for paper. It is complete at once if `loadPictures` has finished.
 * @param {StepPicture} drawn @param {Place} place @param {LabState} state @param {{ answered: boolean }} options
 */
export function stillPicture(drawn, place, state, { answered }) {
  const figure = emptyFigure(drawn);
  figure.classList.add("still");
  figure.classList.toggle("unanswered", !answered);
  return drawIn(drawn, {
    figure,
    stage: null,
    state,
    place,
    figures: state.figuresAt(place),
    glossary: state.glossaryAt(place),
    variant: /** @type {LabVariant} */ (state.tables.variantAt(place.settings)),
    follow: (_, listener) => listener(),
    onLeave() {},
  });
}

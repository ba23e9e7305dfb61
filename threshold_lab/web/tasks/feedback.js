// The feedback under a question. It is about the lab on screen, or else says that it is not and offers the way back.

import { button, el, markup, setChildren, setText } from "../core/dom.js";
import { fill } from "../lab/figures.js";

/** @typedef {import("../lab/state.js").LabState} LabState */

/**
 * The place that some words are about. With `figures`, any place that gives those figures will do. `judged`
 * says that the words are a verdict on the place itself, which must not pass for one on another.
 * @typedef {{ place: Place, figures?: Figures, judged?: boolean }} Subject
 */

/** @param {number | null | undefined} a @param {number | null | undefined} b */
export const isSameFigure = (a, b) =>
  a == null || b == null ? (a ?? null) === (b ?? null) : Math.abs(a - b) <= 1e-6 * Math.max(1, Math.abs(b));

/** @param {Subject} subject @param {StageState} stage @param {LabState} [lab] */
export function isOnScreen({ place, figures = {} }, stage, lab) {
  const named = Object.entries(figures).filter(([key]) => key in stage.figures);
  if (named.length) return named.every(([key, value]) => isSameFigure(stage.figures[key], value));
  if (stage.keyOf(place.settings) !== stage.keyOf(stage.settings)) return false;
  const groups = Object.keys({ ...place.rows, ...lab?.rows });
  const isInPlace = (/** @type {string} */ group) => lab?.rowOf(group) === (place.rows?.[group] ?? place.row);
  return !lab || (groups.length ? groups.every(isInPlace) : lab.row === place.row);
}

/** @param {Place} place @param {LabState} [lab] */
function nameOf({ row, rows, settings }, lab) {
  if (!lab) return "the matrix as it was";
  if (lab.keyOf(settings) !== lab.keyOf(lab.settings)) return "other settings";
  return rows ? "other thresholds" : `threshold ${lab.data.stops.labels[row]}`;
}

/** @param {StageState} [stage] @param {LabState} [lab] @param {boolean} [noteMoves] */
export function mountFeedback(stage, lab, noteMoves = true) {
  const node = el("div.feedback", { role: "status", tabindex: -1 });
  const words = el("span");
  const note = el("p.lab-moved", { hidden: true }, words, " ", button("", goBack, "quiet"));
  /** @type {Subject | null} */
  let subject = null;
  let what = "";
  // The lab is gliding to the subject, and that needs no note.
  let travelling = false;

  function goBack() {
    focus();
    travel();
  }

  function travel() {
    if (!subject) return;
    travelling = true;
    stage?.travelTo(subject.place);
    refresh();
  }

  const focus = () => node.focus({ preventScroll: true });

  /** Quoted figures are those of the subject's place. With no such place, they follow the slider. */
  function refresh() {
    if (!stage) return;
    const isFixed = lab && subject && !subject.figures;
    if (!isFixed) fill(node, stage.figures, stage.glossary);
    else if (subject && lab.tables.variantAt(subject.place.settings))
      fill(node, lab.figuresAt(subject.place), lab.glossaryAt(subject.place));
    const isAway = !!subject && !isOnScreen(subject, stage, lab);
    travelling &&= isAway;
    note.hidden = !isAway || travelling || !noteMoves;
    node.classList.toggle("outdated", !note.hidden && !!subject?.judged);
    if (subject && isAway) {
      setText(words, `${what} is about ${nameOf(subject.place, lab)}, not what is on screen now.`);
      setText(note.lastElementChild, lab ? "Take the lab there" : "Put it back");
    }
  }

  function settled() {
    travelling = false;
    refresh();
  }

  const stops = stage ? [stage.on("move", refresh), stage.on("settle", settled)] : [];
  return {
    node,
    note,
    focus,
    travel,
    /** @param {string} tone @param {string} lead @param {Html} html @param {...import("../core/dom.js").Child} more */
    say(tone, lead, html, ...more) {
      node.dataset.tone = tone;
      setChildren(node, el("p", {}, lead && el("b", {}, `${lead} `), markup(html)), ...more);
      refresh();
    },
    clear: () => setChildren(node),
    /** @param {Subject | null | undefined} next @param {string} [named] how the note begins */
    isAbout(next, named = "This") {
      [subject, what] = [next ?? null, named];
      refresh();
    },
    destroy: () => stops.forEach((stop) => stop()),
  };
}

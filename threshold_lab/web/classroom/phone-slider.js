// The lab in brief, for the phones: the figures of every stop, looked up and written here.

import { written } from "../core/format.js";
import { positionOf, settingsIn, stopsAt } from "../tasks/slider-vote.js";

/** @typedef {import("../lab/state.js").LabState} LabState */

const CELLS = ["tp", "fn", "fp", "tn"];

/** The figures that a task, or some of its texts, quote. @param {unknown} texts */
const quotedIn = (texts) =>
  Array.from(JSON.stringify(texts).matchAll(/data-live=\\"([^\\]+)/g), ([, key]) => key);

/** Those figures as they stand. @param {Task | (Task | Html)[]} texts @param {LabState} [state] */
export const liveFigures = (texts, state) =>
  Object.fromEntries(
    state
      ? quotedIn(texts).map((key) => [key, written(key, state.figures[key] ?? null, state.glossary)])
      : [],
  );

/** @param {string} key @param {Glossary} glossary @returns {string} */
function nameOf(key, glossary) {
  const [, group, figure] = key.match(/^(.*)\.(\w+)$/) ?? [];
  if (figure) return `${group}: ${nameOf(figure, glossary)}`;
  return (
    (CELLS.includes(key) ? glossary.words[key] : glossary.metrics[key]?.name) ?? key.replaceAll("_", " ")
  );
}

/**
 * @param {NonNullable<TaskVote["slider"]>} asked
 * @param {LabState} state
 * @param {string[]} concealed what the projector hides, which the phones must not show
 * @returns {PhoneSlider}
 */
export function phoneSlider(asked, state, concealed) {
  const { stops, controls } = state.data;
  const { opening = state.settings, groups = [], quotes = [] } = asked;
  // A goal that lets a control be changed gives the phones that control too.
  const allowed = asked.variants?.map((key) => ({ ...opening, ...settingsIn(key) })) ?? [opening];
  const glossary = state.glossaryAt({ row: state.row, settings: opening });
  const free = controls.filter(({ name }) => allowed.some((settings) => settings[name] !== opening[name]));
  const places = Array.from({ length: stops.labels.length ** (groups.length || 1) }, (_, row) => {
    const each = stopsAt({ ...stops, groups }, row);
    return {
      row: each[0],
      rows: groups.length ? Object.fromEntries(groups.map((name, at) => [name, each[at]])) : null,
    };
  });
  const tables = allowed.map((settings) => places.map((place) => state.figuresAt({ ...place, settings })));
  const quoted = quotedIn(quotes);
  const isOnShow = (/** @type {string} */ key) =>
    !concealed.includes(key) && !(CELLS.includes(key) && concealed.includes("matrix"));
  const usual = [...(groups.length ? [] : CELLS), ...(state.look.scene === "cost" ? ["cost"] : [])].filter(
    isOnShow,
  );
  const keys = [...new Set([...usual, ...quoted])].filter(
    (key) => key !== "threshold" && key in tables[0][0],
  );
  const variants = allowed.map((settings, index) => ({
    key: state.keyOf(settings),
    label: free
      .map(
        ({ name, label, options }) =>
          `${label}: ${options.find(({ value }) => value === settings[name])?.label}`,
      )
      .join(", "),
    shown: Object.fromEntries(
      keys.map((key) => [key, tables[index].map((figures) => written(key, figures[key], glossary))]),
    ),
  }));
  return {
    thresholds: stops.thresholds,
    labels: stops.labels,
    groups,
    row: positionOf(state, groups, stops.labels.length),
    variant: state.keyOf(opening),
    names: Object.fromEntries(keys.filter(isOnShow).map((key) => [key, nameOf(key, glossary)])),
    variants,
  };
}

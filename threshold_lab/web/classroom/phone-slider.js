// The lab in brief, for the phones: the figures of every stop, looked up and written here.

import { written } from "../core/format.js";

/** @typedef {import("../lab/state.js").LabState} LabState */

const CELLS = ["tp", "fn", "fp", "tn"];

/** The figures that a task's texts quote. @param {Task | null} task */
const quotedIn = (task) => Array.from(JSON.stringify(task).matchAll(/data-live=\\"([^\\]+)/g), ([, key]) => key);

/** Those figures as they stand. @param {Task} task @param {LabState} [state] */
export const liveFigures = (task, state) =>
  Object.fromEntries(state ? quotedIn(task).map((key) => [key, written(key, state.figures[key] ?? null, state.glossary)]) : []);

/** A goal that lets a control be changed gives the phones that control too. @param {Task | null} task @param {LabState} state */
function allowedSettings(task, state) {
  if (task?.kind !== "find") return [state.settings];
  return Object.keys(task.verdicts).map((key) => ({
    ...task.opening,
    ...Object.fromEntries(key.split("&").filter(Boolean).map((pair) => pair.split(/=(.*)/s, 2))),
  }));
}

/** @param {Task | null} task null for a line, which has no right answer @param {LabState} state @returns {PhoneSlider} */
export function phoneSlider(task, state) {
  const { stops, controls } = state.data;
  const allowed = allowedSettings(task, state);
  const opening = task?.kind === "find" ? task.opening : state.settings;
  const glossary = state.glossaryAt({ row: state.row, settings: opening });
  const free = controls.filter(({ name }) => allowed.some((settings) => settings[name] !== opening[name]));
  const tables = allowed.map((settings) => stops.thresholds.map((_, row) => state.figuresAt({ row, settings })));
  const keys = [...new Set([...CELLS, ...quotedIn(task), "cost"])].filter((key) => key !== "threshold" && key in tables[0][0]);
  const variants = allowed.map((settings, index) => ({
    key: state.keyOf(settings),
    label: free
      .map(({ name, label, options }) => `${label}: ${options.find(({ value }) => value === settings[name])?.label}`)
      .join(", "),
    shown: Object.fromEntries(keys.map((key) => [key, tables[index].map((figures) => written(key, figures[key], glossary))])),
  }));
  const nameOf = (/** @type {string} */ key) =>
    (CELLS.includes(key) ? glossary.words[key] : glossary.metrics[key]?.name) ?? key.replaceAll("_", " ");
  return {
    thresholds: stops.thresholds,
    labels: stops.labels,
    row: state.row,
    variant: state.keyOf(opening),
    names: Object.fromEntries(keys.map((key) => [key, nameOf(key)])),
    variants,
  };
}

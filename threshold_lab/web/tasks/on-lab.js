// What the kinds of task that are answered on the lab share: its position as an answer, and moving it.

import { escaped, verdictOf } from "./parts.js";

/** @typedef {import("../lab/state.js").LabState} LabState */

/** A saved answer is a threshold, and then URL parameters: the settings, and `t.GROUP` for a group's own.
 * @param {string[]} answer */
function readAnswer([threshold, query]) {
  const entries = [...new URLSearchParams(query)];
  const isOwn = (/** @type {string[]} */ [name]) => name.startsWith("t.");
  return {
    threshold,
    own: entries.filter(isOwn).map(([name, label]) => [name.slice(2), label]),
    settings: Object.fromEntries(entries.filter((entry) => !isOwn(entry))),
  };
}

/** @param {LabState} lab */
export function placeAsAnswer(lab) {
  const { labels } = lab.data.stops;
  const settings = new URLSearchParams(lab.inForce(lab.settings));
  for (const [group, row] of Object.entries(lab.rows ?? {})) settings.set(`t.${group}`, labels[row]);
  return [labels[lab.row], String(settings)];
}

/** @param {string[]} answer */
export function writePlace(answer) {
  const { threshold = "", own } = readAnswer(answer);
  return own.map(([group, label]) => `${label} for ${group}`).join(" and ") || threshold;
}

/** The threshold, and the controls that the learner can see, for an instructor to read. @param {LabState} lab */
export function placeInWords(lab) {
  const inForce = lab.inForce(lab.settings);
  const settings = lab.data.controls
    .filter(({ name, hidden }) => !hidden && name in inForce)
    .map(
      ({ name, label, options }) =>
        `${label}: ${options.find(({ value }) => value === inForce[name])?.label}`,
    );
  return { threshold: writePlace(placeAsAnswer(lab)), settings: settings.join(" · ") };
}

/** Version 1 did not keep the position. @param {TaskRecord} record */
export const doneOnLabInVersion1 = (record) => (record.done ? { ...record, answer: [] } : null);

/** The lab is the input. @param {LabState} lab @param {(place: Place) => Verdict} gradeAt @returns {TaskInputs} */
export function placeInputs(lab, gradeAt) {
  const { labels } = lab.data.stops;
  const judge = (/** @type {Place} */ place) => ({ ...gradeAt(place), place });
  return {
    node: null,
    grade: () => judge({ row: lab.row, rows: lab.rows, settings: lab.settings }),
    answer: () => placeAsAnswer(lab),
    restore(answer) {
      const { threshold, own, settings } = readAnswer(answer);
      const rows = own.length
        ? Object.fromEntries(own.map(([group, at]) => [group, labels.indexOf(at)]))
        : null;
      const place = { row: labels.indexOf(threshold), rows, settings: { ...lab.settings, ...settings } };
      const isKnown = [place.row, ...Object.values(rows ?? {})].every((row) => row >= 0);
      const isOffered = lab.data.controls.every(({ name, options }) =>
        options.some(({ value }) => value === place.settings[name]),
      );
      if (!isKnown || !isOffered) return verdictOf("unread");
      const verdict = judge(place);
      const said = `Your ${rows ? "thresholds were" : "threshold was"} ${writePlace(answer)}. `;
      return { ...verdict, message: escaped(said) + verdict.message };
    },
  };
}

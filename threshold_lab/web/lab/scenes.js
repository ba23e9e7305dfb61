// What the band above the slider can show. `threshold_lab/lab/parts.py` names the same scenes.

import { calibration } from "./calibration.js";
import { groupLanes } from "./groups.js";
import { lanes } from "./lanes.js";
import { people } from "./people.js";
import { costCurve, metricLines, thresholdTable } from "./strips.js";
import { tuningChart } from "./tuning.js";

/** @typedef {import("./state.js").LabState} LabState */

/**
 * `axis` says how much of the threshold a scene shows: its line with the counts on either side, the line
 * alone, lines of the scene's own, or nothing. A scene `fits` only the variants that have what it draws.
 * @type {Record<string, {
 *   label: string,
 *   build: (state: LabState, host: Host) => HTMLElement,
 *   axis: "counts" | "line" | "own" | "none",
 *   fits?: (state: LabState) => boolean,
 * }>}
 */
export const SCENES = {
  cases: { label: "Cases", build: lanes, axis: "counts" },
  metrics: { label: "Trade-off", build: metricLines, axis: "counts" },
  table: { label: "Table", build: thresholdTable, axis: "counts" },
  cost: { label: "Cost", build: costCurve, axis: "counts", fits: ({ variant }) => "cost" in variant.table },
  people: { label: "Crowd", build: people, axis: "none" },
  calibration: {
    label: "Calibration",
    build: calibration,
    axis: "line",
    fits: ({ variant }) => !!variant.calibration,
  },
  groups: {
    label: "Groups",
    build: groupLanes,
    axis: "own",
    fits: ({ variant }) => variant.groups.length > 0,
  },
  tuning: {
    label: "Tuning",
    build: tuningChart,
    axis: "none",
  },
};

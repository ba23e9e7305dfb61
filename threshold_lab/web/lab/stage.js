// The band above the slider. It shows the cases, or one of the lesson's extras in their place, so that
// the matrix, the metrics and both curves never leave the screen.

import { el } from "../core/dom.js";
import { segmented } from "./controls.js";
import { draggable } from "./drag.js";
import { live } from "./figures.js";
import { lanes } from "./lanes.js";
import { people } from "./people.js";
import { costCurve, metricLines, thresholdTable } from "./strips.js";
import { tuningChart } from "./tuning.js";

const SCENES = {
  cases: { label: "Cases", build: lanes, onAxis: true },
  metrics: { label: "Metrics", build: metricLines, onAxis: true },
  table: { label: "Table", build: thresholdTable, onAxis: true },
  cost: { label: "Cost", build: costCurve, onAxis: true },
  people: { label: "1,000 people", build: people, onAxis: false },
  tuning: { label: "Tuning", build: tuningChart, onAxis: false },
};

/** @param {import("./state.js").LabState} state @param {Host} host @param {() => void} onShow */
export function stage(state, host, onShow) {
  const { extras, tuning, glossary } = state.data;
  const offered = ["cases", ...extras, ...(tuning ? ["tuning"] : [])];
  const scenes = Object.entries(SCENES)
    .filter(([name]) => offered.includes(name))
    .map(([value, { label, build, onAxis }]) => ({
      value,
      label,
      onAxis,
      node: el("div.scene", {}, build(state, host)),
    }));

  const shade = el("div.flagged-shade");
  const counts = el(
    "div.line-counts",
    {},
    el("span", {}, "← ", live("span", "cleared"), ` ${glossary.words.cleared.toLowerCase()}`),
    el("b", {}, live("span", "flagged"), ` ${glossary.words.flagged.toLowerCase()} →`),
  );
  const line = el("div.threshold-line", {}, counts);
  const axis = el("div.stage-axis", {}, line);
  const node = el(
    "div.stage",
    { "data-part": "cases" },
    el("div.stage-ground", {}, shade),
    scenes.map((scene) => scene.node),
    axis,
  );

  draggable(
    axis,
    axis,
    (x) => state.set({ row: state.nearest((row) => Math.abs(state.share(row) - x)) }),
    () => state.settle(),
  );
  state.follow("move", () => {
    const share = state.share();
    line.style.transform = shade.style.transform = `translateX(${100 * share}cqw)`;
    counts.style.setProperty("--share", String(share));
  });

  const tabs = segmented("Show", scenes, (name) => {
    show(name);
    onShow();
  });
  let showing = "cases";
  /** @param {string} name */
  function show(name) {
    const chosen = scenes.find(({ value }) => value === name) ?? scenes[0];
    for (const scene of scenes) scene.node.hidden = scene !== chosen;
    node.classList.toggle("off-axis", !chosen.onAxis);
    tabs.select((showing = chosen.value));
  }
  show(showing);
  tabs.node.classList.add("stage-tabs");
  return { node, tabs: scenes.length > 1 && tabs.node, show, showing: () => showing };
}

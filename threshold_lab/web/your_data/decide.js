// The panels for deciding, each a question. They stay in place while the lab beside them is replaced.

import { el, setChildren } from "../core/dom.js";
import { calibrationPanel, comparisonPanel, groupPanel, splitPanel, wordsPanel } from "./checks.js";
import { stakesPanel, thresholdPanel } from "./finder.js";

/**
 * What a file adds to the panels: boxes that choose among its columns, and those that could be costs.
 * @typedef {Partial<Record<"compare" | "split" | "group", HTMLElement | false>> & { amounts?: string[] }} FromFile
 */

/** @param {import("./finder.js").Ask} ask */
export function decidePanels(ask) {
  const stakes = stakesPanel(ask);
  const threshold = thresholdPanel(ask, stakes.askForCosts);
  const [comparison, split, groups] = [comparisonPanel(), splitPanel(ask), groupPanel()];
  const [calibration, words] = [calibrationPanel(ask), wordsPanel(ask)];
  const panels = [threshold, stakes, comparison, split, groups, calibration, words];
  threshold.node.open = stakes.node.open = comparison.node.open = true;

  /** @type {import("./scores.js").Scores | null} */
  let shown = null;
  for (const [scene, { node }] of Object.entries({ cost: stakes, groups, calibration })) {
    node.firstChild?.addEventListener("click", () => {
      if (!node.open && shown?.found.lab.scenes.includes(scene)) shown.lab.show(scene);
    });
  }

  return {
    node: el(
      "div.decide",
      {},
      panels.map(({ node }) => node),
    ),
    /** Returns a function that brings them up to the lab's place.
     * @param {Findings} findings @param {typeof shown} scores @param {FromFile} fromFile */
    show(findings, scores, fromFile) {
      const { settings, worked } = findings;
      const glossary = scores?.lab.state.glossary ?? worked?.glossary;
      shown = scores;
      for (const { node } of [threshold, stakes, comparison, calibration]) node.hidden = !scores;
      words.node.hidden = !glossary;
      groups.node.hidden = !fromFile.group;
      setChildren(groups.choice, fromFile.group);
      if (glossary) words.show(glossary, settings);
      /** @type {(() => unknown)[]} */
      const updates = [split.show(scores, findings, fromFile.split)];
      if (scores)
        updates.push(
          threshold.show(scores, settings),
          stakes.show(scores, settings, fromFile.amounts ?? []),
          comparison.show(scores, fromFile.compare),
          calibration.show(scores),
        );
      return () => updates.forEach((update) => update());
    },
  };
}

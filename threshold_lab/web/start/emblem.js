// A picture of the course's one idea, with a line to drag and no figures in it.

import { el } from "../core/dom.js";
import { draggable } from "../lab/drag.js";

export function emblem() {
  /** @param {Cell} cleared @param {Cell} flagged @param {number[]} spots */
  const lane = (cleared, flagged, spots) =>
    spots.map((spot, index) => {
      const node = el("i", { style: `left: calc(${spot}% - 0.45em); top: ${12 + ((index * 37) % 64)}%` });
      return { node, spot, cleared, flagged };
    });
  const lanes = [
    lane("fn", "tp", [22, 38, 45, 57, 62, 66, 71, 75, 78, 82, 85, 88, 91, 94]),
    lane("tn", "fp", [3, 6, 9, 12, 15, 18, 21, 25, 28, 32, 36, 41, 46, 58, 69]),
  ];
  const picture = el(
    "div.emblem",
    { "aria-hidden": "true" },
    el("p", {}, el("span", {}, "← cleared"), el("b", {}, "flagged →")),
    lanes.map((dots) =>
      el(
        "div",
        {},
        dots.map(({ node }) => node),
      ),
    ),
  );

  /** @param {number} share */
  function moveLine(share) {
    const line = 100 * Math.min(1, Math.max(0, share));
    picture.style.setProperty("--line-at", `${line}%`);
    for (const { node, spot, cleared, flagged } of lanes.flat())
      node.className = `chip ${spot < line ? cleared : flagged}`;
  }
  draggable(picture, picture, moveLine, () => {});
  moveLine(0.52);
  return picture;
}

// The band above the slider. In the main panel it shows one scene at a time; below it, only the cases, slim.

import { el, setText } from "../core/dom.js";
import { rowAtShare } from "./axis.js";
import { draggable } from "./drag.js";
import { live } from "./figures.js";
import { dotsOnScreen } from "./lanes.js";
import { SCENES } from "./scenes.js";
import { voteMarks } from "./votes.js";

/** @param {import("./state.js").LabState} state @param {Host} host */
export function band(state, host) {
  const scenes = state.data.scenes.map((name) =>
    el("div.scene", { "data-scene": name }, SCENES[name].build(state, host)),
  );
  const shade = el("div.flagged-shade");
  const [cleared, flagged] = [el("span"), el("span")];
  const counts = el(
    "div.line-counts",
    {},
    el("span", {}, "← ", live("span", "cleared"), cleared),
    el("b", {}, live("span", "flagged"), flagged),
  );
  const line = el("div.threshold-line", {}, counts);
  const votes = voteMarks(state, (row, group, earlier) =>
    group === null ? [[state.share(row), earlier ? 1 : 0]] : [],
  );
  // Each group's votes lie in its own lane, the earlier ones a little higher.
  const groupVotes = voteMarks(state, (row, group, earlier) =>
    group === null ? [] : [[state.share(row), 1 - (group + (earlier ? 0.4 : 0.7)) / state.groups.length]],
  );
  const axis = el("div.band-axis", {}, line);
  const node = el(
    "div.band",
    { "data-part": "cases" },
    el("div.band-ground", {}, shade),
    scenes,
    axis,
    el("div.band-votes", {}, votes),
    el("div.band-votes.of-groups", {}, groupVotes),
  );

  draggable(
    axis,
    axis,
    (x) => state.set({ row: rowAtShare(state.data.stops, x) }),
    () => state.settle(),
  );
  state.follow("variant", () => {
    const { words } = state.glossary;
    setText(cleared, ` ${words.cleared.toLowerCase()}`);
    setText(flagged, ` ${words.flagged.toLowerCase()} →`);
  });
  state.follow("move", () => {
    const share = state.share();
    line.style.transform = shade.style.transform = `translateX(${100 * share}cqw)`;
    counts.style.setProperty("--share", String(share));
  });
  function leaveUnfitScene() {
    if (!state.waiting && SCENES[state.look.scene].fits?.(state) === false) state.show({ scene: "cases" });
  }
  state.on("variant", leaveUnfitScene);
  state.on("look", leaveUnfitScene);

  return {
    /** @type {HTMLElement} */
    node,
    /** @param {Cell} cell */
    dotsOnScreen: (cell) => dotsOnScreen(node, cell),
    /** `corners` are the cells to label among the dots, and `faded` those that the subject leaves out.
     * @param {{ slim: boolean, corners: string[], faded: string[] }} look */
    fit({ slim, corners, faded }) {
      const shown = slim && state.look.scene !== "groups" ? "cases" : state.look.scene;
      for (const scene of scenes) scene.hidden = scene.dataset.scene !== shown;
      Object.assign(node.dataset, {
        axis: SCENES[shown].axis,
        corners: corners.join(" "),
        dim: faded.join(" "),
      });
    },
  };
}

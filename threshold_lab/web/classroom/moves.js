// The order of a step's moments, which Page Down and Page Up walk through.

import { kindOf } from "../tasks/kinds/index.js";

/** `line` names an asking of "Where would you draw the line?". @typedef {{ phase: Move["phase"], line: string | null }} Moment */

/** @type {Move["phase"][]} */
const VOTING = ["vote", "split", "second-vote", "second-split"];

/** What leads to each phase, as its button says it. */
export const MOVE_NAMES = {
  reading: "Back to the step",
  vote: "Open the vote",
  split: "Show the split",
  "second-vote": "Vote again",
  "second-split": "Show both",
  reveal: "Reveal",
};

/** @param {Task | null} task */
export const takesVotes = (task) => !!task && !!kindOf(task).vote;

/** @param {Task | null} task @param {{ line: boolean, inClass: boolean }} situation @returns {Move["phase"][]} */
export function phasesOf(task, { line, inClass }) {
  if (line) return VOTING;
  if (!task) return ["reading"];
  return ["reading", ...(inClass && takesVotes(task) ? VOTING : []), "reveal"];
}

export const isOpen = (/** @type {Move["phase"]} */ phase) => phase === "vote" || phase === "second-vote";

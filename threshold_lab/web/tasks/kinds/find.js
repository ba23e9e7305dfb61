// Find a position of the lab that meets a goal. Python graded every position in advance.

import { doneOnLabInVersion1, placeInputs, writePlace } from "../on-lab.js";
import { blank, countsOf, escaped, letterOf, printedSolution, verdictOf } from "../parts.js";
import { byChoice, positionOf, settingsIn, sliderBallot, sliderVote } from "../slider-vote.js";

/** @typedef {import("../../lab/state.js").LabState} LabState */

/** @param {FindTask} task @param {string} variant @param {number} position @returns {Verdict} */
export function gradePlace(task, variant, position) {
  const fault = task.verdicts[variant]?.[position];
  if (fault === undefined) {
    return verdictOf("unread", { why: "This goal is for the settings that the step opened with." });
  }
  return fault ? verdictOf("wrong", { why: task.shortfalls[fault - 1] }) : verdictOf("right");
}

/** @param {FindTask} task @param {LabState} lab @param {Place} place */
function gradeGoal(task, lab, place) {
  const { row, rows, settings } = place;
  const isSplitUnasked = !task.groups.length && Object.values(rows ?? {}).some((own) => own !== row);
  const position = positionOf(place, task.groups, lab.lastRow + 1);
  return gradePlace(task, isSplitUnasked ? "split" : lab.keyOf(settings), position);
}

/** One place at which the goal is met, unless the solution names it itself. @param {FindTask} task @param {LabState} lab */
function whereMet({ best, groups, opening, solution }, { data: { stops, controls } }) {
  if (groups.length || solution.includes(stops.labels[best.row])) return "";
  const moved = controls.flatMap(({ name, label, options }) => {
    const option = options.find(({ value }) => value === best.settings[name] && value !== opening[name]);
    return option ? [`, with “${label}” at “${option.label}”`] : [];
  });
  return escaped(`Threshold ${stops.labels[best.row]}${moved.join("")}.`);
}

/** @param {FindTask} task @returns {TaskVote} */
function goalVote(task) {
  const { verdicts, opening, groups, shortfalls, best } = task;
  const grade = (/** @type {Answer} */ { variant, row }) => gradePlace(task, variant, row);
  const meetsGoal = (/** @type {Answer} */ answer) => grade(answer).outcome === "right";
  const variants = Object.keys(verdicts);
  const vote = sliderVote(grade, groups);
  return {
    ...vote,
    slider: { variants, opening, groups, quotes: shortfalls },
    tally(votes, view) {
      if (!view.revealed) return vote.tally(votes, view);
      if (variants.length > 1) return byChoice(votes, view.ballot, meetsGoal);
      return [true, false].map((right) => ({
        label: right ? "Goal met" : "Not met",
        counts: countsOf(votes.filter(({ answer }) => meetsGoal(answer) === right)),
        right,
      }));
    },
    explain(sent, ballot) {
      const told = vote.explain(sent, ballot);
      if (told.verdict?.outcome === "right") return told;
      const isBest = (/** @type {string} */ key) =>
        Object.entries(settingsIn(key)).every(([name, value]) => best.settings[name] === value);
      const row = positionOf(best, groups, Number(ballot.slider?.labels.length));
      const where = sliderBallot(ballot).write({ variant: variants.find(isBest), row });
      return {
        ...told,
        key: [[`One answer is ${where}${groups.length ? `, for ${groups.join(" and ")}` : ""}.`, ""]],
      };
    },
  };
}

/** @type {KindModule} */
export const find = {
  forTask: (/** @type {FindTask} */ task) => ({
    words: {
      prompt: "Find it.",
      submit: Object.keys(task.verdicts).length > 1 ? "Check this choice" : "Check this threshold",
    },
    repeatable: true,
    inputs: (lab) => ({
      ...placeInputs(lab, (place) => gradeGoal(task, lab, place)),
      solve: (verdict) => (verdict ? "" : whereMet(task, lab)),
      answerPlace: task.best,
      putBack: () => lab.set({ settings: task.opening, ...(!task.groups.length && { rows: null }) }),
    }),
    write: writePlace,
    fromVersion1: doneOnLabInVersion1,
    paper: {
      worked: true,
      lettered: true,
      decidedBy: task.shortfalls.join().match(/\w+(?="><\/span>)/g) ?? [],
      rows: ({ toChooseFrom }) => toChooseFrom(task),
      room: () => [blank("Row")],
      key: ({ right }) => [
        printedSolution(task, right.map(({ at, name }) => `Row ${letterOf(at)} (${name}).`).join(" ")),
      ],
    },
    vote: goalVote(task),
  }),
  forBallot: sliderBallot,
};

// Drag the slider until a curve is drawn. A class has nothing to vote on.

import { mayMove } from "../../core/motion.js";
import { el } from "../../core/dom.js";
import { doneOnLabInVersion1, placeAsAnswer } from "../on-lab.js";
import { printedSolution, verdictOf } from "../parts.js";

const DRAWING_MS = 2500;
const TRACED_ENOUGH = 0.95;

/** @type {KindModule} */
export const trace = {
  forTask: (/** @type {TraceTask} */ task) => ({
    words: { prompt: "Draw it.", giveUp: "Draw it for me", done: "Drawn." },
    inputs: (lab) => ({
      node: null,
      grade: () => verdictOf("right"),
      answer: () => placeAsAnswer(lab),
      restore: () => verdictOf("right"),
      watch({ opening, submit }) {
        // A link to the far end would leave nothing to draw.
        if (opening && lab.traced >= TRACED_ENOUGH) {
          lab.set(opening);
          lab.traceFrom(opening.row);
        }
        return lab.on("move", () => lab.traced >= TRACED_ENOUGH && submit());
      },
      solve(verdict) {
        if (verdict) lab.traceAll();
        return "";
      },
      perform() {
        lab.set({ row: lab.lastRow });
        lab.glide(0, mayMove() ? DRAWING_MS : 1);
      },
      reopen: () => lab.traceAll(),
    }),
    write: () => "Drawn",
    fromVersion1: doneOnLabInVersion1,
    paper: {
      worked: true,
      traces: task.curve,
      room: () => [],
      key: ({ worked }) => [printedSolution(task), el("div.evidence", {}, worked)],
      ...(task.curve !== "calibration" && {
        rows: ({ named, alongTheCurve }) =>
          (named.length ? named : alongTheCurve()).map((place) => ({ place })),
      }),
    },
  }),
};

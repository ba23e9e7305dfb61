// The kinds of task. Each has one module here, and one of the same name in Python's `tasks/kinds/`.

import { choose } from "./choose.js";
import { find } from "./find.js";
import { number } from "./number.js";
import { open } from "./open.js";
import { predict } from "./predict.js";
import { several } from "./several.js";
import { trace } from "./trace.js";
import { write } from "./write.js";

/** @type {Record<string, KindModule>} */
const KINDS = { choose, find, number, open, predict, several, trace, write };

export const kindOf = (/** @type {Task} */ task) => KINDS[task.kind].forTask(task);

export const phoneBallot = (/** @type {Ballot} */ ballot) =>
  /** @type {PhoneBallot} */ (KINDS[ballot.kind].forBallot?.(ballot));

/** How a class votes on a task. With no task, it is asked where it would draw the line. @param {Task | null} task */
export const voteOn = (task) =>
  /** @type {TaskVote} */ ((task ? kindOf(task) : open.forTask({ options: [] })).vote);

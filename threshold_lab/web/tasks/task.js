// One task: its question, the learner's answer, and the feedback on it.

import { button, el, markup, uniqueId } from "../core/dom.js";
import { isOnScreen, isSameFigure, mountFeedback } from "./feedback.js";
import { kindOf } from "./kinds/index.js";
import { verdictOf } from "./parts.js";
import { answered, noAnswer, stillHolding } from "./record.js";

const CHANGED = "This question has changed since you answered it. Your earlier answer still counts.";
const TEXT_LOST =
  "The course platform had no room for what you wrote. If you did not hand it in then, write it again and hand in before you leave.";

/**
 * "learn" allows more tries, and offers the answer after one. "open" offers it from the start.
 * "exam" allows one try. "present" takes no answer: the instructor reveals it.
 * @typedef {object} TaskOptions
 * @property {"learn" | "open" | "exam" | "present"} [mode]
 * @property {TaskRecord} [record] how far the learner got before
 * @property {(record: TaskRecord, verdict: Verdict | null) => void} [onRecord] the verdict is null when the answer was asked for
 * @property {() => void} [onReveal] nothing needs concealing any more
 * @property {(peeking: boolean) => void} [onPeek] the lab was moved before a prediction was made, or put back
 * @property {StageState} [stage] the lab or the class board that the task stands beside
 * @property {import("./on-lab.js").LabState} [lab] the same, if it has a threshold
 * @property {Place} [opening] where the step opens
 * @property {TaskSubject | null} [about] what the question is about, if moving the stage changes that
 */

/** @param {Task} task @param {TaskOptions} [options] */
export function mountTask(
  task,
  { mode = "learn", record: saved, onRecord, onReveal, onPeek, stage, lab, opening, about } = {},
) {
  const kind = kindOf(task);
  const { words } = kind;
  const inputs = kind.inputs(
    /** @type {import("./on-lab.js").LabState} */ (lab),
    /** @type {StageState} */ (stage),
  );
  const isTextLost = saved?.first?.written?.text === "";
  const held = saved && !isTextLost ? stillHolding(task, saved, lab, stage) : null;
  let record = held ?? noAnswer(task);
  const oneTry = mode === "exam" || !!kind.oneTry;
  const feedback = mountFeedback(stage, lab, mode !== "present");
  // A course platform's sandboxed frame fires no submit event.
  const submit = el("button.button.primary", { type: "submit", onclick: check }, words.submit);
  const giveUp =
    mode === "present"
      ? button(words.reveal ?? "Reveal the answer", reveal, "primary")
      : button(words.giveUp ?? "Show the answer", reveal, "quiet");
  const id = uniqueId();
  const node = el(
    `form.task.box.${task.kind}`,
    { novalidate: true, onsubmit: check },
    el(
      "fieldset",
      { "aria-labelledby": id },
      el("p.question", { id }, el("b", {}, words.prompt), " ", markup(task.question)),
      inputs.node,
    ),
    feedback.node,
    feedback.note,
    el("div.row", {}, submit, giveUp),
  );
  let stopWatching = () => {};
  /** A prediction's verdict, while the learner has yet to see it happen. @type {Verdict | null} */
  let withheld = null;
  let peeking = false;

  const isAt = (/** @type {Place | undefined} */ place) =>
    !!stage && !!place && isOnScreen({ place }, stage, lab);
  // A question that is read off the lab as the step opens. Any other says itself where to look.
  const readAtOpening = about?.answer && about.at_opening ? about : null;

  /** Focus must not be lost with a button that `change` removes or hides. @param {() => void} change */
  function keepingFocus(change) {
    const focused = node.contains(document.activeElement) && document.activeElement;
    change();
    if (!focused) return;
    feedback.node.scrollIntoView({ block: "nearest" });
    if (!focused.isConnected || focused.matches("[hidden], :disabled") || (record.done && submit.hidden))
      feedback.focus();
  }

  function showButtons() {
    submit.hidden = mode === "present" || !words.submit || (record.done && !kind.repeatable);
    const offered = task.keyed && (mode === "open" || !words.submit || record.attempts > 0);
    giveUp.hidden = record.done || mode === "exam" || !(offered || mode === "present");
    submit.classList.toggle("primary", !record.done);
    node.classList.toggle("done", record.done);
  }

  /** @param {Verdict | null} verdict @returns {import("./feedback.js").Subject | null | undefined} */
  function subjectOf(verdict) {
    const place = verdict?.place ?? inputs.answerPlace;
    return place ? { place, judged: !!verdict?.place } : about;
  }

  /** Show the right answer and why. @param {Verdict | null} verdict */
  function conclude(verdict) {
    stopWatching();
    withheld = null;
    node.classList.remove("waiting");
    inputs.lock?.();
    onReveal?.();
    feedback.isAbout(subjectOf(verdict));
    const solution = [inputs.solve?.(verdict), task.solution].filter(Boolean).join(" ");
    const after = (/** @type {string} */ lead) =>
      solution && el("p", {}, el("b", {}, lead), markup(solution));
    const { say } = feedback;
    if (!task.keyed)
      say("plain", words.done ?? "", verdict?.message ?? "", after(""), kind.afterSolution?.());
    else if (verdict?.outcome === "wrong") say("wrong", "Not quite.", verdict.message, after("The answer: "));
    else say(verdict ? "right" : "plain", words.done ?? (verdict ? "Right." : "The answer:"), solution);
  }

  const showAll = () => node.lastElementChild.scrollIntoView({ block: "nearest" });

  /** @param {Verdict} verdict */
  function askAgain(verdict) {
    const hint =
      task.hint && el("details", { ontoggle: showAll }, el("summary", {}, "Hint"), markup(task.hint));
    if (verdict.place) feedback.isAbout(subjectOf(verdict), "That verdict");
    else feedback.isAbout(about, "The question");
    feedback.say("wrong", "Not yet.", verdict.message, hint);
  }

  /** Hold the verdict until the learner has watched it happen.
   * @param {NonNullable<TaskInputs["demonstration"]>} demonstration @param {Verdict} verdict */
  function demonstrate({ text, start }, verdict) {
    stopWatching();
    withheld = verdict;
    node.classList.add("waiting");
    inputs.lock?.();
    onReveal?.();
    const showMe = button(
      "Show me",
      () => inputs.answerPlace && stage?.travelTo(inputs.answerPlace),
      "primary",
    );
    feedback.say("plain", "Now see.", text, showMe);
    stopWatching = start(() => keepingFocus(() => conclude(verdict)));
  }

  /** @param {Verdict | null} verdict @param {boolean} done */
  function keep(verdict, done) {
    if (record.done) return;
    const answer = verdict ? inputs.answer() : record.answer;
    record = { ...answered(record, answer, verdict, done), question: task.fingerprint };
    onRecord?.(record, verdict);
  }

  /** @param {Event} event */
  function check(event) {
    event.preventDefault();
    if (!submit.hidden) keepingFocus(() => judge(inputs.grade()));
  }

  /** Whether the learner has read the right figure off a lab that is somewhere else. */
  function isRightForTheScreen() {
    if (!about?.answer || (!about.at_opening && isAt(opening))) return false;
    const onScreen = stage?.figures[about.answer];
    if (onScreen == null || isSameFigure(onScreen, about.figures[about.answer])) return false;
    return !!inputs.gave?.(onScreen);
  }

  /** @param {Verdict} verdict */
  function judge(verdict) {
    if (verdict.outcome === "wrong" && isRightForTheScreen()) {
      inputs.unmark?.();
      feedback.isAbout(about, "The question");
      return sayUntilMoved("That is right for what is on screen, so it does not count against you.");
    }
    if (verdict.outcome === "unread") {
      if (!inputs.putBack) return feedback.say("plain", "", verdict.message);
      feedback.isAbout(null);
      return sayUntilMoved(verdict.message, button("Put them back", inputs.putBack));
    }
    const done = verdict.outcome !== "wrong" || oneTry;
    stopWatching();
    keep(verdict, done);
    if (!done) askAgain(verdict);
    else if (inputs.demonstration) demonstrate(inputs.demonstration, verdict);
    else conclude(verdict);
    showButtons();
    if (!done) showAll();
  }

  /** @param {Html} html @param {Node} [action] */
  function sayUntilMoved(html, action) {
    feedback.say("plain", "", html, action);
    stopWatching();
    const stop = stage?.on("move", () => {
      stopWatching();
      if (feedback.node.contains(document.activeElement)) submit.focus();
      feedback.clear();
    });
    stopWatching = stop ?? stopWatching;
  }

  /** Show the answer, or the verdict that is being held back. */
  function reveal() {
    if (record.done && !withheld) return;
    keepingFocus(() => {
      keep(null, true);
      if (peeking) onPeek?.((peeking = false));
      conclude(withheld);
      feedback.travel();
      inputs.perform?.();
      showButtons();
    });
  }

  /** @param {boolean} away */
  function peek(away) {
    onPeek?.((peeking = away));
    if (away)
      feedback.say("plain", "No peeking yet.", "Lock in your answer, and then you will see what happens.");
    else feedback.clear();
  }

  /** @param {Verdict | null} given the saved answer, graded again */
  function reopen(given) {
    // A goal may also be met where the lab stands now, as it is when a later try was kept.
    const here = kind.repeatable && record.right && inputs.grade();
    const place = here && here.outcome === "right" ? here.place : given?.place;
    const failed = oneTry && given?.outcome === "wrong" ? given : null;
    const verdict = record.right ? { ...verdictOf("right"), place } : task.keyed ? failed : given;
    // The step has opened afresh, so the lab goes back to where the feedback describes it. A link's place stays.
    const subject = subjectOf(verdict);
    if (subject && isAt(opening)) (lab ?? stage)?.set({ rows: null, ...subject.place });
    conclude(verdict);
    inputs.reopen?.();
    // Version 1 did not note the question, so it may not have been this one.
    if (record.question === null)
      feedback.node.append(el("small.muted", {}, "Answered in an earlier version of the course."));
  }

  function resume() {
    // Two tabs may each have saved a judgement, and the first is the one that is handed in.
    const { answer, written } = record.first?.written ? record.first : { ...record, written: undefined };
    const verdict = record.attempts ? inputs.restore(answer, written) : null;
    if (record.done) return reopen(verdict);
    feedback.isAbout(readAtOpening, "The question");
    if (verdict?.outcome === "wrong") askAgain(verdict);
    else if (saved && !held) feedback.say("plain", "", isTextLost ? TEXT_LOST : CHANGED);
    // An instructor may move the lab before a prediction's reveal.
    if (inputs.watch && !(mode === "present" && inputs.demonstration))
      stopWatching = inputs.watch({ opening, peek, submit: () => keepingFocus(() => judge(inputs.grade())) });
  }

  resume();
  showButtons();
  return {
    node,
    reveal,
    waiting: () => withheld !== null,
    destroy() {
      stopWatching();
      feedback.destroy();
    },
  };
}

// One task: its question, the learner's answer, and the feedback on it.

import { button, el, markup, setChildren, setText, uniqueId } from "../core/dom.js";
import { verdictOf } from "./grade.js";
import { choiceInputs, numberInputs } from "./inputs.js";
import {
  frozen,
  labInputs,
  onArrival,
  onLeaving,
  onTraced,
  showAnswer,
  travelTo,
  whereMet,
} from "./on-lab.js";
import { answered, noAnswer, stillHolding } from "./record.js";

/**
 * "learn" allows more tries, and offers the answer after one. "open" offers it from the start.
 * "exam" allows one try. "present" takes no answer: the instructor reveals it.
 * @typedef {object} TaskOptions
 * @property {"learn" | "open" | "exam" | "present"} [mode]
 * @property {TaskRecord} [record] how far the learner got before
 * @property {(record: TaskRecord, verdict: Verdict | null) => void} [onRecord] the verdict is null when the answer was asked for
 * @property {() => void} [onReveal] nothing needs concealing any more
 * @property {(peeking: boolean) => void} [onPeek] the lab was moved before a prediction was made, or put back
 * @property {import("./on-lab.js").LabState} [lab] for the tasks that are done on it
 *
 * @typedef {import("./grade.js").Verdict} Verdict
 */

const WORDS = {
  choose: { prompt: "Choose.", submit: "Check" },
  predict: { prompt: "Predict first.", submit: "Lock in my answer" },
  open: { prompt: "You decide.", submit: "This is my answer" },
  number: { prompt: "Work it out.", submit: "Check" },
  find: { prompt: "Find it.", submit: "Check this threshold" },
  trace: { prompt: "Draw it.", submit: "" },
};

/** @param {Task} task @param {import("./on-lab.js").LabState} state */
function inputsFor(task, state) {
  if (task.kind === "number") return numberInputs(task);
  if (task.kind === "find" || task.kind === "trace") return labInputs(task, state);
  return task.kind === "open" && !task.options.length ? labInputs(task, state) : choiceInputs(task);
}

/** On a phone the options scroll out of sight as the verdict comes. @param {Task} task @returns {Html} */
function rightOption(task) {
  const right = "options" in task && task.options.find((option) => option.correct);
  return right ? `${right.text.replace(/\.$/, "")}. ` : "";
}

/** @param {Task} task @param {TaskOptions} [options] */
export function mountTask(task, { mode = "learn", record: saved, onRecord, onReveal, onPeek, lab } = {}) {
  const state = /** @type {import("./on-lab.js").LabState} */ (lab);
  const inputs = inputsFor(task, state);
  const held = saved && stillHolding(task, saved);
  let record = held ?? noAnswer(task);
  const see = task.kind === "predict" ? task.see : null;
  const oneTry = mode === "exam" || task.kind === "predict";
  const feedback = el("div.feedback", { role: "status" });
  const withControls = task.kind === "find" && Object.keys(task.verdicts).length > 1;
  const submitLabel = withControls ? "Check this choice" : WORDS[task.kind].submit;
  // A course platform's sandboxed frame fires no submit event.
  const submit = el("button.button.primary", { type: "submit", onclick: check }, submitLabel);
  const giveUp =
    mode === "present"
      ? button(task.kind === "open" ? "Show the arguments" : "Reveal the answer", reveal, "primary")
      : button(task.kind === "trace" ? "Draw it for me" : "Show the answer", reveal, "quiet");
  const id = uniqueId();
  const node = el(
    `form.task.box.${task.kind}`,
    { novalidate: true, onsubmit: check },
    el(
      "fieldset",
      { "aria-labelledby": id },
      el("p.question", { id }, el("b", {}, WORDS[task.kind].prompt), " ", markup(task.question)),
      inputs.node,
    ),
    feedback,
    el("div.row", {}, submit, giveUp),
  );
  let stopWatching = () => {};
  /** A prediction's verdict, while the learner has yet to see it happen. @type {Verdict | null} */
  let withheld = null;
  let peeking = false;

  /** @param {string} tone @param {string} lead @param {Html} html @param {...import("../core/dom.js").Child} more */
  function say(tone, lead, html, ...more) {
    const hadFocus = node.contains(document.activeElement);
    feedback.dataset.tone = tone;
    feedback.classList.remove("outdated");
    setChildren(feedback, el("p", {}, lead && el("b", {}, `${lead} `), markup(frozen(html, lab))), ...more);
    if (!hadFocus) return;
    feedback.scrollIntoView({ block: "nearest" });
    if (!node.contains(document.activeElement)) focusFeedback();
  }

  function focusFeedback() {
    feedback.tabIndex = -1;
    feedback.focus({ preventScroll: true });
  }

  function showButtons() {
    const hadFocus = node.contains(document.activeElement);
    // A goal can be tried again for as long as the learner likes.
    submit.hidden = mode === "present" || task.kind === "trace" || (record.done && task.kind !== "find");
    const offered = task.kind !== "open" && (mode === "open" || task.kind === "trace" || record.attempts > 0);
    giveUp.hidden = record.done || mode === "exam" || !(offered || mode === "present");
    submit.classList.toggle("primary", !record.done);
    node.classList.toggle("done", record.done);
    if (hadFocus && record.done && submit.hidden) focusFeedback();
  }

  /** Show the right answer and why. @param {Verdict | null} verdict */
  function conclude(verdict) {
    stopWatching();
    withheld = null;
    node.classList.remove("waiting");
    inputs.lock();
    onReveal?.();
    const place = !verdict && task.kind === "find" && whereMet(task, state);
    const solution = [place, inputs.solve(), task.solution].filter(Boolean).join(" ");
    const after = (/** @type {string} */ lead, named = "") =>
      solution && el("p", {}, el("b", {}, lead), markup(frozen(named + solution, lab)));
    if (task.kind === "open")
      say("plain", "There is no one right answer.", verdict?.message ?? "", after(""));
    else if (verdict?.outcome === "wrong")
      say("wrong", "Not quite.", verdict.message, after("The answer: ", rightOption(task)));
    else if (task.kind === "trace") say(verdict ? "right" : "plain", "Drawn.", solution);
    else say(verdict ? "right" : "plain", verdict ? "Right." : "The answer:", solution);
  }

  const showAll = () => node.lastElementChild.scrollIntoView({ block: "nearest" });

  /** @param {Verdict} verdict */
  function askAgain(verdict) {
    const hint =
      task.hint &&
      el("details", { ontoggle: showAll }, el("summary", {}, "Hint"), markup(frozen(task.hint, lab)));
    say("wrong", "Not yet.", verdict.message, hint);
    if (task.kind !== "find") return;
    stopWatching();
    stopWatching = state.on("move", () => {
      stopWatching();
      feedback.classList.add("outdated");
      setText(/** @type {HTMLElement} */ (feedback.querySelector("b")), "Before: ");
    });
  }

  /** Hold the verdict until the learner has watched it happen. @param {See} see @param {Verdict} verdict */
  function watch(see, verdict) {
    // The instruction and the explanation both assume the step's opening position.
    state.set(see.from);
    stopWatching();
    withheld = verdict;
    node.classList.add("waiting");
    inputs.lock();
    onReveal?.();
    const showMe = button("Show me", () => travelTo(state, see.to), "primary");
    say("plain", "Now see.", see.text, showMe);
    stopWatching = onArrival(state, see, () => conclude(verdict));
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
    if (!submit.hidden) judge(inputs.grade());
  }

  /** @param {Verdict} verdict */
  function judge(verdict) {
    if (verdict.outcome === "unread") {
      const reset =
        task.kind === "find" &&
        button("Put them back", () =>
          state.set({ settings: task.opening, ...(!task.groups.length && { rows: null }) }),
        );
      return say("plain", "", verdict.message, reset);
    }
    const done = verdict.outcome !== "wrong" || oneTry;
    keep(verdict, done);
    if (!done) askAgain(verdict);
    else if (see) watch(see, verdict);
    else conclude(verdict);
    showButtons();
    if (!done) showAll();
  }

  /** Show the answer, or the verdict that is being held back. */
  function reveal() {
    if (record.done && !withheld) return;
    keep(null, true);
    const verdict = withheld;
    stopWatching();
    if (peeking) onPeek?.((peeking = false));
    if (lab) showAnswer(lab, task);
    conclude(verdict);
    showButtons();
  }

  /** @param {boolean} away */
  function peek(away) {
    onPeek?.((peeking = away));
    if (away) say("plain", "No peeking yet.", "Lock in your answer, and then you will see what happens.");
    else setChildren(feedback);
  }

  function resume() {
    const verdict = record.attempts ? inputs.restore(record.answer) : null;
    const wrong = verdict?.outcome === "wrong" ? verdict : null;
    if (record.done) {
      conclude(record.right ? verdictOf("right") : task.kind === "open" ? verdict : oneTry ? wrong : null);
      // The step opens afresh, so the lab is no longer where the explanation describes it.
      if (see) feedback.append(button("Show me again", () => travelTo(state, see.to), "quiet"));
      // Version 1 did not note the question, so it may not have been this one.
      const unsure = record.question === null && task.kind !== "number";
      if (unsure) feedback.append(el("small.muted", {}, "Answered in an earlier version of the course."));
      return;
    }
    if (wrong) askAgain(wrong);
    else if (saved && !held) say("plain", "", "This question has changed since you answered it.");
    if (task.kind === "trace") stopWatching = onTraced(state, () => judge(inputs.grade()));
    else if (see && mode !== "present") stopWatching = onLeaving(state, see, peek);
  }

  resume();
  showButtons();
  return { node, reveal, waiting: () => withheld !== null, destroy: () => stopWatching() };
}

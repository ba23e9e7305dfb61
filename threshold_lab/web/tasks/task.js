// One task: its question, the learner's answer, and the feedback on it.

import { button, el, markup, setChildren, setText, uniqueId } from "../core/dom.js";
import { fill } from "../lab/figures.js";
import { kindOf } from "./kinds/index.js";
import { verdictOf } from "./parts.js";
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
 * @property {StageState} [stage] the lab or the class board that the task stands beside
 * @property {import("./on-lab.js").LabState} [lab] the same, if it has a threshold
 */

/** Feedback is about one position, so its figures must not follow the slider.
 * @param {Html} html @param {StageState} [stage] @param {Figures} [figures] by default those on screen */
function frozen(html, stage, figures) {
  const node = el("span", {}, markup(html));
  if (stage) fill(node, figures ?? stage.figures, stage.glossary);
  for (const figure of node.querySelectorAll("[data-live]")) figure.removeAttribute("data-live");
  return /** @type {Html} */ (node.innerHTML);
}

/** @param {Task} task @param {TaskOptions} [options] */
export function mountTask(
  task,
  { mode = "learn", record: saved, onRecord, onReveal, onPeek, stage, lab } = {},
) {
  const state = /** @type {import("./on-lab.js").LabState} */ (lab);
  const kind = kindOf(task);
  const { words } = kind;
  const inputs = kind.inputs(state, /** @type {StageState} */ (stage));
  const held = saved && stillHolding(task, saved);
  let record = held ?? noAnswer(task);
  const oneTry = mode === "exam" || !!kind.oneTry;
  const feedback = el("div.feedback", { role: "status" });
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
    setChildren(feedback, el("p", {}, lead && el("b", {}, `${lead} `), markup(frozen(html, stage))), ...more);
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
    submit.hidden = mode === "present" || !words.submit || (record.done && !kind.repeatable);
    const offered = task.keyed && (mode === "open" || !words.submit || record.attempts > 0);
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
    inputs.lock?.();
    onReveal?.();
    const solution = [inputs.solve?.(verdict), task.solution].filter(Boolean).join(" ");
    const after = (/** @type {string} */ lead) =>
      solution && el("p", {}, el("b", {}, lead), markup(frozen(solution, stage)));
    if (!task.keyed) say("plain", words.done ?? "", verdict?.message ?? "", after(""));
    else if (verdict?.outcome === "wrong") say("wrong", "Not quite.", verdict.message, after("The answer: "));
    else say(verdict ? "right" : "plain", words.done ?? (verdict ? "Right." : "The answer:"), solution);
  }

  const showAll = () => node.lastElementChild.scrollIntoView({ block: "nearest" });

  /** @param {Verdict} verdict */
  function askAgain(verdict) {
    const hint =
      task.hint &&
      el("details", { ontoggle: showAll }, el("summary", {}, "Hint"), markup(frozen(task.hint, stage)));
    say(
      "wrong",
      "Not yet.",
      frozen(verdict.message, stage, verdict.place && lab?.figuresAt(verdict.place)),
      hint,
    );
    if (!verdict.place) return;
    stopWatching();
    stopWatching = state.on("move", () => {
      stopWatching();
      feedback.classList.add("outdated");
      setText(/** @type {HTMLElement} */ (feedback.querySelector("b")), "Before: ");
    });
  }

  /** Hold the verdict until the learner has watched it happen.
   * @param {NonNullable<TaskInputs["demonstration"]>} demonstration @param {Verdict} verdict */
  function demonstrate({ text, start }, verdict) {
    stopWatching();
    withheld = verdict;
    node.classList.add("waiting");
    inputs.lock?.();
    onReveal?.();
    const showMe = button("Show me", () => inputs.showOnLab?.(), "primary");
    say("plain", "Now see.", text, showMe);
    stopWatching = start(() => conclude(verdict));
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
      const reset = inputs.putBack && button("Put them back", inputs.putBack);
      return say("plain", "", verdict.message, reset);
    }
    const done = verdict.outcome !== "wrong" || oneTry;
    keep(verdict, done);
    if (!done) askAgain(verdict);
    else if (inputs.demonstration) demonstrate(inputs.demonstration, verdict);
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
    inputs.showOnLab?.();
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
      conclude(record.right ? verdictOf("right") : !task.keyed ? verdict : oneTry ? wrong : null);
      // The step opens afresh, so the lab is no longer where the explanation describes it.
      if (inputs.demonstration) feedback.append(button("Show me again", () => inputs.showOnLab?.(), "quiet"));
      inputs.reopen?.();
      // Version 1 did not note the question, so it may not have been this one.
      if (record.question === null)
        feedback.append(el("small.muted", {}, "Answered in an earlier version of the course."));
      return;
    }
    if (wrong) askAgain(wrong);
    else if (saved && !held) say("plain", "", "This question has changed since you answered it.");
    // An instructor may move the lab before a prediction's reveal.
    if (inputs.watch && !(mode === "present" && inputs.demonstration))
      stopWatching = inputs.watch({ submit: () => judge(inputs.grade()), peek });
  }

  resume();
  showButtons();
  return { node, reveal, waiting: () => withheld !== null, destroy: () => stopWatching() };
}

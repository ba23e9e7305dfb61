// One task: its question, the learner's answer, and the feedback on it.

import { button, el, markup, setChildren, uniqueId } from "../core/dom.js";
import { fill } from "../lab/figures.js";
import { onArrival } from "./arrival.js";
import { choiceInputs, findInputs, numberInputs } from "./inputs.js";

/**
 * "learn" allows more tries, and offers the answer after one. "open" offers it from the start.
 * "exam" allows one try. "present" takes no answer: the instructor reveals it.
 * @typedef {object} TaskOptions
 * @property {"learn" | "open" | "exam" | "present"} [mode]
 * @property {TaskRecord} [record] how far the learner got before
 * @property {(record: TaskRecord, verdict: Verdict | null) => void} [onRecord] the verdict is null when the answer was asked for
 * @property {() => void} [onReveal] nothing needs concealing any more
 * @property {import("../lab/state.js").LabState} [lab] for predictions and goals
 */

const PROMPTS = { choose: "Choose.", predict: "Predict first.", number: "Work it out.", find: "Find it." };
const SUBMITS = {
  choose: "Check",
  predict: "Lock in my answer",
  number: "Check",
  find: "Check this threshold",
};
const GLIDE_MS = 900;

/** @param {Task} task @param {TaskOptions} [options] */
export function mountTask(task, { mode = "learn", record: saved, onRecord, onReveal, lab } = {}) {
  const state = /** @type {import("../lab/state.js").LabState} */ (lab);
  const inputs =
    task.kind === "find"
      ? findInputs(task, state)
      : task.kind === "number"
        ? numberInputs(task)
        : choiceInputs(task);
  const record = { attempts: 0, done: false, right: false, answer: /** @type {string[]} */ ([]), ...saved };
  const oneTry = mode === "exam" || task.kind === "predict";
  const feedback = el("div.feedback", { role: "status" });
  const submit = el("button.button.primary", { type: "submit" }, SUBMITS[task.kind]);
  const giveUp = button(
    mode === "present" ? "Reveal the answer" : "Show the answer",
    reveal,
    mode === "present" ? "primary" : "quiet",
  );
  const id = uniqueId();
  const node = el(
    `form.task.box.${task.kind}`,
    { novalidate: true, onsubmit: check },
    el(
      "fieldset",
      { "aria-labelledby": id },
      el("p.question", { id }, el("b", {}, PROMPTS[task.kind]), " ", markup(task.question)),
      inputs.node,
    ),
    feedback,
    el("div.row", {}, submit, giveUp),
  );
  let stopWatching = () => {};

  /** @param {string} tone @param {string} lead @param {Html} html @param {...import("../core/dom.js").Child} more */
  function say(tone, lead, html, ...more) {
    feedback.dataset.tone = tone;
    const text = markup(html);
    // Feedback is about the position that was checked, so its figures must not follow the slider.
    if (lab) fill(text, lab.figures, lab.data.glossary);
    text.querySelectorAll("[data-live]").forEach((figure) => figure.removeAttribute("data-live"));
    setChildren(feedback, el("p", {}, lead && el("b", {}, `${lead} `), text), ...more);
    if (node.contains(document.activeElement)) feedback.scrollIntoView({ block: "nearest" });
  }

  function showButtons() {
    const hadFocus = node.contains(document.activeElement);
    // A goal can be tried again for as long as the learner likes.
    submit.hidden = mode === "present" || (record.done && task.kind !== "find");
    giveUp.hidden = record.done || mode === "exam" || (mode === "learn" && record.attempts === 0);
    node.classList.toggle("done", record.done);
    if (hadFocus && record.done && submit.hidden) {
      feedback.tabIndex = -1;
      feedback.focus({ preventScroll: true });
    }
  }

  /** Show the right answer and why. @param {Verdict | null} verdict */
  function conclude(verdict) {
    stopWatching();
    onReveal?.();
    const solution = [inputs.solve(), task.solution].filter(Boolean).join(" ");
    if (verdict?.outcome === "wrong")
      say("wrong", "Not quite.", verdict.message, el("p", {}, el("b", {}, "The answer: "), markup(solution)));
    else say(verdict ? "right" : "plain", verdict ? "Right." : "The answer:", solution);
  }

  /** @param {Place} place */
  function travelTo({ row, settings }) {
    state.set({ settings });
    state.glide(row, matchMedia("(prefers-reduced-motion)").matches ? 1 : GLIDE_MS);
  }

  /** Hold the verdict until the learner has watched it happen. @param {See} see @param {() => void} then */
  function watch(see, then) {
    // The instruction and the explanation both assume the step's opening position.
    state.set(see.from);
    onReveal?.();
    say(
      "plain",
      "Now see.",
      see.text,
      button("Show me", () => travelTo(see.to)),
    );
    stopWatching = onArrival(state, see, then);
  }

  /** @param {Event} event */
  function check(event) {
    event.preventDefault();
    if (submit.hidden) return;
    const verdict = inputs.grade();
    if (verdict.outcome === "unread") {
      const reset =
        task.kind === "find" && button("Put them back", () => state.set({ settings: task.opening }));
      return say("plain", "", verdict.message, reset);
    }
    const right = verdict.outcome === "right";
    if (!record.done) {
      Object.assign(record, {
        attempts: record.attempts + 1,
        done: right || oneTry,
        right,
        answer: inputs.answer(),
      });
      onRecord?.({ ...record }, verdict);
    }
    if (right || oneTry) {
      inputs.lock();
      if (task.kind === "predict" && task.see) {
        node.classList.add("waiting");
        watch(task.see, () => {
          node.classList.remove("waiting");
          conclude(verdict);
        });
      } else conclude(verdict);
    } else {
      const hint = task.hint && el("details", {}, el("summary", {}, "Hint"), markup(task.hint));
      say("wrong", "Not yet.", verdict.message, hint);
    }
    showButtons();
  }

  function reveal() {
    if (record.done) return;
    record.done = true;
    onRecord?.({ ...record }, null);
    inputs.lock();
    const place = task.kind === "find" ? task.best : task.kind === "predict" && task.see?.to;
    if (place) travelTo(place);
    conclude(null);
    showButtons();
  }

  inputs.restore(record.answer);
  if (record.done) {
    inputs.lock();
    conclude(
      task.kind === "predict" && record.attempts
        ? inputs.grade()
        : record.right
          ? { outcome: "right", message: "" }
          : null,
    );
  }
  showButtons();
  return { node, reveal, destroy: () => stopWatching() };
}

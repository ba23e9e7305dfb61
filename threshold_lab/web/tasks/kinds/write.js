// A few sentences, which are not marked. The text is saved as the first answer's `written`.

import { el, markup, setText, uniqueId } from "../../core/dom.js";
import { kept } from "../../core/kept.js";
import { placeInputs, placeInWords, writePlace } from "../on-lab.js";
import { blank, verdictOf } from "../parts.js";

const LINES_ON_PAPER = 5;

/** By question. They go with the tab, so that a shared computer keeps none. */
const drafts = kept("sessionStorage", "drafts", /** @type {Record<string, string>} */ ({}));

/** @param {WriteTask} task @param {import("../on-lab.js").LabState} lab @returns {TaskInputs} */
function writingInputs({ fingerprint, limit, with_threshold: withThreshold }, lab) {
  const about = uniqueId();
  const draft = () => drafts.read()[fingerprint] ?? "";
  const keepDraft = (/** @type {string} */ typed) => drafts.write({ ...drafts.read(), [fingerprint]: typed });
  const box = el(
    "textarea.text-input",
    { rows: 5, dir: "auto", "aria-label": "Your answer", "aria-describedby": about },
    draft(),
  );
  const [counter, chosen, setAs] = [el("span"), el("b"), el("small.muted")];
  const handedIn = `Your answer ${withThreshold ? "and threshold go" : "goes"} into your hand-in, for an instructor to read.`;
  const onlyOnce = el("span", {}, " You cannot change it later.");
  const told = el("p.handed-in", { id: about }, counter, handedIn, onlyOnce);
  const text = () => box.value.trim();
  const length = () => [...text()].length;
  const onLab = withThreshold ? placeInputs(lab, () => verdictOf("noted")) : null;

  // A `maxlength` would cut pasted text short without a word.
  function showLength() {
    setText(counter, `${length()} of ${limit} characters. `);
    counter.classList.toggle("too-long", length() > limit);
  }

  /** @param {Written} written */
  function showChosen({ threshold = "none", settings = "" }) {
    setText(chosen, threshold);
    setText(setAs, settings);
  }

  box.addEventListener("input", () => {
    keepDraft(box.value);
    showLength();
  });
  showLength();
  return {
    node: el("div.writing", {}, onLab && el("p", {}, "Your threshold: ", chosen, " ", setAs), box, told),
    grade() {
      if (!length()) return verdictOf("unread", { why: "Write your answer first." });
      if (length() > limit)
        return verdictOf("unread", { why: `That is ${length()} characters. Shorten it to ${limit}.` });
      const written = { text: text(), ...(onLab && placeInWords(lab)) };
      return { ...(onLab?.grade() ?? verdictOf("noted")), written };
    },
    answer: () => onLab?.answer() ?? [],
    restore(answer, written) {
      if (!written?.text) return verdictOf("unread");
      box.value = written.text;
      showChosen(written);
      return { ...verdictOf("noted"), place: onLab?.restore(answer).place };
    },
    watch: () => (onLab ? lab.follow("move", () => showChosen(placeInWords(lab))) : () => {}),
    lock() {
      const shown = (/** @type {string} */ words) => el("p.written", { dir: "auto" }, words);
      if (draft().trim() === text()) keepDraft("");
      const unsaved = el("p", {}, "You had answered in another tab, so this draft is not handed in:");
      if (draft().trim()) told.after(unsaved, shown(draft()));
      box.replaceWith(shown(text()));
      counter.remove();
      onlyOnce.remove();
    },
  };
}

/** @type {KindModule} */
export const write = {
  forTask(/** @type {WriteTask} */ task) {
    const mentions = () =>
      el(
        "div.mentions",
        {},
        el("b", {}, "A good answer mentions:"),
        el("ul", {}, ...task.mentions.map((point) => el("li", {}, markup(point)))),
      );
    return {
      words: {
        prompt: "In your own words.",
        submit: "Save and compare",
        reveal: "Show a model answer",
        done: "A model answer:",
      },
      inputs: (lab) => writingInputs(task, lab),
      afterSolution: mentions,
      write: writePlace,
      paper: {
        room: () => [
          ...(task.with_threshold ? [blank("Threshold")] : []),
          ...Array.from({ length: LINES_ON_PAPER }, () => el("p.blank.ruled")),
        ],
        key: () => [el("p", {}, el("b.answer", {}, "A model answer: "), markup(task.solution)), mentions()],
        rows: task.with_threshold
          ? ({ named, alongTheCurve }) => (named.length ? named : alongTheCurve()).map((place) => ({ place }))
          : undefined,
      },
    };
  },
};

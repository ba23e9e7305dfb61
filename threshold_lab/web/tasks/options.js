// What the kinds of task that offer a list of options share. Where the task has no key, no option is marked.

import { el, markup, uniqueId } from "../core/dom.js";
import { countsOf, filled, letterOf, printedSolution, verdictOf } from "./parts.js";

/** @param {ChoiceTask} task @param {string | undefined} name @returns {Verdict} */
export function gradeChoice({ options }, name) {
  const option = options.find((each) => each.name === name);
  if (!option) return verdictOf("unread", { why: "Pick an answer first." });
  const hasKey = options.some(({ correct }) => correct);
  return verdictOf(!hasKey ? "noted" : option.correct ? "right" : "wrong", option);
}

/** @param {ChoiceOption[]} options @param {"radio" | "checkbox"} type */
export function optionList(options, type) {
  const name = uniqueId();
  /** @type {HTMLInputElement[]} */
  const boxes = options.map((option) => el("input", { type, name, value: option.name }));
  const labels = options.map(({ text }, at) =>
    el("label.option", { "data-letter": letterOf(at) }, boxes[at], el("span", {}, markup(text))),
  );
  return { node: el("div.options", {}, labels), boxes, labels };
}

/** @param {ChoiceTask} task @returns {TaskInputs} */
function optionInputs(task) {
  const { options } = task;
  const { node, boxes: radios, labels } = optionList(options, "radio");
  const picked = () => radios.findIndex((radio) => radio.checked);
  function grade() {
    const verdict = gradeChoice(task, radios[picked()]?.value);
    labels[picked()]?.classList.add(verdict.outcome);
    return verdict;
  }
  return {
    node,
    grade,
    answer: () => [radios[picked()].value],
    restore([saved]) {
      radios.forEach((radio) => (radio.checked = radio.value === saved));
      return grade();
    },
    solve(verdict) {
      const right = options.findIndex(({ correct }) => correct);
      if (right < 0) {
        // No option is right, so the others show their arguments too.
        options.forEach(({ why }, at) => {
          if (at !== picked()) labels[at].lastElementChild.append(el("small", {}, markup(why)));
        });
        return "";
      }
      labels[right].classList.add("right");
      const { text, why } = options[right];
      // On a phone the options scroll out of sight as the verdict comes.
      return verdict?.outcome === "wrong" ? `${text.replace(/\.$/, "")}. ${why}` : why;
    },
    lock: () => radios.forEach((radio) => (radio.disabled = true)),
  };
}

/** @param {ChoiceTask} task @returns {TaskVote} */
function optionsVote(task) {
  const { options } = task;
  const right = options.findIndex(({ correct }) => correct);
  /** @type {TaskVote["tally"]} */
  const tally = (votes, { ballot, revealed }) =>
    options.map(({ name, text, correct, misconception, label }) => {
      const chosen = votes.filter(({ answer }) => answer.option === name);
      const remark = chosen.length ? label : null;
      return {
        label: String(filled(text, ballot.live).textContent),
        counts: countsOf(chosen),
        ...(revealed && right >= 0 && { right: correct, misconception, remark }),
      };
    });
  return {
    lettered: true,
    grade: ({ option }) => (right < 0 ? null : gradeChoice(task, option)),
    tally,
    list: (votes, ballot) => tally(votes, { ballot, revealed: true }),
    explain(sent) {
      const picked = options.find((_, at) => letterOf(at) === sent?.letter);
      /** @param {string} lead @param {ChoiceOption} option @returns {PhoneLine[]} */
      const lines = (lead, { text, why }) => [
        [lead, text],
        ["", why],
      ];
      return {
        verdict: picked && right >= 0 ? gradeChoice(task, picked.name) : null,
        mine: picked ? lines(`${sent?.letter}.`, picked) : [],
        key: right < 0 || picked?.correct ? [] : lines(`The answer is ${letterOf(right)}.`, options[right]),
      };
    },
  };
}

/** Everything about a task with options, except its words. @param {ChoiceTask} task @returns {Omit<TaskKind, "words">} */
export function withOptions(task) {
  const { options } = task;
  const right = options.filter(({ correct }) => correct);
  /** @param {ChoiceOption} option */
  const marked = ({ text, why, correct }) =>
    el(
      "li",
      {},
      el(correct ? "b.answer" : "span", {}, markup(text), right.length > 0 && (correct ? " ✓" : " ✗")),
      " ",
      el("small", {}, markup(why)),
    );
  const listed = (/** @type {ChoiceOption} */ { text }) => el("li", {}, markup(text));
  return {
    inputs: () => optionInputs(task),
    write: ([name]) => String(markup(options.find((each) => each.name === name)?.text ?? "").textContent),
    // Version 1 kept an option by its position, so only its verdict is trusted.
    fromVersion1: (record) =>
      right.length ? { ...record, answer: record.right ? [right[0].name] : [] } : null,
    paper: {
      room: () => [el("ol.options", {}, options.map(listed))],
      key: () => [el("ol.options", {}, options.map(marked)), printedSolution(task)],
    },
    vote: optionsVote(task),
  };
}

/** `given` and `ticked()` are letters. @param {Ballot} ballot @param {"radio" | "checkbox"} type @param {string} given */
export function ballotOptions({ options = [], live }, type, given) {
  const name = uniqueId();
  const choices = options.map((text, at) => {
    const letter = letterOf(at);
    const box = el("input", { type, name, value: letter, checked: given.includes(letter) });
    return el("label.ballot-option", {}, box, el("b", {}, letter), " ", el("span", {}, filled(text, live)));
  });
  const node = el("div.ballot-options", {}, choices);
  return { node, ticked: () => [...node.querySelectorAll(":checked")].map(({ value }) => value).join("") };
}

/** @param {Ballot} ballot @returns {PhoneBallot} */
export const optionsBallot = (ballot) => ({
  shownWhileClosed: true,
  write: ({ letter }) => letter,
  inputs(given) {
    const { node, ticked } = ballotOptions(ballot, "radio", given?.letter ?? "");
    return { node, read: () => (ticked() ? { letter: ticked() } : { advice: "Pick an answer first." }) };
  },
});

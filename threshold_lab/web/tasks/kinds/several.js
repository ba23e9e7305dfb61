// Choose all that apply. An option's `why` is said when it is wrongly ticked, or missed.

import { el, markup } from "../../core/dom.js";
import { ballotOptions, optionList, withOptions } from "../options.js";
import { countsOf, filled, letterOf, rowForEach, verdictOf } from "../parts.js";

const NONE = "Tick every option that applies first.";

/** @param {ChoiceTask} task @param {string[]} ticked */
const mistaken = ({ options }, ticked) =>
  options.filter(({ name, correct }) => correct !== ticked.includes(name));

/** @param {ChoiceOption} option */
const slipOn = ({ correct }) => (correct ? "applies" : "does not apply");

/** @param {ChoiceTask} task @param {string[]} ticked @returns {Verdict} */
function gradeSeveral(task, ticked) {
  if (!task.options.some(({ name }) => ticked.includes(name))) return verdictOf("unread", { why: NONE });
  const slips = mistaken(task, ticked);
  if (!slips.length) return verdictOf("right");
  const why = slips
    .map(
      (each) => `<span class="slip"><b>This ${slipOn(each)}:</b> <i>${each.text}</i><br>${each.why}</span>`,
    )
    .join("");
  const named = slips.filter(({ misconception }) => misconception);
  const [first, ...also] = new Map(named.map((slip) => [slip.misconception, slip])).values();
  return { ...verdictOf("wrong", { ...first, why }), also };
}

/** @param {ChoiceTask} task @returns {TaskInputs} */
function severalInputs(task) {
  const { options } = task;
  const { node, boxes, labels } = optionList(options, "checkbox");
  const answer = () => boxes.filter(({ checked }) => checked).map(({ value }) => value);
  node.addEventListener("change", () => labels.forEach((label) => label.classList.remove("wrong")));
  function grade() {
    const verdict = gradeSeveral(task, answer());
    // A cross beside an option that was left out would read as "this is false".
    options.forEach(({ correct }, at) => labels[at].classList.toggle("wrong", boxes[at].checked && !correct));
    return verdict;
  }
  return {
    node,
    grade,
    answer,
    restore(saved) {
      boxes.forEach((box) => (box.checked = saved.includes(box.value)));
      return grade();
    },
    solve() {
      options.forEach(({ why, correct }, at) => {
        boxes[at].checked = correct;
        labels[at].classList.remove("wrong");
        labels[at].classList.toggle("right", correct);
        labels[at].lastElementChild.append(el("small", {}, markup(why)));
      });
      const count = options.filter(({ correct }) => correct).length;
      return `${count} of the ${options.length} ${count === 1 ? "applies" : "apply"}.`;
    },
    lock: () => boxes.forEach((box) => (box.disabled = true)),
  };
}

/** @param {ChoiceTask} task @returns {TaskVote} */
function severalVote(task) {
  const { options } = task;
  const grade = (/** @type {Answer} */ answer) => gradeSeveral(task, answer.options);
  /** @param {(option: ChoiceOption) => boolean} isListed */
  const lettersOf = (isListed) =>
    options.flatMap((option, at) => (isListed(option) ? [letterOf(at)] : [])).join(", ");
  /** @param {Answer} answer @param {Ballot} ballot */
  const inWords = (answer, { live }) =>
    options.flatMap(({ name, text }) =>
      answer.options.includes(name) ? [filled(text, live).textContent] : [],
    );
  return {
    lettered: true,
    grade,
    tally: (votes, { ballot, revealed }) =>
      options.map(({ name, text, correct }) => ({
        label: String(filled(text, ballot.live).textContent),
        counts: countsOf(votes.filter(({ answer }) => answer.options.includes(name))),
        ...(revealed && { right: correct }),
      })),
    list: (votes, ballot) => rowForEach(votes, (answer) => inWords(answer, ballot).join(" | "), grade),
    explain(sent) {
      const ticked = options.filter((_, at) => sent?.letters.includes(letterOf(at))).map(({ name }) => name);
      const verdict = sent ? gradeSeveral(task, ticked) : null;
      return {
        verdict: verdict && { ...verdict, message: "" },
        mine: (sent ? mistaken(task, ticked) : []).flatMap((option) => [
          [`${lettersOf((each) => each === option)} ${slipOn(option)}:`, option.text],
          ["", option.why],
        ]),
        key: [[`The answer is ${lettersOf(({ correct }) => correct)}.`, ""]],
      };
    },
  };
}

/** @type {KindModule} */
export const several = {
  forTask: (/** @type {ChoiceTask} */ task) => ({
    words: { prompt: "Choose all that apply.", submit: "Check" },
    inputs: () => severalInputs(task),
    write: (names) => names.map((name) => withOptions(task).write([name])).join(", "),
    paper: { ...withOptions(task).paper, lead: "Choose all that apply. " },
    vote: severalVote(task),
  }),
  forBallot: (ballot) => ({
    shownWhileClosed: true,
    write: ({ letters }) => [...letters].join(", "),
    inputs(given) {
      const { node, ticked } = ballotOptions(ballot, "checkbox", given?.letters ?? "");
      node.prepend(el("p.muted", {}, "Choose all that apply."));
      return { node, read: () => (ticked() ? { letters: ticked() } : { advice: NONE }) };
    },
  }),
};

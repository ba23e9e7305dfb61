// Work out a number, or fill in the boxes of a frequency tree or a confusion matrix.

import { el, markup } from "../../core/dom.js";
import { count, decimal, percent } from "../../core/format.js";
import { gradeField, gradeValue } from "../grade.js";
import {
  blank,
  countsOf,
  gather,
  othersRow,
  printedSolution,
  rowForEach,
  sizeOf,
  takeRest,
  verdictOf,
} from "../parts.js";
import { readNumber } from "../read-number.js";

/** @param {number} value @param {BallotNumber["unit"]} unit */
const writeNumber = (value, unit) => ({ count, share: percent, decimal })[unit](value);

/** @param {NumberTask} task @returns {TaskInputs} */
function numberInputs(task) {
  const boxes = task.fields.map((field) => {
    const placeholder = field.unit === "share" ? "such as 0.25, 25% or 1/4" : null;
    const inputmode = field.unit === "count" ? "numeric" : null;
    const input = el("input.text-input", { autocomplete: "off", maxlength: 100, placeholder, inputmode });
    const hue = task.layout === "single" ? "" : `.${field.name}`;
    return { field, input, label: el(`label.field${hue}`, {}, el("span", {}, field.label), input) };
  });

  /** The verdict on all the boxes, and the first box that needs attention. */
  function mark() {
    const marked = boxes.map((box) => ({ ...box, verdict: gradeField(box.field, box.input.value) }));
    const unread = marked.find(({ verdict }) => verdict.outcome === "unread");
    // Nothing is marked until every box can be read: that would be feedback without an attempt.
    for (const { label, input, verdict } of marked) {
      label.dataset.outcome = unread ? "unread" : verdict.outcome;
      input.ariaInvalid = String(!unread && verdict.outcome === "wrong");
    }
    const faulty = unread ?? marked.find(({ verdict }) => verdict.outcome === "wrong");
    if (!faulty) return { verdict: verdictOf("right") };
    const where = boxes.length > 1 ? el("span", {}, `Look at “${faulty.field.label}”. `).outerHTML : "";
    return { verdict: { ...faulty.verdict, message: where + faulty.verdict.message }, input: faulty.input };
  }

  return {
    node: el(
      `div.fields.${task.layout}-layout`,
      {},
      task.root && el("b.tree-root", {}, task.root),
      boxes.map(({ label }) => label),
    ),
    grade() {
      const { verdict, input } = mark();
      input?.focus();
      return verdict;
    },
    gave: (figure) =>
      boxes.every(
        ({ field, input }) =>
          gradeField({ ...field, answer: figure, mistakes: [] }, input.value).outcome === "right",
      ),
    unmark() {
      for (const { label, input } of boxes) [label.dataset.outcome, input.ariaInvalid] = ["unread", "false"];
    },
    answer: () => boxes.map(({ input }) => input.value),
    restore(answer) {
      boxes.forEach(({ input }, index) => (input.value = answer[index] ?? ""));
      return mark().verdict;
    },
    solve() {
      for (const { field, input, label } of boxes) {
        const wasRight = gradeField(field, input.value).outcome === "right";
        if (!wasRight) input.value = field.shown;
        label.dataset.outcome = wasRight ? "right" : "shown";
        input.ariaInvalid = "false";
      }
      return "";
    },
    lock: () => boxes.forEach(({ input }) => (input.readOnly = true)),
  };
}

/** A known mistake that has no label goes by the first sentence of its reason. @param {Field} field @param {number} value */
function namedVerdict(field, value) {
  const verdict = gradeValue(field, value);
  if (verdict.label || !field.mistakes.some(({ why }) => why && why === verdict.message)) return verdict;
  const [sentence] = String(markup(verdict.message).textContent).split(/\.\s|\.$/);
  return { ...verdict, label: `slipped: “${sentence}”` };
}

/** Numbers that show the same mistake go together, under the commonest of them.
 * @param {Field} field @param {VoteCount[]} votes @param {boolean} revealed @returns {TallyRow[]} */
function byValue(field, votes, revealed) {
  const { unit, shown, answer: key } = field;
  const groups = gather(votes, (answer) => {
    const verdict = namedVerdict(field, answer.value);
    return verdict.outcome === "right" || verdict.label || writeNumber(answer.value, unit);
  }).map((members) => {
    const [[{ answer }]] = gather(members, ({ value }) => value).sort((a, b) => sizeOf(b) - sizeOf(a));
    const verdict = namedVerdict(field, answer.value);
    return { members, value: answer.value, verdict, right: verdict.outcome === "right" };
  });
  if (revealed && !groups.some(({ right }) => right))
    groups.push({ members: [], value: key, verdict: verdictOf("right"), right: true });
  const claim = (/** @type {typeof groups[0]} */ { right, verdict }) =>
    revealed ? (right ? 2 : Number(!!verdict.label)) : 0;
  groups.sort((a, b) => claim(b) - claim(a) || sizeOf(b.members) - sizeOf(a.members) || a.value - b.value);
  const others = takeRest(groups).flatMap(({ members }) => members);
  const rows = groups
    .sort((a, b) => a.value - b.value)
    .map(({ members, value, verdict, right }) => ({
      label: revealed && right ? shown : writeNumber(value, unit),
      counts: countsOf(members),
      ...(revealed && { right, remark: verdict.label, misconception: verdict.misconception }),
    }));
  return [...rows, ...othersRow(others)];
}

/** Of a tree's boxes, the class votes on the last, which is its result. @param {NumberTask} task @returns {TaskVote} */
function numberVote({ fields }) {
  const field = fields[fields.length - 1];
  const grade = (/** @type {Answer} */ { value }) => namedVerdict(field, value);
  return {
    grade,
    heading: fields.length > 1 ? field.label : "",
    tally: (votes, { revealed }) => byValue(field, votes, revealed),
    list: (votes) =>
      rowForEach(
        [...votes].sort((a, b) => a.answer.value - b.answer.value),
        ({ value }) => writeNumber(value, field.unit),
        grade,
      ),
    explain: (sent) => ({
      verdict: sent && grade(sent),
      mine: sent ? [["", grade(sent).message]] : [],
      key: [[`The answer is ${field.shown}.`, ""]],
    }),
  };
}

/** @param {BallotNumber} number @param {Answer} [given] */
function phoneInputs({ label, unit }, { value } = {}) {
  const input = el("input.text-input", {
    autocomplete: "off",
    maxlength: 60,
    inputmode: unit === "count" && "numeric",
    placeholder: unit === "share" && "such as 0.25, 25% or 1/4",
    value: value !== undefined && Number(value.toFixed(6)),
  });
  // A vote is hurried, and its receipt says how it was read: so a bare 75.5 is taken for a percentage.
  function read() {
    const [asTyped, inPercent] = ["", "%"].map((sign) => readNumber(input.value + sign, unit));
    const isBare = unit === "share" && "advice" in asTyped && /^[\d.,\s]+$/.test(input.value);
    return isBare && "value" in inPercent && inPercent.value <= 1 ? inPercent : asTyped;
  }
  return { node: el("label.ballot-number", {}, label, input), read };
}

/** @param {NumberTask} task @returns {TaskOnPaper} */
function numberOnPaper(task) {
  const { fields, layout, root } = task;
  const values = fields.map(({ label, shown }) => (fields.length > 1 ? `${label}: ${shown}` : shown));
  const boxes = () => fields.map(({ label }) => blank(label));
  return {
    worked: true,
    room: () => [el(`div.${layout}`, {}, root && el("p.root", {}, root), boxes())],
    key: () => [printedSolution(task, `${values.join("; ")}.`)],
    // The cost rule is worked out from prices, and counts beside it would only mislead.
    rows: ({ named }) => (fields[0].name === "cost_rule" ? [] : named.map((place) => ({ place }))),
    isAbout: (figures, named) =>
      !named.length &&
      fields.every(
        ({ name, answer }) =>
          name === "from_start" ||
          Object.keys(figures).some((key) => key.split(".").at(-1) === name && figures[key] === answer),
      ),
  };
}

/** @type {KindModule} */
export const number = {
  forTask: (/** @type {NumberTask} */ task) => ({
    words: { prompt: "Work it out.", submit: "Check" },
    inputs: () => numberInputs(task),
    write: (answer) => answer.join(" · "),
    fromVersion1(record) {
      const passes = task.fields.every(
        (field, at) => gradeField(field, record.answer[at] ?? "").outcome === "right",
      );
      // What was typed has been graded again, so it is an answer to today's question.
      return passes === record.right ? { ...record, question: task.fingerprint } : null;
    },
    paper: numberOnPaper(task),
    vote: numberVote(task),
  }),
  forBallot(ballot) {
    const box = /** @type {BallotNumber} */ (ballot.number);
    return { inputs: (given) => phoneInputs(box, given), write: ({ value }) => writeNumber(value, box.unit) };
  },
};

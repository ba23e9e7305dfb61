// More than two classes: a short story beside a board whose matrix can be typed over.

import { mountBoard } from "./board.js";
import { readQuery, writeQuery } from "../core/address.js";
import { button, el, markup, pageLink } from "../core/dom.js";
import { count } from "../core/format.js";
import { segmented } from "../lab/controls.js";
import { stepFrame } from "../lesson/step-frame.js";
import { changeProgress, isStepDone, readProgress, saveAnswer, savingTrouble } from "../progress/store.js";
import { mountTask } from "../tasks/task.js";

/**
 * @typedef {import("./board.js").Board} Board
 * @typedef {{ name: string, title: string, text: Html, forest: string, species: number | null, parts: string[], task: Task | null }} StoryStep
 * @typedef {object} Story
 * @property {StoryStep[]} steps
 * @property {{ value: string, label: string, board: Board }[]} forests
 * @property {Board | null} edited Python's answer to the counts last sent
 * @property {number} most
 * @property {string} credit
 */

const SLUG = "multiclass";
const TYPING_MS = 80;

/** @param {HTMLElement} root @param {Story} story @param {Host} host @returns {MountedView} */
export function mount(root, story, host) {
  const { steps, forests, most } = story;
  let [index, sending] = [0, 0];
  let answered = story.edited;
  /** @type {number[] | null} */
  let typed = null;

  const board = mountBoard(forests[0].board, { most, onEdit });
  const picker = segmented("Forest sees", forests, showForest);
  const remark = el("span", { role: "status" });
  const putBack = button("Back to this step’s forest", () => showForest(steps[index].forest), "quiet");

  /** @param {string} name */
  function showForest(name) {
    const forest = forests.find(({ value }) => value === name) ?? forests[0];
    typed = null;
    board.show(forest.board);
    picker.select(forest.value);
    putBack.hidden = forest.value === steps[index].forest;
    remark.textContent = "";
  }

  /** @param {number[] | null} cells */
  function onEdit(cells) {
    typed = cells;
    picker.select("");
    putBack.hidden = false;
    remark.textContent = cells ? "Your own counts." : `Type a whole number from 0 to ${count(most)}.`;
    clearTimeout(sending);
    if (cells) sending = setTimeout(() => host.send(cells), TYPING_MS);
    showAnswer();
  }

  /** An answer to counts that have since been changed is not shown. */
  function showAnswer() {
    if (typed && answered && String(answered.matrix) === String(typed)) board.show(answered, { typed: true });
  }

  const frame = stepFrame("More classes", steps, turn);
  const { node: aside, next } = frame;
  const onward = pageLink(host, "a.button.primary", "your-data", {}, "Try your own data →");
  next.after(onward);
  const toolbar = el("div.toolbar", {}, picker.node, el("div.row", {}, remark, putBack));
  root.append(
    el(
      "div.lesson",
      {},
      aside,
      el("div.board-side", {}, toolbar, board.node, el("p.credit", {}, story.credit)),
    ),
  );

  function showProgress() {
    const progress = readProgress();
    const done = steps.map((step) => isStepDone(progress, SLUG, step));
    frame.showProgress(done, savingTrouble());
    next.classList.toggle("primary", done[index]);
  }

  /** @param {Task} task @param {string} key */
  function question(task, key) {
    return mountTask(task, {
      record: readProgress().tasks[key],
      onRecord(record, verdict) {
        saveAnswer(key, task, record, verdict);
        showProgress();
      },
    }).node;
  }

  /** @param {number} to */
  function showStep(to) {
    const step = steps[(index = to)];
    const key = `${SLUG}/${step.name}`;
    showForest(step.forest);
    board.choose(step.species);
    board.showMetric("recall");
    board.highlight(step.parts);
    const text = el("div.prose.step-text", {}, markup(step.text));
    frame.show(
      index,
      el("div.step", {}, el("h1", { tabindex: -1 }, step.title), text, step.task && question(step.task, key)),
    );
    onward.hidden = !next.hidden;
    writeQuery({ step: step.name });
    changeProgress((progress) => void (progress.seen[key] = true));
    showProgress();
  }

  /** @param {number} to */
  function turn(to) {
    showStep(to);
    frame.focusStep();
    if (aside.getBoundingClientRect().top < 0) aside.scrollIntoView();
  }

  const asked = steps.findIndex(({ name }) => name === readQuery().step);
  showStep(Math.max(0, asked));
  return {
    update(/** @type {Story} */ { edited }) {
      answered = edited;
      showAnswer();
    },
  };
}

// "Hand in": the learner's name and answers as one file, which `homework/hand_in.py` reads.

import { button, download, el, openDialog, uniqueId } from "../core/dom.js";
import { identifyLearner, readProgress } from "../progress/store.js";
import { answered, workDone, writtenIn } from "./work.js";

const FORMAT = "threshold-lab-hand-in";
const VERSION = 2;
const LONGEST_NAME = 80;

/** Every system can save this name. @param {string} name */
const fileName = (name) => `${name.replace(/[\p{C}\s<>:"/\\|?*.]+/gu, " ").trim() || "My"} - hand-in.json`;

/** The file lists every question that was set, so a gradebook needs no course file.
 * @param {string} name @param {LessonOutline[]} outline */
function save(name, outline) {
  const { id } = identifyLearner(name);
  const work = workDone(readProgress(), outline);
  const handIn = { format: FORMAT, version: VERSION, name, browser: id, saved: new Date(), work };
  download(fileName(name), JSON.stringify(handIn), "application/json");
}

/** @param {import("./work.js").Work} work */
function summaryOf(work) {
  const { questions, written = [] } = work;
  return [
    questions.length > 0 && `${answered(work)} of ${questions.length} questions answered`,
    written.length > 0 &&
      `${writtenIn(work)} of ${written.length} decisions and written answers, as you gave them`,
  ]
    .filter(Boolean)
    .join("; ");
}

/** @param {HTMLElement} near @param {LessonOutline[]} outline */
function openHandIn(near, outline) {
  const status = el("p.notice", { role: "status" });
  const input = el("input.text-input", {
    id: uniqueId(),
    value: readProgress().learner?.name,
    required: true,
    pattern: ".*\\S.*",
    maxlength: LONGEST_NAME,
    autocomplete: "name",
    autofocus: true,
  });
  /** @param {SubmitEvent} event */
  function onsubmit(event) {
    event.preventDefault();
    const name = input.value.trim();
    save(name, outline);
    status.textContent = `Look for “${fileName(name)}” in your downloads, and give it to your instructor. Nothing has been sent yet.`;
  }
  const done = workDone(readProgress(), outline)
    .filter((work) => answered(work) || writtenIn(work))
    .map((work) => el("li", {}, `${work.title}: ${summaryOf(work)}`));
  openDialog(
    near,
    "Hand in your work",
    el(
      "form.prose.hand-in",
      { onsubmit },
      el("p", {}, "This saves one file with your name and your answers so far, first tries included."),
      done.length
        ? el("ul", {}, done)
        : el("p.muted", {}, "You have not answered a question in this browser yet."),
      el("label", { for: input.id }, "Your name"),
      el("div", {}, input, el("button.button.primary", {}, "Save the file")),
      status,
    ),
  );
}

/** @param {LessonOutline[]} outline the lessons of the course */
export function handInButton(outline) {
  const node = button("Hand in", () => openHandIn(node, outline));
  return node;
}

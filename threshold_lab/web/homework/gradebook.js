// Where an instructor drops what the class handed in.

import { button, download, el, setChildren } from "../core/dom.js";
import { latest, Refusal } from "../core/request.js";
import { bundled, droppedFiles } from "./dropped-files.js";
import { fileNotes, hardestQuestions, misconceptions, plural, studentTable } from "./results.js";

/** @typedef {import("./dropped-files.js").NamedFile} NamedFile */

/** @param {HTMLElement} node @param {GradebookLimits} limits @param {Host} host */
export function mountGradebook(node, limits, host) {
  /** Those read so far, so that a late hand-in can be added. @type {NamedFile[]} */
  let files = [];
  let reading = Promise.resolve();
  const status = el("p.notice", { role: "status" });
  const results = el("div.gradebook-results");
  const read = latest(host, "read_hand_ins", results);

  /** @param {GradebookAnswer} book */
  function show(book) {
    // Without the mark at its start, Excel garbles names with accents.
    const save = () => download("gradebook.csv", `\ufeff${book.csv}`, "text/csv");
    const found = book.rows.length > 0;
    setChildren(
      results,
      el(
        "div.row",
        {},
        el(
          "p",
          { role: "status" },
          el("b", {}, found ? `${plural(book.rows.length, "student")} handed in.` : "No hand-in was found."),
        ),
        found && button("Download gradebook (CSV)", save, "primary"),
        button("Clear", clear),
      ),
      fileNotes(book.notes),
      found &&
        el(
          "div.gradebook-findings",
          {},
          misconceptions(book.misconceptions, host),
          hardestQuestions(book.hardest, host),
        ),
      found && studentTable(book),
    );
  }

  function clear() {
    files = [];
    setChildren(results);
    setChildren(status);
    choose.focus();
  }

  /** @param {Promise<NamedFile[]> | NamedFile[]} arriving */
  async function add(arriving) {
    try {
      const added = await arriving;
      if (!added.length) throw new Refusal("There were no files in that.");
      const all = [...files, ...added];
      if (all.length > limits.files || all.reduce((sum, { file }) => sum + file.size, 0) > limits.bytes) {
        throw new Refusal(`That is past the limit of ${limits.wording}. Read one class at a time.`);
      }
      status.textContent = `Reading ${plural(all.length, "file")}…`;
      // A copy in memory can be sent again after the file on disk has been moved or replaced.
      for (const each of added) each.file = new File([await each.file.arrayBuffer()], each.name);
      show(await read({}, { file: bundled(all) }));
      files = all;
      setChildren(status);
    } catch (error) {
      if (error instanceof DOMException)
        status.textContent = "One of the files could not be opened. Choose them again.";
      else if (error instanceof Refusal) status.textContent = error.message;
      else throw error;
    }
  }

  /** @param {Parameters<typeof add>[0]} arriving */
  const queue = (arriving) => (reading = reading.then(() => add(arriving)).catch(reportError));
  const picker = el("input", {
    type: "file",
    multiple: true,
    hidden: true,
    onchange() {
      queue([...picker.files].map((file) => ({ name: file.name, file })));
      picker.value = "";
    },
  });
  const choose = button("Choose files", () => picker.click());
  const target = el(
    "div.gradebook-drop",
    {},
    el(
      "p",
      {},
      el("b", {}, "Drop the hand-ins here"),
      ": files, a folder, or the zip from your course platform.",
    ),
    choose,
    picker,
    el("p.muted", {}, `The server reads them and keeps none. Up to ${limits.wording}.`),
  );
  /** @param {DragEvent} event */
  function drag(event) {
    event.preventDefault();
    target.classList.toggle("over", event.type === "dragover");
    if (event.type === "drop" && event.dataTransfer) queue(droppedFiles(event.dataTransfer, limits.files));
  }

  node.append(
    el(
      "section.gradebook",
      { ondragover: drag, ondragleave: drag, ondrop: drag },
      el("h2", {}, "Homework"),
      el(
        "p",
        {},
        "Students press “Hand in” and give you the file that it saves. This is homework on trust, not an exam: the answers are in the page, and a file can be edited.",
      ),
      target,
      status,
      results,
    ),
  );
}

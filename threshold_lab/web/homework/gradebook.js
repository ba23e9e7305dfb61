// Where an instructor drops what the class handed in.

import { button, download, el, setChildren } from "../core/dom.js";
import { latest, Refusal } from "../core/request.js";
import { bundled, droppedFiles } from "./dropped-files.js";
import { ownRows, rowsWithout } from "./own-rows.js";
import { fileNotes, gains, hardestQuestions, misconceptions, plural, writtenAnswers } from "./results.js";
import { fileIds, studentTable } from "./students.js";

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
    const placed = new Set(ownRows.read().flat());
    const own = book.rows.filter((row) => row.files.some(({ id }) => placed.has(id)));
    const doubtful = book.rows.filter(({ doubts }) => doubts.length).length;
    setChildren(
      results,
      el(
        "div.row",
        {},
        el(
          "p",
          { role: "status" },
          el("b", {}, found ? `${plural(book.rows.length, "student")} handed in.` : "No hand-in was found."),
          doubtful > 0 &&
            el("small", {}, `In doubt: ${plural(doubtful, "row")}, with the reason under the name.`),
        ),
        found && button("Download gradebook (CSV)", save, "primary"),
        own.length > 0 && button("Undo my joining and parting", () => regroup(fileIds(own), [])),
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
      book.comparisons.map(gains),
      found && studentTable(book, own, (rows) => regroup(rows.flat(), rows)),
      book.written.map((question) => writtenAnswers(question, book.rows, host)),
    );
  }

  /** @param {string[]} moved the files that leave their rows @param {string[][]} rows the new rows */
  function regroup(moved, rows) {
    queue(async () => {
      const chosen = [...rowsWithout(moved), ...rows];
      const book = await readWith(files, chosen);
      const isKept = ownRows.write(chosen);
      show(book);
      if (!isKept)
        status.textContent = "This browser cannot store your changes, so they last until you leave the page.";
      /** @type {HTMLElement | null} */ (results.querySelector(".students h3"))?.focus();
    });
  }

  /** @param {NamedFile[]} all @param {string[][]} rows */
  async function readWith(all, rows) {
    const book = await read({}, { file: new Blob([`${JSON.stringify(rows)}\n`, bundled(all)]) });
    files = all;
    setChildren(status);
    return book;
  }

  function clear() {
    files = [];
    setChildren(results);
    setChildren(status);
    choose.focus();
  }

  /** @param {Promise<NamedFile[]> | NamedFile[]} arriving */
  async function add(arriving) {
    const added = await arriving;
    if (!added.length) throw new Refusal("There were no files in that.");
    const all = [...files, ...added];
    if (all.length > limits.files || all.reduce((sum, { file }) => sum + file.size, 0) > limits.bytes) {
      throw new Refusal(`That is past the limit of ${limits.wording}. Read one class at a time.`);
    }
    status.textContent = `Reading ${plural(all.length, "file")}…`;
    // A copy in memory can be sent again after the file on disk has been moved or replaced.
    for (const each of added) each.file = new File([await each.file.arrayBuffer()], each.name);
    show(await readWith(all, ownRows.read()));
  }

  /** One change at a time, since each builds on the last. @param {() => Promise<void>} change */
  function queue(change) {
    reading = reading.then(change).catch((error) => {
      if (error instanceof DOMException)
        status.textContent = "One of the files could not be opened. Choose them again.";
      else if (error instanceof Refusal) status.textContent = error.message;
      else reportError(error);
    });
  }

  const picker = el("input", {
    type: "file",
    multiple: true,
    hidden: true,
    onchange() {
      const chosen = [...picker.files].map((file) => ({ name: file.name, file }));
      queue(() => add(chosen));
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
    if (event.type !== "drop" || !event.dataTransfer) return;
    // The browser empties the transfer as soon as this event is over.
    const dropped = droppedFiles(event.dataTransfer, limits.files);
    queue(() => add(dropped));
  }

  node.append(
    el(
      "section.gradebook",
      { ondragover: drag, ondragleave: drag, ondrop: drag },
      el("h2", {}, "Homework"),
      el(
        "p",
        {},
        "Students press “Hand in” in a lesson, or run the last cell of a Python exercise notebook, and give you the file that it saves. You get a row for each student, the class’s misconceptions, and the thresholds and written answers question by question.",
      ),
      el(
        "p.muted",
        {},
        "This is homework on trust, not an exam: the answers are in the page, and a file can be edited.",
      ),
      target,
      status,
      results,
    ),
  );
}

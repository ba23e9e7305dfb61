// The ways in: choose a file, drop one anywhere on the page, or paste.

import { button, el, openDialog } from "../core/dom.js";

/** The mark at the start tells the reader that this is UTF-8. @param {string} text */
const pasted = (text) => new File(["\ufeff", text], "pasted text");

/** @param {HTMLElement} root @param {(file: File) => void} onFile @param {AbortSignal} signal ends the listening */
export function fileInput(root, onFile, signal) {
  const input = el("input", {
    type: "file",
    "aria-label": "A file of predictions",
    onchange() {
      const [file] = input.files;
      // So that the same file, saved again, can be chosen again.
      input.value = "";
      if (file) onFile(file);
    },
  });

  /** @param {DragEvent} event */
  function drag(event) {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    root.classList.toggle("dropping", event.type === "dragover");
    if (event.type === "drop" && event.dataTransfer.files.length) onFile(event.dataTransfer.files[0]);
  }
  for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"]))
    addEventListener(type, drag, { signal });

  /** @param {ClipboardEvent} event */
  function paste({ clipboardData, target }) {
    if (!clipboardData || (target instanceof Element && target.matches("textarea, input.text-input"))) return;
    // Beside its cells as text, a spreadsheet copies a picture of them.
    const text = clipboardData.getData("text/plain");
    if (text.trim().includes("\n")) onFile(pasted(text));
    else if (clipboardData.files.length) onFile(clipboardData.files[0]);
  }
  document.addEventListener("paste", paste, { signal });

  function askForRows() {
    const rows = el("textarea.text-input", { rows: 9, cols: 50, wrap: "off", spellcheck: "false" });
    const use = () => {
      dialog.close();
      if (rows.value.trim()) onFile(pasted(rows.value));
    };
    const dialog = openDialog(
      root,
      "Paste your rows",
      el("label.labelled", {}, "Rows copied from a spreadsheet or a CSV file", rows),
      button("Use these rows", use, "primary"),
    );
    rows.focus();
  }

  return [el("label.button.file-button", {}, "Open a file", input), button("Paste", askForRows)];
}

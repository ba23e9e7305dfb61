// Download, restore and reset.

import { button, download, el, openDialog } from "../core/dom.js";
import { parseProgress, SIZE_LIMIT, UnreadableProgress } from "./format.js";
import { readProgress, resetProgress, restoreProgress, savingTrouble } from "./store.js";

/** @param {() => void} onChange @returns {HTMLElement} */
export function progressTools(onChange) {
  const status = el("p.notice", { role: "status" });

  async function restore() {
    const [file] = picker.files;
    if (!file) return;
    try {
      if (file.size > SIZE_LIMIT) throw new UnreadableProgress("it is far too large to be a progress file");
      restoreProgress(parseProgress(await file.text()));
      status.textContent = savingTrouble()
        ? "Your progress is restored in this tab only, because it cannot be saved here. Keep the file."
        : "Your progress is restored.";
      onChange();
    } catch (error) {
      if (!(error instanceof UnreadableProgress)) throw error;
      status.textContent = `“${file.name}” was not restored: ${error.message}. Nothing has changed.`;
    }
    picker.value = "";
  }

  function confirmReset() {
    const erase = () => {
      resetProgress();
      dialog.close();
      status.textContent = "Your progress is reset.";
      onChange();
    };
    const dialog = openDialog(
      node,
      "Reset your progress?",
      el("p", {}, "This erases your answers and your place in this browser. It cannot be undone."),
      button("Erase my progress", erase, "primary"),
    );
  }

  const save = () =>
    download("threshold-lab-progress.json", JSON.stringify(readProgress(), null, 1), "application/json");
  const picker = el("input", {
    type: "file",
    accept: ".json,application/json",
    hidden: true,
    onchange: restore,
  });
  const node = el(
    "div.prose",
    {},
    el(
      "div.row",
      {},
      button("Download progress", save),
      button("Restore progress", () => picker.click()),
      button("Reset progress", confirmReset),
      picker,
    ),
    status,
  );
  return node;
}

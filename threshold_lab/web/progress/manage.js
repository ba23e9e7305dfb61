// Download, restore and reset.

import { button, download, el, openDialog } from "../core/dom.js";
import { countsHere } from "./course.js";
import { parseProgress, SIZE_LIMIT, UnreadableProgress } from "./format.js";
import { identifyLearner, readProgress, resetProgress, restoreProgress, savingTrouble } from "./store.js";

/** @returns {HTMLElement} */
export function progressTools() {
  const status = el("p.notice", { role: "status" });

  async function restore() {
    const [file] = picker.files;
    if (!file) return;
    try {
      if (file.size > SIZE_LIMIT) throw new UnreadableProgress("it is far too large to be a progress file");
      const restored = parseProgress(await file.text());
      restoreProgress(restored);
      const done = savingTrouble()
        ? "Your progress is restored in this tab only, because it cannot be saved here. Keep the file."
        : "Your progress is restored.";
      const isAllHere = Object.entries(restored.tasks).every(([key, record]) => countsHere(key, record));
      status.textContent = isAllHere
        ? done
        : `${done} The answers from another course show only in that course.`;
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
    };
    const dialog = openDialog(
      node,
      "Reset your progress?",
      el(
        "p",
        {},
        "This erases your answers and your place in this browser, in every course. It cannot be undone.",
      ),
      button("Erase my progress", erase, "primary"),
    );
  }

  function save() {
    identifyLearner();
    download("threshold-lab-progress.json", JSON.stringify(readProgress(), null, 1), "application/json");
  }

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

// Opened from disk, Firefox gives each file its own storage. So the pages of an export also keep their
// progress in that of one small file beside them, `publish/shared.progress.html`, which they reach through a frame.

import { el } from "../core/dom.js";
import { parseProgress } from "../progress/format.js";
import { KEY, onProgress, resetProgress, restoreProgress, savingTrouble } from "../progress/store.js";

// When progress was last reset. Without it, another file would bring the old progress back.
const RESET_KEY = `${KEY}-reset`;
// A page that was copied out of its folder gets no answer.
const PATIENCE_MS = 800;

/** Settles once this file has the others' progress, or has waited long enough. @returns {Promise<void>} */
export async function shareProgress() {
  if (location.protocol !== "file:" || savingTrouble()) return;
  const lastReset = () => Number(localStorage.getItem(RESET_KEY));
  localStorage.setItem(RESET_KEY, String(lastReset()));
  const frame = el("iframe", { src: "shared.progress.html", hidden: true });
  let listening = false;
  /** What the frame last agreed with. A page that has nothing newer must not write over the others' work. */
  let known = localStorage.getItem(KEY);

  function send() {
    known = localStorage.getItem(KEY);
    const shared = { version: 1, reset: lastReset(), progress: known };
    frame.contentWindow.postMessage(JSON.stringify(shared), "*");
  }

  /** @param {string | null} kept */
  function receive(kept) {
    const { reset, progress } = JSON.parse(kept ?? "{}");
    const wasListening = listening;
    listening = false;
    if (reset > lastReset()) {
      localStorage.setItem(RESET_KEY, reset);
      resetProgress();
    }
    if (progress && reset === lastReset()) restoreProgress(parseProgress(progress));
    [listening, known] = [true, localStorage.getItem(KEY)];
    if (!wasListening) send();
  }

  onProgress(() => {
    if (!listening || localStorage.getItem(KEY) === known) return;
    if (localStorage.getItem(KEY) === null) localStorage.setItem(RESET_KEY, String(Date.now()));
    send();
  });
  // The Back button can bring a page back as it was left, with a frame that has heard nothing since.
  addEventListener("pageshow", ({ persisted }) => persisted && listening && location.reload());

  return new Promise((settle) => {
    addEventListener("message", ({ source, data }) => {
      if (source !== frame.contentWindow) return;
      settle();
      if (!data.needless) receive(data.kept);
    });
    document.body.append(frame);
    setTimeout(settle, PATIENCE_MS);
  });
}

// The files that a visitor can take away. Each is made from what is on screen when it is asked for.

import { button, download, el } from "../core/dom.js";
import { Refusal } from "../core/request.js";

/** @param {DownloadOffer[]} offers @param {(kind: DownloadKind) => Promise<File>} make @returns {HTMLElement} */
export function downloads(offers, make) {
  const refused = el("p.refused", { role: "alert" });
  const buttons = offers.map(({ kind, label }) => {
    const node = button(label, async () => {
      if (node.ariaBusy) return;
      [node.ariaBusy, refused.textContent] = ["true", ""];
      try {
        const file = await make(kind);
        download(file.name, file, file.type);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        refused.textContent = error.message;
      } finally {
        node.ariaBusy = null;
      }
    });
    return node;
  });
  return el(
    "section.data-downloads",
    {},
    el("h2", {}, "Take it with you"),
    el("div.row", {}, buttons),
    refused,
  );
}

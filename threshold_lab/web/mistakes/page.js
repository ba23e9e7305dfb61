// What stands at a lesson's address while its folder has mistakes.

import { el } from "../core/dom.js";

/** @param {HTMLElement} root @param {Mistakes} data @returns {MountedPage} */
export function mount(root, { lines }) {
  root.append(
    el(
      "div.page.prose",
      {},
      el("h1", {}, "This lesson has mistakes"),
      el("p.lead", {}, "Its author can fix these, save, and reload this page."),
      el(
        "ul",
        {},
        lines.map((line) => el("li", {}, line)),
      ),
    ),
  );
  return {};
}

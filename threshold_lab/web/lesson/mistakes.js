// A page that can only say what went wrong, such as a lesson with mistakes in it.

import { el } from "../core/dom.js";

/** @param {HTMLElement} root @param {{ title: string, lead: string, lines: string[] }} data @returns {MountedView} */
export function mount(root, { title, lead, lines }) {
  root.append(
    el(
      "div.page",
      {},
      el("h1", {}, title),
      el("p.lead", {}, lead),
      lines.map((line) => el("p.notice", {}, line)),
    ),
  );
  return {};
}

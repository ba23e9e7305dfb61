// A handout as a document of its own, ready to print.

import { el, openDialog } from "../../core/dom.js";
import { ownStyles } from "../../core/own-styles.js";

/** In a tab of its own, off the projected view; or over the lesson, where pop-ups are refused.
 * @param {string} title @param {Node[]} content */
export function openPrintable(title, content) {
  const print = el("button.button.screen-only", {}, "Print");
  print.setAttribute("onclick", "print()");
  const head = el(
    "head",
    {},
    el("meta", { charset: "utf-8" }),
    el("meta", { name: "viewport", content: "width=device-width" }),
    el("title", {}, title),
    el("style", {}, ownStyles()),
  );
  const sheet = el("main.paper.handout", {}, el("header", {}, el("h1", {}, title), print), content);
  const page = el("html", { lang: "en", "data-theme": "light" }, head, el("body.tl", {}, sheet));
  const html = `<!doctype html>${page.outerHTML}`;
  if (open(URL.createObjectURL(new Blob([html], { type: "text/html" })))) return;

  const style = "display: block; width: min(56em, 86vw); height: 72dvh; border: 0; background: white";
  const near = /** @type {Element} */ (document.querySelector(".lesson"));
  openDialog(near, title, el("iframe", { title, srcdoc: html, style }));
}

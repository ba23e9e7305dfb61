// A handout as a document of its own, ready to print.

import { el, openDialog } from "../core/dom.js";

const STYLE = `
  html { background: white; color: #111; print-color-adjust: exact; -webkit-print-color-adjust: exact; }
  body { max-width: 54em; margin: 2em auto; padding: 0 1em; font: 9.5pt/1.35 system-ui, sans-serif; }
  h1 { font-size: 1.6em; } h2 { margin: 1.3em 0 .3em; font-size: 1.15em; } p, ul, ol { margin: .45em 0; }
  section { break-inside: avoid; } .key { break-before: page; } .options { list-style: upper-alpha; }
  /* The next step shows the finished curve. */ body > [data-kind=trace] { break-after: page; }
  small, .credit { color: #555; } .credit { font-size: .8em; } a { color: inherit; } .question { font-weight: 600; }
  .evidence { display: flex; flex-wrap: wrap; align-items: start; gap: .5em 1.5em; overflow-x: auto; }
  svg { max-width: 100%; height: auto; font-size: 10px; } figure { margin: 0; }
  table { border-collapse: collapse; font-size: .92em; } th, td { padding: .2em .6em; border: 1px solid #999; }
  td { text-align: right; } th { font-weight: 500; } .working { min-width: 5em; }
  caption, figcaption { text-align: left; font-size: .9em; color: #444; white-space: nowrap; }
  .cells td { text-align: center; } .cells b { display: block; font-size: 1.15em; }
  td.tp { background: #b34a00; color: white; } td.fn { background: #fff3ea; }
  td.fp { background: #006aa8; color: white; } td.tn { background: #ecf5fd; }
  .messages { columns: 2; padding: 0; list-style: none; font-size: .85em; } .figures { padding: 0; list-style: none; }
  .blank { display: flex; gap: .5em; max-width: 26em; margin-top: 1em; }
  .blank::after { content: ""; flex: 1; border-bottom: 1px solid #555; }
  .tree { display: grid; grid-template-columns: 1fr 1fr; gap: 0 2em; max-width: 36em; }
  .tree > :is(.root, :last-child) { grid-column: span 2; max-width: none; }
  .root { border-bottom: 1px solid #999; text-align: center; font-weight: 600; }
  @media print { button { display: none; } body { max-width: none; margin: 0; } .evidence { overflow: visible; } }`;

/** In a tab of its own, off the projected view; or over the lesson, where pop-ups are refused.
 * @param {string} title @param {Node[]} content */
export function openPrintable(title, content) {
  const print = el("button", {}, "Print");
  print.setAttribute("onclick", "print()");
  const head = el(
    "head",
    {},
    el("meta", { charset: "utf-8" }),
    el("meta", { name: "viewport", content: "width=device-width" }),
    el("title", {}, title),
    el("style", {}, STYLE),
  );
  const body = el("body", {}, print, el("h1", {}, title), content);
  const html = `<!doctype html>${el("html", { lang: "en" }, head, body).outerHTML}`;
  if (open(URL.createObjectURL(new Blob([html], { type: "text/html" })))) return;

  const style = "display: block; width: min(56em, 86vw); height: 72dvh; border: 0";
  const near = /** @type {Element} */ (document.querySelector(".lesson"));
  openDialog(near, title, el("iframe", { title, srcdoc: html, style }));
}

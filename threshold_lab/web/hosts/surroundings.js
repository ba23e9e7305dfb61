// What every host sets up round a page: the styles and the font, Plotly, and the theme.

import { el } from "../core/dom.js";
import { keepStyles } from "../core/own-styles.js";
import { themeChanged } from "../core/paint.js";

/** @typedef {import("./loader.js").Code} Code */

/** @type {Promise<unknown> | undefined} */
let font;
/** @type {HTMLStyleElement | undefined} */
let sheet;
/** @type {Promise<any> | undefined} */
let plotly;

/** A page waits for this, because text that changed its font under the learner's eyes would jump.
 * @param {Code} code */
export const addFont = (code) =>
  (font ??= new FontFace("Page Sans", code.font, { weight: "400 700" })
    .load()
    .then((face) => document.fonts.add(face)));

/** @param {Code} code */
export function addStylesAndFont(code) {
  sheet ??= document.head.appendChild(el("style", {}, code.styles));
  keepStyles(code);
  return addFont(code);
}

/** Start our Plotly, and leave `window.Plotly` alone: the page round us may have a whole one of its own.
 * @param {Code} code */
export const startPlotly = (code) =>
  (plotly ??= code.plotly().then((script) => {
    const [theirs, module] = [window.Plotly, { exports: {} }];
    new Function("module", "exports", "define", script)(module, module.exports);
    if (theirs) window.Plotly = theirs;
    else delete window.Plotly;
    return module.exports;
  }));

/** Apps and notebooks name their themes in different ways, but all have light text on a dark one.
 * @param {HTMLElement} root @param {Element} around */
export function followTheme(root, around) {
  const [red, green, blue] =
    getComputedStyle(around)
      .color.match(/[\d.]+/g)
      ?.map(Number) ?? [];
  const theme = red + green + blue > 384 ? "dark" : "light";
  if (theme === root.dataset.theme) return;
  root.dataset.theme = theme;
  themeChanged();
}

// The host in a notebook's cell. The lab stands in a shadow root, so that no style crosses either way.

import { memoryAddress } from "../core/address.js";
import { el } from "../core/dom.js";
import { themeChanged } from "../core/paint.js";
import { Refusal } from "../core/request.js";
import { findingsView } from "../your_data/findings.js";

/**
 * anywidget's handle on `NotebookLab` in Python.
 * @typedef {object} Model
 * @property {(name: string) => any} get
 * @property {(name: string, value: unknown) => void} set
 * @property {() => void} save_changes
 * @property {(content: object) => void} send
 * @property {(event: string, listener: (content: any) => void) => void} on
 * @property {(event: string, listener: (content: any) => void) => void} off
 */

const FONT = "Threshold Lab Sans";
const PLOTLY_STYLE = "plotly.js-style-global";
const WAIT_MS = 3000;

/** @type {Promise<{ plotly: any, sheet: CSSStyleSheet }> | undefined} */
let prepared;

/** Start Plotly without a trace in the page: the notebook may have a whole one of its own.
 * @param {import("./notebook-loader.js").Code} code */
async function prepare({ styles, plotly: script, font }) {
  const theirs = { Plotly: window.Plotly, style: document.getElementById(PLOTLY_STYLE) };
  theirs.style?.removeAttribute("id");
  const module = { exports: {} };
  new Function("module", "define", script)(module);
  const added = /** @type {HTMLStyleElement | null} */ (document.getElementById(PLOTLY_STYLE));
  const rules = Array.from(added?.sheet?.cssRules ?? [], (rule) => rule.cssText);
  added?.remove();
  theirs.style?.setAttribute("id", PLOTLY_STYLE);
  if (theirs.Plotly) window.Plotly = theirs.Plotly;
  else delete window.Plotly;

  const sheet = new CSSStyleSheet();
  sheet.replaceSync(rules.join("") + styles.replaceAll("Page Sans", FONT));
  // A shadow root cannot declare a font, so the page holds it, under a name that nothing else asks for.
  const bytes = Uint8Array.from(atob(font), (letter) => letter.charCodeAt(0));
  document.fonts.add(await new FontFace(FONT, bytes, { weight: "200 900" }).load());
  return { plotly: module.exports, sheet };
}

/** Notebooks name their themes in different ways, but all have light text on a dark one. @param {Element} node */
function themeAround(node) {
  const [red, green, blue] =
    getComputedStyle(node)
      .color.match(/[\d.]+/g)
      ?.map(Number) ?? [];
  return red + green + blue > 384 ? "dark" : "light";
}

/** @param {Model} model @param {HTMLElement} cell @param {import("./notebook-loader.js").Code} code */
export async function render(model, cell, code) {
  const { plotly, sheet } = await (prepared ??= prepare(code));
  /** @type {Host} */
  const host = {
    offline: true,
    address: memoryAddress(),
    pages: [],
    page: (slug) => slug,
    asset: (path) => path,
    plotly: async () => plotly,
    request: () => Promise.reject(new Refusal("A notebook cannot do that: it needs the app.")),
  };

  /** @type {Map<number, (refusal: string | null) => void>} */
  const asked = new Map();
  const waiting = el("p.notice", { role: "status" });
  const view = findingsView(host, {
    async judge(settings) {
      const id = Math.random();
      const late = setTimeout(
        () => (waiting.textContent = "Waiting for Python. Is the kernel busy, or gone?"),
        WAIT_MS,
      );
      const answer = new Promise((resolve) => asked.set(id, resolve));
      view.figures.toggleAttribute("data-stale", true);
      model.send({ id, settings });
      const refusal = await answer;
      asked.delete(id);
      clearTimeout(late);
      waiting.textContent = "";
      view.figures.toggleAttribute("data-stale", asked.size > 0);
      if (refusal) throw new Refusal(refusal);
    },
    onSettle: report,
  });

  function report() {
    model.set("_settings", view.settings());
    model.save_changes();
  }
  // The lab settles only after a pause, and the next cell may be run sooner.
  for (const event of ["keyup", "focusout"]) view.figures.addEventListener(event, report);

  const root = el(
    "div.tl.in-notebook",
    {},
    view.heading,
    view.warnings,
    view.figures,
    waiting,
    view.panels.node,
  );
  for (const panel of root.querySelectorAll("details")) panel.open = false;
  // Without this JupyterLab takes the arrow keys, and the letters typed into a box, as its own commands.
  const frame = el("div", { "data-lm-suppress-shortcuts": "true", style: "display: block" });
  const shadow = frame.attachShadow({ mode: "open" });
  shadow.adoptedStyleSheets = [sheet];
  // Fonts, colours and the like are inherited even into a shadow root.
  shadow.append(el("div", { style: "all: initial; display: block; direction: ltr" }, root));

  function followTheme() {
    const theme = themeAround(cell);
    if (theme === root.dataset.theme) return;
    root.dataset.theme = theme;
    themeChanged();
  }
  const [themes, arrivals] = [new MutationObserver(followTheme), new ResizeObserver(followTheme)];

  let showing = 0;
  async function show() {
    const [turn, settings] = [++showing, model.get("_settings")];
    const stream = new Blob([model.get("_findings")]).stream().pipeThrough(new DecompressionStream("gzip"));
    /** @type {[number, Findings]} */
    const [, findings] = await new Response(stream).json();
    if (turn === showing) view.show({ ...findings, settings });
  }
  const answered = (/** @type {{ id: number, refusal: string | null }} */ { id, refusal }) =>
    asked.get(id)?.(refusal);

  cell.append(frame);
  followTheme();
  themes.observe(document.body, { attributes: true });
  arrivals.observe(frame);
  model.on("change:_findings", show);
  model.on("msg:custom", answered);
  await show();
  return () => {
    model.off("change:_findings", show);
    model.off("msg:custom", answered);
    themes.disconnect();
    arrivals.disconnect();
    view.destroy();
  };
}

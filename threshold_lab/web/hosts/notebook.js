// The host in a notebook's cell. The lab stands in a shadow root, so that no style crosses either way.

import { el } from "../core/dom.js";
import { unpack } from "./loader.js";
import { ownLab } from "./own-lab.js";
import { addFont, followTheme, startPlotly } from "./surroundings.js";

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

const PLOTLY_STYLE = "plotly.js-style-global";

/** @type {Promise<CSSStyleSheet> | undefined} */
let prepared;

/** Our styles for a shadow root, with those that Plotly would have added to the notebook's page.
 * @param {import("./loader.js").Code} code */
async function prepare(code) {
  const theirs = document.getElementById(PLOTLY_STYLE);
  theirs?.removeAttribute("id");
  await Promise.all([startPlotly(code), addFont(code)]);
  const added = /** @type {HTMLStyleElement | null} */ (document.getElementById(PLOTLY_STYLE));
  const rules = Array.from(added?.sheet?.cssRules ?? [], (rule) => rule.cssText);
  added?.remove();
  theirs?.setAttribute("id", PLOTLY_STYLE);
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(rules.join("") + code.styles);
  return sheet;
}

/** @param {Model} model @param {HTMLElement} cell @param {import("./loader.js").Code} code */
export async function render(model, cell, code) {
  const sheet = await (prepared ??= prepare(code));

  /** @type {Map<number, (refusal: string | null) => void>} */
  const asked = new Map();
  const { root, view } = ownLab(code, {
    ask: (settings) =>
      new Promise((resolve) => {
        const id = Math.random();
        asked.set(id, resolve);
        model.send({ id, settings });
      }),
    report() {
      model.set("_settings", view.settings());
      model.save_changes();
    },
    lateNotice: "Waiting for Python. Is the kernel busy, or gone?",
  });

  // Without this JupyterLab takes the arrow keys, and the letters typed into a box, as its own commands.
  const frame = el("div", { "data-lm-suppress-shortcuts": "true", style: "display: block" });
  const shadow = frame.attachShadow({ mode: "open" });
  shadow.adoptedStyleSheets = [sheet];
  // Fonts, colours and the like are inherited even into a shadow root.
  shadow.append(el("div", { style: "all: initial; display: block; direction: ltr" }, root));

  const matchTheme = () => followTheme(root, cell);
  const [themes, arrivals] = [new MutationObserver(matchTheme), new ResizeObserver(matchTheme)];

  let showing = 0;
  async function show() {
    const [turn, settings] = [++showing, model.get("_settings")];
    /** @type {[number, Findings]} */
    const [, findings] = JSON.parse(await unpack(model.get("_findings")));
    if (turn === showing) view.show({ ...findings, settings });
  }

  /** @param {{ id: number, refusal: string | null }} answer */
  function answered({ id, refusal }) {
    asked.get(id)?.(refusal);
    asked.delete(id);
  }

  cell.append(frame);
  matchTheme();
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

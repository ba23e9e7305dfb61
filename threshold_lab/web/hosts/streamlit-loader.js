// What Streamlit runs for each of our elements, and again on each rerun. It keeps the element's view alive.

import { el } from "../core/dom.js";
import { Refusal } from "../core/request.js";
import { packedCode, servedCode } from "./loader.js";

/** @typedef {import("./loader.js").Code} Code */
/**
 * @template Data
 * @typedef {{ data: Data, parentElement: HTMLElement, setStateValue(name: string, value: unknown): void }} Component
 */
/** @typedef {{ update(component: Component<any>): Promise<void>, destroy(): void }} View */

const HOSTS = { page: "hosts/streamlit-page.js", lab: "hosts/streamlit-lab.js" };

const MOVING_MS = 3000;

/** The views on show, by page and key. A view's updates wait in line, behind its code.
 * @type {Map<string, { node: HTMLElement, view: Promise<View | undefined> }>} */
const views = new Map();

/** The code that an app without our routes sends, by its entry. A view may ask before it has come.
 * @type {Record<string, { code: Promise<Code>, deliver?: (packed: PackedCode) => void }>} */
const deliveries = {};

/** @param {string} entry */
function deliveryOf(entry) {
  if (!deliveries[entry]) {
    let deliver;
    const code = new Promise((resolve) => (deliver = resolve)).then(packedCode);
    deliveries[entry] = { code, deliver };
  }
  return deliveries[entry];
}

/** @param {HTMLElement} node @param {PageElement | LabElement} element @returns {Promise<View | undefined>} */
async function newView(node, { kind, entry, site }) {
  const code = await (site
    ? servedCode(new URL(site.assets, location.href), [...new Set([HOSTS[kind], entry])])
    : deliveryOf(entry).code);
  return code.modules[HOSTS[kind]].createView(node, code);
}

/** @param {HTMLElement} parent @param {unknown} error @returns {undefined} */
function showFailure(parent, error) {
  const advice = error instanceof Refusal ? error.message : "This page could not be shown. Reload it.";
  parent.append(el("p", { role: "alert" }, advice));
  if (!(error instanceof Refusal)) reportError(error);
}

/** @param {Component<CodeElement | ((PageElement | LabElement) & { key: string })>} component */
export function render(component) {
  const { data, parentElement } = component;
  if (data.kind === "code") return deliveryOf(data.entry).deliver?.(data.code);

  const { pathname } = location;
  const name = `${pathname} ${data.key}`;
  const node = views.get(name)?.node ?? el("div");
  if (node.parentElement !== parentElement) parentElement.replaceChildren(node);
  const view = (views.get(name)?.view ?? newView(node, data))
    .then(async (found) => (node.isConnected && (await found?.update(component)), found))
    .catch((error) => showFailure(node, error));
  views.set(name, { node, view });

  function destroyIfGone() {
    if (node.isConnected || views.get(name)?.node !== node) return;
    views.get(name)?.view.then((found) => found?.destroy());
    views.delete(name);
  }
  return () => {
    // Streamlit also takes an element down to move it, when the script has drawn something new above it.
    // So the view waits a little for its element to come back, unless the page changes meanwhile.
    const deadline = performance.now() + MOVING_MS;
    const waiting = setInterval(() => {
      if (location.pathname === pathname && performance.now() < deadline) return;
      clearInterval(waiting);
      destroyIfGone();
    }, 20);
  };
}

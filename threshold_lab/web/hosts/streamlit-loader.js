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

/** Each view's updates wait in line, behind its code. @type {WeakMap<HTMLElement, Promise<View | undefined>>} */
const views = new WeakMap();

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

/** @param {Component<PageElement | LabElement>} component @returns {Promise<View>} */
async function newView({ data: { kind, entry, site }, parentElement }) {
  const code = await (site
    ? servedCode(new URL(site.assets, location.href), [...new Set([HOSTS[kind], entry])])
    : deliveryOf(entry).code);
  return code.modules[HOSTS[kind]].createView(parentElement, code);
}

/** @param {HTMLElement} parent @param {unknown} error @returns {undefined} */
function showFailure(parent, error) {
  const advice = error instanceof Refusal ? error.message : "This page could not be shown. Reload it.";
  parent.append(el("p", { role: "alert" }, advice));
  if (!(error instanceof Refusal)) reportError(error);
}

/** @param {Component<CodeElement | PageElement | LabElement>} component */
export function render(component) {
  const { data, parentElement } = component;
  if (data.kind === "code") return deliveryOf(data.entry).deliver?.(data.code);

  const updated = (views.get(parentElement) ?? newView({ ...component, data })).then(async (view) => {
    if (parentElement.isConnected) await view?.update(component);
    return view;
  });
  views.set(
    parentElement,
    updated.catch((error) => showFailure(parentElement, error)),
  );
  return () => {
    // Streamlit also calls this when a rerun overtakes a render.
    if (!parentElement.isConnected) views.get(parentElement)?.then((view) => view?.destroy());
  };
}

// The only browser code that knows of Streamlit: it mounts a view inside a component.

import { el, openDialog } from "../core/dom.js";
import { themeChanged } from "../core/paint.js";

/**
 * @typedef {object} Component
 * @property {{ view: string, data: any, source: string | null, classAddress: string | null }} data
 * @property {HTMLElement} parentElement
 * @property {(name: string, value: unknown) => void} setStateValue
 */

const ASSETS = new URL("..", import.meta.url);
const APP = new URL("../..", ASSETS);

/** @type {WeakMap<HTMLElement, { view: Promise<MountedView>, root: HTMLElement, latest: Component }>} */
const mounted = new WeakMap();
let scheme = "";

/** @returns {Promise<unknown> | undefined} */
function loadStyles() {
  const href = new URL("style.css", ASSETS).href;
  if ([...document.styleSheets].some((sheet) => sheet.href === href)) return undefined;
  return new Promise((onload) => document.head.append(el("link", { rel: "stylesheet", href, onload })));
}

/** Change page within this session, as the browser's Back button would, so that uploads are kept. @param {MouseEvent} event */
function followLink(event) {
  const link = event.target instanceof Element && event.target.closest("a[data-page]");
  if (!(link instanceof HTMLAnchorElement) || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  if (!document.querySelector("[data-test-connection-state=CONNECTED]")) {
    const advice = "This page still works, and your place is kept. Try the link again in a moment.";
    openDialog(link, "The server cannot be reached", el("p", {}, advice));
    return;
  }
  history.pushState({}, "", link.href);
  dispatchEvent(new PopStateEvent("popstate"));
}

/** @param {HTMLElement} root @param {Component} component @param {Host["send"]} send @returns {Promise<MountedView>} */
async function start(root, { data: { view, data, source, classAddress } }, send) {
  /** @type {Host} */
  const host = {
    offline: false,
    classAddress,
    send,
    asset: (path) => new URL(path, ASSETS).href,
    page: (slug, query = {}) =>
      Object.assign(new URL(`./${slug}`, APP), { search: new URLSearchParams(query) }).href,
  };
  try {
    const fetched = source && fetch(host.asset(source)).then((response) => response.json());
    const [module, content] = await Promise.all([
      import(host.asset(`${view}/page.js`)),
      fetched || data,
      loadStyles(),
    ]);
    return root.isConnected ? module.mount(root, content, host) : {};
  } catch (error) {
    root.replaceChildren(
      el(
        "p.notice",
        { role: "alert" },
        "This page could not be loaded. Check your connection, then reload it.",
      ),
    );
    throw error;
  }
}

/** Streamlit calls this on mounting, and again whenever the data or the theme changes. @param {Component} component */
export default function render(component) {
  const { parentElement, data } = component;
  const now = getComputedStyle(parentElement).colorScheme;
  if (scheme && now !== scheme) themeChanged();
  scheme = now;

  const existing = mounted.get(parentElement);
  if (existing) {
    const changed = JSON.stringify(existing.latest.data.data) !== JSON.stringify(data.data);
    existing.latest = component;
    if (changed) existing.view.then((view) => view.update?.(data.data));
  } else {
    const root = el("div.tl", { onclick: followLink });
    parentElement.append(root);
    const send = (/** @type {unknown} */ state) =>
      mounted.get(parentElement)?.latest.setStateValue("state", state);
    mounted.set(parentElement, { root, latest: component, view: start(root, component, send) });
  }
  return () => {
    // Streamlit also calls this, with the view still on show, when new data overtakes a render.
    if (parentElement.isConnected) return;
    const leaving = mounted.get(parentElement);
    mounted.delete(parentElement);
    leaving?.root.remove();
    leaving?.view.then((view) => view.destroy?.());
  };
}

// The app's host: it shows the page that the address names. Streamlit's bar of pages follows afterwards.

import { browserAddress } from "../core/address.js";
import { el } from "../core/dom.js";
import { fetchAnswer, persist, Refusal } from "../core/request.js";
import { startStreamlit } from "./app-frame.js";

const ASSETS = new URL("..", import.meta.url);
const APP = new URL("../..", ASSETS);

/** @type {SiteData} */
const site = JSON.parse(String(document.getElementById("site")?.textContent));
const main = /** @type {HTMLElement} */ (document.getElementById("page"));

/** @type {{ page: MountedPage, leaving: AbortController } | undefined} */
let shown;
let lastPath = location.pathname;
let opening = new AbortController();
/** @type {Promise<any> | undefined} */
let plotly;

/** Settles once a script or stylesheet is in force. @param {string} tag @param {object} attributes */
const load = (tag, attributes) =>
  persist(
    () =>
      new Promise((onload, reject) => {
        const node = el(tag, { ...attributes, onload, onerror: () => reject(node.remove()) });
        document.head.append(node);
      }),
  );

const styles = load("link", { rel: "stylesheet", href: new URL("style.css", ASSETS) });

/** @param {AbortSignal} leaving @returns {Host} */
const hostUntil = (leaving) => ({
  offline: false,
  address: browserAddress(leaving),
  pages: site.pages,
  asset: (path) => new URL(path, ASSETS).href,
  page: (slug, query = {}) =>
    Object.assign(new URL(`./${slug}`, APP), { search: new URLSearchParams(query) }).href,
  plotly: () =>
    (plotly ??= load("script", { src: new URL("plotly.min.js", ASSETS) }).then(() => window.Plotly)),
  async request(name, params, { file, signal, keepalive } = {}) {
    const url = new URL(`api/${name}`, APP);
    if (file) url.searchParams.set("params", JSON.stringify(params));
    const stop = new AbortController();
    for (const reason of keepalive ? [] : [leaving, signal]) {
      if (reason?.aborted) stop.abort();
      reason?.addEventListener("abort", () => stop.abort(), { signal: stop.signal });
    }
    try {
      return await fetchAnswer(url, {
        method: "POST",
        keepalive,
        body: file ?? JSON.stringify(params),
        signal: stop.signal,
      });
    } catch (error) {
      // A page that has been left is not told anything more.
      if (leaving.aborted) return new Promise(() => {});
      throw error;
    } finally {
      stop.abort();
    }
  },
});

/** Put the page that the address names in place of the one on show, which works until then. */
async function openPage() {
  opening.abort();
  const { signal } = (opening = new AbortController());
  const slug = location.pathname.slice(APP.pathname.length) || "start";
  main.ariaBusy = "true";
  try {
    /** @type {OpenedPage} */
    const { title, module, assets, data } = await fetchAnswer(new URL(`api/pages/${slug}`, APP), { signal });
    // The server has been upgraded under this tab.
    if (shown && !ASSETS.pathname.endsWith(`${assets}/`)) return location.reload();
    const [{ mount }] = await Promise.all([
      import(new URL(module, ASSETS).href),
      styles,
      // Text that changed its font under the learner's eyes would jump.
      document.fonts.load('1em "Page Sans"').catch(() => {}),
    ]);
    if (signal.aborted) return;
    const root = emptyRoot();
    const leaving = new AbortController();
    document.title = `${title} · Threshold Lab`;
    shown = { leaving, page: mount(root, data, hostUntil(leaving.signal)) };
  } catch (error) {
    if (signal.aborted) return;
    // A browser remembers a module that failed to arrive, so only a fresh start can fetch it again.
    const advice = error instanceof Refusal ? error.message : "This page could not be loaded.";
    const again = el("a", { href: location.href }, "Try again");
    emptyRoot().append(el("div.page", {}, el("p.notice", { role: "alert" }, advice, " ", again)));
    if (!(error instanceof Refusal)) reportError(error);
  } finally {
    if (!signal.aborted) main.ariaBusy = "false";
  }
}

/** @returns {HTMLElement} */
function emptyRoot() {
  shown?.page.destroy?.();
  shown?.leaving.abort();
  shown = undefined;
  const root = el("div.tl");
  main.replaceChildren(root);
  scrollTo(0, 0);
  return root;
}

/** Change page without loading the app again. @param {MouseEvent} event */
function followLink(event) {
  const link = event.target instanceof Element && event.target.closest("a[data-page], a[data-testid*=Nav]");
  if (!(link instanceof HTMLAnchorElement) || event.ctrlKey || event.metaKey || event.shiftKey) return;
  // Streamlit would only change the address, and not at all while its connection is down.
  if (!main.contains(link)) event.stopPropagation();
  if (site.standalone.includes(link.pathname.slice(APP.pathname.length))) return;
  event.preventDefault();
  if (link.href === location.href && shown) return;
  history.pushState({}, "", link.href);
  // As for the Back button, which this host and Streamlit's bar both follow.
  dispatchEvent(new PopStateEvent("popstate"));
}

addEventListener("click", followLink, { capture: true });
addEventListener("popstate", () => {
  // A change of the query is the page's own affair: see `AddressStore.onChange`.
  if (location.pathname !== lastPath || !shown) openPage();
  lastPath = location.pathname;
});

// On a slow line these must not compete: first the page, then its curves, then the bar.
await openPage();
await new Promise((next) => requestAnimationFrame(() => setTimeout(next)));
await Promise.race([plotly, new Promise((next) => setTimeout(next, 15_000))]);
startStreamlit(site.streamlit, APP);

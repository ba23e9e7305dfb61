// The two kinds of `Host` that a page can get: one with our server behind it, and one without. And the links between pages.

import { fetchAnswer, Refusal } from "../core/request.js";
import { startPlotly } from "./surroundings.js";

/**
 * @param {import("./loader.js").Code} code
 * @param {AddressStore} address
 * @param {Record<string, unknown>} [answers] what each request is answered, whatever it asks
 * @param {PageLink[]} [pages] those of an export, which are files beside this one
 * @returns {Host}
 */
export const offlineHost = (code, address, answers = {}, pages = []) => ({
  offline: true,
  address,
  pages,
  page: (slug, query = {}) => `${slug || "index"}.html?${new URLSearchParams(query)}`.replace(/\?$/, ""),
  lightPage: (url) => url,
  asset: (path) => path,
  plotly: () => startPlotly(code),
  async request(name) {
    if (!Object.hasOwn(answers, name)) throw new Refusal("This copy cannot do that: it needs the whole app.");
    return /** @type {any} */ (answers[name]);
  },
});

/**
 * @param {import("./loader.js").Code} code
 * @param {AddressStore} address
 * @param {ServedSite} site
 * @param {URL} app the address of the app's start page
 * @param {AbortSignal} [leaving] aborted when the page is taken down
 * @returns {Host}
 */
export function servedHost(code, address, site, app, leaving) {
  // Links stay among the light pages if this is one.
  const folder = new URL(".", location.href);
  return {
    offline: false,
    address,
    pages: site.pages,
    page(slug, query = {}) {
      const url = new URL(`./${slug}`, site.standalone.includes(slug) ? app : folder);
      return Object.assign(url, { search: new URLSearchParams(query) }).href;
    },
    lightPage(url) {
      const slug = slugOf(url);
      if (site.standalone.includes(slug)) return url;
      return Object.assign(new URL(url), { pathname: `${app.pathname}lite/${slug}` });
    },
    asset: (path) => new URL(site.assets + path, app).href,
    plotly: () => startPlotly(code),
    async request(name, params, { file, signal, keepalive } = {}) {
      const url = new URL(`api/${name}`, app);
      if (file) url.searchParams.set("params", JSON.stringify(params));
      const stop = new AbortController();
      for (const reason of keepalive ? [] : [leaving, signal]) {
        if (reason?.aborted) stop.abort();
        reason?.addEventListener("abort", () => stop.abort(), { signal: stop.signal });
      }
      try {
        const body = file ?? JSON.stringify(params);
        return await fetchAnswer(url, { method: "POST", keepalive, body, signal: stop.signal });
      } catch (error) {
        // A page that has been left is not told anything more.
        if (leaving?.aborted) return new Promise(() => {});
        throw error;
      } finally {
        stop.abort();
      }
    },
  };
}

/** @param {{ pathname: string }} address */
export const slugOf = ({ pathname }) => pathname.slice(pathname.lastIndexOf("/") + 1);

/**
 * If this is a plain click on a link to one of our pages, go there without loading a new document.
 * The move is announced as the Back button's is, which both the hosts and the pages follow.
 * @param {MouseEvent} event @param {ServedSite} site @returns {boolean} whether it led to another page
 */
export function followInPlace(event, site) {
  const link = event.target instanceof Element && event.target.closest("a[data-page]");
  if (!(link instanceof HTMLAnchorElement) || event.defaultPrevented) return false;
  if (event.ctrlKey || event.metaKey || event.shiftKey || site.standalone.includes(slugOf(link)))
    return false;
  event.preventDefault();
  if (link.href === location.href) return false;
  const isAnotherPage = link.pathname !== location.pathname;
  history.pushState(history.state, "", link.href);
  dispatchEvent(new PopStateEvent("popstate"));
  return isAnotherPage;
}

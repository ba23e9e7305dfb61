// The host of a page that has a whole document to itself: a light page under /lite/, or an exported file.

import { browserAddress } from "../core/address.js";
import { el, pageLink } from "../core/dom.js";
import { themeChanged } from "../core/paint.js";
import { fetchAnswer, Refusal } from "../core/request.js";
import { reportToPlatform } from "../publish/scorm.js";
import { shareProgress } from "../publish/shared-progress.js";
import { followInPlace, offlineHost, servedHost } from "./make-host.js";
import { addStylesAndFont } from "./surroundings.js";

/** @typedef {import("./loader.js").Code} Code */

/** The first page in the bar is the start page. @param {OfflineFolder} folder @param {Host} host */
function showBar({ bar, here }, host) {
  const links = bar.map(([slug, label], position) => {
    const link = pageLink(host, "a", position ? slug : "", {}, label);
    if (slug === here) link.setAttribute("aria-current", "page");
    return link;
  });
  const node = el("nav.site-bar", { "aria-label": "Course" }, links);
  document.querySelector(".site-bar")?.remove();
  document.body.prepend(node);
  document.documentElement.classList.add("with-bar");
  node.querySelector("[aria-current]")?.scrollIntoView({ inline: "center", block: "nearest" });
}

/** @param {Code} code @param {OfflineContent} content @param {Host} host @returns {MountedPage} */
function show(code, { entry, data, folder }, host) {
  if (folder) showBar(folder, host);
  const root = el("div.tl");
  document.getElementById("page")?.replaceChildren(root);
  return code.modules[entry].mount(root, data, host);
}

matchMedia("(prefers-color-scheme: dark)").addEventListener("change", themeChanged);

/** @param {Code} code @param {OfflineContent} content */
export async function startFile(code, content) {
  const { answers, folder, scorm } = content;
  await Promise.all([addStylesAndFont(code), folder && shareProgress(), scorm && reportToPlatform(scorm)]);
  show(code, content, offlineHost(code, browserAddress(), answers, folder?.pages));
}

/**
 * Later pages are shown in the same document. So a page works until the next one has arrived, and what a tab
 * holds in memory, such as an uploaded file, is still there on the way back.
 * @param {import("./site-loader.js").LightPage} first
 * @param {(from: Document) => Promise<import("./site-loader.js").LightPage>} load
 */
export async function startLightPages(first, load) {
  let { pathname } = location;
  let [opening, leave] = [new AbortController(), () => {}];

  /** @param {import("./site-loader.js").LightPage} page */
  function change({ code, content, site, app }) {
    leave();
    const leaving = new AbortController();
    const page = show(
      code,
      content,
      servedHost(code, browserAddress(leaving.signal), site, app, leaving.signal),
    );
    leave = () => (page.destroy?.(), leaving.abort());
  }

  async function openNext() {
    // A change of the query alone is followed by the page itself.
    if (location.pathname === pathname) return;
    ({ pathname } = location);
    opening.abort();
    const { signal } = (opening = new AbortController());
    try {
      const html = await fetchAnswer(pathname + location.search, { signal }, (reply) => reply.text());
      const next = new DOMParser().parseFromString(html, "text/html");
      const page = await load(next);
      if (signal.aborted) return;
      if (page.site.assets !== first.site.assets) return location.reload();
      document.title = next.title;
      scrollTo(0, 0);
      change(page);
    } catch (error) {
      if (signal.aborted) return;
      if (!(error instanceof Refusal)) throw error;
      // The server has a document that says what is wrong.
      location.reload();
    }
  }

  await addStylesAndFont(first.code);
  change(first);
  addEventListener("click", (event) => followInPlace(event, first.site));
  addEventListener("popstate", openNext);
}

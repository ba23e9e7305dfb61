// The host of a page that has a whole document to itself: a light page under /lite/, or an exported file.

import { browserAddress } from "../core/address.js";
import { el } from "../core/dom.js";
import { themeChanged } from "../core/paint.js";
import { reportToPlatform } from "../publish/scorm.js";
import { shareProgress } from "../publish/shared-progress.js";
import { offlineHost, servedHost } from "./make-host.js";
import { addStylesAndFont } from "./surroundings.js";

/** The first page in the bar is the start page. @param {OfflineFolder} folder @param {Host} host */
function showBar({ bar, here }, host) {
  const links = bar.map(([slug, label], position) =>
    el("a", { href: host.page(position ? slug : ""), "aria-current": slug === here && "page" }, label),
  );
  const node = el("nav.site-bar", { "aria-label": "Course" }, links);
  document.body.prepend(node);
  document.documentElement.classList.add("with-bar");
  node.querySelector("[aria-current]")?.scrollIntoView({ inline: "center", block: "nearest" });
}

/**
 * @param {import("./loader.js").Code} code
 * @param {OfflineContent} content
 * @param {{ site: ServedSite, app: URL }} [server] the server behind a light page
 */
export async function start(code, { entry, data, answers, folder, scorm }, server) {
  const host = server
    ? servedHost(code, browserAddress(), server.site, server.app)
    : offlineHost(code, browserAddress(), answers, folder?.pages);
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", themeChanged);
  await Promise.all([addStylesAndFont(code), folder && shareProgress(), scorm && reportToPlatform(scorm)]);
  if (folder) showBar(folder, host);
  const root = el("div.tl");
  document.getElementById("page")?.replaceChildren(root);
  code.modules[entry].mount(root, data, host);
}

// The host of an exported file, with no server behind it.

import { browserAddress } from "../core/address.js";
import { el } from "../core/dom.js";
import { themeChanged } from "../core/paint.js";
import { Refusal } from "../core/request.js";
import { reportToPlatform } from "../publish/scorm.js";
import { shareProgress } from "../publish/shared-progress.js";

/** @type {Host["page"]} */
const page = (slug, query = {}) => `${slug || "index"}.html?${new URLSearchParams(query)}`.replace(/\?$/, "");

/** @param {OfflineFolder} folder */
function showBar({ bar, here }) {
  const links = bar.map(([slug, label]) =>
    el("a", { href: page(slug), "aria-current": slug === here && "page" }, label),
  );
  const node = el("nav.offline-bar", { "aria-label": "Course" }, links);
  document.body.prepend(node);
  document.documentElement.classList.add("with-bar");
  node.querySelector("[aria-current]")?.scrollIntoView({ inline: "center", block: "nearest" });
}

/**
 * @param {(root: HTMLElement, data: unknown, host: Host) => MountedPage} mount
 * @param {OfflineContent} content
 * @param {() => Promise<void>} runPlotly
 */
export async function start(mount, { data, answers, folder, scorm }, runPlotly) {
  /** @type {Promise<any> | undefined} */
  let plotly;
  /** @type {Host} */
  const host = {
    offline: true,
    address: browserAddress(),
    pages: folder?.pages ?? [],
    page,
    asset: (path) => path,
    plotly: () => (plotly ??= runPlotly().then(() => window.Plotly)),
    async request(name) {
      if (!Object.hasOwn(answers, name))
        throw new Refusal("This offline copy cannot do that: it needs the app.");
      return /** @type {any} */ (answers[name]);
    },
  };
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", themeChanged);
  await Promise.all([
    document.fonts.load('1em "Page Sans"'),
    folder && shareProgress(),
    scorm && reportToPlatform(scorm),
  ]);
  if (folder) showBar(folder);
  const root = el("div.tl");
  document.getElementById("page")?.append(root);
  mount(root, data, host);
}

// The host of a lesson, or another of our pages, inside a Streamlit app.

import { browserAddress, memoryAddress } from "../core/address.js";
import { el } from "../core/dom.js";
import { fetchAnswer } from "../core/request.js";
import { followInPlace, offlineHost, servedHost, slugOf } from "./make-host.js";
import { unpack } from "./loader.js";
import { addStylesAndFont, followTheme } from "./surroundings.js";

const PAGE_CHANGE_MS = 5000;

/** Of two lessons in one script, only the first keeps its place in the address bar.
 * @type {{ root: HTMLElement, pathname: string } | undefined} */
let addressHolder;

/** @param {HTMLElement} root @param {AbortSignal} leaving */
function addressFor(root, leaving) {
  if (addressHolder?.root.isConnected && addressHolder.pathname === location.pathname) return memoryAddress();
  addressHolder = { root, pathname: location.pathname };
  leaving.addEventListener("abort", () => addressHolder?.root === root && (addressHolder = undefined));
  return browserAddress(leaving);
}

/** Streamlit follows a link as it does the Back button, but not while its connection is down. Then the page
 * is loaded once the server is back. @param {MouseEvent} event @param {ServedSite} site @param {AbortSignal} leaving */
async function followLink(event, site, leaving) {
  if (!followInPlace(event, site)) return;
  const { href } = location;
  await fetchAnswer("healthz", {}, (reply) => reply.text());
  setTimeout(() => !leaving.aborted && location.href === href && location.reload(), PAGE_CHANGE_MS);
}

/** Streamlit saves a chosen theme for the address that it started on. This makes the choice hold for all.
 * @param {HTMLElement} root @param {string[]} slugs */
function shareTheme(root, slugs) {
  const isSystems = (root.dataset.theme === "dark") === matchMedia("(prefers-color-scheme: dark)").matches;
  const choice = isSystems ? "System" : root.dataset.theme === "dark" ? "Dark" : "Light";
  try {
    // The light pages read this one.
    if (isSystems) localStorage.removeItem("threshold-lab-theme");
    else localStorage.setItem("threshold-lab-theme", String(root.dataset.theme));
    for (const slug of slugs) {
      const key = `stActiveTheme-${new URL(`./${slug}`, location.href).pathname}-v2`;
      if (localStorage.getItem(key) || !isSystems) localStorage.setItem(key, JSON.stringify(choice));
    }
  } catch {
    // Without storage a theme lasts until the page is closed.
  }
}

/** @param {HTMLElement} parent @param {import("./loader.js").Code} code
 * @returns {import("./streamlit-loader.js").View} */
export function createView(parent, code) {
  /** @type {{ digest: string, root: HTMLElement, page: MountedPage, leaving: AbortController } | undefined} */
  let shown;

  function destroy() {
    shown?.page.destroy?.();
    shown?.leaving.abort();
    shown?.root.remove();
    shown = undefined;
  }

  /** @param {PageElement} element */
  async function mount({ entry, site, digest, content }) {
    // An edit can break or fix a lesson while it is on show, and then its page is another module.
    if (!code.modules[entry]) return location.reload();
    const [text] = await Promise.all([unpack(content), addStylesAndFont(code)]);
    /** @type {PageElementContent} */
    const { data, answers } = JSON.parse(text);
    if (!parent.isConnected) return;
    destroy();
    const [root, leaving] = [el("div.tl.in-streamlit"), new AbortController()];
    parent.append(root);
    followTheme(root, parent);
    const address = addressFor(root, leaving.signal);
    const host =
      site && !answers
        ? servedHost(code, address, site, new URL(".", location.href), leaving.signal)
        : offlineHost(code, address, answers ?? {});
    if (site)
      root.addEventListener("click", (/** @type {MouseEvent} */ e) => followLink(e, site, leaving.signal));
    shown = { digest, root, leaving, page: code.modules[entry].mount(root, data, host) };
  }

  return {
    destroy,
    /** @param {import("./streamlit-loader.js").Component<PageElement>} component */
    async update({ data: element }) {
      const { site } = element;
      // This page is a document of its own. A changed query makes the browser load it as one.
      if (site?.standalone.includes(slugOf(location))) return location.replace("?code=");
      if (element.digest !== shown?.digest) await mount(element);
      if (!shown) return;
      followTheme(shown.root, parent);
      if (site) shareTheme(shown.root, site.addresses);
    },
  };
}

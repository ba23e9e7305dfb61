// The only browser code that knows of Streamlit, which draws the bar of pages and the choice of theme.

import { el } from "../core/dom.js";
import { themeChanged } from "../core/paint.js";

const html = document.documentElement;

/** @param {string} selector @returns {HTMLElement | null} */
const find = (selector) => document.querySelector(selector);

const prefersDark = matchMedia("(prefers-color-scheme: dark)");
prefersDark.addEventListener("change", themeChanged);

/** @param {string} key @param {string} value */
function remember(key, value) {
  try {
    localStorage.setItem(key, value);
  } catch {
    // Without storage a theme lasts until the page is closed.
  }
}

/** @param {HTMLElement} app */
function followTheme(app) {
  const [theirs, ours] = [app, html].map((node) => getComputedStyle(node).colorScheme);
  if (theirs === ours || !["light", "dark"].includes(theirs)) return;
  html.dataset.theme = theirs;
  remember("threshold-lab-theme", (theirs === "dark") === prefersDark.matches ? "" : theirs);
  themeChanged();
}

/** Streamlit leaves its menus open when the page changes under them. */
function closeMenus() {
  find("[data-testid=stSidebar][data-collapsed=false] [data-testid=stSidebarCollapseButton] button")?.click();
  find("[data-testid=stTopNavSection][aria-expanded=true]")?.click();
}

/** @param {SiteData["streamlit"]} files @param {URL} base */
export function startStreamlit({ script, styles }, base) {
  // No dialog may cover a lab that works without the server. The base spares a deep link a failed search.
  Object.assign(window, {
    __streamlit: { HOST_CONFIG: { blockErrorDialogs: true }, BACKEND_BASE_URL: base.href },
  });
  // Streamlit keeps a theme for each address that it starts on, but one choice should hold for all.
  const theme = { dark: "Dark", light: "Light" }[String(html.dataset.theme)] ?? "System";
  remember(`stActiveTheme-${location.pathname}-v2`, JSON.stringify(theme));
  const frame = /** @type {HTMLElement} */ (find("#root"));
  new MutationObserver(() => {
    const app = find(".stApp");
    if (app) followTheme(app);
    if (find("[data-testid=stTopNavLink], [data-testid=stExpandSidebarButton]")) find("#early-bar")?.remove();
  }).observe(frame, { childList: true, subtree: true, attributeFilter: ["class"] });
  addEventListener("popstate", closeMenus);
  frame.addEventListener("click", (event) => {
    // Its link "Skip to main content" leads to its own main part, which is empty.
    if (!(event.target instanceof HTMLAnchorElement) || event.target.hash !== "#stMain") return;
    event.preventDefault();
    find("#page")?.focus();
  });
  document.head.append(
    el("link", { rel: "stylesheet", href: new URL(styles, base) }),
    el("script", { type: "module", src: new URL(script, base) }),
  );
}

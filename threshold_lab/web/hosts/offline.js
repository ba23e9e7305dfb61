// Mounts a view in an exported file, with no server behind it.

import { themeChanged } from "../core/paint.js";

/**
 * @param {(root: HTMLElement, data: any, host: Host) => MountedView} mount
 * @param {any} data
 */
export function start(mount, data) {
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", themeChanged);
  mount(/** @type {HTMLElement} */ (document.querySelector(".tl")), data, {
    offline: true,
    classAddress: null,
    asset: (path) => path,
    page: (slug, query = {}) => `${slug || "index"}.html?${new URLSearchParams(query)}`.replace(/\?$/, ""),
    send() {},
  });
}

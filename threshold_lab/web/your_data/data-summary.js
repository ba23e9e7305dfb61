// The summary of an upload, beside the boxes that choose its columns.

import { summary } from "./summary.js";

/** @param {HTMLElement} root @param {import("./summary.js").Summary} first @returns {MountedView} */
export function mount(root, first) {
  const update = (/** @type {typeof first} */ data) => root.replaceChildren(summary(data));
  root.ariaLive = "polite";
  update(first);
  return { update };
}

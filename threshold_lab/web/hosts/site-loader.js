// The script inside a light page or an exported file. It gets the page's code, and hands over to `site.js`.

import { packedCode, servedCode, unpack } from "./loader.js";

const HOST = "hosts/site.js";

/** @typedef {{ code: import("./loader.js").Code, content: OfflineContent, site: ServedSite, app: URL }} LightPage */

/** @param {Document} from @param {string} id */
const embedded = (from, id) => JSON.parse(String(from.getElementById(id)?.textContent));

export async function startFile() {
  if (!window.DecompressionStream) return;
  document.getElementById("unsupported")?.remove();
  const packed = embedded(document, "packed");
  const [code, content] = await Promise.all([packedCode(packed.code), unpack(packed.content)]);
  await code.modules[HOST].startFile(code, JSON.parse(content));
}

/** @param {Document} from a light page @returns {Promise<LightPage>} */
async function load(from) {
  const { site, content } = embedded(from, "served");
  const app = new URL("..", location.href);
  return { site, content, app, code: await servedCode(new URL(site.assets, app), [HOST, content.entry]) };
}

export async function startLightPage() {
  const first = await load(document);
  await first.code.modules[HOST].startLightPages(first, load);
}

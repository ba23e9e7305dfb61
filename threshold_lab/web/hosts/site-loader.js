// The script inside a light page or an exported file. It gets the page's code, and hands over to `site.js`.

import { packedCode, servedCode, unpack } from "./loader.js";

const HOST = "hosts/site.js";

/** @param {string} id */
const embedded = (id) => JSON.parse(String(document.getElementById(id)?.textContent));

export async function startFile() {
  if (!window.DecompressionStream) return;
  document.getElementById("unsupported")?.remove();
  const packed = embedded("packed");
  const [code, content] = await Promise.all([packedCode(packed.code), unpack(packed.content)]);
  await code.modules[HOST].start(code, JSON.parse(content));
}

export async function startLightPage() {
  /** @type {{ site: ServedSite, content: OfflineContent }} */
  const { site, content } = embedded("served");
  const app = new URL("..", location.href);
  const code = await servedCode(new URL(site.assets, app), [HOST, content.entry]);
  await code.modules[HOST].start(code, content, { site, app });
}

// Gets our code into a browser tab: from our server, or unpacked from what came with the page.

import { fetchAnswer } from "../core/request.js";

/**
 * `modules` holds each module's exports, by its path under `web/`.
 * @typedef {object} Code
 * @property {Record<string, any>} modules
 * @property {string} styles
 * @property {ArrayBuffer} font
 * @property {() => Promise<string>} plotly
 */

/** @param {string} base64 */
const bytesOf = (base64) => Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));

/** The text that Python gzipped and wrote as base64. @param {string} packed */
export const unpack = (packed) =>
  new Response(new Blob([bytesOf(packed)]).stream().pipeThrough(new DecompressionStream("gzip"))).text();

/** Run a script from `bundler.py`. @param {string} script @param {(name: string) => Promise<object>} [load] */
const run = (script, load) => new Function("$load", `${script}//# sourceURL=threshold-lab.js`)(load);

/** @param {PackedCode} packed @returns {Promise<Code>} */
export async function packedCode({ script, styles, plotly, font }) {
  return {
    modules: run(await unpack(script)),
    styles: await unpack(styles),
    font: bytesOf(font).buffer,
    plotly: () => unpack(plotly),
  };
}

/** What this tab has made of each address that it fetched. @type {Record<string, Promise<any>>} */
const fetched = {};

/** These modules, from the server. Those that they import lazily are fetched when they are asked for.
 * @param {URL} assets @param {string[]} entries @returns {Promise<Code>} */
export async function servedCode(assets, entries) {
  /** @param {string} name */
  const text = (name) => fetchAnswer(new URL(name, assets), {}, (reply) => reply.text());

  /** @param {string[]} wanted @param {string[]} after @returns {Promise<Record<string, any>>} */
  function load(wanted, after) {
    const name = `code.js?${after.length ? `after=${after}&` : ""}modules=${wanted}`;
    const loadLater = (/** @type {string} */ lazy) => load([lazy], [...after, ...wanted]);
    return (fetched[name] ??= text(name).then((script) => run(script, loadLater)));
  }

  const [modules, styles, font] = await Promise.all([
    load(entries, []),
    (fetched.styles ??= text("style.css")),
    (fetched.font ??= fetchAnswer(new URL("page-sans.woff2", assets), {}, (reply) => reply.arrayBuffer())),
  ]);
  return { modules, styles, font, plotly: () => text("plotly.min.js") };
}

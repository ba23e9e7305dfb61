// What anywidget runs. A notebook has no files to import from, so the app's modules arrive packed in the widget.

/** @typedef {{ modules: Record<string, string>, styles: string, plotly: string, font: string }} Code */

const ENTRY = "hosts/notebook.js";
const IMPORTED = /(?<=from ")\w[^"]*\.js(?=";)/g;

/** @param {DataView<ArrayBuffer>} packed */
async function unpack(packed) {
  const stream = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
  /** @type {Code} */
  const code = await new Response(stream).json();
  /** A notebook takes no import map, so each module is given the addresses of those that it imports.
   * @type {Record<string, string>} */
  const urls = {};
  /** @param {string} name @returns {string} */
  const urlOf = (name) =>
    (urls[name] ??= URL.createObjectURL(
      new Blob([code.modules[name].replace(IMPORTED, urlOf)], { type: "text/javascript" }),
    ));
  return { code, entry: await import(urlOf(ENTRY)) };
}

export default {
  /** @param {{ model: import("./notebook.js").Model, el: HTMLElement }} widget */
  async render({ model, el }) {
    // All the labs in a browser tab share one copy, and so one Plotly.
    const key = Symbol.for(`threshold-lab ${model.get("_code_version")}`);
    const shared = /** @type {Record<symbol, ReturnType<typeof unpack>>} */ (
      /** @type {unknown} */ (globalThis)
    );
    const { code, entry } = await (shared[key] ??= unpack(model.get("_code")));
    return entry.render(model, el, code);
  },
};

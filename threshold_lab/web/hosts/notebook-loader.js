// What anywidget runs. The rest of the code arrives packed in the widget, and a browser tab unpacks it once.

import { packedCode } from "./loader.js";

/** @type {ReturnType<typeof packedCode> | undefined} */
let unpacked;

/** @param {{ model: import("./notebook.js").Model, el: HTMLElement }} widget */
export async function render({ model, el }) {
  const code = await (unpacked ??= packedCode(model.get("_code")));
  return code.modules["hosts/notebook.js"].render(model, el, code);
}

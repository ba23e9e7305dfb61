// The one plain script in an offline page. It unpacks the modules, styles and data beside it, and starts them.

(async () => {
  /** @param {string} name */
  async function unpack(name) {
    const packed = await fetch(`data:;base64,${document.getElementById(`packed-${name}`)?.textContent}`);
    return new Response(packed.body?.pipeThrough(new DecompressionStream("gzip"))).text();
  }
  /** @param {string} tag @param {object} properties */
  const add = (tag, properties) =>
    document.head.append(Object.assign(document.createElement(tag), properties));

  if (!window.DecompressionStream) return;
  document.getElementById("unsupported")?.remove();
  const [code, content] = await Promise.all(
    ["code", "content"].map(async (name) => JSON.parse(await unpack(name))),
  );
  // Browsers load no module files from a disk, so each module becomes a URL.
  const imports = Object.entries(code.modules).map(([name, source]) => [
    name,
    `data:text/javascript;charset=utf-8,${encodeURIComponent(`${source}\n//# sourceURL=${name}`)}`,
  ]);
  add("style", { textContent: code.styles });
  add("script", { type: "importmap", textContent: JSON.stringify({ imports: Object.fromEntries(imports) }) });
  const [{ start }, { mount }] = await Promise.all(
    code.entries.map((/** @type {string} */ name) => import(name)),
  );
  await start(mount, content, async () => add("script", { textContent: await unpack("plotly") }));
})();

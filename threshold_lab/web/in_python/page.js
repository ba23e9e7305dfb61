// "In Python": each example's code beside what it really prints.

import { button, copyButton, download, el, markup } from "../core/dom.js";

/** @param {CodeExample} example @param {number} index @returns {HTMLElement} */
function section({ name, title, before, code, output, after }, index) {
  const file = `${name}.py`;
  /** @param {string} label @param {import("../core/dom.js").Child} content */
  const block = (label, content) =>
    el("pre.code", { tabindex: 0, role: "group", "aria-label": label }, content);
  const source = block(`Code of ${file}`, markup(code));
  return el(
    "section.code-example",
    { "data-example": name },
    el("h2", { tabindex: -1 }, el("span.muted", {}, `${index + 1} `), title),
    el("div.prose.example-lead", {}, markup(before)),
    el(
      "div.example-code",
      {},
      el(
        "div.row",
        {},
        el("code.muted", {}, file),
        copyButton("Copy", source),
        button("Download", () => download(file, source.textContent, "text/x-python")),
      ),
      source,
    ),
    el(
      "div.example-result",
      {},
      el("div.row.muted", {}, "It prints"),
      block(`Output of ${file}`, output),
      el("div.prose", {}, markup(after)),
    ),
  );
}

/** @param {HTMLElement} root @param {InPythonData} data @returns {MountedPage} */
export function mount(root, { examples }) {
  const sections = examples.map(section);
  const contents = examples.map(({ title }, index) =>
    button(`${index + 1} ${title}`, () => {
      sections[index].querySelector("h2")?.focus({ preventScroll: true });
      sections[index].scrollIntoView();
    }),
  );
  root.append(
    el(
      "div.page.python",
      {},
      el(
        "header.prose",
        {},
        el("h1", {}, "In Python"),
        el(
          "p.lead",
          {},
          "The metrics from scratch, then with scikit-learn. Each example is a whole program, and the output beside it comes from running it. To run them yourself: ",
          el("code", {}, "pip install scikit-learn"),
        ),
        el("nav.row", { "aria-label": "Examples" }, contents),
      ),
      sections,
    ),
  );
  return {};
}

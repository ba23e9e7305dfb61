// "In Python": the exercise notebooks, and each example's code beside what it really prints.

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
    el("h3", { tabindex: -1 }, el("span.muted", {}, `${index + 1} `), title),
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

/** @param {ExerciseNotebook[]} notebooks */
function exercises(notebooks) {
  /** @param {string} label @param {NotebookFile} file */
  const offer = (label, { name, content }) =>
    button(label, () => download(name, content, "application/x-ipynb+json"));
  return el(
    "section.exercises",
    {},
    el("h2", {}, "Exercises"),
    el(
      "p",
      {},
      "You write the functions, and a check tells you which mistake your code makes. Keep the notebooks in one folder, and open them in Jupyter on a computer where Threshold Lab is installed. The last cell saves a hand-in.",
    ),
    el(
      "ul",
      {},
      notebooks.map(({ title, summary, exercises }) =>
        el(
          "li",
          {},
          el("h3", {}, title),
          el("p", {}, summary),
          offer(`Download ${exercises.name}`, exercises),
        ),
      ),
    ),
    el(
      "details",
      {},
      el("summary", {}, "Solutions, for when you have tried"),
      el(
        "div.row",
        {},
        notebooks.map(({ title, solutions }) => offer(`${title}: solutions`, solutions)),
      ),
    ),
  );
}

/** @param {HTMLElement} root @param {InPythonData} data @returns {MountedPage} */
export function mount(root, { notebooks, examples }) {
  const sections = examples.map(section);
  const contents = examples.map(({ title }, index) =>
    button(`${index + 1} ${title}`, () => {
      sections[index].querySelector("h3")?.focus({ preventScroll: true });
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
          "Write the metrics yourself, or read worked examples: from scratch, then with scikit-learn.",
        ),
      ),
      exercises(notebooks),
      el(
        "section.prose",
        {},
        el("h2", {}, "Examples"),
        el(
          "p",
          {},
          "Each example is a whole program, and the output beside it comes from running it. To run them yourself: ",
          el("code", {}, "pip install scikit-learn"),
        ),
        el("nav.row", { "aria-label": "Examples" }, contents),
      ),
      sections,
    ),
  );
  return {};
}

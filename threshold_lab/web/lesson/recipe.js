// "Do it in Python": the lesson's own code at the learner's threshold, to copy or to take as a notebook.

import { button, copyButton, download, el, markup, openDialog } from "../core/dom.js";

/** @param {"code" | "markdown"} type @param {string} source @param {number} index */
const notebookCell = (type, source, index) => ({
  id: `cell-${index}`,
  cell_type: type,
  metadata: {},
  source: source.trimEnd(),
  ...(type === "code" && { execution_count: null, outputs: [] }),
});

/** The notebook carries its own data, so that it runs anywhere. @param {LessonData} lesson @param {RecipeFile | null} file @param {string[]} code */
function notebook({ title, credit }, file, code) {
  /** @type {["code" | "markdown", string][]} */
  const cells = [
    ["markdown", `# ${el("i", {}, title).innerHTML}\n\n${credit}\n\nNeeds scikit-learn and pandas.`],
  ];
  if (file) {
    const unpack = `Path(${JSON.stringify(file.name)}).write_bytes(gzip.decompress(base64.b64decode("${file.gzip}")));`;
    cells.push([
      "code",
      `# Unpack the lesson's data.\nimport base64\nimport gzip\nfrom pathlib import Path\n\n${unpack}`,
    ]);
  }
  for (const source of code) cells.push(["code", source]);
  return JSON.stringify({
    nbformat: 4,
    nbformat_minor: 5,
    metadata: { kernelspec: { name: "python3", display_name: "Python 3", language: "python" } },
    cells: cells.map(([type, source], index) => notebookCell(type, source, index)),
  });
}

/** @param {NonNullable<Recipe["file"]>} file */
export async function downloadData({ name, gzip }) {
  const packed = new Blob([Uint8Array.from(atob(gzip), (byte) => byte.charCodeAt(0))]);
  const content = await new Response(packed.stream().pipeThrough(new DecompressionStream("gzip"))).blob();
  download(name, content, "text/csv");
}

/** @param {LessonData} lesson @param {import("../lab/lab.js").Lab} lab @param {LessonDetails} details */
export function openRecipe(lesson, { state, node }, details) {
  const { model, file, variants } = /** @type {Recipe} */ (details.recipe);
  const [before, after] = variants[state.keyOf(state.settings)];
  const threshold = state.data.stops.labels[state.row];
  const parts = [
    el("span", {}, markup(model)),
    el("span", {}, markup(before), `threshold = ${threshold}\n`, markup(after)),
  ];
  const code = el("pre.code", { tabindex: 0 }, parts[0], "\n\n", parts[1]);
  openDialog(
    node,
    "Do it in Python",
    el(
      "p",
      {},
      `This is the code that scored the lab’s cases. It prints the figures that you see at threshold ${threshold}.`,
      file && ` Keep ${file.name} beside it; the notebook brings its own copy.`,
    ),
    el(
      "div.row",
      {},
      copyButton("Copy the code", code),
      button("Download notebook", () =>
        download(
          `${lesson.slug}.ipynb`,
          notebook(
            lesson,
            file,
            parts.map((part) => part.textContent),
          ),
          "application/x-ipynb+json",
        ),
      ),
      file && button(`Download ${file.name}`, () => downloadData(file)),
    ),
    code,
  );
}

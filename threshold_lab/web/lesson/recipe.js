// "Do it in Python": the lesson's own code at the learner's threshold, to copy or to take as a notebook.

import { button, copyButton, download, el, markup, openDialog } from "../core/dom.js";
import { scoresCsv } from "../lab/case-list.js";

/** @typedef {import("../lab/state.js").LabState} LabState */

/** Text that Markdown will show as it stands. @param {string} text */
const literal = (text) => text.replace(/[!-/:-@[-`{-~]/g, (sign) => `&#${sign.charCodeAt(0)};`);

/** Rendered text as Markdown: its links stay links, and nothing else is live. @param {Html} html */
const asMarkdown = (html) =>
  [...markup(html).childNodes]
    .map((node) =>
      node instanceof HTMLAnchorElement
        ? `[${literal(node.text)}](<${node.href}>)`
        : literal(node.textContent ?? ""),
    )
    .join("");

/** The notebook carries its own data, so that it runs anywhere.
 * @param {string} title @param {Html} credit @param {RecipeFile | null} file @param {string[]} code */
function notebook(title, credit, file, code) {
  const unpacking = file && [
    "# Unpack the lesson's data.\nimport base64\nimport gzip\nfrom pathlib import Path\n",
    `Path(${JSON.stringify(file.name)}).write_bytes(gzip.decompress(base64.b64decode("${file.gzip}")));`,
  ];
  const about = `# ${literal(title)}\n\n${asMarkdown(credit)}\n\nNeeds scikit-learn and pandas.`;
  const cells = [
    { cell_type: "markdown", source: about },
    ...[...(unpacking ? [unpacking.join("\n")] : []), ...code].map((source) => ({
      cell_type: "code",
      source: source.trimEnd(),
      execution_count: null,
      outputs: [],
    })),
  ];
  return JSON.stringify({
    nbformat: 4,
    nbformat_minor: 5,
    metadata: { kernelspec: { name: "python3", display_name: "Python 3", language: "python" } },
    cells: cells.map((cell, index) => ({ id: `cell-${index}`, metadata: {}, ...cell })),
  });
}

/** @param {BlobPart} content @param {CompressionStream | DecompressionStream} stream */
const through = (content, stream) => new Response(new Blob([content]).stream().pipeThrough(stream));

/** @param {RecipeFile} file */
async function downloadData({ name, gzip }) {
  const packed = Uint8Array.from(atob(gzip), (byte) => byte.charCodeAt(0));
  download(name, await through(packed, new DecompressionStream("gzip")).blob(), "text/csv");
}

/** The file that a variant's code reads.
 * @param {Recipe} recipe @param {RecipeVariant} variant @param {LabState} state @returns {Promise<RecipeFile | null>} */
async function fileOf({ files }, { reads, file }, state) {
  if (file !== null) return files[file];
  if (!reads) return null;
  const packed = new Uint8Array(await through(scoresCsv(state), new CompressionStream("gzip")).arrayBuffer());
  return { name: reads, gzip: btoa(Array.from(packed, (byte) => String.fromCharCode(byte)).join("")) };
}

/** The lab offers no download of cases too many to list, but the recipe may hold them all.
 * @param {import("../lab/lab.js").Lab} lab @param {LessonDetails} details */
export function offerAllScores({ state, actions }, { recipe }) {
  if (!recipe) return;
  const variant = () => recipe.variants[state.keyOf(state.settings)];
  const offer = button("Download scores", () => downloadData(recipe.files[Number(variant().file)]), "quiet");
  state.follow("variant", () => {
    if (state.variant.complete || variant().model !== null || variant().file === null) offer.remove();
    else actions.prepend(offer);
  });
}

/** The code that sets the threshold, or each case's where every group has its own.
 * @param {RecipeVariant} variant @param {LabState} state */
function settingThreshold({ groups }, state) {
  const { labels } = state.data.stops;
  if (!groups || !state.rows) return `threshold = ${labels[state.row]}\n`;
  const each = Object.entries(groups.keys).map(([name, key]) => `${key}: ${labels[state.rowOf(name)]}`);
  return `by_group = {${each.join(", ")}}\nthreshold = [by_group[str(group)] for group in ${groups.column}]\n`;
}

/** @param {LessonData} lesson @param {import("../lab/lab.js").Lab} lab @param {LessonDetails} details */
export async function openRecipe(lesson, { state, node }, details) {
  const recipe = /** @type {Recipe} */ (details.recipe);
  const variant = recipe.variants[state.keyOf(state.settings)];
  const threshold = state.data.stops.labels[state.row];
  const credit = state.data.stories[state.variant.story].credit ?? lesson.credit;
  const file = await fileOf(recipe, variant, state);

  const [before, after] = [variant.before, variant.after].map((at) => markup(recipe.code[at]));
  const model = variant.model === null ? null : el("span", {}, markup(recipe.code[variant.model]));
  const measuring = el("span", {}, before, settingThreshold(variant, state), after);
  const code = el("pre.code", { tabindex: 0 }, model && [model, "\n\n"], measuring);
  const cells = [...(model ? [model.textContent] : []), measuring.textContent];
  const about = [
    model ? "This is the code that scored the lab’s cases." : "This code reads the cases that are on show.",
    `It prints the lab’s figures at ${state.rows ? "each group’s threshold" : `threshold ${threshold}`}.`,
    file && `Keep ${file.name} beside it; the notebook brings its own copy.`,
  ];
  const saveNotebook = () =>
    download(`${lesson.slug}.ipynb`, notebook(lesson.title, credit, file, cells), "application/x-ipynb+json");
  openDialog(
    node,
    "Do it in Python",
    el("p", {}, about.filter(Boolean).join(" ")),
    el(
      "div.row",
      {},
      copyButton("Copy the code", code),
      button("Download notebook", saveNotebook),
      file && button(`Download ${file.name}`, () => downloadData(file)),
    ),
    code,
  );
}

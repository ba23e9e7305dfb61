// Type four counts, and see every metric worked out from them.

import { button, el, setText } from "../core/dom.js";
import { count } from "../core/format.js";
import { latest } from "../core/request.js";
import { CELLS, live } from "../lab/figures.js";
import { matrix } from "../lab/matrix.js";
import { readNumber } from "../tasks/read-number.js";
import { metricCards } from "./metric-cards.js";

/** @param {SandboxData} data @param {Host} host @returns {HTMLElement} */
export function typedCounts(data, host) {
  const node = el("div.typed-counts");
  const ask = latest(host, "sandbox_counts", node);
  const query = host.address.read();
  const [counts] = Object.values(data.examples).map((opening) => ({ ...opening }));
  for (const cell of CELLS) {
    if (/^\d+$/.test(query[cell]) && Number(query[cell]) <= data.largestCount)
      counts[cell] = Number(query[cell]);
  }
  /** @type {((figures: Figures) => void) | undefined} */
  let show;

  async function refresh() {
    const worked = await ask({ ...counts });
    show ??= draw(node, data, worked, (changes) => {
      Object.assign(counts, changes);
      host.address.write(Object.fromEntries(CELLS.map((cell) => [cell, String(counts[cell])])));
      refresh();
    });
    show(worked.figures);
  }
  refresh();
  return node;
}

/**
 * Fills `node` with the boxes and cards, and returns what writes figures into them.
 * @param {HTMLElement} node @param {SandboxData} data @param {Worked} worked
 * @param {(changes: Partial<TypedCounts>) => void} onChange
 */
function draw(node, { cards: keys, largestCount, examples }, worked, onChange) {
  const { glossary } = worked;
  const grid = matrix(glossary, { published: true });
  const advice = el("p.notice", { role: "status" });

  const boxes = CELLS.map((cell) => {
    /** @type {HTMLInputElement} */
    const input = el("input", {
      "aria-label": `${glossary.cells[cell]} (${glossary.words[cell]})`,
      inputmode: "numeric",
      autocomplete: "off",
      value: worked.figures[cell],
      oninput: read,
    });
    const figure = /** @type {HTMLElement} */ (grid.querySelector(`[data-metric=${cell}]`));
    figure.hidden = true;
    figure.after(input);
    return { cell, input };
  });

  /** The count in a box, or what is wrong with it. @param {string} typed */
  function countIn(typed) {
    if (!typed.trim()) return "Type a count, or 0 if there are none.";
    const reading = readNumber(typed, "count");
    if ("advice" in reading) return "A count is a whole number, 0 or more, such as 42 or 1,250.";
    return reading.value > largestCount ? `A count can be up to ${count(largestCount)}.` : reading.value;
  }

  function read() {
    const readings = boxes.map((box) => ({ ...box, found: countIn(box.input.value) }));
    for (const { input, found } of readings) {
      input.ariaInvalid = String(typeof found === "string");
      input.style.setProperty("--length", String(input.value.length));
    }
    const faulty = readings.find(({ found }) => typeof found === "string");
    setText(
      advice,
      faulty
        ? `Look at “${glossary.words[faulty.cell]}”. ${faulty.found} The metrics still use its last good value.`
        : "",
    );
    const good = readings.filter(({ found }) => typeof found === "number");
    onChange(Object.fromEntries(good.map(({ cell, found }) => [cell, Math.abs(Number(found))])));
  }

  const presets = Object.entries(examples).map(([name, counts]) =>
    button(name, () => {
      for (const { cell, input } of boxes) input.value = String(counts[cell]);
      read();
    }),
  );
  node.append(
    el(
      "div.sandbox-side",
      {},
      el("p", {}, "Type any four counts. Point at a metric to see which cells it uses."),
      grid,
      el(
        "p.muted",
        {},
        "In all: ",
        live("b", "n", true),
        ". Share that is positive: ",
        live("b", "prevalence", true),
        ". Accuracy of always guessing the more common class: ",
        live("b", "majority_accuracy", true),
        ".",
      ),
      el(
        "div.row.presets",
        { role: "group", "aria-label": "Examples" },
        el("span.muted", {}, "Try"),
        presets,
      ),
      advice,
    ),
  );
  boxes.forEach(({ input }) => input.style.setProperty("--length", String(input.value.length)));
  return metricCards(node, keys, glossary);
}

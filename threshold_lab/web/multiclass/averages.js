// The three averages of one metric, each as a fraction and as bars: as tall as the class's figure, as wide as its weight.

import { el } from "../core/dom.js";
import { percent } from "../core/format.js";

/** @type {Record<string, { name: string, says: string }>} */
export const AVERAGES = {
  macro: { name: "Macro", says: "Each class has the same weight." },
  weighted: { name: "Weighted", says: "Larger classes have more weight." },
  micro: { name: "Micro", says: "Add the counts, then divide." },
};

/** Such as "Macro recall". @param {string} how @param {string} key @param {Board} board */
export function averageName(how, key, { glossary }) {
  const { name } = glossary.metrics[key];
  return `${AVERAGES[how].name} ${key === "f1" ? name : name.toLowerCase()}`;
}

/** @param {string} how @param {number} size the number of classes */
export function averageCard(how, size) {
  const [value, top, bottom] = [el("b.card-value"), el("span"), el("span")];
  const bars = Array.from({ length: size }, () => el("span", {}, el("i"), el("small")));
  const level = el("b.level");
  const name = el("span.card-name");
  const node = el(
    "div.average",
    { "data-part": how },
    el("div.card-head", {}, name, value),
    el("div.class-bars", { "aria-hidden": "true" }, bars, level),
    el("div.working", {}, top, el("span.sr-only", {}, " divided by "), bottom),
    el("p.card-question", {}, AVERAGES[how].says),
  );

  /** @param {Board} board @param {string} key @param {number} chosen */
  function show(board, key, chosen) {
    const working = board.workings[key][how];
    const average = board.overall[`${how}_${key}`];
    name.textContent = averageName(how, key, board);
    value.textContent = percent(average);
    [top.textContent, bottom.textContent] = [working.top, working.bottom];
    level.hidden = average === null;
    level.style.bottom = `${100 * (average ?? 0)}%`;
    const weightBefore = (/** @type {number} */ end) =>
      working.weights.slice(0, end).reduce((sum, each) => sum + each, 0);
    bars.forEach((bar, at) => {
      const middle = (weightBefore(at) + working.weights[at] / 2) / (weightBefore(bars.length) || 1);
      bar.style.setProperty("--middle", String(middle));
      bar.style.flexGrow = String(working.weights[at]);
      bar.title = `${board.classes[at]}: ${percent(board.each[at][key])}`;
      bar.lastChild.textContent = `${board.classes[at]}\n${percent(board.each[at][key], 0)}`;
      bar.style.setProperty("--share", String(board.each[at][key] ?? 0));
      bar.classList.toggle("narrow", working.weights[at] < 0.4 * Math.max(...working.weights));
      bar.classList.toggle("chosen", at === chosen);
      bar.firstChild.style.scale = `1 ${board.each[at][key] ?? 0}`;
    });
  }
  return { node, show };
}

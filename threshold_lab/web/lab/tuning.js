// Accuracy along one of the model's settings, such as k.

import { chart, chartText, place } from "../core/chart.js";
import { el, setText } from "../core/dom.js";
import { percent } from "../core/format.js";
import { draggable } from "./drag.js";
import { legendEntry } from "./strips.js";

const DASHES = ["solid", "dash", "dot"];
const HUES = ["rival-1", "rival-2", "ink"];

/** @param {import("./state.js").LabState} state @param {Host} host @returns {HTMLElement} */
export function tuningChart(state, host) {
  const { control: name, lines } = /** @type {Tuning} */ (state.data.tuning);
  const { label, options } = /** @type {LabControl} */ (
    state.data.controls.find((control) => control.name === name)
  );
  const floor = Math.floor(10 * Math.min(...lines.flatMap((line) => line.accuracy)) - 0.1) / 10;
  const threshold = state.data.stops.labels[state.data.row];
  const { node, overlay } = chart(
    host,
    `Accuracy at threshold ${threshold}, for each ${label}`,
    (palette, em) => {
      const [last, every] = [options.length - 1, Math.ceil((3 * em * options.length) / node.clientWidth)];
      const labelled = [...options.keys()].filter(
        (index) => index === last || (index % every === 0 && index + every <= last),
      );
      return {
        traces: lines.map(({ accuracy }, index) => ({
          y: accuracy,
          mode: "lines",
          line: { color: palette(HUES[index]), width: em / 5.5, dash: DASHES[index] },
        })),
        xaxis: {
          range: [0, options.length - 1],
          tickvals: labelled,
          ticktext: labelled.map((index) =>
            chartText(`${index ? "" : `${label} = `}${options[index].label}`),
          ),
          tickangle: 0,
          // Below, it would pass for the axis of the threshold slider.
          side: "top",
          ticklabelstandoff: Math.round(0.8 * em),
          showgrid: false,
        },
        yaxis: {
          range: [floor, 1],
          tickformat: ".0%",
          ticklabelstandoff: Math.round(0.6 * em),
          ...(node.clientHeight < 7 * em ? { tickvals: [floor, 1] } : { dtick: 0.1 }),
        },
      };
    },
  );
  const marks = lines.map((_, index) => el("i.mark.small", { style: `color: var(--${HUES[index]})` }));
  overlay.append(...marks);
  draggable(
    node,
    overlay,
    (x) => {
      const option = options[Math.round(Math.max(0, Math.min(1, x)) * (options.length - 1))];
      if (name in state.inForce(state.settings)) state.set({ settings: { [name]: option.value } });
    },
    () => state.settle(),
  );
  const readings = lines.map(() => el("b"));
  state.follow("variant", () => {
    const index = options.findIndex(({ value }) => value === state.inForce(state.settings)[name]);
    lines.forEach(({ accuracy }, line) => {
      const across = index < 0 ? null : index / (options.length - 1);
      place(marks[line], across, (accuracy[index] - floor) / (1 - floor));
      setText(readings[line], index < 0 ? "" : ` ${percent(accuracy[index])}`);
    });
  });
  const legend = lines.map((line, index) =>
    el("span", {}, legendEntry(line.label, HUES[index], DASHES[index]), readings[index]),
  );
  return el(
    "div.tuning",
    {},
    el("p.scene-key", {}, el("b", {}, `Accuracy at ${threshold}, by ${label}:`), legend),
    node,
  );
}

// A still Plotly chart with an overlay the size of its plot area. Marks move on the overlay, by CSS alone.

import { el } from "./dom.js";
import { colour, em, keepPainted } from "./paint.js";

/** @typedef {{ traces: object[], xaxis?: object, yaxis?: object, layout?: object }} Drawing */
/** @typedef {(name: string) => string} Palette */

/** Plotly reads tags in any text that it is given. @param {string} text */
export const chartText = (text) => el("i", {}, text).innerHTML;

export const SHARE_AXIS = { range: [0, 1], tickvals: [0, 0.5, 1], tickformat: ".0%" };

/**
 * @param {Host} host
 * @param {string} label what the chart shows, for a screen reader
 * @param {(palette: Palette, em: number) => Drawing} draw
 */
export function chart(host, label, draw) {
  const plot = el("div.chart-plot", { "aria-hidden": "true" });
  const overlay = el("div.chart-overlay");
  const node = el("div.chart", { role: "img", "aria-label": label }, plot, overlay);

  let waiting = false;
  async function paint() {
    if (waiting) return;
    waiting = true;
    const Plotly = await host.plotly();
    waiting = false;
    if (!node.clientWidth) return;
    // Read from styles, which a panel's growing does not distort.
    const outer = getComputedStyle(plot);
    const [t, r, b, l] = ["top", "right", "bottom", "left"].map((side) =>
      parseFloat(getComputedStyle(overlay).getPropertyValue(side)),
    );
    /** @type {Palette} */
    const palette = (name) => colour(node, name);
    const size = em(node);
    const { traces, xaxis, yaxis, layout } = draw(palette, size);
    const axis = {
      gridcolor: palette("line"),
      zeroline: false,
      fixedrange: true,
      automargin: false,
      ticklabelstandoff: 4,
      ticklabeloverflow: "allow",
      // Labels inside the plot would otherwise be coloured for a white page.
      tickfont: { color: palette("muted") },
    };
    await Plotly.react(
      plot,
      traces,
      {
        width: parseFloat(outer.width),
        height: parseFloat(outer.height),
        margin: { l, r, t, b, autoexpand: false },
        font: { family: getComputedStyle(node).fontFamily, size: 0.88 * size, color: palette("muted") },
        paper_bgcolor: "rgba(0,0,0,0)",
        plot_bgcolor: "rgba(0,0,0,0)",
        showlegend: false,
        dragmode: false,
        xaxis: { ...axis, ...xaxis },
        yaxis: {
          ...axis,
          ticklabelposition: l < 2 * size ? "inside" : "outside",
          ...yaxis,
        },
        ...layout,
      },
      { staticPlot: true },
    );
    node.dataset.drawn = "";
  }

  return { node, overlay, redraw: keepPainted(node, paint) };
}

/** @param {string} text @param {number} size */
export const axisTitle = (text, size) => ({
  title: { text, standoff: 0.3 * size, font: { size: 0.93 * size } },
});

/** Put a mark at shares of its overlay's width and height; hide it where either is undefined.
 * @param {HTMLElement} mark @param {number | null} x @param {number | null} y */
export function place(mark, x, y) {
  mark.style.visibility = x === null || y === null ? "hidden" : "";
  if (x !== null && y !== null) mark.style.transform = `translate(${100 * x}cqw, ${100 * (1 - y)}cqh)`;
}

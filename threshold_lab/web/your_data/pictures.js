// The charts as one image file, on white whatever the theme, for a report or a slide.

import { chartText, loadPlotly } from "../core/chart.js";
import { download, el } from "../core/dom.js";
import { colour } from "../core/paint.js";

/** @typedef {{ title: string, draw: Parameters<typeof import("../core/chart.js").chart>[2], mark?: (number | null)[] }} Picture */

const [SIDE, EM, SHARPNESS] = [460, 16, 2];

/**
 * @param {Host} host @param {HTMLElement} near any element of the view
 * @param {Picture[]} pictures
 * @param {{ label: string, hue: string }[]} key the lines' names
 */
export async function downloadPictures(host, near, pictures, key) {
  const Plotly = await loadPlotly(host);
  const light = el("div.tl", { style: "color-scheme: light" });
  near.append(light);
  const palette = (/** @type {string} */ name) => colour(light, name);
  const canvas = el("canvas", {
    width: SHARPNESS * SIDE * pictures.length,
    height: SHARPNESS * (SIDE + 1.5 * EM * (key.length + 0.5)),
  });
  const context = canvas.getContext("2d");
  context.scale(SHARPNESS, SHARPNESS);
  context.fillStyle = palette("paper");
  context.fillRect(0, 0, canvas.width, canvas.height);

  for (const [at, { title, draw, mark }] of pictures.entries()) {
    const { traces, xaxis, yaxis, layout } = draw(palette, EM);
    const marker = { size: EM, color: palette("paper"), line: { color: palette("ink"), width: 3 } };
    const axis = { gridcolor: palette("line"), zeroline: false };
    const figure = {
      data: [
        ...traces,
        ...(mark ? [{ x: [mark[0]], y: [mark[1]], mode: "markers", marker, cliponaxis: false }] : []),
      ],
      layout: {
        ...layout,
        title: { text: chartText(title), font: { size: EM } },
        margin: { l: 70, r: 25, t: 45, b: 55 },
        font: { family: "sans-serif", color: palette("ink") },
        showlegend: false,
        xaxis: { ...axis, ...xaxis },
        yaxis: { ...axis, ...yaxis },
      },
    };
    const image = el("img", {
      src: await Plotly.toImage(figure, { format: "svg", width: SIDE, height: SIDE }),
    });
    await image.decode();
    context.drawImage(image, at * SIDE, 0, SIDE, SIDE);
  }
  context.font = `${0.9 * EM}px sans-serif`;
  key.forEach(({ label, hue }, at) => {
    context.fillStyle = palette(hue);
    context.fillText(`— ${label}`, 70, SIDE + 1.5 * EM * (at + 0.7));
  });
  light.remove();
  canvas.toBlob((/** @type {Blob} */ image) => download("charts.png", image, "image/png"));
}

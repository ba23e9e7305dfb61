// The charts as one image file, on white whatever the theme, for a report or a slide.

import { chartText } from "../core/chart.js";
import { download, el } from "../core/dom.js";
import { decimal } from "../core/format.js";
import { colour } from "../core/paint.js";
import { calibrationDrawing } from "../lab/calibration.js";
import { curveDrawing, rivals } from "../lab/curve-drawing.js";
import { groupStyle } from "../lab/groups.js";

/** @typedef {{ title: string, draw: Parameters<typeof import("../core/chart.js").chart>[2], mark?: (number | null)[] | false }} Picture */

const [SIDE, EM, SHARPNESS] = [460, 16, 2];

/** The charts on show, and a key to their lines.
 * @param {import("../lab/state.js").LabState} state @param {string} model @param {string} setting */
function picturesOf(state, model, setting) {
  const { figures, glossary, groups, variant } = state;
  const { fpr, recall, precision } = figures;
  const whole = !groups.length;
  /** @type {Picture[]} */
  const pictures = [
    { title: "ROC curve", draw: curveDrawing(state, "roc"), mark: whole && [fpr, recall] },
    { title: "PR curve", draw: curveDrawing(state, "pr"), mark: whole && [recall, precision] },
  ];
  if (variant.calibration)
    pictures.push({
      title: whole ? "Calibration" : "Calibration, all groups together",
      draw: calibrationDrawing(state),
    });
  /** @param {string} name @param {Tables} tables @param {string} hue */
  const line = (name, { summary }, hue) => ({
    label: `— ${name}: AUC ${decimal(summary.roc_auc)}, AP ${decimal(summary.average_precision)}`,
    hue,
  });
  const ring = whole ? ` The ring is the threshold ${state.data.stops.labels[state.row]}.` : "";
  const key = [
    { label: `${model} on ${setting}. Positive: ${glossary.words.positive}.${ring}`, hue: "ink" },
    ...(whole ? [line(model, variant, "ink")] : []),
    ...rivals(state).map((rival) => line(rival.label, rival.variant, rival.hue)),
    ...groups.map((group, at) => line(group.name, group, groupStyle(at).hue)),
  ];
  return { pictures, key };
}

/**
 * @param {Host} host @param {HTMLElement} near any element of the page
 * @param {import("../lab/state.js").LabState} state @param {string} model @param {string} setting
 */
export async function downloadPictures(host, near, state, model, setting) {
  const Plotly = await host.plotly();
  const { pictures, key } = picturesOf(state, model, setting);
  const light = el("div.tl", { "data-theme": "light" });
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
    context.fillText(label, 70, SIDE + 1.5 * EM * (at + 0.7), SIDE * pictures.length - 90);
  });
  light.remove();
  canvas.toBlob((/** @type {Blob} */ image) => download("charts.png", image, "image/png"));
}

// A file with scores: the lab, the finder above it, and calibration and more figures below.

import { writeQuery } from "../core/address.js";
import { button, el, setChildren } from "../core/dom.js";
import { decimal } from "../core/format.js";
import { annotate, card, spotlight } from "../lab/cards.js";
import { curveDrawing, rivals } from "../lab/curves.js";
import { fill } from "../lab/figures.js";
import { mountLab } from "../lab/lab.js";
import { calibration, calibrationDrawing } from "./calibration.js";
import { finder } from "./finder.js";
import { downloadPictures } from "./pictures.js";

/**
 * `edition` changes when the lab has a new stop; `row` and `model` say where it should stand.
 * @typedef {object} Scores
 * @property {LabData} lab
 * @property {number} edition
 * @property {number} row
 * @property {number} model
 * @property {string[]} models
 * @property {(import("./calibration.js").Calibration | null)[]} calibrations
 * @property {{ text: string, refused: boolean }} [reply]
 */

const MORE_FIGURES = ["specificity", "fpr", "mcc"];

/** @param {Scores} data @param {Host} host */
function labWithExtras(data, host) {
  const { glossary } = data.lab;
  const lab = mountLab({ ...data.lab, row: data.row }, host, "Below: more figures, and calibration ↓");
  const { state } = lab;
  const model = () => Number(state.settings.model ?? 0);
  const cards = MORE_FIGURES.map((key) => card(key, glossary, true));
  const [more, plot] = [el("div.cards", {}, cards), el("div.calibration")];
  const node = el(
    "div.own-lab",
    { style: `--legend-lines: ${Math.max(0, data.models.length - 2)}` },
    lab.node,
    el(
      "div.own-extras",
      {},
      el("section", {}, el("h2.panel-title", {}, "More figures at this threshold"), more),
      el("section", {}, el("h2.panel-title", {}, "Calibration: do the chances come true?"), plot),
    ),
  );
  cards.forEach((each) => spotlight(each, node, glossary));
  state.follow("move", () => {
    fill(more, state.figures, glossary);
    cards.forEach((each) => annotate(each, state.figures, glossary, data.lab.extras));
  });
  state.follow("view", () => setChildren(plot, calibration(data.calibrations[model()], host)));

  function savePictures() {
    const { fpr, recall, precision, roc_auc: auc, average_precision: ap } = state.figures;
    const bins = data.calibrations[model()];
    const pictures = [
      { title: `ROC curve, AUC ${decimal(auc)}`, draw: curveDrawing(state, "roc"), mark: [fpr, recall] },
      { title: `PR curve, AP ${decimal(ap)}`, draw: curveDrawing(state, "pr"), mark: [recall, precision] },
      ...(bins ? [{ title: "Calibration", draw: calibrationDrawing(bins) }] : []),
    ];
    const own = `${data.models[model()]} (positive: ${glossary.words.positive}; the ring is the threshold ${data.lab.stops.labels[state.row]})`;
    downloadPictures(host, node, pictures, [{ label: own, hue: "ink" }, ...rivals(state)]);
  }
  lab.actions.append(button("Charts (PNG)", savePictures, "quiet"));
  return { ...lab, node, model };
}

/** @param {Scores} first @param {Host} host @param {(message: object) => void} send */
export function mountScores(first, host, send) {
  let [edition, told] = [first.edition, ""];
  let lab = labWithExtras(first, host);
  const place = () => ({ threshold: lab.state.data.stops.labels[lab.state.row], model: lab.model() });
  const tools = finder((request) => send({ ...place(), ...request }));
  const node = el("div.own-scores", {}, !host.offline && tools.node, lab.node);

  function listen() {
    lab.state.follow("move", () => tools.showThreshold(place().threshold));
    lab.state.on("settle", () => {
      if (told === JSON.stringify(place())) return;
      told = JSON.stringify(place());
      tools.say({ text: "", refused: false });
      send(place());
    });
  }

  /** @param {Scores} data */
  function update(data) {
    if (data.edition !== edition) {
      const old = lab;
      [edition, lab] = [data.edition, labWithExtras(data, host)];
      old.destroy();
      old.node.replaceWith(lab.node);
      listen();
    }
    lab.state.set({ row: data.row, settings: { model: String(data.model) } });
    told = JSON.stringify(place());
    if (data.reply) tools.say(data.reply);
    if (!host.offline) writeQuery({ model: null, ...lab.state.query() });
  }

  listen();
  update(first);
  if (host.offline) lab.restoreFromAddress();
  return { node, update, destroy: () => lab.destroy() };
}

// Questions to put to a threshold before trusting it: other models, other cases, groups and calibration.

import { el, setChildren } from "../core/dom.js";
import { written } from "../core/format.js";
import { keepingFocus, labelled, panel, picker, textBox } from "./fields.js";
import { form, refusalLine, submit } from "./finder.js";

/** @typedef {import("./scores.js").Scores} Scores */
/** @typedef {import("./finder.js").Ask} Ask */
/** @typedef {import("../core/dom.js").Child} Child */

/** A column for each of a few sets of figures, or a row for each of more.
 * @param {{ name: string, figures: Figures }[]} sets @param {string[]} keys @param {Glossary} glossary */
function sideBySide(sets, keys, glossary, corner = "") {
  /** @type {Record<string, string>} */
  const names = { threshold: "Threshold", cost: "Cost", roc_auc: "AUC" };
  const grid = [
    [corner, ...keys.map((key) => names[key] ?? glossary.metrics[key].name)],
    ...sets.map(({ name, figures }) => [name, ...keys.map((key) => written(key, figures[key], glossary))]),
  ];
  const [heads, ...rows] = sets.length > 2 ? grid : grid[0].map((_, at) => grid.map((row) => row[at]));
  const line = (/** @type {string[]} */ [first, ...rest], /** @type {string} */ tag) =>
    el(
      "tr",
      {},
      el(first ? "th" : "td", {}, first),
      rest.map((text) => el(tag, {}, text)),
    );
  const body = rows.map((row) => line(row, "td"));
  return el(
    "div.side-by-side",
    { tabindex: 0 },
    el("table.table", {}, el("thead", {}, line(heads, "th")), el("tbody", {}, body)),
  );
}

/** Python's totals are for one threshold, so models are compared group by group once any has several.
 * @param {Scores} scores */
export function modelTable({ everyModel, lab: { state } }) {
  const models = everyModel();
  const keys = ["threshold", "recall", "precision", "cost", "roc_auc"].filter((key) => key in state.figures);
  const groups = models.find((model) => model.groups.length)?.groups;
  if (!groups) return sideBySide(models, keys, state.glossary);
  const tables = groups.map((group) => {
    const sets = models.map(({ name, figures }) => ({
      name,
      figures: Object.fromEntries(keys.map((key) => [key, figures[`${group}.${key}`]])),
    }));
    return sideBySide(sets, keys, state.glossary, group);
  });
  return el("div.by-group", {}, tables);
}

/** Each group's full name and threshold, while the groups are on show. @param {Scores} scores */
export function groupTable({ lab: { state } }) {
  const keys = ["threshold", "recall", "precision", "fpr", "roc_auc"];
  const sets = state.groups.map(({ name }) => ({
    name,
    figures: Object.fromEntries(keys.map((key) => [key, state.figures[`${name}.${key}`]])),
  }));
  return sets.length > 0 && sideBySide(sets, keys, state.glossary);
}

/** This threshold on the split where it was chosen, and on the one reported. @param {Scores} scores @param {DecisionSettings} settings */
export function splitTable({ model, lab: { state } }, settings) {
  const columns = model().chosen_on;
  if (!columns || state.rows) return null;
  const there = Object.fromEntries(Object.entries(columns).map(([key, column]) => [key, column[state.row]]));
  const sets = [
    { name: String(settings.choose_on), figures: there },
    { name: String(settings.report_on), figures: state.figures },
  ];
  return sideBySide(sets, ["recall", "precision", "f1"], state.glossary);
}

export function comparisonPanel() {
  const { node, body } = panel("Is one model better?");
  const about = el("p.muted");
  return {
    node,
    /** @param {Scores} scores @param {Child} choice of the rival columns */
    show(scores, choice) {
      const { comparisons } = scores.found;
      const table = el("div");
      node.hidden = !comparisons.length && !choice;
      setChildren(
        body,
        comparisons.map((sentence) => el("p", {}, sentence)),
        comparisons.length > 0 && [table, about],
        choice,
      );
      return () => {
        if (comparisons.length) setChildren(table, modelTable(scores));
        const totals = table.querySelector(".by-group") ? " “Figures (CSV)” adds the groups up." : "";
        about.textContent = `Each model keeps a threshold of its own.${choice ? totals : ""}`;
      };
    },
  };
}

/** @param {Ask} ask */
export function splitPanel(ask) {
  const { node, body } = panel("Does it hold on new cases?");
  const [refused, table] = [refusalLine(), el("div")];
  const about = "With a column that tells validation from test cases, choose on one and report on the other.";
  return {
    node,
    /** @param {Scores | null} scores @param {Findings} findings @param {Child} choice of the column */
    show(scores, { splits, settings }, choice) {
      /** @param {string} label @param {"choose_on" | "report_on"} key */
      const side = (label, key) =>
        picker(label, splits, settings[key], (name) => ask({ [key]: name }, refused));
      node.hidden = !choice;
      table.replaceChildren();
      keepingFocus(body, () =>
        setChildren(
          body,
          choice,
          splits.length
            ? el("div.pair", {}, !!scores && side("Choose on", "choose_on"), side("Report on", "report_on"))
            : el("p.muted", {}, about),
          refused,
          table,
        ),
      );
      return () => scores && setChildren(table, splitTable(scores, settings));
    },
  };
}

export const groupPanel = () => {
  const choice = el("div");
  const about = "Each group gets its own figures. Where intervals are wide, a gap may be chance.";
  return { ...panel("Does it treat groups alike?", choice, el("p.muted", {}, about)), choice };
};

/** @param {Ask} ask */
export function calibrationPanel(ask) {
  const [about, refused] = [el("p"), refusalLine()];
  // It is ticked by Python's answer, which may be a refusal.
  const probabilities = el("input", {
    type: "checkbox",
    onchange() {
      ask({ probabilities: probabilities.checked }, refused);
      probabilities.checked = !probabilities.checked;
    },
  });
  const tick = el("label.tick", {}, probabilities, "These scores are meant as probabilities");
  return {
    node: panel("Do the probabilities come true?", about, tick, refused).node,
    /** @param {Scores} scores */
    show:
      ({ lab }) =>
      () => {
        probabilities.checked = !!lab.state.variant.calibration;
        about.textContent = probabilities.checked
          ? "Each dot of the calibration plot is a set of cases with similar scores. On the dashed line, “70%” comes true 70 times in 100. Below it the model overstates the chance; above it, it understates."
          : "These scores do not seem to be probabilities, so there is nothing to check.";
      },
  };
}

/** @type {Record<string, string>} */
const WORDS = {
  cases: "The cases are",
  currency: "Currency sign",
  positive: "A positive is",
  negative: "A negative is",
  flagged: "Flagged means",
  cleared: "Cleared means",
};

/** @param {Ask} ask */
export function wordsPanel(ask) {
  const refused = refusalLine();
  const keys = /** @type {(Exclude<keyof OwnWords, "metric_names">)[]} */ (Object.keys(WORDS));
  const boxes = keys.map((key) => textBox(key, { maxlength: key === "currency" ? "4" : "24" }));
  /** Words that have no box here, given to `show`, are kept. @type {OwnWords | undefined} */
  let given;
  const typed = () => Object.fromEntries(boxes.map(({ name, value }) => [name, value]));
  const use = () => ask({ words: { ...given, ...typed() } }, refused);
  const fields = keys.map((key, at) => labelled(WORDS[key], boxes[at]));
  const { node } = panel(
    "Use your own words",
    form(use, el("div.pair", {}, fields), submit("Use them")),
    refused,
  );
  return {
    node,
    /** @param {Glossary} glossary @param {DecisionSettings} settings */
    show(glossary, settings) {
      given = settings.words;
      keys.forEach((key, at) => {
        // A word that Python has moved, as when the classes change places, replaces what was typed.
        const word = settings.words?.[key] ?? "";
        if (word !== boxes[at].defaultValue) boxes[at].value = word;
        Object.assign(boxes[at], {
          placeholder: glossary.words[key],
          defaultValue: word,
        });
      });
    },
  };
}

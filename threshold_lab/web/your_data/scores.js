// The lab for a user's scores. Each model keeps a threshold of its own.

import { button, el, setText } from "../core/dom.js";
import { live } from "../lab/figures.js";
import { mountLab } from "../lab/lab.js";
import { LabTables } from "../lab/tables.js";
import { downloadPictures } from "./pictures.js";

// The cards past these are summed up in one line.
const FULL_CARDS = 4;

/** @param {Record<string, number>} byName @param {(value: number) => number} change */
const mapped = (byName, change) =>
  Object.fromEntries(Object.entries(byName).map(([name, value]) => [name, change(value)]));

/** @typedef {ReturnType<typeof mountScores>} Scores */

/**
 * @param {ScoreFindings} found @param {DecisionSettings} opening @param {string} scene @param {Host} host
 * @param {() => void} onOtherAxis called when the user turns to a model that needs another of the labs
 */
export function mountScores(found, opening, scene, host, onOtherAxis) {
  const { models } = found;
  const labs = [found.lab, ...found.other_labs];
  const tables = labs.map((data) => new LabTables(data));
  /** Each model's stops, as the file writes its scores. */
  const stops = models.map(({ axis }) => labs[axis].stops.thresholds.map((it) => labs[axis].stops.sign * it));
  let shown = Math.max(
    0,
    models.findIndex(({ name }) => name === opening.model),
  );
  const { axis } = models[shown];
  const { metrics } = found.lab.stories[0].glossary;
  const quiet = found.lab.cards.slice(FULL_CARDS);
  const more = quiet.flatMap((key, at) => [`${at ? " · " : ""}${metrics[key].name} `, live("b", key)]);
  const lab = mountLab(labs[axis], host, {
    address: host.address,
    scoresFile: `scores${found.file_suffix}.csv`,
    credit: el("span.more-figures", {}, more),
  });
  const { state } = lab;
  const current = () => Number(state.settings.model ?? 0);
  const settingsOf = (/** @type {number} */ at) => ({ ...state.settings, model: String(at) });

  /** Where each model stands. @type {Omit<Place, "settings">[]} */
  const given = models.map(({ name }, at) => {
    const each = opening.group_thresholds?.[name];
    const rowOf = (/** @type {number} */ threshold) => Math.max(0, stops[at].indexOf(threshold));
    return { row: rowOf(opening.thresholds?.[name] ?? NaN), rows: each ? mapped(each, rowOf) : null };
  });
  let places = [...given];
  const place = { ...places[shown], settings: settingsOf(shown) };
  lab.arrange({ place, scene, controls: ["scenes", "model", "thresholds"] });
  lab.focus({ quiet });
  state.on("move", () => {
    if (models[shown].axis !== axis) return;
    if (current() === shown) places[shown] = { row: state.row, rows: state.rows };
    else if (models[(shown = current())].axis === axis) state.set(places[shown]);
    else queueMicrotask(onOtherAxis);
  });
  // Away from the groups the lab goes back to one threshold for all, and so do the models out of sight.
  state.follow("look", () => {
    if (!state.groups.length) places = places.map(({ row }) => ({ row, rows: null }));
  });
  const caption = el("p.data-caption");
  lab.node.querySelector(".toolbar")?.after(caption);
  state.follow("look", () => {
    setText(caption, found.captions[state.look.scene] ?? "");
    lab.node.classList.toggle("captioned", state.look.scene in found.captions);
  });
  lab.actions.append(
    button(
      "Charts (PNG)",
      () => downloadPictures(host, lab.node, state, models[shown].name, found.setting),
      "quiet",
    ),
  );

  /** Whether a model's threshold is still the one that Python gave it. @param {number} at */
  const unmoved = (at) => places[at].row === given[at].row && !places[at].rows;

  return {
    lab,
    found,
    model: () => models[shown],
    cheapest() {
      const { cheapest } = models[shown];
      return cheapest && state.rows ? `If all groups shared one threshold: ${cheapest}` : cheapest;
    },
    /** Why the threshold is where it is, until it is moved. */
    reason() {
      if (state.rows) return "Here each group has a threshold of its own, set by hand.";
      if (opening.goal && unmoved(shown)) return models[shown].reason;
      return (
        models[shown].chosen_on &&
        `This threshold was set by hand or by default, rather than chosen on “${opening.choose_on}”.`
      );
    },
    /** Each model's figures at its own threshold, and its `groups` if they each have their own. */
    everyModel: () =>
      models.map(({ name, axis: own }, at) => ({
        name,
        figures: tables[own].figures(
          /** @type {LabVariant} */ (tables[own].variantAt(settingsOf(at))),
          places[at].row,
          places[at].rows ?? null,
        ),
        groups: Object.keys(places[at].rows ?? {}),
      })),
    warnings() {
      const { warnings, lowest, highest, too_low: tooLow, too_high: tooHigh } = models[shown];
      if (state.rows) return warnings;
      const threshold = stops[shown][state.row];
      const outside = threshold < lowest ? tooLow : threshold > highest ? tooHigh : [];
      return [...warnings, ...outside, models[shown].few_false_alarms[state.row]].filter(Boolean);
    },
    /** @returns {DecisionSettings} */
    settings: () => ({
      ...opening,
      model: models[shown].name,
      scene: state.look.scene,
      thresholds: Object.fromEntries(models.map(({ name }, at) => [name, stops[at][places[at].row]])),
      group_thresholds: Object.fromEntries(
        places.flatMap(({ rows }, at) =>
          rows ? [[models[at].name, mapped(rows, (row) => stops[at][row])]] : [],
        ),
      ),
      goal: models.every((_, at) => unmoved(at)) ? opening.goal : null,
    }),
  };
}

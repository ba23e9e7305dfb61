// The lab for a user's scores. Each model keeps a threshold of its own.

import { button, el } from "../core/dom.js";
import { live } from "../lab/figures.js";
import { mountLab } from "../lab/lab.js";
import { downloadPictures } from "./pictures.js";

const QUIET = ["specificity", "fpr", "mcc"];

/** @typedef {ReturnType<typeof mountScores>} Scores */

/** @param {ScoreFindings} found @param {Stance} opening @param {string} scene @param {Host} host */
export function mountScores(found, opening, scene, host) {
  const { models } = found;
  const { thresholds: stops } = found.lab.stops;
  const { metrics } = found.lab.stories[0].glossary;
  const more = QUIET.flatMap((key, at) => [`${at ? " · " : ""}${metrics[key].name} `, live("b", key)]);
  const lab = mountLab(found.lab, host, { address: host.address, credit: el("span.more-figures", {}, more) });
  const { state } = lab;
  const rowOf = (/** @type {number} */ threshold) => Math.max(0, stops.indexOf(threshold));
  const current = () => Number(state.settings.model ?? 0);
  const settingsOf = (/** @type {number} */ at) => ({ ...state.settings, model: String(at) });

  const given = models.map(({ name }) => rowOf(opening.thresholds?.[name] ?? NaN));
  const rows = [...given];
  let shown = Math.max(
    0,
    models.findIndex(({ name }) => name === opening.model),
  );
  const each = opening.group_thresholds;
  const place = {
    row: rows[shown],
    settings: settingsOf(shown),
    rows: each ? Object.fromEntries(Object.entries(each).map(([name, at]) => [name, rowOf(at)])) : null,
  };
  lab.arrange({ place, scene, controls: ["scenes", "model", "thresholds"] });
  lab.focus({ quiet: QUIET });
  state.on("move", () => {
    if (current() === shown) rows[shown] = state.row;
    else state.set({ row: rows[(shown = current())] });
  });
  lab.actions.append(
    button("Charts (PNG)", () => downloadPictures(host, lab.node, state, models[shown].name), "quiet"),
  );

  /** Whether a model's threshold is still the one that Python gave it. @param {number} at */
  const unmoved = (at) => rows[at] === given[at] && !state.rows;

  return {
    lab,
    found,
    model: () => models[shown],
    /** Why the threshold is where it is, until it is moved. */
    reason() {
      if (opening.goal && unmoved(shown)) return models[shown].reason;
      return (
        models[shown].chosen_on &&
        `This threshold was set by hand or by default, rather than chosen on “${opening.choose_on}”.`
      );
    },
    /** Each model's figures at its own threshold. */
    everyModel: () =>
      models.map(({ name }, at) => ({
        name,
        figures: state.figuresAt({ row: rows[at], settings: settingsOf(at) }),
      })),
    warnings() {
      const { warnings, lowest, highest, too_low: tooLow, too_high: tooHigh } = models[shown];
      const threshold = stops[state.row];
      return [...warnings, ...(threshold < lowest ? tooLow : threshold > highest ? tooHigh : [])];
    },
    /** @returns {Stance} */
    stance: () => ({
      ...opening,
      model: models[shown].name,
      scene: state.look.scene,
      thresholds: Object.fromEntries(models.map(({ name }, at) => [name, stops[rows[at]]])),
      group_thresholds:
        state.rows && Object.fromEntries(Object.entries(state.rows).map(([name, row]) => [name, stops[row]])),
      goal: models.every((_, at) => unmoved(at)) ? opening.goal : null,
    }),
  };
}

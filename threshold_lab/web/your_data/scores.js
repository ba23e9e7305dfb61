// The lab for a user's scores. Each model keeps a threshold of its own.

import { button, el, setText } from "../core/dom.js";
import { live } from "../lab/figures.js";
import { mountLab } from "../lab/lab.js";
import { downloadPictures } from "./pictures.js";

// The cards past these are summed up in one line.
const FULL_CARDS = 4;

/** @param {Record<string, number>} byName @param {(value: number) => number} change */
const mapped = (byName, change) =>
  Object.fromEntries(Object.entries(byName).map(([name, value]) => [name, change(value)]));

/** @typedef {ReturnType<typeof mountScores>} Scores */

/** @param {ScoreFindings} found @param {DecisionSettings} opening @param {string} scene @param {Host} host */
export function mountScores(found, opening, scene, host) {
  const { models } = found;
  const { thresholds: stops } = found.lab.stops;
  const { metrics } = found.lab.stories[0].glossary;
  const quiet = found.lab.cards.slice(FULL_CARDS);
  const more = quiet.flatMap((key, at) => [`${at ? " · " : ""}${metrics[key].name} `, live("b", key)]);
  const lab = mountLab(found.lab, host, { address: host.address, credit: el("span.more-figures", {}, more) });
  const { state } = lab;
  const rowOf = (/** @type {number} */ threshold) => Math.max(0, stops.indexOf(threshold));
  const current = () => Number(state.settings.model ?? 0);
  const settingsOf = (/** @type {number} */ at) => ({ ...state.settings, model: String(at) });

  /** Where each model stands. @type {Omit<Place, "settings">[]} */
  const given = models.map(({ name }) => {
    const each = opening.group_thresholds?.[name];
    return { row: rowOf(opening.thresholds?.[name] ?? NaN), rows: each ? mapped(each, rowOf) : null };
  });
  let places = [...given];
  let shown = Math.max(
    0,
    models.findIndex(({ name }) => name === opening.model),
  );
  const place = { ...places[shown], settings: settingsOf(shown) };
  lab.arrange({ place, scene, controls: ["scenes", "model", "thresholds"] });
  lab.focus({ quiet });
  state.on("move", () => {
    if (current() === shown) places[shown] = { row: state.row, rows: state.rows };
    else state.set(places[(shown = current())]);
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
      models.map(({ name }, at) => ({
        name,
        figures: state.figuresAt({ ...places[at], settings: settingsOf(at) }),
        groups: Object.keys(places[at].rows ?? {}),
      })),
    warnings() {
      const { warnings, lowest, highest, too_low: tooLow, too_high: tooHigh } = models[shown];
      if (state.rows) return warnings;
      const threshold = stops[state.row];
      const outside = threshold < lowest ? tooLow : threshold > highest ? tooHigh : [];
      return [...warnings, ...outside, models[shown].few_false_alarms[state.row]].filter(Boolean);
    },
    /** @returns {DecisionSettings} */
    settings: () => ({
      ...opening,
      model: models[shown].name,
      scene: state.look.scene,
      thresholds: Object.fromEntries(models.map(({ name }, at) => [name, stops[places[at].row]])),
      group_thresholds: Object.fromEntries(
        places.flatMap(({ rows }, at) =>
          rows ? [[models[at].name, mapped(rows, (row) => stops[row])]] : [],
        ),
      ),
      goal: models.every((_, at) => unmoved(at)) ? opening.goal : null,
    }),
  };
}

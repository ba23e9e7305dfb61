// The lab's place as the parameters of an address.

import { rowAtThreshold } from "./axis.js";

/** @typedef {import("./state.js").LabState} LabState */

/** Null for a parameter that does not apply. @param {LabState} state @returns {Record<string, string | null>} */
export function queryOf(state) {
  const { controls, scenes, stops } = state.data;
  const inForce = state.inForce(state.settings);
  const groups = Object.values(state.tables.variants).flatMap((variant) => variant.groups);
  const own = (/** @type {string} */ name) => stops.labels[state.rows?.[name] ?? -1] ?? null;
  return {
    t: stops.labels[state.row],
    ...Object.fromEntries(groups.map(({ name }) => [`t.${name}`, own(name)])),
    ...Object.fromEntries(
      controls.filter(({ hidden }) => !hidden).map(({ name }) => [name, inForce[name] ?? null]),
    ),
    show: scenes.length > 1 ? state.look.scene : null,
  };
}

/** Take what is valid, and ignore the rest. @param {LabState} state @param {Settings} query */
export function restore(state, query) {
  const { controls, scenes, stops } = state.data;
  /** @param {string | undefined} text */
  function rowOf(text) {
    const wanted = text?.trim() ? stops.sign * Number(text) : NaN;
    const inRange = wanted >= stops.thresholds[0] && wanted <= stops.thresholds[state.lastRow];
    return inRange ? rowAtThreshold(stops, wanted) : undefined;
  }
  const valid = controls.filter(
    ({ name, hidden, options }) => !hidden && options.some(({ value }) => value === query[name]),
  );
  state.set({ settings: Object.fromEntries(valid.map(({ name }) => [name, query[name]])) });

  const row = rowOf(query.t);
  const own = state.variant.groups.flatMap(({ name }) => {
    const at = rowOf(query[`t.${name}`]);
    return at === undefined ? [] : [[name, at]];
  });
  if (own.length || scenes.includes(query.show)) state.show({ scene: own.length ? "groups" : query.show });
  if (own.length || row !== undefined) state.set({ row, rows: own.length ? Object.fromEntries(own) : null });
  // Arriving somewhere traces nothing.
  state.show({ trace: state.look.trace });
}

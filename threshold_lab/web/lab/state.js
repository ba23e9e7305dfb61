// Where the lab stands: a row of the slider and a value for each control. Every figure is a look-up.

import { Emitter } from "../core/events.js";
import { mayMove } from "../core/motion.js";
import { shareOfRow } from "./axis.js";
import { LabTables } from "./tables.js";

/**
 * "variant" follows a change of the cases, "move" any change of place, "settle" a pause after changes,
 * "look" a change in what is on show, and "marks" one in what is drawn over it.
 * @typedef {"move" | "variant" | "settle" | "look" | "marks"} LabEvent
 *
 * @typedef {object} Look
 * @property {string} scene
 * @property {string} notation
 * @property {string[]} focus
 * @property {string[]} quiet
 * @property {string[]} cards the metrics on show
 * @property {string[]} trace the parts that are drawn only where the slider has been
 * @property {Settings | null} before the settings whose curves stay behind, pale, when the controls move on
 *
 * @typedef {object} Marks
 * @property {number[][][]} votes a class's earlier vote and its latest: for each student a threshold, or one a group
 * @property {{ positive: number, negative: number } | null} ringed the scores of two cases
 * @property {string[]} concealed the parts and figures that a question hides
 */

const SETTLE_MS = 250;
const GLIDE_MS = 900;
const ALL_BUT_TRACED = 0.97;

/** @extends {Emitter<LabEvent>} @implements {StageState} */
export class LabState extends Emitter {
  #settling = 0;
  #gliding = 0;
  /** @type {number | undefined} */
  #glidingTo;

  /** @param {LabData} data */
  constructor(data) {
    super();
    this.tables = new LabTables(data);
    this.row = data.row;
    /** Each group's own row, or null under one threshold for all. @type {Record<string, number> | null} */
    this.rows = null;
    /** The group whose threshold the slider moves, when each has its own. */
    this.group = "";
    /** @type {Settings} */
    this.settings = Object.fromEntries(data.controls.map((control) => [control.name, control.default]));
    /** While `waiting` for the details, this is still the variant that was last on show. */
    this.variant = /** @type {LabVariant} */ (this.tables.variantAt(this.settings));
    this.waiting = false;
    this.figures = this.tables.figures(this.variant, this.row, null);
    /** The lowest and highest row since tracing began. */
    this.visited = [this.row, this.row];
    /** @type {Look} */
    this.look = {
      scene: "cases",
      notation: "story",
      focus: [],
      quiet: [],
      cards: data.cards,
      trace: [],
      before: null,
    };
    /** @type {Marks} */
    this.marks = { votes: [[], []], ringed: null, concealed: [] };
  }

  get data() {
    return this.tables.data;
  }

  get lastRow() {
    return this.data.stops.thresholds.length - 1;
  }

  get glossary() {
    return this.data.stories[this.variant.story].glossary;
  }

  /** The groups that stand side by side, if that scene is on show. */
  get groups() {
    return this.look.scene === "groups" ? this.variant.groups : [];
  }

  /** The cases to compare with, once the controls have left them. */
  get before() {
    const variant = this.look.before && this.tables.variantAt(this.look.before);
    return variant && variant !== this.variant && !this.groups.length ? variant : null;
  }

  /** How much has been traced, from 0 to 1, of the stretch of the slider along which anything changes. */
  get traced() {
    const flagged = this.column("flagged");
    const [from, to] = [flagged.lastIndexOf(flagged[0]), flagged.indexOf(flagged[this.lastRow])];
    const share = (Math.min(to, this.visited[1]) - Math.max(from, this.visited[0])) / (to - from);
    return to <= from || share >= ALL_BUT_TRACED ? 1 : Math.max(0, share);
  }

  /** @param {Settings} settings */
  inForce(settings) {
    return this.tables.inForce(settings);
  }

  /** @param {Settings} settings */
  keyOf(settings) {
    return this.tables.keyOf(settings);
  }

  /** @param {string} name @param {Tables} [of] @returns {Column} */
  column(name, of = this.variant) {
    return this.tables.columns[of.table[name]];
  }

  /** For a place that no step opens at, wait for the lab's `ready` first. @param {Place} place */
  figuresAt({ row, settings, rows }) {
    return this.tables.figures(/** @type {LabVariant} */ (this.tables.variantAt(settings)), row, rows);
  }

  /** @param {Place} place */
  glossaryAt({ settings }) {
    return this.data.stories[(this.tables.variantAt(settings) ?? this.variant).story].glossary;
  }

  /** @param {string} group */
  rowOf(group) {
    return this.rows?.[group] ?? this.row;
  }

  /** How far along the axis a row lies, from 0 to 1. */
  share(row = this.row) {
    return shareOfRow(this.data.stops, row);
  }

  /** A `row` without `rows` moves the threshold that the slider holds.
   * @param {Partial<Place> & { group?: string }} place */
  set(place) {
    cancelAnimationFrame(this.#gliding);
    this.#glidingTo = undefined;
    this.#apply(place);
  }

  /** @param {Partial<Look>} changes */
  show(changes) {
    this.look = { ...this.look, ...changes };
    if (changes.trace) this.visited = [this.row, this.row];
    if (this.rows && this.look.scene !== "groups") this.set({ rows: null });
    this.emit("look");
  }

  /** @param {Partial<Marks>} changes */
  mark(changes) {
    this.marks = { ...this.marks, ...changes };
    this.emit("marks");
  }

  /** Count the stretch from this row to the slider as traced, and no more. @param {number} row */
  traceFrom(row) {
    this.visited = [Math.min(row, this.row), Math.max(row, this.row)];
    this.emit("move");
  }

  traceAll() {
    this.visited = [0, this.lastRow];
    this.emit("move");
  }

  /** Take other cases, with the same stops and controls, and stay in place. @param {LabData} data */
  replace(data) {
    this.tables = new LabTables(data);
    this.#apply({});
  }

  /** @param {LabDetails} details */
  addDetails(details) {
    this.tables.add(details);
    this.refresh();
  }

  /** More tables have arrived. */
  refresh() {
    // Rival curves may be among them.
    if (this.waiting) this.#apply({});
    else this.emit("look");
  }

  /** Travel to a row, so that the eye can follow what changes. @param {number} target @param {number} duration */
  glide(target, duration) {
    cancelAnimationFrame(this.#gliding);
    const [from, began] = [this.row, performance.now()];
    const advance = () => {
      const done = Math.min(1, (performance.now() - began) / duration);
      this.#glidingTo = done < 1 ? target : undefined;
      if (done < 1) this.#gliding = requestAnimationFrame(advance);
      this.#apply({ row: Math.round(from + (target - from) * done) });
    };
    advance();
  }

  /** @param {Place} place */
  travelTo({ row, rows = null, settings }) {
    const glides = !rows && mayMove();
    this.set(glides ? { rows, settings } : { row, rows, settings });
    if (glides) this.glide(row, GLIDE_MS);
  }

  /** Arrive at once, so that a passing threshold is never kept or shared. */
  finishGlide() {
    if (this.#glidingTo !== undefined) this.set({ row: this.#glidingTo });
  }

  #signature() {
    return JSON.stringify([this.row, this.rows, this.group]);
  }

  /** @param {Partial<Place> & { group?: string }} place */
  #apply({ row, rows, group = this.group, settings }) {
    const before = { at: this.#signature(), key: this.keyOf(this.settings), variant: this.variant };
    this.settings = { ...this.settings, ...settings };
    const variant = this.tables.variantAt(this.settings);
    [this.variant, this.waiting] = [variant ?? this.variant, !variant];

    const names = this.variant.groups.map(({ name }) => name);
    const asked = row === undefined ? undefined : Math.max(0, Math.min(this.lastRow, row));
    this.group = names.includes(group) ? group : (names[0] ?? "");
    const own = rows === undefined ? this.rows && { ...this.rows } : rows;
    if (own && rows === undefined && asked !== undefined) own[this.group] = asked;
    this.row = asked ?? this.row;
    this.rows =
      own && names.length ? Object.fromEntries(names.map((name) => [name, own[name] ?? this.row])) : null;
    this.row = this.rowOf(this.group);

    const changed = this.variant !== before.variant || this.keyOf(this.settings) !== before.key;
    if (!changed && this.#signature() === before.at) return;
    this.visited = [Math.min(this.visited[0], this.row), Math.max(this.visited[1], this.row)];
    this.figures = this.tables.figures(this.variant, this.row, this.rows);
    if (changed) this.emit("variant");
    this.emit("move");
    clearTimeout(this.#settling);
    this.#settling = setTimeout(() => this.settle(), SETTLE_MS);
  }

  settle() {
    clearTimeout(this.#settling);
    this.emit("settle");
  }

  destroy() {
    clearTimeout(this.#settling);
    cancelAnimationFrame(this.#gliding);
    super.destroy();
  }
}

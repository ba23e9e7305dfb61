// Where a lesson's class board stands: which matrix is on show, and the class and metric that are looked at.

import { Emitter } from "../core/events.js";

/** @extends {Emitter<"move" | "settle">} @implements {StageState} */
export class BoardState extends Emitter {
  /** @type {Record<string, string>} */
  settings = {};
  /** The learner's own counts, row by row. @type {number[] | null} */
  cells = null;
  /** @type {Figures} */
  figures = {};

  /** @param {BoardStageData} stage */
  constructor(stage) {
    super();
    this.stage = stage;
    this.glossary = stage.options[0].board.glossary;
  }

  get option() {
    const { options, control } = this.stage;
    return options.find(({ value }) => value === this.settings[control]) ?? options[0];
  }

  /** Which matrix is on show; the class and the metric are only ways to look at it. @param {Record<string, string>} settings */
  keyOf(settings) {
    return settings[this.stage.control] ?? "";
  }

  /** @param {{ settings?: Record<string, string>, cells?: number[] | null }} change */
  set({ settings = {}, cells }) {
    this.cells = cells === undefined && !(this.stage.control in settings) ? this.cells : (cells ?? null);
    this.settings = { ...this.settings, ...settings };
    this.emit("move");
    this.settle();
  }

  /** @param {Place} place */
  travelTo({ settings }) {
    this.set({ settings, cells: null });
  }

  /** @param {Board} board */
  showFigures({ classes, each, overall }) {
    const own = classes.flatMap((name, at) =>
      Object.entries(each[at]).map(([key, it]) => [`${name}.${key}`, it]),
    );
    this.figures = { ...overall, ...Object.fromEntries(own) };
  }

  /** @returns {Record<string, string | null>} */
  query() {
    return { ...this.settings, cells: this.cells?.join(",") ?? null };
  }

  /** Take what is valid in URL parameters, and ignore the rest. @param {Record<string, string>} query */
  restore(query) {
    const { control, options, most } = this.stage;
    const { classes, workings } = options[0].board;
    const allowed = {
      [control]: options.map(({ value }) => value),
      class: ["none", ...classes],
      average: Object.keys(workings),
    };
    const valid = Object.entries(allowed).filter(([name, values]) => values.includes(query[name]));
    const cells = /^\d+(,\d+)*$/.test(query.cells) ? query.cells.split(",").map(Number) : [];
    this.set({
      settings: Object.fromEntries(valid.map(([name]) => [name, query[name]])),
      cells: cells.length === classes.length ** 2 && cells.every((cell) => cell <= most) ? cells : undefined,
    });
  }

  settle() {
    this.emit("settle");
  }
}

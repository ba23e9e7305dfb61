// Where the lab stands: a row of the slider and a value for each control. Every figure is a look-up.

const SETTLE_MS = 250;

export class LabState {
  /** @type {{ move: (() => void)[], view: (() => void)[], settle: (() => void)[] }} */
  #listeners = { move: [], view: [], settle: [] };
  #settling = 0;
  #gliding = 0;

  /** @param {LabData} data */
  constructor(data) {
    this.data = data;
    this.row = data.row;
    /** @type {Settings} */
    this.settings = Object.fromEntries(data.controls.map((control) => [control.name, control.default]));
    /** @type {Figures} */
    this.figures = this.figuresAt(this);
  }

  get lastRow() {
    return this.data.stops.thresholds.length - 1;
  }

  get view() {
    return this.data.views[this.keyOf(this.settings)];
  }

  /** The settings of the controls that apply. @param {Settings} settings */
  inForce(settings) {
    /** @type {Settings} */
    const found = {};
    for (const { name, when } of this.data.controls) {
      if (Object.entries(when).every(([other, value]) => found[other] === value))
        found[name] = settings[name];
    }
    return found;
  }

  /** @param {Settings} settings */
  keyOf(settings) {
    const inForce = this.inForce(settings);
    const names = this.data.controls.map(({ name }) => name).filter((name) => name in inForce);
    return names.map((name) => `${name}=${inForce[name]}`).join("&");
  }

  /** @param {string} name @returns {Column} */
  column(name) {
    return this.data.pool[this.view.table[name]];
  }

  /** @param {"labels" | "scores" | "features" | "densities" | "roc" | "pr"} name */
  pooled(name, view = this.view) {
    return this.data.pool[view[name]];
  }

  /** @param {Place} place @returns {Figures} */
  figuresAt({ row, settings }) {
    const view = this.data.views[this.keyOf(settings)];
    const figures = { ...view.summary };
    for (const [name, column] of Object.entries(view.table)) figures[name] = this.data.pool[column][row];
    figures.threshold = this.data.stops.thresholds[row];
    return figures;
  }

  /** How far along the axis a row lies, from 0 to 1. */
  share(row = this.row) {
    const { positions } = this.data.stops;
    return (positions[row] - positions[0]) / (positions[this.lastRow] - positions[0]);
  }

  /** The row that is least far off. @param {(row: number) => number} distance */
  nearest(distance) {
    let [best, least] = [this.row, Infinity];
    for (let row = 0; row <= this.lastRow; row++) {
      const far = distance(row);
      if (far <= least) [best, least] = [row, far];
    }
    return best;
  }

  /**
   * "view" follows a change of the controls, "move" any change, and "settle" a pause after changes.
   * Returns a function that stops the listening.
   * @param {"move" | "view" | "settle"} event @param {() => void} listener
   */
  on(event, listener) {
    this.#listeners[event].push(listener);
    return () => void (this.#listeners[event] = this.#listeners[event].filter((other) => other !== listener));
  }

  /** Call `listener` now, and after every such event. @param {"move" | "view"} event @param {() => void} listener */
  follow(event, listener) {
    listener();
    return this.on(event, listener);
  }

  /** @param {Partial<Place>} place */
  set(place) {
    cancelAnimationFrame(this.#gliding);
    this.#apply(place);
  }

  /** Take other cases, with the same stops and controls, and stay in place. @param {LabData} data */
  replace(data) {
    this.data = data;
    this.figures = this.figuresAt(this);
    this.#emit("view");
    this.#emit("move");
  }

  /** Travel to a row, so that the eye can follow what changes. @param {number} target @param {number} duration */
  glide(target, duration) {
    cancelAnimationFrame(this.#gliding);
    const [from, began] = [this.row, performance.now()];
    const advance = () => {
      const done = Math.min(1, (performance.now() - began) / duration);
      if (done < 1) this.#gliding = requestAnimationFrame(advance);
      this.#apply({ row: Math.round(from + (target - from) * done) });
    };
    advance();
  }

  /** @param {Partial<Place>} place */
  #apply({ row = this.row, settings = {} }) {
    const before = { row: this.row, view: this.view };
    this.row = Math.max(0, Math.min(this.lastRow, row));
    this.settings = { ...this.settings, ...settings };
    if (this.row === before.row && this.view === before.view) return;
    this.figures = this.figuresAt(this);
    if (this.view !== before.view) this.#emit("view");
    this.#emit("move");
    clearTimeout(this.#settling);
    this.#settling = setTimeout(() => this.settle(), SETTLE_MS);
  }

  settle() {
    clearTimeout(this.#settling);
    this.#emit("settle");
  }

  /** @param {"move" | "view" | "settle"} event */
  #emit(event) {
    this.#listeners[event].forEach((listener) => listener());
  }

  /** This position as URL parameters; null for a control that does not apply. */
  query() {
    const inForce = this.inForce(this.settings);
    const controls = this.data.controls.map(({ name }) => [name, inForce[name] ?? null]);
    return { t: this.data.stops.labels[this.row], ...Object.fromEntries(controls) };
  }

  /** Take what is valid in URL parameters, and ignore the rest. @param {Settings} query */
  restore(query) {
    const { thresholds } = this.data.stops;
    const wanted = query.t?.trim() ? Number(query.t) : NaN;
    const inRange = wanted >= thresholds[0] && wanted <= thresholds[this.lastRow];
    const valid = this.data.controls.filter(({ name, options }) =>
      options.some(({ value }) => value === query[name]),
    );
    this.set({
      row: inRange ? this.nearest((row) => Math.abs(thresholds[row] - wanted)) : this.row,
      settings: Object.fromEntries(valid.map(({ name }) => [name, query[name]])),
    });
  }

  destroy() {
    clearTimeout(this.#settling);
    cancelAnimationFrame(this.#gliding);
  }
}

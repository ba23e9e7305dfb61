// Look-ups in what Python sent: the first part at once, and the details when they arrive.

export class LabTables {
  /** @param {LabData} data */
  constructor(data) {
    this.data = data;
    this.variants = data.variants;
    this.columns = data.columns;
    /** @type {LabDetails | null} */
    this.details = null;
    if (data.details) this.add(data.details);
  }

  /** @param {LabDetails} details */
  add(details) {
    this.details = details;
    this.variants = { ...this.data.variants, ...details.variants };
    this.columns = [...this.data.columns, ...details.columns];
  }

  /** A column in which nothing is undefined. @param {number} id */
  numbers(id) {
    return /** @type {number[]} */ (this.columns[id]);
  }

  /** The settings of the controls that apply. @param {Settings} settings */
  inForce(settings) {
    /** @type {Settings} */
    const found = {};
    for (const control of this.data.controls) {
      if (Object.entries(control.when).every(([other, values]) => values.includes(found[other])))
        found[control.name] = settings[control.name] ?? control.default;
    }
    return found;
  }

  /** @param {Settings} settings */
  keyOf(settings) {
    const inForce = this.inForce(settings);
    const names = this.data.controls.map(({ name }) => name).filter((name) => name in inForce);
    return names.map((name) => `${name}=${inForce[name]}`).join("&");
  }

  /** Undefined until its details are in. @param {Settings} settings @returns {LabVariant | undefined} */
  variantAt(settings) {
    return this.variants[this.keyOf(settings)];
  }

  /** Every figure at a row, and each group's as "name.figure".
   * @param {LabVariant} variant @param {number} row @param {Place["rows"]} rows */
  figures(variant, row, rows) {
    /** @type {Figures} */
    const figures = {};
    /** @param {Tables} tables @param {number} at @param {string} prefix */
    const read = ({ summary, table }, at, prefix) => {
      for (const name in summary) figures[prefix + name] = summary[name];
      for (const name in table) figures[prefix + name] = this.columns[table[name]][at];
      figures[`${prefix}threshold`] = this.data.stops.sign * this.data.stops.thresholds[at];
    };
    read(variant, row, "");
    for (const group of variant.groups) read(group, rows?.[group.name] ?? row, `${group.name}.`);
    // Python's totals are for one threshold, so they say nothing of groups that each have their own.
    if (rows && Object.values(rows).some((own) => own !== row)) {
      for (const name in variant.table) if (!FIXED.includes(name)) figures[name] = null;
    }
    return figures;
  }
}

const FIXED = ["n", "positives", "negatives", "prevalence", "majority_accuracy"];

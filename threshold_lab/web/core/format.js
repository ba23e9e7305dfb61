// Writes figures exactly as `threshold_lab/formatting.py` does.

export const UNDEFINED = "undefined";

/** @type {Map<string, Intl.NumberFormat>} */
const formats = new Map();

/** @param {number} value @param {"percent" | "decimal"} style @param {number} fewest @param {number} most */
function write(value, style, fewest, most) {
  const key = `${style}${fewest}${most}`;
  const format =
    formats.get(key) ??
    new Intl.NumberFormat("en", {
      style,
      minimumFractionDigits: fewest,
      maximumFractionDigits: most,
      signDisplay: "negative",
    });
  formats.set(key, format);
  return format.format(value);
}

/**
 * More digits where a share would otherwise pass for none or all.
 * @param {number | null} value
 * @returns {string}
 */
export function percent(value, places = 1) {
  if (value === null) return UNDEFINED;
  const text = write(value, "percent", places, places);
  const passesForAnEnd = value > 0 && value < 1 && [0, 100].includes(parseFloat(text));
  if (!passesForAnEnd) return text;
  if (places < 4) return percent(value, places + 1);
  return value < 0.5 ? "<0.0001%" : ">99.9999%";
}

/** @param {number | null} value */
export const decimal = (value, places = 3) =>
  value === null ? UNDEFINED : write(value, "decimal", places, places);

/** @param {number | null} value */
export const count = (value) => (value === null ? UNDEFINED : write(value, "decimal", 0, 2));

/** Three significant digits, and every whole one. @param {number | null} value */
export const ratio = (value) =>
  value === null
    ? UNDEFINED
    : write(
        value,
        "decimal",
        0,
        value > 0 && value < 100 ? Math.min(20, 2 - Math.floor(Math.log10(value))) : 0,
      );

/** @param {number} value */
export const threshold = (value) =>
  value >= 0 && value <= 1 && Number(value.toFixed(2)) === value ? value.toFixed(2) : String(value);

/** @type {Record<string, (value: number) => string>} */
const WRITERS = { percent, decimal, ratio, count, threshold };

/** A figure as the lab shows it. @param {string} key @param {number | null} value @param {Glossary} glossary */
export function written(key, value, glossary) {
  if (value === null) return UNDEFINED;
  const unit = glossary.units[key.slice(key.lastIndexOf(".") + 1)] ?? "percent";
  if (unit === "money")
    return glossary.words.currency + decimal(value, Math.abs(value) < 100 && value % 1 ? 2 : 0);
  return WRITERS[unit](value);
}

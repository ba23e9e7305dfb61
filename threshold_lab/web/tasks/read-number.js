// Reads a number as learners type it. What cannot be read gets advice, never a guess.

/** @typedef {{ value: number } | { advice: string }} Reading */

const ADVICE = {
  count: "I could not read that as a count. Type a whole number, such as 42 or 1,250.",
  share: "I could not read that as a number. Try it like 0.25, 25% or 1/4.",
  decimal: "I could not read that as a number. Try it like 0.25.",
};

const GROUPED = /^-?[1-9]\d{0,2}([,. '’])\d{3}(\1\d{3})*$/;

/** One number. `whole` says that "1,250" is a count and not a decimal. @param {string} text @param {boolean} whole */
function numberIn(text, whole) {
  const trimmed = text.trim();
  if (whole && GROUPED.test(trimmed)) return Number(trimmed.replace(/[^-\d]/g, ""));
  return /^[-+]?(\d+[.,]?\d*|[.,]\d+)$/.test(trimmed) ? Number(trimmed.replace(",", ".")) : NaN;
}

/** @param {string} typed @param {Field["unit"]} unit @returns {Reading} */
export function readNumber(typed, unit) {
  const text = typed.normalize("NFKC").replace("−", "-").replace("⁄", "/").trim();
  if (!text) return { advice: "Type an answer first." };
  if (unit === "count") {
    const value = numberIn(text, true);
    return Number.isInteger(value) && value >= 0 ? { value } : { advice: ADVICE.count };
  }
  const parts = text.split(/[/÷]/);
  if (parts.length === 2) {
    const value = numberIn(parts[0], true) / numberIn(parts[1], true);
    return Number.isFinite(value) ? { value } : { advice: ADVICE[unit] };
  }
  const isPercent = text.endsWith("%");
  const value = numberIn(isPercent ? text.slice(0, -1) : text, false);
  if (!Number.isFinite(value)) return { advice: ADVICE[unit] };
  if (isPercent) return { value: value / 100 };
  if (unit === "share" && value > 1) {
    return { advice: `A share is at most 1. If you mean ${value} per cent, type ${value}%.` };
  }
  return { value };
}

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

/** One side of a fraction, written as on the lab's cards: 172, 2×5 or (172 + 40). @param {string} text */
function sideOfFraction(text) {
  const inBrackets = text.trim().match(/^\((.*)\)$/);
  const terms = inBrackets ? inBrackets[1].split("+") : [text];
  const product = (/** @type {string} */ term) =>
    term.split(/[×*]/).reduce((soFar, factor) => soFar * numberIn(factor, true), 1);
  return terms.reduce((sum, term) => sum + product(term), 0);
}

/** @param {string} typed @param {Field["unit"]} unit @returns {Reading} */
export function readNumber(typed, unit) {
  const text = typed
    .normalize("NFKC")
    .replace("−", "-")
    .replace("⁄", "/")
    .replace(/per ?cent/i, "%")
    .trim();
  if (!text) return { advice: "Type an answer first." };
  if (unit === "count") {
    const value = numberIn(text, true);
    return Number.isInteger(value) && value >= 0 ? { value } : { advice: ADVICE.count };
  }
  const parts = text.split(/[/÷]| (?:out )?of /i);
  if (parts.length === 2) {
    const value = sideOfFraction(parts[0]) / sideOfFraction(parts[1]);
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

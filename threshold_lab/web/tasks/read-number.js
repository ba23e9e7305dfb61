// Reads a number, or a sum, as learners type it. What cannot be read gets advice, never a guess.

/** @typedef {{ value: number } | { advice: string }} Reading */

const ADVICE = {
  count: "I could not read that as a count. Type a whole number, such as 42 or 1,250.",
  share: "I could not read that as a number. Try it like 0.25, 25% or 1/4.",
  decimal: "I could not read that as a number. Try it like 0.25.",
};

/** One answer keeps to one way of writing numbers: 1,250.5 or 1.250,5. */
const NOTATIONS = [
  { pattern: /^([1-9]\d{0,2}([, '’]\d{3})+|\d*)(\.\d*)?$/, grouping: /[, '’]/g },
  { pattern: /^([1-9]\d{0,2}([. '’]\d{3})+|\d*)(,\d*)?$/, grouping: /[. '’]/g },
];

/** @param {string} typed */
const inSigns = (typed) =>
  typed
    // Normalising would turn 0.1² into 0.12, and 1½ into 11/2.
    .replace(/[⁰¹²³⁴-⁹]+/g, "^$&")
    .replace(/(\d*) ?([¼-¾⅐-⅞])/g, " ($1+$2)")
    .normalize("NFKC")
    .toLowerCase()
    .replace(/^.*[=≈]/, "")
    .replace(/[−–]/g, "-")
    .replace(/per ?cent/g, "%")
    .replace(/% *of /g, "%*")
    .replace(/[⁄÷:]| (out )?of | in /g, "/")
    .replace(/\*\*/g, "^")
    .replace(/[×·⋅∗x]/g, "*")
    .replace(/[[{]/g, "(")
    .replace(/[\]}]/g, ")")
    .replace(/[£$€]/g, "")
    .trim();

/** Arithmetic with the usual precedence. NaN if it is not that. @param {string} text @param {typeof NOTATIONS[0]} notation */
function evaluate(text, { pattern, grouping }) {
  const tokens = text.match(/[\d.,]+(?:[ '’][\d.,]+)*|\S/g) ?? [];
  let at = 0;
  const take = (/** @type {string} */ sign) => tokens[at] === sign && ++at > 0;

  /** @returns {number} */
  function factor() {
    if (take("-")) return -factor();
    let value;
    if (take("(")) {
      value = sum();
      if (!take(")")) return NaN;
    } else {
      const digits = tokens[at++] ?? ".";
      value = pattern.test(digits) ? Number(digits.replace(grouping, "").replace(",", ".")) : NaN;
    }
    if (take("%")) value /= 100;
    return take("^") ? value ** factor() : value;
  }

  /** A bracket needs no sign beside it: 2(28), or (1 − 0.2)0.5. */
  const isImplied = () => tokens[at] === "(" || (tokens[at - 1] === ")" && /^[\d.,]/.test(tokens[at] ?? ""));

  /** Two divisions in a row are not read, and nor is 1/2(3): people mean different things by them. */
  function product() {
    let value = factor();
    while (take("*") || isImplied()) value *= factor();
    if (take("/")) value /= factor();
    while (take("*")) value *= factor();
    return value;
  }

  function sum() {
    take("+");
    let value = product();
    for (;;) {
      if (take("+")) value += product();
      else if (take("-")) value -= product();
      else return value;
    }
  }

  const value = sum();
  return at === tokens.length ? Number(value.toPrecision(14)) : NaN;
}

/**
 * `expected` says which shares above 1 are meant as typed, such as a fraction turned upside down.
 * @param {string} typed @param {Field["unit"]} unit @param {(value: number) => boolean} [expected]
 * @returns {Reading}
 */
export function readNumber(typed, unit, expected = () => false) {
  const text = inSigns(typed);
  if (!text) return { advice: "Type an answer first." };
  const values = NOTATIONS.map((notation) => evaluate(text, notation)).filter(Number.isFinite);
  if (unit === "count") {
    // Where both readings are whole, as in 9.000, the mark groups thousands.
    const counts = values.filter((value) => Number.isInteger(value) && value >= 0);
    return counts.length ? { value: Math.max(...counts) } : { advice: ADVICE.count };
  }
  if (!values.length && /\/ *[\d.,]+ *\(/.test(text))
    return { advice: "Put brackets round all that you divide by, as in 7/(2(4))." };
  if (!values.length) return { advice: ADVICE[unit] };
  if (unit === "decimal") return { value: values[0] };
  const value = values.find((each) => Math.abs(each) <= 1) ?? values.find(expected) ?? values[0];
  if (value <= 1 || expected(value)) return { value };
  if (/\/[^(]*\+|^[^(]*\+.*\//.test(text)) return { advice: "Put brackets round a sum, as in 7/(7 + 1)." };
  if (/[/%*^(]/.test(text)) return { value };
  if (value > 100)
    return { advice: `A share is at most 1, or 100%. If ${value} is a count, divide it by its total.` };
  return { advice: `A share is at most 1. If you mean ${value} per cent, type ${value}%.` };
}

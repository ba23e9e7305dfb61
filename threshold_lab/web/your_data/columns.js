// The boxes that say how a file is read, and which of its columns and classes are used.

import { el } from "../core/dom.js";
import { checkboxes, labelled, picker, textBox } from "./fields.js";

/** @typedef {(picks: ColumnPicks) => void} OnPicks */

/**
 * The picks with one changed, and without those that the change makes senseless.
 * @param {ColumnPicks} own the user's so far @param {ColumnOptions} options
 * @param {string} role @param {string | null} name @returns {ColumnPicks}
 */
export function withPick(own, { in_use: used, class_scores: ofClasses }, role, name) {
  const picks = { ...own, label: used.label };
  const others = (/** @type {string[]} */ names = []) => names.filter((other) => other !== name);
  switch (role) {
    case "label":
      return { label: name, scores: others(own.scores) };
    case "score":
      return { ...picks, scores: [String(name), ...others(used.scores?.slice(1))], predicted: null };
    case "predicted":
      return { ...picks, scores: [], predicted: name };
    case "positive": {
      // A score column that is named after a class must follow the positive class.
      const scores = name ? own.scores?.filter((column) => !ofClasses.includes(column)) : [];
      return { ...picks, scores, positive: name ? [name] : [] };
    }
    default:
      return { ...picks, [role]: role === "weight" ? (name ?? "") : name };
  }
}

/**
 * @param {ColumnPicks} own @param {ColumnOptions} options @param {boolean} decided
 * @param {number} most how many models can be compared @param {OnPicks} onPicks
 */
export function columnBoxes(own, options, decided, most, onPicks) {
  const { in_use: used } = options;
  const { scores = [], positive = [], leave_out: leftOut = [] } = used;
  const pick = (/** @type {string} */ role) => (/** @type {string | null} */ name) =>
    onPicks(withPick(own, options, role, name));
  const change = (/** @type {ColumnPicks} */ changes) => onPicks({ ...own, label: used.label, ...changes });
  const classes = options.classes.filter((name) => !leftOut.includes(name));
  const several = classes.length > 2;
  const rivals = options.score.filter((name) => name !== scores[0]);
  const [noClass, noColumn] = decided ? ["(all classes)", "not used"] : [];
  const together = positive.join(" or ");

  const main = [
    picker("True class column", options.label, used.label, pick("label")),
    picker("Positive class", classes, together, pick("positive"), several ? noClass : undefined),
    picker(
      scores.length > 1 ? "First model’s scores" : "Score column",
      options.score,
      scores[0],
      pick("score"),
      scores.length ? undefined : noColumn,
    ),
    (options.predicted.length > 0 || !!used.predicted) &&
      picker("Or predicted class", options.predicted, used.predicted, pick("predicted"), noColumn),
  ];
  const compare =
    scores.length > 0 &&
    rivals.length > 0 &&
    checkboxes(
      "Compare with",
      rivals,
      scores.slice(1),
      (names) => change({ scores: [scores[0], ...names], positive }),
      most - 1,
    );
  const confidence = el("input", {
    type: "checkbox",
    "data-field": "confidence",
    checked: !!used.confidence,
    onchange: () => change({ confidence: !used.confidence }),
  });
  const more = [
    several &&
      checkboxes("Count as positive", classes, positive, (names) =>
        names.length ? change({ positive: names }) : pick("positive")(null),
      ),
    (several || leftOut.length > 0) &&
      checkboxes("Leave out", options.classes, leftOut, (names) =>
        change({ leave_out: names, positive: own.positive?.filter((name) => !names.includes(name)) }),
      ),
    [...options.missing, ...(own.keep ?? [])].length > 0 &&
      checkboxes("A class, not a missing value", options.missing, own.keep ?? [], (keep) => change({ keep })),
    picker("Weight or count of each row", options.amounts, used.weight, pick("weight"), "each counts once"),
    options.predicted.length > 0 &&
      el("label.tick", {}, confidence, "The scores are confidence in the predicted class"),
  ];
  return {
    main,
    more,
    compare,
    group: picker("Group column", options.group, used.group, pick("group"), "none"),
    split: picker("Split column", options.group, used.split, pick("split"), "none"),
  };
}

/**
 * @param {FileReading} reading @param {ColumnOptions | undefined} options @param {Record<string, string>} encodings
 * @param {(reading: FileReading) => void} onReading
 */
export function readingBoxes(reading, options, encodings, onReading) {
  const row = textBox("header", { type: "number", min: "0", placeholder: "find it", "data-field": "header" });
  row.value = String(reading.header_row ?? "");
  row.addEventListener("change", () => {
    if (row.reportValidity()) onReading({ ...reading, header_row: row.value ? row.valueAsNumber : null });
  });
  const encoding = el(
    "select.text-input",
    { "data-field": "encoding", onchange: () => onReading({ ...reading, encoding: encoding.value || null }) },
    Object.entries({ "": "find it", ...encodings }).map(([value, label]) =>
      el("option", { value, selected: value === reading.encoding }, label),
    ),
  );
  return {
    sheet:
      !!options &&
      options.sheets.length > 1 &&
      picker("Sheet", options.sheets, options.sheet, (sheet) => onReading({ sheet })),
    more: el("div.pair", {}, labelled("Header row (0 for none)", row), labelled("Encoding", encoding)),
  };
}

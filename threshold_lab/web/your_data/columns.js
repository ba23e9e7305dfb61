// The boxes that say how a file is read, and which of its columns and classes are used.

import { el } from "../core/dom.js";
import { checkboxes, labelled, picker, textBox } from "./fields.js";

/** @typedef {(picks: ColumnPicks) => void} OnPicks */

/**
 * The picks with one changed. All others stay, unless the change makes them senseless.
 * @param {ColumnPicks} own the user's so far @param {ColumnOptions} options
 * @param {string} role @param {string | null} name @returns {ColumnPicks}
 */
export function withPick(own, { in_use: used, class_scores: models }, role, name) {
  const picks = { ...own, label: used.label };
  const others = (/** @type {string[]} */ names = []) => names.filter((other) => other !== name);
  const unless = (/** @type {string | null | undefined} */ column) => (column === name ? null : column);
  const reset = { confidence: null, logits: null, lower_is_positive: null };
  const modelOf = (/** @type {string | null} */ column) =>
    models.find((model) => Object.values(model).includes(String(column)));
  const byHighest = isByHighest(used);
  switch (role) {
    case "label": {
      const classes = { positive: [], leave_out: [], keep: [] };
      const [predicted, group, split] = [own.predicted, own.group, own.split].map(unless);
      const scores = others(own.scores);
      return { ...own, ...classes, label: name, scores, predicted, group, split };
    }
    case "score": {
      // A column that is named after a class makes that class the positive one.
      const named = Object.entries(modelOf(name) ?? {}).find(([, column]) => column === name);
      const rest = byHighest || named ? [] : others(used.scores?.slice(1));
      const positive = named ? [named[0]] : own.positive;
      return { ...picks, ...reset, scores: [String(name), ...rest], predicted: null, positive };
    }
    case "predicted":
      return { ...picks, ...reset, scores: [], predicted: name };
    case "positive": {
      if (!name) return { ...picks, ...reset, scores: [], positive: [] };
      // And the other way round: such a column follows the positive class.
      const inUse = byHighest ? used.scores?.slice(0, 1) : used.scores;
      const scores = (inUse ?? []).map((column) => modelOf(column)?.[name] ?? column);
      if (!scores.length && models[0]?.[name] && Object.keys(models[0]).length > 2)
        return { ...picks, scores: [models[0][name]], predicted: null, positive: [name] };
      return { ...picks, scores: [...new Set(scores)], positive: [name] };
    }
    case "weight":
    case "count":
      return { ...picks, weight: null, count: null, [role]: name ?? "" };
    default:
      return { ...picks, [role]: name ?? "" };
  }
}

/** Whether each case is predicted as the class with its highest score. @param {ColumnPicks} picks */
const isByHighest = ({ scores = [], positive = [] }) => scores.length > 2 && !positive.length;

/** @param {string} label @param {boolean | null | undefined} checked @param {() => void} onchange */
const tick = (label, checked, onchange) =>
  el(
    "label.tick",
    {},
    el("input", { type: "checkbox", "data-field": label, checked: !!checked, onchange }),
    label,
  );

/**
 * @param {ColumnPicks} own @param {ColumnOptions} options @param {string[]} asked the roles in question
 * @param {number} most how many models can be compared @param {OnPicks} onPicks
 */
export function columnBoxes(own, options, asked, most, onPicks) {
  const { in_use: used, class_scores: models } = options;
  const { positive = [], leave_out: leftOut = [] } = used;
  const scores = isByHighest(used) ? [] : (used.scores ?? []);
  const pick = (/** @type {string} */ role) => (/** @type {string | null} */ name) =>
    onPicks(withPick(own, options, role, name));
  const change = (/** @type {ColumnPicks} */ changes) => onPicks({ ...own, label: used.label, ...changes });
  const classes = options.classes.filter((name) => !leftOut.includes(name));
  const several = classes.length > 2;
  const rivals = options.score.filter((name) => ![scores[0], used.weight, used.count].includes(name));
  const whole = Object.values(models.find((model) => Object.keys(model).length >= classes.length) ?? {});

  const main = [
    picker("True class column", options.label, used.label, pick("label")),
    picker(
      "Positive class",
      classes,
      positive.join(" or "),
      pick("positive"),
      several ? "(all classes)" : undefined,
    ),
    picker(
      scores.length > 1 ? "First model’s scores" : "Score column",
      options.score,
      scores[0],
      pick("score"),
      scores.length ? undefined : isByHighest(used) ? "one for each class" : "not used",
    ),
    (options.predicted.length > 0 || !!used.predicted) &&
      picker(
        used.confidence && used.predicted ? "Predicted class" : "Or predicted class",
        options.predicted,
        scores.length && !used.confidence ? null : used.predicted,
        (name) =>
          used.confidence && used.predicted && name
            ? change({ predicted: name, scores, confidence: true })
            : pick("predicted")(name),
        "not used",
      ),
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
  /** @param {string} label @param {"lower_is_positive" | "confidence" | "logits"} key */
  const meaning = (label, key) =>
    tick(label, used[key], () => change({ [key]: !used[key], scores, positive }));
  // Each of these stands with the main boxes while it is in question.
  const occasional = Object.entries({
    weight: picker("Sampling weight of each row", options.amounts, used.weight, pick("weight"), "none"),
    count: picker("Number of cases in each row", options.amounts, used.count, pick("count"), "one"),
    confidence:
      scores.length > 0 &&
      options.predicted.length > 0 &&
      meaning("The scores are confidence in the predicted class", "confidence"),
    logits:
      scores.length > 0 &&
      (whole.length > 0 || !!used.logits) &&
      meaning("The classes’ scores are logits", "logits"),
  });
  const ticks = [
    scores.length > 0 && meaning("Lower scores mean positive", "lower_is_positive"),
    several &&
      whole.length > 0 &&
      !positive.length &&
      !isByHighest(used) &&
      tick("Predict the class with the highest score", false, () =>
        change({ scores: whole, predicted: null }),
      ),
    ...occasional.filter(([role]) => asked.includes(role)).map(([, box]) => box),
  ];
  const more = [
    several &&
      checkboxes("Count as positive", classes, positive, (names) =>
        onPicks({ ...withPick(own, options, "positive", names[0] ?? null), positive: names }),
      ),
    (several || leftOut.length > 0) &&
      checkboxes("Leave out", options.classes, leftOut, (names) =>
        change({ leave_out: names, positive: own.positive?.filter((name) => !names.includes(name)) }),
      ),
    [...options.missing, ...(own.keep ?? [])].length > 0 &&
      checkboxes("A class, not a missing value", options.missing, own.keep ?? [], (keep) => change({ keep })),
    ...occasional.filter(([role]) => !asked.includes(role)).map(([, box]) => box),
  ];
  return {
    main,
    ticks,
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

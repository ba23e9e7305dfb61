// Type a brochure's sensitivity and specificity and your own prevalence, and see the cases that they imply.

import { el, setText } from "../core/dom.js";
import { latest, Refusal } from "../core/request.js";
import { live } from "../lab/figures.js";
import { matrix } from "../lab/matrix.js";
import { readNumber } from "../tasks/read-number.js";
import { metricCards } from "./metric-cards.js";

const RATES = /** @type {const} */ ([
  // The simulated scores already have `prevalence` in the address.
  { name: "sensitivity", parameter: "sensitivity", label: "Sensitivity" },
  { name: "specificity", parameter: "specificity", label: "Specificity" },
  { name: "prevalence", parameter: "base-rate", label: "Prevalence" },
]);
const LONGEST = 30;

/** The share in a box, or what is wrong with it. @param {string} typed */
function shareIn(typed) {
  const advice = "Type a share from 0% to 100%, such as 95%, 0.95 or 1 in 700.";
  const reading = readNumber(typed, "share");
  if (typed.length > LONGEST || "advice" in reading) return advice;
  return reading.value >= 0 && reading.value <= 1 ? reading.value : advice;
}

/** @param {SandboxData} data @param {Host} host @returns {HTMLElement} */
export function typedRates(data, host) {
  const node = el("div.typed-counts.brochure");
  const ask = latest(host, "sandbox_brochure", node);
  const query = host.address.read();
  const advice = el("p.notice", { role: "status" });
  const outcome = el("div.outcome");
  /** @type {((figures: Figures) => void) | undefined} */
  let show;

  const boxes = RATES.map((rate) => {
    /** @type {HTMLInputElement} */
    const input = el("input.text-input", {
      autocomplete: "off",
      value: query[rate.parameter] ?? `${100 * data.brochure[rate.name]}%`,
      oninput() {
        const typed = boxes.map((box) => [box.parameter, box.input.value.slice(0, LONGEST + 1)]);
        host.address.write(Object.fromEntries(typed));
        refresh();
      },
    });
    return { ...rate, input };
  });

  /** Figures that do not follow from the boxes are put out of sight. @param {string} fault */
  function report(fault) {
    setText(advice, fault);
    node.toggleAttribute("data-refused", Boolean(fault));
  }

  let edits = 0;
  async function refresh() {
    const [edit, rates] = [++edits, { ...data.brochure }];
    const faults = boxes.flatMap(({ name, label, input }) => {
      const found = shareIn(input.value);
      input.ariaInvalid = String(typeof found === "string");
      if (typeof found === "string") return [`Look at “${label}”. ${found}`];
      rates[name] = found;
      return [];
    });
    if (faults.length) return report(faults[0]);
    try {
      const { glossary, figures } = await ask(rates);
      if (edit !== edits) return;
      if (!show) {
        outcome.append(
          el("p", {}, "Among ", live("b", "n", true), " cases, expect these counts."),
          matrix(glossary, { published: true }),
          el("p", {}, "Share of positive results that are right: ", live("b", "precision"), "."),
        );
        show = metricCards(node, data.cards, glossary);
      }
      show(figures);
      report("");
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (edit === edits) report(error.message);
    }
  }

  node.append(
    el(
      "div.sandbox-side",
      {},
      el(
        "p",
        {},
        "Copy a test’s rates from its brochure. Add how common the positives are where you use it.",
      ),
      el(
        "div.rates",
        {},
        boxes.map(({ label, input }) => el("label", {}, label, input)),
      ),
      advice,
      outcome,
    ),
  );
  refresh();
  return node;
}

// Links for a class: to what is on show, and to a set that an instructor puts together.

import { copyButton, el, pageLink, setChildren } from "../core/dom.js";
import { isOnlyHere, reachable } from "../sharing/share.js";

const ONLY_HERE =
  "Only this computer can open this link. To let a class in, start the app with: threshold-lab --host 0.0.0.0";

/** A link that other computers can follow, with a button to copy it. @param {Host} host @param {string} label */
export function classLink(host, label) {
  const link = el("a");
  const notice = el("p.notice");
  let shown = "";
  return {
    link,
    notice,
    copy: copyButton(label, link),
    /** @param {Record<string, string>} query */
    async point(query) {
      const href = host.page("practice", query).replaceAll("%2C", ",");
      if (href === shown) return;
      link.href = link.textContent = new URL((shown = href), location.href).href;
      const url = await reachable(new URL(link.href), host);
      if (shown !== href) return;
      link.href = link.textContent = url.href;
      notice.textContent = isOnlyHere(url) ? ONLY_HERE : "";
    },
  };
}

/** An older seed keeps the problems that it always had, so say which of the course's ideas they leave out.
 * @param {PracticeData} data @param {ProblemBatch} batch @param {Host} host */
export function lackingNote({ ideas, edition, fixed }, { lacking, query }, host) {
  if (!lacking.length || fixed) return null;
  const names = lacking.map((idea) => ideas[idea].name).join("; ");
  const newest = pageLink(
    host,
    "a",
    "practice",
    { ...query, edition: String(edition) },
    "Use the newest edition",
  );
  return el(
    "p.muted",
    {},
    `This link opens an earlier edition of the problems, which has none on: ${names}. `,
    newest,
    ".",
  );
}

/** @param {PracticeData} data @param {Host} host @returns {HTMLElement} */
export function setBuilder({ ideas, edition, longest_seed: longestSeed, longest_set: longestSet }, host) {
  const taught = Object.keys(ideas).filter((idea) => ideas[idea].steps.length);
  const isCheck = el("input", { type: "checkbox" });
  const boxes = taught.map((value, at) => el("input", { type: "checkbox", value, checked: at < 2 }));
  const n = el("input.text-input", { type: "number", min: 1, max: longestSet, value: 10, required: true });
  const seed = el("input.text-input", { value: "week1", maxlength: longestSeed, autocomplete: "off" });
  const { link, copy, notice, point } = classLink(host, "Copy the link");
  const result = el("p.row", { role: "status" });

  function update() {
    const chosen = boxes.filter((box) => box.checked).map((box) => box.value);
    const [, fault] =
      [
        [!chosen.length, "Tick at least one idea."],
        [!n.validity.valid, `Give a whole number of problems, from 1 to ${longestSet}.`],
        [n.valueAsNumber < chosen.length, `Ask for at least ${chosen.length} problems: one for each idea.`],
        [!seed.value.trim(), "Give the set a name."],
      ].find(([applies]) => applies) ?? [];
    if (fault) return setChildren(result, String(fault));
    const set = { ideas: chosen.join(), n: String(n.valueAsNumber), seed: seed.value.trim() };
    point({ ...(isCheck.checked && { check: "1" }), ...set, edition: String(edition) });
    setChildren(result, link, copy);
  }

  const form = el(
    "form",
    { oninput: update, onsubmit: (/** @type {Event} */ event) => event.preventDefault() },
    el(
      "p.muted",
      {},
      "Everyone who opens the link gets the same problems, and can hand in at the end. Another name gives other problems.",
    ),
    el(
      "fieldset",
      {},
      el("legend", {}, "Ideas"),
      el(
        "div.set-ideas",
        {},
        boxes.map((box) => el("label", {}, box, ideas[box.value].name)),
      ),
    ),
    el("div.row", {}, el("label", {}, "Number of problems", n), el("label", {}, "Name (the seed)", seed)),
    el("div.set-ideas", {}, el("label", {}, isCheck, "A check: one try at each")),
    result,
    notice,
  );
  return el("details.set-builder", { ontoggle: update }, el("summary", {}, "Make a set for a class"), form);
}

// The metric chooser: a few questions that end in advice, and a link to try it in the lab.

import { el, markup, pageLink, setChildren, uniqueId } from "../core/dom.js";

/** @param {ReferenceData} data @param {Host} host @returns {HTMLElement} */
export function chooser({ questions, advice }, host) {
  const asked = el("div.chooser-questions");
  const verdict = el("div.chooser-advice.box", { role: "status" });
  /** @type {string[]} */
  const path = [];

  /** @param {string} name @param {number} depth */
  function ask(name, depth) {
    const group = uniqueId();
    const options = Object.entries(questions[name].answers).map(([value, text]) =>
      el(
        "label.option",
        {},
        el("input", {
          type: "radio",
          name: group,
          value,
          onchange() {
            answer(value, depth);
            host.address.write({ choice: path.join(".") });
            // On a phone, what the answer led to may lie below the screen.
            (questions[value] ? asked.lastElementChild : verdict).scrollIntoView({ block: "nearest" });
          },
        }),
        el("span", {}, text),
      ),
    );
    asked.append(el("fieldset", {}, el("legend", {}, questions[name].text), options));
    setChildren(verdict, el("p.muted", {}, "Answer the questions, and the advice will appear here."));
  }

  /** @param {string} value @param {number} depth */
  function answer(value, depth) {
    path.splice(depth, Infinity, value);
    [...asked.children].slice(depth + 1).forEach((later) => later.remove());
    if (questions[value]) return ask(value, depth + 1);
    const { title, text, link } = advice[value];
    setChildren(
      verdict,
      el("h3", {}, title),
      el("p", {}, markup(text)),
      link && pageLink(host, "a.button.primary", link.slug, { step: link.step }, "Try it in the lab →"),
    );
  }

  ask(Object.keys(questions)[0], 0);
  for (const [depth, value] of (host.address.read().choice ?? "").split(".").entries()) {
    const radio = [...(asked.children[depth]?.querySelectorAll("input") ?? [])].find(
      (each) => each.value === value,
    );
    if (!radio) break;
    radio.checked = true;
    answer(value, depth);
  }
  return el("div.chooser", {}, asked, verdict);
}

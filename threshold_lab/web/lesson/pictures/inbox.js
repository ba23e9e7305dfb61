// Listed messages in two trays, to be opened and read. Those with scores change trays with the slider.

import { el, setChildren } from "../../core/dom.js";
import { CELLS } from "../../lab/figures.js";

const STEPS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/** @type {import("../pictures.js").Draw<InboxPicture>} */
export function draw({ messages }, view) {
  const { words } = view.glossary;
  const letter = el("div.letter", { role: "status" });
  const trays = [el("div"), el("div")];
  const sorted = [...messages].sort((a, b) => (b.score ?? 0) - (a.score ?? 0));
  const envelopes = sorted.map(({ positive }, at) =>
    el("button", { type: "button", onclick: () => read(at) }, positive ? "!" : "✉\ufe0e"),
  );
  const key = `Each ! is ${words.positive.toLowerCase()}. Pick any one to read it.`;
  let opened = -1;

  /** @param {InboxMessage} message */
  function cellOf({ positive, flagged, score }) {
    const isFlagged = score === null ? flagged : score >= Number(view.figures.threshold);
    return CELLS[(positive ? 0 : 2) + (isFlagged ? 0 : 1)];
  }

  /** @param {number} at */
  function open(at) {
    opened = at;
    // The trays are one stop for Tab; the arrow keys go from message to message.
    envelopes.forEach((envelope, other) => {
      envelope.tabIndex = other === Math.max(at, 0) ? 0 : -1;
      envelope.setAttribute("aria-pressed", String(other === at));
    });
    const message = sorted[at];
    if (!message) return setChildren(letter, el("p.muted", {}, key));
    const chip = el(`span.chip.${cellOf(message)}`, {}, message.positive ? words.positive : words.negative);
    setChildren(letter, el("p", {}, chip, " ", el("b", {}, message.subject)), el("p", {}, message.body));
  }

  /** @param {number} at */
  function read(at) {
    open(at);
    letter.scrollIntoView({ block: "nearest" });
  }

  let cells = "";
  function sort() {
    const now = sorted.map(cellOf);
    if (cells === (cells = String(now))) return;
    now.forEach((cell, at) => {
      const label = `${sorted[at].subject} (${words[cell]})`;
      Object.assign(envelopes[at], { className: `chip envelope ${cell}`, title: label });
      envelopes[at].setAttribute("aria-label", label);
      trays[cell === "tp" || cell === "fp" ? 0 : 1].append(envelopes[at]);
    });
    open(opened);
  }
  view.follow("move", sort);

  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    const inOrder = trays.flatMap((tray) => [...tray.children]);
    const neighbour = inOrder[inOrder.indexOf(event.target) + STEPS[/** @type {keyof STEPS} */ (event.key)]];
    if (!neighbour) return;
    event.preventDefault();
    neighbour.focus();
    neighbour.click();
  }
  const named = [words.flagged, words.cleared].map((name, at) =>
    el("div.tray", {}, el("span", {}, name), trays[at]),
  );
  const group = { role: "toolbar", "aria-label": "Messages: use the arrow keys", onkeydown };
  return el("div.inbox", {}, el("div.trays", group, named), letter);
}

export const styles = /* CSS */ `
  .tl .inbox {
    font-size: 0.85em;

    &,
    .trays {
      display: grid;
      gap: 0.45em;
    }
  }

  .tl .tray {
    display: grid;
    grid-template-columns: 4.6em 1fr;
    gap: 0.3em;
    font-weight: 600;
    line-height: 1.2;

    & div {
      display: flex;
      flex-wrap: wrap;
      gap: 0.15em;
    }
  }

  .tl .envelope {
    width: 1.8em;
    height: 1.8em;
    padding: 0;
    cursor: pointer;

    &[aria-pressed="true"] {
      box-shadow: 0 0 0 0.15em var(--attention);
    }
  }

  .tl .letter {
    min-height: 4em;
    padding: 0.45em 0.6em;
    border-radius: 0.4em;
    background: var(--wash);
    line-height: 1.3;
  }

`;

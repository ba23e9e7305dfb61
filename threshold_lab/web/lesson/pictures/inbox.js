// Messages in two folders, to be opened and read. Those with scores change folders with the slider.

import { el, setChildren, setText } from "../../core/dom.js";
import { threshold } from "../../core/format.js";
import { CELLS } from "../../lab/figures.js";

/** @type {Record<string, number>} */
const STEPS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };
const DROP_MS = 320;
const PRINTED_OF_A_FOLDER = 14;

/** @type {import("../pictures.js").Draw<InboxPicture>} */
export function draw({ messages }, view) {
  const { words } = view.glossary;
  /** @param {InboxMessage} message */
  const classOf = ({ positive }) => (positive ? words.positive : words.negative);
  const sorted = [...messages].sort((a, b) => (b.score ?? 0) - (a.score ?? 0));
  const envelopes = sorted.map((message, at) =>
    el(
      view.stage ? "button" : "div",
      view.stage ? { type: "button", onclick: () => open(at) } : {},
      el("i"),
      el("span", {}, message.subject),
      el("small", {}, classOf(message)),
      message.score !== null && el("b", {}, threshold(message.score)),
    ),
  );
  // The cleared are on the left and the flagged on the right, as they are along the slider.
  const lists = [el("div"), el("div")];
  const sizes = [el("b"), el("b")];
  const letter = el("div.letter", { role: "status" });
  let opened = -1;

  /** @param {InboxMessage} message */
  const isFlagged = ({ flagged, score }) =>
    score === null ? flagged : score >= Number(view.figures.threshold);
  /** @param {InboxMessage} message */
  const cellOf = (message) => CELLS[(message.positive ? 0 : 2) + (isFlagged(message) ? 0 : 1)];

  /** Each folder is one stop for Tab; the arrow keys go from message to message. */
  function placeTabStops() {
    const stops = lists.map((list) =>
      list.contains(envelopes[opened] ?? null) ? envelopes[opened] : list.firstChild,
    );
    envelopes.forEach((envelope) => (envelope.tabIndex = stops.includes(envelope) ? 0 : -1));
  }

  /** @param {number} at */
  function open(at) {
    opened = at;
    envelopes.forEach((envelope, other) => envelope.setAttribute("aria-pressed", String(other === at)));
    placeTabStops();
    const message = sorted[at];
    if (!message) {
      const key = [el("span.chip.fn", {}, words.positive), " ", el("span.chip.tn", {}, words.negative)];
      return setChildren(letter, key, el("span.muted", {}, " Choose a message to read it."));
    }
    const chip = el(`span.chip.${cellOf(message)}`, {}, classOf(message));
    setChildren(letter, chip, " ", el("b", {}, message.subject), " ", el("span", {}, message.body));
  }

  /** @type {boolean[]} */
  let before = [];
  function sort() {
    const now = sorted.map(isFlagged);
    const moved = [...now.keys()].filter((at) => now[at] !== before[at]);
    if (!moved.length) return;
    const drops = before.length > 0 && !matchMedia("(prefers-reduced-motion)").matches;
    // Each folder is a pile, with the message that is nearest to the threshold on top.
    for (const at of [...moved.filter((at) => now[at]), ...moved.filter((at) => !now[at]).reverse()]) {
      envelopes[at].className = `envelope ${cellOf(sorted[at])}`;
      lists[Number(now[at])].prepend(envelopes[at]);
      const from = { translate: `${now[at] ? -60 : 60}% -1em`, opacity: 0.2, offset: 0 };
      if (drops) envelopes[at].animate([from], { duration: DROP_MS, easing: "ease-out" });
    }
    lists.forEach((list, at) => setText(sizes[at], String(list.childElementCount)));
    before = now;
    if (view.stage) placeTabStops();
    if (moved.includes(opened)) open(opened);
  }
  view.follow("move", sort);

  const folders = [words.cleared, words.flagged].map((name, at) =>
    el("div.tray", {}, el("p", {}, name, " ", sizes[at]), lists[at]),
  );
  if (!view.stage) {
    // Messages without scores have no order, so all of them are printed.
    for (const list of messages[0].score === null ? [] : lists) {
      const rest = [...list.children].slice(PRINTED_OF_A_FOLDER);
      rest.forEach((each) => each.remove());
      if (rest.length) list.append(el("p.muted", {}, `and ${rest.length} more`));
    }
    return el("div.inbox", {}, el("div.trays", {}, folders));
  }

  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    const inOrder = lists.flatMap((list) => [...list.children]);
    const neighbour = inOrder[inOrder.indexOf(event.target) + STEPS[event.key]];
    if (!neighbour) return;
    event.preventDefault();
    neighbour.focus();
    neighbour.click();
  }
  open(opened);
  const toolbar = { role: "toolbar", "aria-label": "Messages: use the arrow keys", onkeydown };
  return el("div.inbox", {}, el("div.trays", toolbar, folders), letter);
}

export const styles = /* CSS */ `
  .tl .inbox {
    display: flex;
    flex: 1 1 20em;
    flex-direction: column;
    gap: var(--gap-s);
    min-height: 0;
    container: inbox / inline-size;
  }

  .tl .trays {
    display: grid;
    flex: 1 1 0;
    grid-template: minmax(0, 1fr) / repeat(2, minmax(0, 1fr));
    gap: var(--gap-m);
    min-height: 0;
  }

  .tl .still :is(.inbox, .trays) {
    flex: none;
  }

  .tl .tray {
    display: flex;
    flex-direction: column;
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: var(--radius);

    > p {
      display: flex;
      justify-content: space-between;
      padding: var(--gap-xs) var(--gap-m);
      background: var(--wash);
      font-size: var(--text-l);
      font-weight: 650;
    }

    > div {
      overflow: hidden auto;
      scrollbar-width: thin;
    }
  }

  .tl .envelope {
    display: flex;
    gap: var(--gap-m);
    align-items: center;
    width: 100%;
    padding: var(--gap-xs) var(--gap-m);
    border: 0;
    border-top: 1px solid var(--line);
    background: none;
    text-align: left;
    white-space: nowrap;
    outline-offset: -0.15em;

    &:is(button) {
      cursor: pointer;
    }

    &:is(.tp, .fp, [aria-pressed="true"]) {
      background: var(--tint);
    }

    &[aria-pressed="true"] {
      font-weight: 650;
    }

    & i {
      flex: none;
      width: 0.8em;
      height: 0.8em;
      border: 0.13em solid var(--hue);
      border-radius: 50%;
      print-color-adjust: exact;
    }

    &:is(.tp, .fp) i {
      background: var(--hue);
    }

    & span {
      flex: 1;
      overflow: hidden;
      text-overflow: ellipsis;
    }

    & small {
      color: var(--hue);
    }

    & b {
      color: var(--muted);
      font-variant-numeric: tabular-nums;
      font-weight: 400;
    }
  }

  .tl .letter {
    flex: none;
    height: 3.2em;
    padding: var(--gap-s) var(--gap-m);
    overflow: auto;
    border-radius: var(--radius);
    background: var(--wash);
    line-height: 1.3;
  }

  @container inbox (width < 32em) {
    .tl :is(.trays, .letter) {
      font-size: var(--text-xs);
    }

    .tl .envelope {
      gap: var(--gap-s);
      padding-inline: var(--gap-s);

      & small {
        position: absolute;
        scale: 0;
      }
    }
  }
`;

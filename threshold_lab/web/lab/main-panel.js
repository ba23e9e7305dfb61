// The main panel, which shows a step's subject large, and the tiles of the summary row, which bring
// another part into it. The lab and the class board both use them.

import { el } from "../core/dom.js";
import { mayMove } from "../core/motion.js";

const GROW = { duration: 280, easing: "cubic-bezier(0.2, 0.7, 0.2, 1)" };

/**
 * A stage's styles say when it is too narrow for a dashboard. Returns a function that tells whether it is.
 * @param {Element} stage @param {() => void} onChange
 */
export function watchCompact(stage, onChange) {
  let isCompact = false;
  new ResizeObserver(() => {
    if (!stage.isConnected || isCompact === (getComputedStyle(stage).getPropertyValue("--compact") === "1"))
      return;
    isCompact = !isCompact;
    onChange();
  }).observe(stage);
  return () => isCompact;
}

/** Give `parent` these children. One that is already in place is left alone, and so keeps the focus.
 * @param {Element} parent @param {(Element | false | null | undefined)[]} children */
export function arrangeIn(parent, children) {
  const wanted = children.filter((child) => !!child);
  for (const child of [...parent.children]) if (!wanted.includes(child)) child.remove();
  wanted.forEach((child, at) => {
    if (parent.children[at] !== child) parent.insertBefore(child, parent.children[at] ?? null);
  });
}

/** @param {Element} view @param {Element | undefined} tile */
function grow(view, tile) {
  const [to, from] = [view.getBoundingClientRect(), tile?.getBoundingClientRect()];
  const start = from?.width
    ? `translate(${from.x - to.x}px, ${from.y - to.y}px) scale(${from.height / to.height})`
    : "translateY(0.6em)";
  view.animate({ transform: [start, "none"], transformOrigin: ["0 0", "0 0"], opacity: [0, 1] }, GROW);
}

/** @param {() => void} onPick called when the learner chooses a tile, or goes back to the step's subject */
export function mainPanel(onPick) {
  /** @type {string | null} */
  let picked = null;
  /** @type {Map<string, HTMLElement>} */
  const tiles = new Map();
  /** @type {Element[]} */
  let shown = [];
  let frame = 0;

  /** Choosing a tile again goes back to the step's subject. @param {string} name */
  function pick(name) {
    picked = picked === name ? null : name;
    onPick();
  }
  /** @type {HTMLElement} */
  const node = el("div.main-panel", { role: "group", "aria-label": "Main panel" });
  // A press must land on a part where it will stand, so the part arrives at once.
  node.addEventListener(
    "pointerdown",
    () => shown.forEach((view) => view.getAnimations().forEach((motion) => motion.finish())),
    { capture: true },
  );

  return {
    node,
    /** The tile that the learner chose in place of the step's subject. */
    picked: () => picked,
    forget: () => void (picked = null),

    /** @param {string} name @param {...import("../core/dom.js").Child} content @returns {HTMLElement} */
    tile(name, ...content) {
      const tile = el(
        "button.tile",
        { type: "button", "data-tile": name, onclick: () => pick(name) },
        el("span.tile-body", {}, ...content),
      );
      tiles.set(name, tile);
      return tile;
    },

    /** Say what the panel now holds. A view that is new grows from its tile.
     * @param {Map<string, Element>} views by name; none for the dashboard */
    announce(views) {
      if (views.size) node.dataset.subject = [...views.keys()].join(" ");
      else delete node.dataset.subject;
      for (const [name, tile] of tiles) {
        tile.setAttribute("aria-pressed", String(name === picked));
        tile.classList.toggle("on-show", views.has(name) || name === picked);
      }
      // A step is set up in several moves, of which only the last is seen.
      cancelAnimationFrame(frame);
      frame = requestAnimationFrame(() => {
        for (const [name, view] of shown.length && mayMove() ? views : [])
          if (!shown.includes(view) && !view.getAnimations().length) grow(view, tiles.get(name));
        shown = [...views.values()];
      });
    },
  };
}

/**
 * Mark the parts that a step is about, has not taught yet, or conceals. A concealed button takes no input.
 * @param {Iterable<Element>} roots
 * @param {{ focus: string[], quiet: string[], concealed: string[] }} parts
 */
export function markParts(roots, { focus, quiet, concealed }) {
  for (const root of roots) {
    for (const node of [root, ...root.querySelectorAll("[data-part]")]) {
      if (!(node instanceof HTMLElement) || !node.dataset.part) continue;
      const { part } = node.dataset;
      node.toggleAttribute("data-focus", focus.includes(part) && !node.closest(".offstage, [hidden]"));
      node.toggleAttribute("data-quiet", quiet.includes(part));
      node.classList.toggle("concealed", concealed.includes(part));
      if (node.matches("button")) node.inert = concealed.includes(part);
    }
  }
}

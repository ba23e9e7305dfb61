// What a step is about, what it keeps quiet, and what it conceals.

import { everythingSwitch } from "./everything.js";
import { CELLS } from "./figures.js";

const FLIGHT_MS = 1100;

/** Send each labelled corner of the dots to its cell, one after another. @param {HTMLElement} lab @param {string[]} cells */
function leadTheEye(lab, cells) {
  cells.forEach((name, turn) => {
    const corner = lab.querySelector(`[data-corner=${name}]`);
    const [from, to] = [corner, lab.querySelector(`.cell.${name}`)].map((node) =>
      node?.getBoundingClientRect(),
    );
    if (!corner || !from?.width || !to?.width) return;
    const across = to.x + to.width / 2 - from.x - from.width / 2;
    const down = to.y + to.height / 2 - from.y - from.height / 2;
    const origin = lab.getBoundingClientRect();
    const copy = /** @type {HTMLElement} */ (corner.cloneNode(true));
    copy.classList.add("flying");
    copy.removeAttribute("data-corner");
    Object.assign(copy.style, { left: `${from.x - origin.x}px`, top: `${from.y - origin.y}px` });
    lab.append(copy);
    const arrived = `translate(${across}px, ${down}px)`;
    const frames = [
      { opacity: 1, transform: "none", easing: "ease-in-out" },
      { opacity: 1, transform: arrived, offset: 0.8 },
      { opacity: 0, transform: arrived },
    ];
    copy.animate(frames, { duration: FLIGHT_MS, delay: (turn + 0.5) * FLIGHT_MS }).onfinish = () =>
      copy.remove();
  });
}

/**
 * @param {import("./state.js").LabState} state
 * @param {HTMLElement} lab
 * @param {ReturnType<typeof import("./toolbar.js").toolbar>} toolbar
 */
export function emphasis(state, lab, toolbar) {
  /** @type {Record<"focus" | "quiet" | "concealed" | "awake", string[]>} */
  const asked = { focus: [], quiet: [], concealed: [], awake: [] };
  const everything = everythingSwitch(wake);
  toolbar.toggles.append(everything.node);

  function wake() {
    const awake = [
      ...asked.focus,
      ...asked.awake,
      ...(asked.focus.some((part) => CELLS.some((cell) => cell === part)) ? ["matrix"] : []),
    ];
    toolbar.showEverything(everything.isOn());
    const quiet = everything.isOn() ? [] : asked.quiet.filter((part) => !awake.includes(part));
    state.show({ focus: asked.focus, quiet });
  }

  function mark() {
    const { quiet } = state.look;
    for (const node of /** @type {NodeListOf<HTMLElement>} */ (lab.querySelectorAll("[data-part]"))) {
      const part = String(node.dataset.part);
      if (node.matches(".card, .rate")) node.hidden = !state.look.cards.includes(part);
      // While groups stand side by side, their own matrices and rates take the place of the whole's.
      const replaced = state.groups.length > 0 && !!node.closest(".matrix-panel, .cards");
      node.toggleAttribute("data-focus", asked.focus.includes(part) && !replaced && !node.hidden);
      node.toggleAttribute("data-quiet", quiet.includes(part));
      node.classList.toggle("concealed", asked.concealed.includes(part));
      node.inert = asked.concealed.includes(part);
      if (!node.matches(".panel")) continue;
      if (quiet.includes(part)) node.tabIndex = 0;
      else node.removeAttribute("tabindex");
    }
    const cells = asked.concealed.includes("matrix") ? CELLS : [];
    lab.dataset.conceals = [...asked.concealed, ...cells].join(" ");
    lab.dataset.about = asked.focus.join(" ");
    lab.classList.toggle(
      "about-cards",
      asked.focus.some((part) => state.look.cards.includes(part)),
    );
    lab.dataset.quietens = quiet.join(" ");
    everything.node.hidden = !asked.quiet.length && !toolbar.holdsBack();
  }
  state.on("look", mark);
  state.on("variant", mark);
  wake();

  return {
    asked,
    /** @param {{ parts?: string[] | null, quiet?: string[] | null }} step */
    focus({ parts, quiet }) {
      Object.assign(asked, { focus: parts ?? [], quiet: quiet ?? [] });
      wake();
      const named = CELLS.filter((cell) => parts?.includes(cell));
      const led = !parts?.includes("cases") ? [] : named.length || !parts.includes("matrix") ? named : CELLS;
      lab.dataset.corners = led.join(" ");
      lab.querySelectorAll(".flying").forEach((copy) => copy.remove());
      if (matchMedia("(prefers-reduced-motion)").matches) return;
      requestAnimationFrame(() => lab.dataset.corners === led.join(" ") && leadTheEye(lab, led));
    },
    /** @param {string[]} parts */
    keepAwake(parts) {
      asked.awake = parts;
      wake();
    },
    /** @param {string[]} parts */
    conceal(parts) {
      asked.concealed = parts;
      mark();
    },
  };
}

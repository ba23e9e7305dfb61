// The switches above the band. A step names those that it needs, and the rest keep out of sight.

import { el } from "../core/dom.js";
import { segmented, stepped } from "./controls.js";
import { SCENES } from "./scenes.js";

/** @typedef {import("./state.js").LabState} LabState */

/** The lab's own switches: its scenes, one threshold or one for each group, and the notation. @param {LabState} state */
function ownSwitches(state) {
  const { scenes } = state.data;
  const tabs = segmented(
    "Show",
    scenes.map((value) => ({ value, label: SCENES[value].label })),
    (scene) => {
      state.show({ scene });
      state.settle();
    },
  );
  tabs.node.classList.add("scene-tabs");
  const lines = [
    { value: "one", label: "one for all" },
    { value: "each", label: "one each" },
  ];
  const thresholds = segmented("Thresholds", lines, (value) =>
    state.set({ rows: value === "each" ? {} : null }),
  );
  const inSymbols = () => state.look.notation === "textbook";
  function onclick() {
    state.show({ notation: inSymbols() ? "story" : "textbook" });
    state.settle();
  }
  const notation = el(
    "button.toggle",
    { type: "button", title: "Write the formulas as a textbook does", onclick },
    "Symbols",
  );
  state.follow("move", () => thresholds.select(state.rows ? "each" : "one"));

  return () => {
    tabs.select(state.look.scene);
    tabs.inputs.forEach((input) => {
      /** @type {HTMLElement} */ (input.parentElement).hidden = SCENES[input.value].fits?.(state) === false;
    });
    notation.setAttribute("aria-pressed", String(inSymbols()));
    return [
      { name: "scenes", node: tabs.node, applies: scenes.length > 1 },
      { name: "thresholds", node: thresholds.node, applies: state.groups.length > 0 },
      { name: "notation", node: notation, applies: true },
    ];
  };
}

/** @param {LabState} state */
export function toolbar(state) {
  /** @type {(step: string) => boolean} */
  let isOpen = () => true;
  /** @type {string[] | null} */
  let needed = null;
  let [everything, opening] = [false, state.settings];
  const own = ownSwitches(state);
  const drawn = state.data.controls.filter(({ hidden }) => !hidden);
  const built = drawn.map((control) => {
    const pick = (/** @type {string} */ value) => state.set({ settings: { [control.name]: value } });
    return { control, ...(control.slider ? stepped : segmented)(control.label, control.options, pick) };
  });
  const [tabs, thresholds, notation] = own().map((each) => each.node);
  const controls = el(
    "div.controls",
    { "data-part": "controls" },
    built.map((each) => each.node),
    thresholds,
  );
  /** @type {HTMLElement} */
  const bar = el("div.toolbar", {}, tabs, controls, notation);

  function refresh() {
    const inForce = state.inForce(state.settings);
    const lessons = built.map(({ control, node, inputs, select }) => {
      const { name, options, slider, when } = control;
      select(state.settings[name]);
      node.classList.toggle("idle", !(name in inForce));
      inputs.forEach((input, index) => {
        const step = options[index].sealed_until;
        const sealed = !slider && !!step && !isOpen(step) && !input.checked;
        input.disabled = sealed || !(name in inForce);
        if (input.parentElement)
          input.parentElement.title = sealed ? "Sealed until you have made your choice" : "";
      });
      // A link can set a control that the step leaves alone. It then shows, so that it can be set back.
      if (needed && state.settings[name] !== opening[name] && !needed.includes(name)) needed.push(name);
      // One that waits on a switch in sight stays, greyed, so that the others do not move.
      const withinReach = Object.entries(when).every(
        ([other, values]) =>
          values.includes(inForce[other]) || (other in inForce && drawn.some((each) => each.name === other)),
      );
      return { name, node, applies: withinReach };
    });
    for (const { name, node, applies } of [...own(), ...lessons]) {
      const asked = needed ? needed.includes(name) : name !== "notation";
      node.hidden = !applies || !(asked || everything || !needed);
      node.classList.toggle("spare", !asked);
    }
    const offered = [...controls.children].filter((node) => !node.hidden);
    controls.hidden = !offered.length;
    bar.classList.toggle("crowded", !needed && offered.length + Number(!tabs.hidden) > 2);
    bar.classList.toggle("empty", controls.hidden && tabs.hidden && notation.hidden);
    bar.classList.toggle(
      "all-spare",
      [tabs, notation, ...offered].every((node) => node.matches("[hidden], .spare")),
    );
  }
  state.follow("variant", refresh);
  state.on("look", refresh);

  return {
    node: bar,
    /** @param {string[] | null} names null for all */
    offer(names) {
      [needed, opening] = [names && [...names], state.settings];
      refresh();
    },
    /** @param {boolean} on */
    showEverything(on) {
      everything = on;
      refresh();
    },
    holdsBack: () => needed !== null,
    /** @param {(step: string) => boolean} isDone says whether the step that seals an option is done */
    unseal(isDone) {
      isOpen = isDone;
      refresh();
    },
  };
}

// A drawing that lies along the score axis. Above the slider it lines up with it, and it can be dragged.

import { rowAtShare } from "../../lab/axis.js";
import { draggable } from "../../lab/drag.js";
import { drawing, scale } from "./kit.js";

/**
 * As `drawing`, but the box also has `slider`, which turns a share of the axis into pixels across, and
 * `linedUp`, which says whether the slider's own ticks stand below it.
 * @param {import("../pictures.js").View} view
 * @param {(answered: boolean) => string} describe
 * @param {(box: import("./kit.js").Box & { slider: import("./kit.js").Scale, linedUp: boolean }) => ReturnType<Parameters<typeof drawing>[2]>} layOut
 * @param {Partial<import("./kit.js").Box>} [onPaper]
 */
export function alongSlider(view, describe, layOut, onPaper) {
  const { stage, state } = view;
  let ends = [0, 1];

  /** @param {import("./kit.js").Box} box */
  function endsIn({ width, em }) {
    const axis = stage?.node.contains(node) && stage.node.querySelector(".ticks")?.getBoundingClientRect();
    if (!axis || !axis.width) return [1.5 * em, width - 1.5 * em];
    const { left } = node.getBoundingClientRect();
    return [Math.max(0, axis.left - left), Math.min(width, axis.right - left)];
  }

  /** @type {HTMLElement} */
  const node = drawing(
    view,
    describe,
    (box) =>
      layOut({ ...box, slider: scale([0, 1], (ends = endsIn(box))), linedUp: !!stage?.node.contains(node) }),
    onPaper,
  );
  if (!stage) return node;
  Object.assign(node.style, {
    cursor: "ew-resize",
    touchAction: "pan-y",
    userSelect: "none",
    webkitUserSelect: "none",
  });
  draggable(
    node,
    node,
    (x) => state.set({ row: rowAtShare(state.data.stops, scale(ends, [0, 1])(x * node.clientWidth)) }),
    () => state.settle(),
  );
  return node;
}

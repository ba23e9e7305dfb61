// Canvases and Plotly cannot follow CSS by themselves: this tells them the colours, and when to draw again.

import { el } from "./dom.js";

// Held weakly, so that a drawing goes when its page does, whether or not it was ever on show.
/** @type {WeakMap<Element, () => void>} */
const painters = new WeakMap();
/** @type {Set<WeakRef<Element>>} */
const painted = new Set();
const forgotten = new FinalizationRegistry((/** @type {WeakRef<Element>} */ ref) => painted.delete(ref));

/** @param {Element | undefined} node */
function repaint(node) {
  if (node?.clientWidth) painters.get(node)?.();
}

/**
 * Call `paint` once `node` is on show, and again when its size or the theme changes.
 * Returns a function that asks for a fresh painting on the next frame.
 * @param {Element} node @param {() => void} paint
 */
export function keepPainted(node, paint) {
  const ref = new WeakRef(node);
  painters.set(node, paint);
  painted.add(ref);
  forgotten.register(node, ref);
  new ResizeObserver(() => repaint(node)).observe(node);
  let frame = 0;
  return () => {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(() => repaint(node));
  };
}

export const themeChanged = () => painted.forEach((ref) => repaint(ref.deref()));

/** The value of a colour variable in `tokens.css`, where `node` stands. @param {Element} node @param {string} name */
export function colour(node, name) {
  const probe = el("i", { hidden: true, style: `color: var(--${name})` });
  node.closest(".tl")?.append(probe);
  const value = getComputedStyle(probe).color;
  probe.remove();
  return value;
}

/** One em at `node`, in pixels. @param {Element} node */
export const em = (node) => parseFloat(getComputedStyle(node).fontSize);

/** A cleared context in CSS pixels, sharp on any screen. @param {HTMLCanvasElement} canvas */
export function freshContext(canvas) {
  canvas.width = canvas.clientWidth * devicePixelRatio;
  canvas.height = canvas.clientHeight * devicePixelRatio;
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.scale(devicePixelRatio, devicePixelRatio);
  return context;
}

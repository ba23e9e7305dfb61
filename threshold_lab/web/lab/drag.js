/**
 * Report where the pointer is, as shares of `area`, while it is pressed on `surface`.
 * A finger counts once it taps or moves sideways, so that scrolling past changes nothing.
 * @param {HTMLElement} surface
 * @param {HTMLElement} area
 * @param {(x: number, y: number) => void} onPoint
 * @param {() => void} onRelease
 */
export function draggable(surface, area, onPoint, onRelease) {
  /** @type {{ x: number, y: number, box: DOMRect, dragging: boolean } | null} */
  let press = null;

  /** @param {PointerEvent} event @param {DOMRect} box */
  const report = (event, box) =>
    onPoint((event.clientX - box.left) / box.width, (box.bottom - event.clientY) / box.height);

  surface.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    const dragging = event.pointerType !== "touch";
    press = { x: event.clientX, y: event.clientY, box: area.getBoundingClientRect(), dragging };
    surface.setPointerCapture(event.pointerId);
    if (dragging) report(event, press.box);
  });
  surface.addEventListener("pointermove", (event) => {
    if (!press) return;
    press.dragging ||= Math.abs(event.clientX - press.x) > Math.max(4, Math.abs(event.clientY - press.y));
    if (press.dragging) report(event, press.box);
  });
  surface.addEventListener("pointerup", (event) => {
    if (!press) return;
    report(event, press.box);
    press = null;
    onRelease();
  });
  surface.addEventListener("pointercancel", () => (press = null));
}

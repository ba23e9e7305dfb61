// What surrounds the step on show: where the learner is, a mark for each step, and Back and Next.

import { button, el } from "../core/dom.js";

/**
 * @param {string} name what the steps are part of, such as "Lesson 1 · Cancer"
 * @param {{ title: string }[]} steps
 * @param {(to: number) => void} go
 */
export function stepFrame(name, steps, go) {
  let index = 0;
  const where = el("p.step-where");
  const marks = steps.map((_, at) => el("button", { type: "button", onclick: () => go(at) }));
  const warning = el("p.notice.cannot-save");
  const body = el("div.step-body", { tabindex: 0, role: "region", "aria-label": "This step" });
  const back = button("← Back", () => go(index - 1));
  const next = button("Next →", () => go(index + 1));
  const node = el(
    "section.steps",
    { "aria-label": "Lesson" },
    where,
    el("nav.step-marks", { "aria-label": "Steps" }, marks),
    warning,
    body,
    el("div.step-turn", {}, back, next),
  );

  return {
    node,
    body,
    next,
    /** @param {number} at @param {Node} content */
    show(at, content) {
      index = at;
      body.replaceChildren(content);
      body.scrollTop = 0;
      where.textContent = `${name} · step ${index + 1} of ${steps.length}`;
      back.disabled = index === 0;
      next.hidden = index === steps.length - 1;
    },
    /** @param {boolean[]} done @param {string | null} trouble why progress is not being saved */
    showProgress(done, trouble) {
      marks.forEach((mark, at) => {
        mark.classList.toggle("done", done[at]);
        mark.ariaCurrent = at === index ? "step" : null;
        mark.title = mark.ariaLabel = `Step ${at + 1}: ${steps[at].title}${done[at] ? " (done)" : ""}`;
      });
      warning.textContent = trouble;
    },
    /** Lead a screen reader to the new step, unless the learner is paging with Next. */
    focusStep() {
      if (document.activeElement !== next || next.hidden)
        body.querySelector("h1").focus({ preventScroll: true });
    },
  };
}

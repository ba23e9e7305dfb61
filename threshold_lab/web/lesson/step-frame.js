// What surrounds the step on show: where the learner is, a mark for each step, and Back and Next.

import { button, el, setChildren } from "../core/dom.js";

// Below this height, a pinned stage and a phone's keyboard would leave no room to type in.
const CRAMPED_PX = 480;

/** @type {Record<StepStatus, string>} */
const STATUS_WORDS = {
  open: "",
  tried: " (tried)",
  seen: " (done)",
  noted: " (done)",
  right: " (done, right first time)",
  corrected: " (done, right in the end)",
  wrong: " (done, missed)",
  shown: " (done, answer shown)",
};

/**
 * @param {LessonData} lesson
 * @param {{ name: string, title: string, task: unknown }[]} steps
 * @param {(to: number) => void} go
 * @param {() => void} onNext
 */
export function stepFrame({ slug, outline, parts }, steps, go, onNext) {
  const brief = /** @type {LessonOutline} */ (outline.find((each) => each.slug === slug));
  let index = 0;
  /** @type {{ done: boolean[], statuses: StepStatus[] }} */
  let progress = { done: [], statuses: [] };
  const where = el("p.step-where");
  const marks = steps.map(({ name }, at) => {
    const startsPart = at > 0 && parts.some((part) => part.steps[0] === name);
    return el(startsPart ? "button.starts-part" : "button", { type: "button", onclick: () => go(at) });
  });
  const warning = el("p.notice.cannot-save");
  const body = el("div.step-body", { tabindex: 0, role: "region", "aria-label": "This step" });
  const back = button("← Back", () => go(index - 1));
  const next = button("Next →", onNext);
  const onward = el("span.onward");
  const foot = el("div.step-turn", {}, el("div.turning", {}, back, next, onward));
  const task = () => body.querySelector(".task:not(.done)");
  const toQuestion = button("Question ↓", () =>
    task()?.scrollIntoView({ block: "nearest", behavior: "smooth" }),
  );
  toQuestion.classList.add("to-question");
  // Under a pinned stage, the question can lie out of sight with nothing to say that there is one.
  const sighting = new IntersectionObserver(
    (seen) => {
      const { isIntersecting, boundingClientRect } = seen[seen.length - 1];
      toQuestion.hidden = isIntersecting || boundingClientRect.top < innerHeight / 2 || !task();
    },
    { threshold: 0.5 },
  );
  const node = el(
    "section.steps",
    { "aria-label": "Lesson" },
    el("div.step-head", {}, where, toQuestion),
    el("nav.step-marks", { "aria-label": "Steps" }, marks),
    warning,
    body,
    foot,
  );

  // A verdict can arrive while the learner is busy in the lab, with the step scrolled elsewhere.
  const verdicts = new MutationObserver(() => {
    const feedback = body.querySelector(".feedback");
    markProgress();
    // Once the task is done, Next should be in sight too, if there is room for both.
    if (body.querySelector(".task.done:not(.waiting)")) foot.scrollIntoView({ block: "nearest" });
    if (feedback?.hasChildNodes()) feedback.scrollIntoView({ block: "nearest" });
  });
  verdicts.observe(body, { subtree: true, attributeFilter: ["data-tone"] });
  const onResize = () => node.classList.toggle("cramped", Number(visualViewport?.height) < CRAMPED_PX);
  visualViewport?.addEventListener("resize", onResize);

  function markProgress() {
    // A prediction's mark would tell its verdict before the learner has seen what happens.
    const isWaiting = !!body.querySelector(".task.waiting");
    progress.statuses.forEach((saved, at) => {
      const [mark, status] = [marks[at], isWaiting && at === index ? "noted" : saved];
      mark.dataset.status = status;
      mark.classList.toggle("done", progress.done[at]);
      mark.setAttribute("aria-current", at === index ? "step" : "false");
      mark.title = `Step ${at + 1}: ${steps[at].title}${STATUS_WORDS[status]}`;
      mark.setAttribute("aria-label", mark.title);
    });
    next.classList.toggle("primary", (!steps[index].task || !!progress.done[index]) && !isWaiting);
  }

  function whereabouts() {
    const part = parts.findIndex((each) => each.steps.includes(steps[index].name));
    const inPart = part < 0 ? "" : ` · part ${part + 1}`;
    const name = brief.further ? brief.short : `Lesson ${brief.number} · ${brief.short}`;
    return `${name}${inPart} · step ${index + 1} of ${steps.length}`;
  }

  return {
    node,
    body,
    foot,
    /** @param {number} at @param {Node} content @param {import("../core/dom.js").Child} link what stands in for Next */
    show(at, content, link) {
      index = at;
      body.replaceChildren(content);
      body.scrollTop = 0;
      toQuestion.hidden = true;
      sighting.disconnect();
      for (const question of body.querySelectorAll(".question")) sighting.observe(question);
      where.textContent = whereabouts();
      back.disabled = index === 0;
      next.hidden = index === steps.length - 1;
      setChildren(onward, link);
    },
    /** @param {boolean[]} done @param {string | null} trouble why progress is not being saved
     * @param {StepStatus[]} statuses */
    showProgress(done, trouble, statuses) {
      progress = { done, statuses };
      markProgress();
      warning.textContent = trouble;
    },
    /** Lead the eye and a screen reader to the new step. Focus stays with Next while it is in sight. */
    beginStep() {
      node.parentElement?.scrollIntoView();
      const isPaging = document.activeElement === next && !next.hidden;
      if (!isPaging || next.getBoundingClientRect().top > innerHeight)
        body.querySelector("h1").focus({ preventScroll: true });
    },
    destroy() {
      verdicts.disconnect();
      sighting.disconnect();
      visualViewport?.removeEventListener("resize", onResize);
    },
  };
}

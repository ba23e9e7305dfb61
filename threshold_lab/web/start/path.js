// The lessons and sets as the start page lists them, and the one to go on with.

import { el, markup, pageLink } from "../core/dom.js";
import { isSameSet, lastFinalCheck, setsBegun } from "../progress/sets.js";
import { isStepDone } from "../progress/store.js";

/** @param {LessonOutline} lesson @param {Progress} progress */
const openSteps = ({ slug, steps }, progress) => steps.filter((step) => !isStepDone(progress, slug, step));

/** Where the learner left off, unless the course no longer has that step. @param {LessonOutline} lesson @param {Progress} progress */
function placeToResume(lesson, progress) {
  const query = Object.hasOwn(progress.places, lesson.slug) ? progress.places[lesson.slug] : {};
  const left = lesson.steps.find(({ name, formerly }) => [name, ...formerly].includes(query.step));
  const step = left ?? openSteps(lesson, progress)[0];
  return { step, query: left ? query : { step: step.name } };
}

/** @param {LessonOutline} lesson @param {Progress} progress @param {Host} host */
export function lessonCard(lesson, progress, host) {
  const open = openSteps(lesson, progress).length;
  const done = lesson.steps.length - open;
  // The takeaways are the last step, here as in the lesson.
  const steps = lesson.steps.length + 1;
  const parts = lesson.parts.length ? `, in ${lesson.parts.length} parts` : "";
  const status = !open
    ? "✓ Complete"
    : done
      ? `${done} of ${steps} steps`
      : `${lesson.minutes} minutes${parts}`;
  const label = [!lesson.further && `Lesson ${lesson.number}`, lesson.short !== lesson.title && lesson.short];
  return el(
    "li",
    {},
    pageLink(
      host,
      "a.box",
      lesson.slug,
      done && open ? placeToResume(lesson, progress).query : {},
      el("span.muted", {}, label.filter(Boolean).join(" · ")),
      el("h3", {}, lesson.title),
      el("p", {}, markup(lesson.summary)),
      el("span.bar", {}, el("i", { style: `scale: ${open ? done / steps : 1} 1` })),
      el("span.muted", {}, status),
    ),
  );
}

/** @param {NamedSet} set @param {Progress} progress @param {Host} host */
export function setCard({ title, query }, progress, host) {
  const { done = 0, right = 0 } = setsBegun(progress).find((set) => isSameSet(set.query, query)) ?? {};
  const asked = Number(query.n);
  const size = `${asked} ${query.check ? "question" : "problem"}${asked === 1 ? "" : "s"}`;
  const status =
    done === asked ? `✓ Complete: ${right} right first time` : done ? `${done} of ${size}` : size;
  return el(
    "li",
    {},
    pageLink(
      host,
      "a.box",
      "practice",
      query,
      el("span.muted", {}, query.check ? "Check · one try at each" : "Practice"),
      el("h3", {}, title),
      el("span.bar", {}, el("i", { style: `scale: ${done / asked} 1` })),
      el("span.muted", {}, status),
    ),
  );
}

/** The one button to press. @param {LessonOutline[]} outline @param {Progress} progress @param {Host} host */
export function nextMove(outline, progress, host) {
  const unfinished = outline.filter((lesson) => openSteps(lesson, progress).length);
  const called = (/** @type {LessonOutline} */ { further, short, number }) =>
    further ? `“${short}”` : `lesson ${number}`;
  /** @param {string} slug @param {Record<string, string>} query @param {string} label */
  const go = (slug, query, label) => pageLink(host, "a.button.primary", slug, query, `${label} →`);

  const next =
    unfinished.find(({ slug }) => slug === progress.last) ?? unfinished.find(({ further }) => !further);
  if (next && (next.slug === progress.last || openSteps(next, progress).length < next.steps.length)) {
    const { step, query } = placeToResume(next, progress);
    return [go(next.slug, query, `Continue ${called(next)}`), el("span.muted", {}, step.title)];
  }
  if (next) return [go(next.slug, {}, `Start ${called(next)}`)];
  if (outline.every(({ further }) => further) && unfinished.length === outline.length) return [];
  const results = lastFinalCheck(progress);
  const score = results && `${results.filter(({ isRight }) => isRight).length} of ${results.length}`;
  const check = host.pages.find(({ name }) => name === "final-check");
  return [
    check
      ? go(check.slug, {}, "Take the final check")
      : !host.offline && go("practice", {}, "Practise, or take the final check"),
    el("span.muted", {}, "Every lesson is complete.", score && ` Final check: ${score}.`),
  ];
}

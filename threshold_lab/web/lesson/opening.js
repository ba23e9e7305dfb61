// Which step an address opens.

import { placeIn } from "../progress/store.js";

/**
 * A bare address resumes a lesson that was left half done. A step's former name leads to the step that
 * now teaches its point, which may be in another lesson.
 * @param {LessonData} lesson @param {AddressStore} address
 * @returns {{ index: number, elsewhere?: string }}
 */
export function openingOf(lesson, address) {
  const { slug, steps, ending, outline } = lesson;
  const isBare = Object.keys(address.read()).every((name) => name === "embed");
  const left = isBare ? placeIn(slug) : null;
  if (left && left.step !== ending.name) address.write(left);

  const { step: wanted } = address.read();
  if (!wanted) return { index: firstToShow(lesson, address.read()) };
  if (wanted === ending.name) return { index: steps.length };
  const index = steps.findIndex(({ name, formerly }) => name === wanted || formerly.includes(wanted));
  if (index >= 0) return { index };

  for (const other of outline) {
    const heir = other.steps.find(({ formerly }) => formerly.includes(`${slug}/${wanted}`));
    // Only a link is sent on: a learner who asked for this lesson gets it.
    if (heir && !isBare && other.slug !== slug) {
      address.write({ step: heir.name });
      return { index: 0, elsewhere: other.slug };
    }
  }
  return { index: 0 };
}

/** A link that sets the lab but names no step is about the lesson's own cases, or those that have its controls.
 * @param {LessonData} lesson @param {Settings} query */
function firstToShow({ steps, ending, lab }, query) {
  const named = lab?.controls.filter(({ name }) => name in query) ?? [];
  if (!named.length && !("t" in query)) return 0;
  const populations = steps.map(({ place }) => place.settings.population);
  const fitting = [ending.place.settings.population, ...populations].find(
    (name) =>
      populations.includes(name) && named.every(({ when }) => when.population?.includes(name) ?? true),
  );
  return Math.max(
    0,
    populations.findIndex((name) => name === fitting),
  );
}

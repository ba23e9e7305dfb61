// Which step an address opens.

import { placeIn } from "../progress/store.js";

/**
 * A bare address resumes a lesson that was left half done. A step's former name leads to the step that
 * now teaches its point, which may be in another lesson.
 * @param {LessonData} lesson @param {AddressStore} address
 * @returns {{ index: number, elsewhere?: string }}
 */
export function openingOf({ slug, steps, ending, outline }, address) {
  const isBare = Object.keys(address.read()).every((name) => name === "embed");
  const left = isBare ? placeIn(slug) : null;
  if (left && left.step !== ending.name) address.write(left);

  const { step: wanted } = address.read();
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

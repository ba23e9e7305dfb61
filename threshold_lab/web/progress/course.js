// Which course a saved answer counts in. Courses on one site, or on one disk, share the browser's storage.
//
// A course is known by its name and by the folder that it is opened from. So next week's export in another
// folder is the same course, and so is one whose title was corrected. One with an id goes by that alone.

/** @type {{ lessons: string, sets: string, folder: string, hasId: boolean } | null} */
let current = null;
let isShared = true;

/** Call this before reading or saving an answer. @param {LessonOutline[]} outline */
export function enterCourse(outline) {
  const { name = "", has_id: hasId = false } = outline[0]?.course ?? {};
  // With no name to go by, a lesson is the same anywhere, but a set belongs to the lessons that it came with.
  const sets = name || outline.map(({ slug }) => slug).join();
  current = isShared ? { lessons: name, sets, folder: location.pathname.replace(/[^/]*$/, ""), hasId } : null;
}

/** For storage that holds one course only, such as a course platform's. */
export function ignoreCourses() {
  [isShared, current] = [false, null];
}

const nameFor = (/** @type {string} */ key) =>
  current?.[key.startsWith("practice?") ? "sets" : "lessons"] ?? "";

/** What marks an answer as this course's. @param {string} key @returns {SavedRecord["course"]} */
export const courseMark = (key) =>
  current ? { name: nameFor(key), ...(!current.hasId && { folder: current.folder }) } : undefined;

/** @param {string} key @param {SavedRecord} record */
export const countsHere = (key, { course }) =>
  !course || !current || course.name === nameFor(key) || course.folder === current.folder;

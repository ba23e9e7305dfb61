// Progress of each released version, as the next version has it.

/**
 * @typedef {Omit<TaskRecord, "question" | "first">} Record1
 * @typedef {Pick<Progress, "seen" | "ideas" | "check"> & { tasks: Record<string, Record1>,
 *   place: { lesson: string, query: Record<string, string> } | null }} Progress1
 */

/** The latest answer is the first where there was only one. @param {Record1} record @returns {TaskRecord} */
function withFirstAnswer({ attempts, done, right, answer }) {
  const outcome = !attempts ? "shown" : right ? "right" : "wrong";
  /** @type {FirstAnswer | null} */
  const first = attempts > 1 ? null : { answer, outcome, misconception: null, label: null };
  return { question: null, attempts, done, right, answer, first };
}

/** The ideas of a version 1 final check, in the order of its questions. */
const CHECKED = (
  "matrix accuracy recall precision specificity base-rates " +
  "threshold f1 pr-curve roc choosing honest-testing"
).split(" ");

/** These had no question in version 1, so whoever had seen them had done them. */
const DONE_ONCE_SEEN = ["three-species", "mix-ups", "macro", "your-turn"].map((step) => `multiclass/${step}`);

/** Version 1 kept one place for all lessons, and only the latest answer to each task.
 * @param {Progress1} old @returns {Partial<Progress>} */
export function fromVersion1({ place, seen, tasks: oldTasks, ideas, check }) {
  /** @type {Pick<Progress, "places" | "tasks" | "sets">} */
  const { places, tasks, sets } = {
    places: place ? { [place.lesson]: place.query } : {},
    tasks: {},
    sets: {},
  };
  for (const [key, record] of Object.entries(oldTasks)) {
    // The answers to a final check were kept among those to endless practice. Now it is a set.
    const [, seed, paper, idea] = key.match(/^practice\/([^/&]+)\/check\.(\d+)\.(.+)$/) ?? [];
    if (!CHECKED.includes(idea)) {
      tasks[key] = withFirstAnswer(record);
      continue;
    }
    const id = `practice?check=${paper}&seed=${seed}`;
    const query = Object.fromEntries(new URLSearchParams(`check=${paper}&seed=${seed}`));
    sets[id] = { title: "Final check", query, ideas: CHECKED };
    tasks[`${id}/${CHECKED.indexOf(idea) + 1}`] = withFirstAnswer(record);
  }
  for (const key of DONE_ONCE_SEEN.filter((step) => seen[step]))
    tasks[key] ??= withFirstAnswer({ attempts: 0, done: true, right: false, answer: [] });
  return { last: place?.lesson ?? null, places, seen, tasks, ideas, sets, check };
}

/** The seeds that the page or an export made up. Any other came from an instructor. */
const MADE_UP = /^(v\d+-)?\d+$/;

/**
 * Version 2 numbered a check's answers, and gave checks on different ideas one id. Now the ideas are part of
 * the id, and name the answers.
 * @param {Progress} old @returns {Progress}
 */
export function fromVersion2(old) {
  const [tasks, sets] = [{ ...old.tasks }, /** @type {Progress["sets"]} */ ({})];
  for (const [oldId, set] of Object.entries(old.sets)) {
    const { query, ideas } = set;
    if (!query.check) {
      sets[oldId] = set;
      continue;
    }
    const id = oldId.replace("&seed=", `&ideas=${[...ideas].sort()}&seed=`);
    const isOwn = MADE_UP.test(query.seed);
    const title =
      set.title + (isOwn ? "" : ` “${query.seed}”`) + (query.check === "1" ? "" : `, paper ${query.check}`);
    sets[id] = { title, query: { ...query, ideas: ideas.join() }, ideas };
    if (isOwn) sets[id].address = `practice?check=${query.check}`;
    for (const [at, idea] of ideas.entries()) {
      if (tasks[`${oldId}/${at + 1}`]) tasks[`${id}/${idea}`] = tasks[`${oldId}/${at + 1}`];
      delete tasks[`${oldId}/${at + 1}`];
    }
  }
  return { ...old, version: 3, tasks, sets };
}

// Problems arrive from Python in parcels, ahead of need, so that answering never waits for the server.

/**
 * @typedef {object} Problem
 * @property {string} name unique within its seed
 * @property {string} idea
 * @property {string} title
 * @property {Html} story
 * @property {Task} task
 * @property {any} figure part of the question
 * @property {any} worked shown once the question is answered
 *
 * @typedef {{ part: "batch" | "check", number: number }} Order
 * @typedef {Order & { seed: string, problems: Problem[], reviews: Problem[] }} Parcel
 * @typedef {{ name: string, taught: { slug: string, query: Settings, title: string }[] }} Idea
 *
 * @typedef {object} PracticeData
 * @property {Record<string, Idea>} ideas
 * @property {Glossary[]} glossaries
 * @property {number} batchSize
 * @property {number} longestSeed
 * @property {number} lastNumber
 * @property {Parcel | null} parcel
 */

const ASK_AGAIN_MS = 4000;

/** @param {string} seed @param {Host} host */
export function supply(seed, host) {
  /** @type {Map<string, Parcel>} */
  const parcels = new Map();
  /** @type {Order[]} */
  let wanted = [];
  let timer = 0;
  const keyOf = (/** @type {Order} */ { part, number }) => `${part} ${number}`;

  function ask() {
    clearTimeout(timer);
    const order = wanted.find((each) => !parcels.has(keyOf(each)));
    if (!order) return;
    // The time makes a repeated order differ, so that Python hears it.
    host.send({ seed, ...order, at: Date.now() });
    timer = setTimeout(ask, ASK_AGAIN_MS);
  }

  return {
    get: (/** @type {Order} */ order) => parcels.get(keyOf(order)),
    /** Fetch these, most urgent first. @param {Order[]} orders */
    want(...orders) {
      wanted = orders;
      ask();
    },
    /** @param {Parcel | null} parcel */
    receive(parcel) {
      if (parcel?.seed !== seed) return;
      parcels.set(keyOf(parcel), parcel);
      ask();
    },
    destroy: () => clearTimeout(timer),
  };
}

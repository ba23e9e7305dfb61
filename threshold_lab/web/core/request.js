// Asking the server: one rule for trying again, and one notice while it cannot be reached.

import { el } from "./dom.js";

/** Something that the user gave cannot be used. The message says why, in plain text. */
export class Refusal extends Error {
  /** @param {string} message @param {string} [kind] the name of the class that Python raised */
  constructor(message, kind = "Refusal") {
    super(message);
    this.kind = kind;
  }
}

const FIRST_PAUSE_MS = 500;
const LONGEST_PAUSE_MS = 4000;
// What a proxy answers for a server that is away.
const AWAY = [502, 503, 504];

let failing = 0;
const notice = el(
  "p.connection-notice",
  { role: "status" },
  "The server cannot be reached. This page will catch up when it is back.",
);

/** @param {number} change */
function countFailing(change) {
  failing += change;
  if (failing) document.body.append(notice);
  else notice.remove();
}

/** Repeat `attempt` until it gets through, is refused or is called off.
 * @template T @param {() => Promise<T>} attempt @param {AbortSignal} [signal] @returns {Promise<T>} */
async function persist(attempt, signal) {
  let failed = false;
  try {
    for (let pause = FIRST_PAUSE_MS; ; pause = Math.min(2 * pause, LONGEST_PAUSE_MS)) {
      signal?.throwIfAborted();
      try {
        return await attempt();
      } catch (error) {
        if (error instanceof Refusal || signal?.aborted) throw error;
      }
      if (!failed) countFailing(1);
      failed = true;
      // Spread out, so that a whole hall does not come back in the same instant.
      await new Promise((wake) => setTimeout(wake, pause * (0.5 + Math.random() / 2)));
    }
  } finally {
    if (failed) countFailing(-1);
  }
}

/** @param {Response} response */
async function jsonOrFile(response) {
  const name = response.headers.get("X-File-Name");
  if (name === null) return response.json();
  const content = await response.blob();
  return new File([content], decodeURIComponent(name), { type: content.type });
}

/** What the server answers at an address: its JSON or its file, unless `read` takes it in another way.
 * @param {URL | string} url @param {RequestInit} [init] @param {(response: Response) => Promise<unknown>} [read]
 * @returns {Promise<any>} */
export const fetchAnswer = (url, init = {}, read = jsonOrFile) =>
  persist(async () => {
    // A file that has changed on disk fails to send just as a lost connection does.
    if (init.body instanceof Blob) await init.body.slice(0, 1).arrayBuffer().catch(refuseUnreadable);
    const response = await fetch(url, init);
    if (AWAY.includes(response.status)) throw new Error(response.statusText);
    if (!response.ok) {
      const { refusal, kind } = await response.json().catch(() => ({}));
      throw new Refusal(refusal ?? `The server could not do that (error ${response.status}).`, kind);
    }
    return read(response);
  }, init.signal ?? undefined);

function refuseUnreadable() {
  throw new Refusal("The file has changed or moved since you chose it. Choose it again.");
}

/**
 * A request for which only the newest call counts: the promise of an overtaken call never settles.
 * One is on its way at a time, so a drag cannot queue up behind the server. `stale` is marked meanwhile.
 * @template {keyof Requests} Name
 * @param {Host} host @param {Name} name @param {HTMLElement} [stale]
 * @returns {(params: Requests[Name]["params"], options?: RequestOptions) => Promise<Requests[Name]["answer"]>}
 */
export function latest(host, name, stale) {
  let newest = 0;
  /** @type {Promise<unknown>} */
  let underway = Promise.resolve();
  const mark = (/** @type {boolean} */ waiting) => {
    stale?.toggleAttribute("data-stale", waiting);
    stale?.setAttribute("aria-busy", String(waiting));
  };
  return async (params, options) => {
    const turn = ++newest;
    mark(true);
    await underway;
    if (turn === newest) {
      const answer = host.request(name, params, options);
      await (underway = answer.catch(() => {}));
      if (turn === newest) {
        mark(false);
        return answer;
      }
    }
    return new Promise(() => {});
  };
}

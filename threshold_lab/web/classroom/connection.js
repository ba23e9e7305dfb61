// Requests to a room. `/join` has no host, and a hall's network comes and goes, so this stands alone.

const RETRY_MS = 1000;
const ANSWER_MS = 8000;
const NO_CONNECTION = "No connection to the server.";

/** Why a request failed. `passing` says that trying again may help. */
export class RoomTrouble extends Error {
  /** @param {number} status 0 if nothing came back @param {{ message?: string, counted?: number | null }} [said] */
  constructor(status, { message = NO_CONNECTION, counted } = {}) {
    super(message);
    this.status = status;
    this.counted = counted;
    this.passing = [0, 423, 429].includes(status) || status >= 500 || message === NO_CONNECTION;
  }
}

/** @param {unknown} error */
export const asTrouble = (error) => (error instanceof RoomTrouble ? error : new RoomTrouble(0));

/** Any other error is a fault of ours, and is thrown on. @param {unknown} error */
export function troubleOnly(error) {
  if (error instanceof RoomTrouble) return error;
  throw error;
}

/** @typedef {{ code: string, secret: string } | { code: string, token: string }} Caller */

/** @param {Caller | null} caller @param {string} path @param {RequestInit} options */
export async function send(caller, path, options) {
  const headers = new Headers(options.headers);
  if (caller && "secret" in caller) headers.set("X-Room-Secret", caller.secret);
  else if (caller) headers.set("X-Student", caller.token);
  const room = caller ? `/${encodeURIComponent(caller.code)}` : "";
  const response = await fetch(`api/rooms${room}${path}`, { ...options, headers, cache: "no-store" });
  if (!response.ok) throw new RoomTrouble(response.status, await response.json().catch(() => ({})));
  return response;
}

/** One try. Throws a `RoomTrouble`. @param {Caller | null} caller @param {string} method @param {unknown} [body] */
export async function call(caller, method, path = "", body = undefined) {
  try {
    const signal = AbortSignal.timeout(ANSWER_MS);
    return await (await send(caller, path, { method, body: JSON.stringify(body), signal })).json();
  } catch (error) {
    throw asTrouble(error);
  }
}

/** Of uneven length, so that a hall does not come back all at once. */
export const pause = () => new Promise((resume) => setTimeout(resume, RETRY_MS * (0.5 + Math.random())));

/**
 * Gives a function that delivers a message, in turn and however long it takes. A newer one replaces one that
 * still waits. `report` hears of each try: null if it arrived.
 * @template Message
 * @param {(message: Message) => Promise<unknown>} deliver
 * @param {(message: Message, trouble: RoomTrouble | null) => void} report
 * @param {AbortSignal} [signal] gives up
 */
export function deliveryQueue(deliver, report, signal) {
  /** @type {Message | null} */
  let waiting = null;
  return async (/** @type {Message} */ newest) => {
    const busy = waiting !== null;
    waiting = newest;
    while (!busy && waiting) {
      /** @type {Message} */
      const message = waiting;
      const trouble = await deliver(message).then(() => null, troubleOnly);
      report(message, trouble);
      if (trouble?.passing) await pause();
      if (trouble?.passing ? signal?.aborted : waiting === message) waiting = null;
    }
  };
}

// Talking to a room. `/join` has no host, and a hall's network comes and goes, so this stands alone.

const RETRY_MS = 1000;
const ANSWER_MS = 8000;
// The server sends something at least every five seconds.
const SILENCE_MS = 12_000;
const NO_CONNECTION = "No connection to the server.";

/** Why a request failed. `passing` says that trying again may help. */
export class RoomTrouble extends Error {
  /** @param {number} status 0 if nothing came back @param {{ message?: string, counted?: number | null }} [said] */
  constructor(status, { message = NO_CONNECTION, counted } = {}) {
    super(message);
    this.status = status;
    this.counted = counted;
    this.passing = status === 0 || status === 429 || status >= 500 || message === NO_CONNECTION;
  }
}

/** @param {unknown} error */
const asTrouble = (error) => (error instanceof RoomTrouble ? error : new RoomTrouble(0));

/** Any other error is a fault of ours, and is thrown on. @param {unknown} error */
export function troubleOnly(error) {
  if (error instanceof RoomTrouble) return error;
  throw error;
}

/** @typedef {{ code: string, secret: string } | { code: string, token: string }} Caller */

/** @param {Caller | null} caller @param {string} path @param {RequestInit} options */
async function send(caller, path, options) {
  const headers = new Headers();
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
const pause = () => new Promise((resume) => setTimeout(resume, RETRY_MS * (0.5 + Math.random())));

/**
 * Gives a function that delivers a message, in turn and however long it takes. A newer one replaces one that
 * still waits. `report` hears of each try: null if it arrived.
 * @template Message
 * @param {(message: Message) => Promise<unknown>} deliver
 * @param {(message: Message, trouble: RoomTrouble | null) => void} report
 * @param {AbortSignal} [signal] gives up
 */
export function courier(deliver, report, signal) {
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

/**
 * Follow a room's server-sent events until `signal` or a refusal, connecting anew whenever the line drops.
 * `EventSource` would not do: it sends no headers, gives up at a proxy's 502, and cannot notice a dead line.
 * @param {Caller} caller
 * @param {{ onEvent(name: string, data: any): void, onTrouble(trouble: RoomTrouble | null): void }} listener
 * @param {AbortSignal} signal
 */
export async function follow(caller, { onEvent, onTrouble }, signal) {
  let line = new AbortController();
  let silence = 0;
  const drop = () => line.abort();
  function expectMore() {
    clearTimeout(silence);
    silence = setTimeout(drop, SILENCE_MS);
  }
  signal.addEventListener("abort", drop);
  addEventListener("offline", drop, { signal });
  // A phone that wakes may hold a line that died while it slept.
  document.addEventListener("visibilitychange", () => document.hidden || drop(), { signal });

  while (!signal.aborted) {
    line = new AbortController();
    let trouble = new RoomTrouble(0);
    let connected = false;
    try {
      expectMore();
      const response = await send(caller, "secret" in caller ? "/events" : "/student-events", {
        signal: line.signal,
      });
      const reader = /** @type {ReadableStream} */ (response.body)
        .pipeThrough(new TextDecoderStream())
        .getReader();
      let unread = "";
      for (let chunk; !(chunk = await reader.read()).done;) {
        expectMore();
        const events = (unread + chunk.value).split("\n\n");
        unread = events.pop() ?? "";
        for (const event of events) {
          const [, name, data] = event.match(/^event: (\w+)\ndata: (.*)$/s) ?? [];
          if (!name) continue;
          if (!connected) onTrouble(null);
          connected = true;
          // Outside this `try`, so that a listener's fault does not pass for a lost connection.
          queueMicrotask(() => onEvent(name, JSON.parse(data)));
        }
      }
    } catch (error) {
      trouble = asTrouble(error);
    }
    clearTimeout(silence);
    if (signal.aborted) return;
    // A line that we dropped ourselves is no trouble, unless the next one fails too.
    if (connected && line.signal.aborted) continue;
    onTrouble(trouble);
    if (!trouble.passing) return;
    await pause();
  }
}

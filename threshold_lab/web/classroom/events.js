// Follows a room's server-sent events.
// A browser allows six connections to a server, and votes need one. So a hidden tab holds no stream, and of
// several tabs on one room only one does. It passes what it hears on to the others.

import { asTrouble, pause, RoomTrouble, send } from "./connection.js";

// The server sends something at least every five seconds.
const SILENCE_MS = 12_000;

/** @typedef {import("./connection.js").Caller} Caller */
/** @typedef {{ onEvent(name: string, data: any): void, onTrouble(trouble: RoomTrouble | null): void }} Listener */

/**
 * Until `signal` or a refusal.
 * @param {Caller} caller @param {Listener} listener @param {AbortSignal} signal
 */
export function follow(caller, { onEvent, onTrouble }, signal) {
  const tabs = new BroadcastChannel(`threshold-lab ${JSON.stringify([caller.code, "secret" in caller])}`);
  /** This tab's own stream, while it holds one. @type {AbortController | null} */
  let holding = null;
  // The latest claim to the stream wins.
  let claim = 0;
  let silence = 0;

  /** @param {{ events?: string[][], trouble?: { status: number, message: string } }} heard */
  function hear({ events = [], trouble }) {
    if (trouble) return onTrouble(new RoomTrouble(trouble.status, trouble));
    if (events.length) onTrouble(null);
    // Later, so that a listener's fault does not pass for a lost connection.
    for (const [name, data] of events) queueMicrotask(() => onEvent(name, JSON.parse(data)));
  }

  function takeOver() {
    letGo();
    if (document.hidden || signal.aborted) return;
    claim = Math.max(Date.now(), Math.ceil(claim)) + Math.random();
    tabs.postMessage({ claim });
    holding = new AbortController();
    stream(caller, holding.signal, (heard) => {
      tabs.postMessage(heard);
      hear(heard);
    });
  }

  function letGo() {
    clearTimeout(silence);
    holding?.abort();
    holding = null;
  }

  function leave() {
    if (holding) tabs.postMessage({ left: true });
    letGo();
  }

  tabs.onmessage = ({ data }) => {
    if (data.claim > claim) {
      claim = data.claim;
      letGo();
    }
    if (holding) return;
    clearTimeout(silence);
    silence = setTimeout(takeOver, data.left ? 0 : SILENCE_MS);
    hear(data);
  };
  // A phone that wakes may hold a stream that died while it slept.
  document.addEventListener("visibilitychange", () => (document.hidden ? leave() : takeOver()), { signal });
  addEventListener("offline", () => holding && takeOver(), { signal });
  addEventListener("pagehide", leave, { signal });
  signal.addEventListener("abort", () => {
    leave();
    tabs.close();
  });
  takeOver();
}

/**
 * Connects anew whenever the connection drops. `report` also hears of a ping, which has no events.
 * `EventSource` would not do: it sends no headers, gives up at a proxy's 502, and cannot notice a dead line.
 * @param {Caller} caller @param {AbortSignal} signal
 * @param {(heard: { events?: string[][], trouble?: { status: number, message: string } }) => void} report
 */
async function stream(caller, signal, report) {
  let line = new AbortController();
  let silence = 0;
  function expectMore() {
    clearTimeout(silence);
    silence = setTimeout(() => line.abort(), SILENCE_MS);
  }
  signal.addEventListener("abort", () => line.abort());

  while (!signal.aborted) {
    line = new AbortController();
    let trouble = new RoomTrouble(0);
    let connected = false;
    try {
      expectMore();
      // Some proxies, such as JupyterHub's, hold a response back until its end unless they see this header.
      const options = { signal: line.signal, headers: { Accept: "text/event-stream" } };
      const response = await send(caller, "secret" in caller ? "/events" : "/student-events", options);
      const reader = /** @type {ReadableStream} */ (response.body)
        .pipeThrough(new TextDecoderStream())
        .getReader();
      let unread = "";
      for (let chunk; !(chunk = await reader.read()).done && !signal.aborted;) {
        expectMore();
        const blocks = (unread + chunk.value).split("\n\n");
        unread = blocks.pop() ?? "";
        const events = blocks.map((block) => block.match(/^event: (\w+)\ndata: (.*)$/s)?.slice(1) ?? []);
        connected = true;
        report({ events: events.filter(({ length }) => length) });
      }
    } catch (error) {
      trouble = asTrouble(error);
    }
    clearTimeout(silence);
    if (signal.aborted) return;
    // A connection that we dropped ourselves is no trouble, unless the next one fails too.
    if (connected && line.signal.aborted) continue;
    report({ trouble: { status: trouble.status, message: trouble.message } });
    if (!trouble.passing) return;
    await pause();
  }
}

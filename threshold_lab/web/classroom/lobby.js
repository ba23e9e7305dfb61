// Starting a class, and the screen that students join from. It never holds the room's secret.

import { button, el, openDialog, setChildren, setText } from "../core/dom.js";
import { count } from "../core/format.js";
import { qrPanel } from "../sharing/share.js";
import { call, troubleOnly } from "./connection.js";
import { keepRoom } from "./my-rooms.js";

/** The address of a page of ours, which moves aside for a lesson of its name. @param {Host} host @param {string} name @param {Record<string, string>} [query] */
export const addressOf = (host, name, query) =>
  new URL(host.page(host.pages.find((page) => page.name === name)?.slug ?? name, query));

/**
 * @param {Element} near @param {Host} host
 * @param {RoomKeys | undefined} running without one, a class is started
 * @param {{ onStart(keys: RoomKeys): void, onClose(): void }} listener
 */
export function openLobby(near, host, running, { onStart, onClose }) {
  const body = el("div.lobby");
  const joined = el("p.lobby-joined", { role: "status" });
  const trouble = el("p.notice", { role: "alert" });
  const dialog = openDialog(near, "Join the class", body, trouble);
  dialog.addEventListener("close", onClose);

  /** @param {unknown} error */
  function complain(error) {
    trouble.textContent = troubleOnly(error).message;
  }

  /** @param {RoomKeys} keys */
  function invite(keys) {
    const address = el("p.lobby-address");
    const { code, notice, network } = qrPanel(addressOf(host, "join", { code: keys.code }), host, (url) =>
      setChildren(address, url.host, el("wbr"), url.pathname),
    );
    const end = button(
      "End the class",
      () => {
        if (confirm("End the class? Its results stay under “Your classes”."))
          call(keys, "POST", "/end").catch(complain);
      },
      "quiet",
    );
    const steps = el(
      "div",
      {},
      el("p", {}, "Scan, or go to"),
      address,
      el("p", {}, "and enter"),
      el("p.lobby-code", { "data-room-code": true }, keys.code),
      joined,
    );
    setChildren(body, code, steps, el("div.lobby-foot", {}, notice, network, end));
  }

  async function start() {
    trouble.textContent = "";
    setChildren(body, el("p", {}, "Starting a class…"));
    try {
      const keys = await call(null, "POST");
      keepRoom(keys);
      invite(keys);
      onStart(keys);
    } catch (error) {
      setChildren(body, el("p", {}, "The class could not be started. ", button("Try again", start)));
      complain(error);
    }
  }

  if (running) invite(running);
  else start();
  return {
    isOpen: () => dialog.open,
    close: () => dialog.close(),
    showJoined: (/** @type {number} */ students) => setText(joined, `${count(students)} joined`),
  };
}

// Starting a class, and the screen that students join from. It never shows the room's secret.

import { button, download, el, openDialog, setChildren, setText } from "../core/dom.js";
import { count } from "../core/format.js";
import { qrPanel, reachable } from "../sharing/share.js";
import { call, troubleOnly } from "./connection.js";
import { keepRoom } from "./my-rooms.js";

/** The address of a page of ours, which moves aside for a lesson of its name. @param {Host} host @param {string} name @param {Record<string, string>} [query] */
export const addressOf = (host, name, query) =>
  new URL(host.page(host.pages.find((page) => page.name === name)?.slug ?? name, query));

/** It carries the secret after its #, which no server or proxy sees. @param {RoomKeys} keys @param {Host} host */
export const privateLink = async ({ code, secret }, host) =>
  `${await reachable(addressOf(host, "class"), host)}#room=${code}.${secret}`;

export const confirmEnd = () =>
  confirm("End the class? Nobody can vote in it again. Its results stay under “Your classes”.");

/** The link is saved as a file, which keeps it off the projector. @param {RoomKeys} keys @param {Host} host */
function storageWarning(keys, host) {
  const save = async () =>
    download(`class-${keys.code}-private-link.txt`, await privateLink(keys, host), "text/plain");
  const words =
    "This browser cannot store the class, so it will forget it when this page is left. Only the private link can open it again. ";
  return el("p.notice", { role: "alert" }, words, button("Save the private link", save));
}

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
  let [keys, locked] = [running, false];
  const lock = button(
    "Lock the class",
    () => keys && call(keys, "PUT", "/lock", { locked: !locked }).catch(complain),
  );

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
      () => confirmEnd() && call(keys, "POST", "/end").catch(complain),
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
    setChildren(body, code, steps, el("div.lobby-foot", {}, notice, network, lock, end));
    if (!keepRoom(keys)) body.after(storageWarning(keys, host));
  }

  async function start() {
    trouble.textContent = "";
    setChildren(body, el("p", {}, "Starting a class…"));
    try {
      keys = /** @type {RoomKeys} */ (await call(null, "POST"));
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
    /** @param {ProjectorNews | null} news */
    show(news) {
      locked = !!news?.locked;
      setText(joined, `${count(news?.joined ?? 0)} joined${locked ? ". Locked: nobody else can join." : ""}`);
      setText(lock, locked ? "Unlock the class" : "Lock the class");
    },
  };
}

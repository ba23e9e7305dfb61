// The rooms that this browser holds the secret of, newest first, and the one that this tab is running.

import { kept } from "../core/kept.js";

const rooms = kept("localStorage", "rooms", /** @type {RoomKeys[]} */ ([]));
/** With `catchUp`, the next lesson that opens goes to where the room is, and does not move the room. */
export const runningRoom = kept(
  "sessionStorage",
  "running-room",
  /** @type {(RoomKeys & { catchUp?: boolean }) | null} */ (null),
);

export const myRooms = rooms.read;

/** False if the browser would not store it. @param {RoomKeys} room */
export function keepRoom(room) {
  return rooms.write([room, ...myRooms().filter(({ code }) => code !== room.code)]);
}

/** @param {RoomKeys} room */
export function forgetRoom(room) {
  rooms.write(myRooms().filter(({ code }) => code !== room.code));
  if (runningRoom.read()?.code === room.code) runningRoom.write(null);
}

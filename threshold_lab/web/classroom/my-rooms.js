// The rooms that this browser holds the secret of, newest first, and the one that this tab is running.

import { kept } from "../core/kept.js";

const rooms = kept("localStorage", "rooms", /** @type {RoomKeys[]} */ ([]));
export const runningRoom = kept("sessionStorage", "running-room", /** @type {RoomKeys | null} */ (null));

export const myRooms = rooms.read;

/** @param {RoomKeys} room */
export function keepRoom(room) {
  rooms.write([room, ...myRooms().filter(({ code }) => code !== room.code)]);
}

/** @param {RoomKeys} room */
export function forgetRoom(room) {
  rooms.write(myRooms().filter(({ code }) => code !== room.code));
  if (runningRoom.read()?.code === room.code) runningRoom.write(null);
}

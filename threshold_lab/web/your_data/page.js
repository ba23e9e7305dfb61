// A visitor's own predictions. Python says which kind of view the file calls for.

import { mountBoard } from "../multiclass/board.js";
import { writeQuery } from "../core/address.js";
import { el, setChildren } from "../core/dom.js";
import { mountScores } from "./scores.js";
import { predictedOnly, undecided, welcome } from "./states.js";
import { summary } from "./summary.js";

/** @typedef {MountedView & { node: HTMLElement }} Shown */

/** @param {any} data from `threshold_lab.lab.own.workspace` @param {Host} host @returns {Shown} */
function build(data, host) {
  // The time makes a repeated request a new message.
  const send = (/** @type {object} */ message) =>
    host.send({ ...message, revision: data.revision, at: Date.now() });
  switch (data.kind) {
    case "scores":
      return mountScores(data, host, send);
    case "classes":
      return { node: mountBoard(data.board).node };
    case "matrix":
      return { node: predictedOnly(data.worked) };
    case "undecided":
      return { node: undecided(data, (answer) => send({ answer })) };
    default:
      return { node: welcome() };
  }
}

/** @param {HTMLElement} root @param {any} first @param {Host} host @returns {MountedView} */
export function mount(root, first, host) {
  let [latest, shown] = [first, build(first, host)];
  const heading =
    host.offline &&
    el(
      "header.own-heading",
      {},
      el("h1", {}, "Your data"),
      summary(first.summary),
      el("p.muted", {}, first.about),
    );
  setChildren(root, heading, shown.node);
  return {
    update(data) {
      if (data.revision === latest.revision) shown.update?.(data);
      else {
        shown.destroy?.();
        if (latest.kind === "scores") writeQuery({ t: null, model: null, show: null });
        shown = build(data, host);
        setChildren(root, shown.node);
      }
      latest = data;
    },
    destroy: () => shown.destroy?.(),
  };
}

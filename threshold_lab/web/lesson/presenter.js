// Presenting: each press of a clicker takes the next natural move, with a class or without.

import { isOpen, MOVE_NAMES, phasesOf } from "../classroom/moves.js";
import { projector } from "../classroom/projector.js";
import { button, el, pageLink, setChildren } from "../core/dom.js";
import { kept, randomName } from "../core/kept.js";
import { listenToKeys } from "./presenter-keys.js";
import { openShare } from "../sharing/share.js";

const SWEEP_MS = 5000;
// The least scale of type at which each arrangement is taken. Later ones leave more out: see presenting.css.
const ARRANGEMENTS = { whole: 0.8, "without-text": 0.72, bare: 0.5 };

/**
 * @typedef {object} Player
 * @property {{ slug: string }} lesson
 * @property {HTMLElement} root
 * @property {HTMLElement} body the step's box
 * @property {HTMLElement} foot the row for buttons
 * @property {Stage} stage
 * @property {number} index
 * @property {{ name: string, text?: Html, task: Task | null, asked_at?: Place | null }[]} steps
 * @property {string | null} following the next lesson
 * @property {(index: number) => void} go
 * @property {() => void} reveal
 * @property {() => void} restart show this step afresh
 * @property {() => void} leave
 *
 * @typedef {import("../classroom/moves.js").Moment} Moment
 */

/** Where each lesson was entered from, so that Page Up can go back there. */
const cameFrom = kept(
  "sessionStorage",
  "came-from",
  /** @type {Record<string, { lesson: string, step: string }>} */ ({}),
);

/** @param {Player} player @param {Host} host */
export function startPresenting(player, host) {
  const { root, body, stage, lesson } = player;
  const state = stage.lab?.state;
  /** @type {Moment} */
  let moment = { phase: "reading", line: null };
  /** The step's own phase, which a line interrupts. @type {Moment["phase"]} */
  let stepPhase = "reading";
  /** The steps that were left with their answer showing. @type {Set<number>} */
  const revealed = new Set();
  let restarting = false;
  let mayBeSkipped = false;
  // Whether the class has seen the key since this step's vote opened.
  let keySeen = false;
  const place = () => state && { row: state.row, rows: state.rows, settings: state.settings };
  /** @type {ReturnType<typeof place> | null} */
  let beforeSweep = null;
  let beforeReveal = place();
  /** Where the lab was until it went to the place that the question names. @type {ReturnType<typeof place> | null} */
  let beforeAsking = null;

  const tools = el("div.presenter-tools");
  const task = () => player.steps[player.index].task;
  const concealed = () => (stepPhase === "reveal" ? [] : (task()?.conceal ?? []));
  const placeToVisit = () => state && !beforeAsking && player.steps[player.index].asked_at;
  // In a class the lab goes there as the vote opens. Without one, that takes a press of its own.
  const visitIsNext = () => !!placeToVisit() && !room?.isRunning();
  const room = host.offline
    ? null
    : projector(player, host, { moment: () => moment, concealed, catchUp, openLesson, onChange });

  /** Once the key has been seen, going back shows the results again and never reopens a vote. */
  function phases() {
    const all = phasesOf(task(), { line: !!moment.line, inClass: !!room?.isRunning() });
    if (!keySeen || moment.line || moment.phase === "reading") return all;
    const [first, second] = room?.voted() ?? [1, 0];
    const skipped = ["vote", "second-vote", !first && "split", !second && "second-split"];
    return all.filter((phase) => phase === moment.phase || !skipped.includes(phase));
  }

  /** @param {number} index @param {Moment} to @param {boolean} wasRevealed */
  function catchUp(index, to, wasRevealed) {
    comeToRest();
    player.go(index);
    moveTo(to);
    // The tab that closed an empty second vote is the one that skips it.
    mayBeSkipped = false;
    if (!to.line) keySeen = wasRevealed;
  }

  /** Whatever comes next must not take a threshold that was only being passed through. */
  function comeToRest() {
    if (beforeSweep) state?.set(beforeSweep);
    else state?.finishGlide();
    beforeSweep = null;
  }

  function sweep() {
    if (!state) return;
    comeToRest();
    beforeSweep = place();
    state.set({ row: state.lastRow });
    state.glide(0, SWEEP_MS);
  }

  function visitAskedPlace() {
    const asked = placeToVisit();
    if (!asked) return;
    beforeAsking = place();
    state?.set({ rows: null, ...asked });
  }

  function leaveAskedPlace() {
    if (beforeAsking) state?.set(beforeAsking);
    beforeAsking = null;
    show();
  }

  /** @param {Moment} to */
  function moveTo(to) {
    mayBeSkipped = !to.line === !moment.line && moment.phase === "second-vote" && to.phase === "second-split";
    moment = to;
    if (!to.line) {
      if (to.phase !== "reading") visitAskedPlace();
      if (stepPhase === "reveal" && to.phase !== "reveal") {
        restarting = true;
        player.restart();
        restarting = false;
        if (beforeReveal) state?.set(beforeReveal);
      } else if (stepPhase !== "reveal") beforeReveal = place();
      stepPhase = to.phase;
      if (to.phase === "reveal" || to.phase === "vote") keySeen = to.phase === "reveal";
      if (to.phase === "reveal") player.reveal();
    }
    room?.moved();
    show();
  }

  function onChange() {
    if (!room?.isRunning() && (moment.line || !phases().includes(moment.phase))) {
      return moveTo({ phase: stepPhase === "reveal" ? "reveal" : "reading", line: null });
    }
    // Closing a second vote that nobody took part in is how a clicker skips it.
    if (mayBeSkipped && room?.secondVotes() === 0) forward();
    else show();
  }

  /** @param {string} slug @param {Record<string, string>} [query] */
  function openLesson(slug, query) {
    const link = pageLink(host, "a", slug, { ...query, present: "1" });
    root.append(link);
    link.click();
    link.remove();
  }

  // An open vote that a line interrupted stays shut: the instructor opens it again.
  const endLine = () => moveTo({ phase: isOpen(stepPhase) ? "reading" : stepPhase, line: null });

  function forward() {
    comeToRest();
    const next = phases()[phases().indexOf(moment.phase) + 1];
    if (visitIsNext()) {
      visitAskedPlace();
      show();
    } else if (next) moveTo({ ...moment, phase: next });
    else if (moment.line) endLine();
    else if (player.index + 1 < player.steps.length) player.go(player.index + 1);
    else if (player.following) {
      const here = { lesson: lesson.slug, step: player.steps[player.index].name };
      cameFrom.write({ ...cameFrom.read(), [player.following]: here });
      openLesson(player.following);
    }
  }

  function back() {
    comeToRest();
    const previous = phases()[phases().indexOf(moment.phase) - 1];
    const from = cameFrom.read()[lesson.slug];
    if (previous) {
      const skipped = previous === "second-split" && room?.secondVotes() === 0;
      moveTo({ ...moment, phase: skipped ? "split" : previous });
      if (previous === "reading" && room?.isRunning()) leaveAskedPlace();
    } else if (moment.line) endLine();
    else if (beforeAsking) leaveAskedPlace();
    else if (player.index > 0) {
      const wasRevealed = revealed.has(player.index - 1);
      player.go(player.index - 1);
      if (wasRevealed) reveal();
    } else if (from) openLesson(from.lesson, { step: from.step });
  }

  function reveal() {
    comeToRest();
    if (task()) moveTo({ phase: "reveal", line: null });
  }

  function askLine() {
    comeToRest();
    if (room?.isRunning() && state && !moment.line) moveTo({ phase: "vote", line: randomName() });
  }

  function share() {
    comeToRest();
    // In a class, a link to the step would hand the phones its answer.
    if (room?.isRunning()) room.open();
    else openShare(stage, host);
  }

  const { leave } = player;
  const keys = listenToKeys(
    { node: stage.node, state },
    {
      forward,
      back,
      reveal,
      share,
      leave: () => (comeToRest(), leave()),
      sweep: state && sweep,
      openClass: room?.open,
      askLine: room && state ? askLine : undefined,
      onOwnMove: () => (beforeSweep = null),
    },
  );
  const onward = button("", forward, "primary");
  const backward = button("←", back);
  backward.ariaLabel = "Back";
  const startClass = button("Start a class", () => room?.open(), "quiet");
  const skip = button("Reveal", reveal, "quiet");
  const line = button("Ask for a line", askLine, "quiet");
  const more = [button("Keys (?)", keys.show, "quiet"), button("Stop presenting", leave, "quiet")];
  setChildren(
    tools,
    room?.banner,
    el("div.presenter-turn", {}, backward, startClass, skip, line, onward),
    el("div.presenter-more", {}, more),
  );

  function show() {
    if (stepPhase === "reveal") revealed.add(player.index);
    else revealed.delete(player.index);
    const next = phases()[phases().indexOf(moment.phase) + 1];
    const isLast = player.index === player.steps.length - 1;
    const afterwards = moment.line ? MOVE_NAMES.reading : isLast ? "Next lesson" : "Next";
    const skips = next === "second-split" && room?.secondVotes() === 0;
    const move = skips ? "Skip this vote" : next ? MOVE_NAMES[next] : afterwards;
    onward.textContent = `${visitIsNext() ? "Move there" : move} →`;
    onward.hidden = !next && !moment.line && isLast && !player.following;
    startClass.hidden = !room || room.isRunning();
    skip.hidden = !!moment.line || !["split", "second-vote"].includes(moment.phase);
    line.hidden =
      !room?.isRunning() || !state || !!moment.line || !["reading", "reveal"].includes(moment.phase);
    body.dataset.phase = moment.phase;
    body.toggleAttribute("data-line", !!moment.line);
    room?.draw();
    fit();
  }

  /** The largest type, up to its own, at which the step needs no scrolling. */
  function fit() {
    for (const [arrangement, smallest] of Object.entries(ARRANGEMENTS)) {
      body.dataset.arrangement = arrangement;
      for (let scale = 1; scale >= smallest; scale -= 0.025) {
        body.style.setProperty("--fit", String(scale));
        if (body.scrollHeight <= body.clientHeight) return;
      }
    }
  }

  const resizing = new ResizeObserver(fit);
  resizing.observe(body);
  player.foot.append(tools);

  return {
    forward,
    back,
    stepShown() {
      if (restarting) return;
      beforeSweep = beforeAsking = null;
      stepPhase = "reading";
      keySeen = false;
      moveTo({ phase: "reading", line: null });
    },
    stop() {
      keys.stop();
      room?.stop();
      resizing.disconnect();
      tools.remove();
      body.style.removeProperty("--fit");
    },
  };
}

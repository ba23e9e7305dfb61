// The instructor's end of a class: it tells the room where the lesson is, and shows what the room answers.

import { button, el, setChildren, setText } from "../core/dom.js";
import { count } from "../core/format.js";
import { randomName } from "../core/kept.js";
import { reachable } from "../sharing/share.js";
import { voteOn } from "../tasks/kinds/index.js";
import { call, deliveryQueue, troubleOnly } from "./connection.js";
import { follow } from "./events.js";
import { addressOf, openLobby } from "./lobby.js";
import { isOpen, takesVotes } from "./moves.js";
import { runningRoom } from "./my-rooms.js";
import { liveFigures, phoneSlider } from "./phone-slider.js";
import { votePanel } from "./vote-panel.js";

/** @typedef {import("./moves.js").Moment} Moment */

/**
 * `catchUp` takes this tab to where the room stands: after a reload, or when another tab has moved the room.
 * @param {import("../lesson/presenter.js").Player} player
 * @param {Host} host
 * @param {{ moment(): Moment, concealed(): string[], catchUp(index: number, moment: Moment, revealed: boolean): void, openLesson(slug: string, query: Settings): void, onChange(): void }} presenter
 */
export function projector(player, host, presenter) {
  const { stage, lesson } = player;
  const state = stage.lab?.state;
  /** @type {{ keys: RoomKeys, following: AbortController, steer(move: () => Promise<Move>): void } | null} */
  let room = null;
  /** @type {ProjectorNews | null} */
  let news = null;
  /** @type {ReturnType<typeof openLobby> | undefined} */
  let lobby;
  const troubles = { following: "", steering: "" };
  const tab = randomName();
  let moves = 0;
  /** The move that the room has yet to confirm. @type {(() => Promise<Move>) | null} */
  let unconfirmed = null;
  /** The reveals that the room has not heard of, each as it was made. @type {Map<() => Promise<Move>, Promise<Move>>} */
  const unheardReveals = new Map();
  let catchingUp = false;
  // Whether this tab is where it is because it followed the room.
  let followed = false;
  let drawn = "";

  const panel = el("div.vote-panel");
  const code = el("b");
  const joined = el("span");
  const notice = el("p.notice", { role: "alert" });
  const status = button("", open);
  status.className = "class-status";
  const address = el("span");
  setChildren(status, address, " ", code, " ", joined);
  const banner = el("div.class-banner", {}, notice, status);

  const step = () => player.steps[player.index];
  const asked = () => (presenter.moment().line ? null : step().task);

  /** The moment as the room knows it: a task without a vote is only ever being read. @returns {Moment} */
  function roomMoment() {
    const { phase, line } = presenter.moment();
    return { phase: line || takesVotes(step().task) ? phase : "reading", line };
  }

  /** @param {RoomScreen | null | undefined} screen */
  const isHere = (screen) => screen?.place.lesson === lesson.slug && screen.place.step === step().name;

  /** The news, if it is about what is on show. */
  function current() {
    const { phase, line } = roomMoment();
    return isHere(news?.screen) && news?.screen?.phase === phase && news.screen.line === line ? news : null;
  }

  function steer() {
    const [moment, task, text] = [roomMoment(), asked(), step().text ?? ""];
    const move = { lesson: lesson.slug, step: step().name, ...moment, tab };
    followed = false;
    unconfirmed = async () => {
      if (moment.phase === "reading") return move;
      const { slider } = voteOn(task);
      if (slider?.variants) await stage.lab?.ready;
      return {
        ...move,
        ...(task && { fingerprint: task.fingerprint, live: liveFigures([text, task], state) }),
        ...(state && slider && { slider: phoneSlider(slider, state, presenter.concealed()) }),
      };
    };
    if (room && moment.phase === "reveal") unheardReveals.set(unconfirmed, unconfirmed());
    room?.steer(unconfirmed);
  }

  /** @param {RoomKeys} keys @param {RoomScreen} screen @param {boolean} revealed */
  function catchUp(keys, { place, phase, line }, revealed) {
    if (place.lesson !== lesson.slug) {
      runningRoom.write({ ...keys, catchUp: true });
      room?.following.abort();
      return presenter.openLesson(place.lesson, { step: place.step });
    }
    const index = player.steps.findIndex(({ name }) => name === place.step);
    if (index < 0) return steer();
    catchingUp = followed = true;
    presenter.catchUp(index, { phase, line }, revealed);
    catchingUp = false;
  }

  /** @param {ProjectorNews} latest */
  function hear(latest) {
    const isFirst = !news;
    news = latest;
    if (latest.ended) return leave("");
    const { screen, revealed } = latest;
    // The page's opening counts as one move. Any more are the instructor's, and come before the room's memory.
    const isOpening = isFirst && moves <= 1;
    // Opening a step takes the room there, unless that would shut a vote or this page was opened to continue.
    const roomLeads = isOpening
      ? screen && (isHere(screen) || isOpen(screen.phase) || running?.catchUp)
      : screen && !unconfirmed && !current() && (screen.tab !== tab || followed);
    if (room && screen && roomLeads) catchUp(room.keys, screen, revealed);
    else if (isOpening) steer();
    presenter.onChange();
  }

  /** @param {RoomKeys} keys */
  function enter({ code, secret }) {
    const keys = { code, secret };
    runningRoom.write(keys);
    showAddress();
    const following = new AbortController();
    /** @param {"following" | "steering"} what @param {import("./connection.js").RoomTrouble | null} trouble */
    function report(what, trouble) {
      if (following.signal.aborted) return;
      if (trouble && [403, 404, 410].includes(trouble.status)) return leave(`Class ${keys.code} has ended.`);
      troubles[what] = trouble ? trouble.message + (trouble.passing ? " Trying again…" : "") : "";
      presenter.onChange();
    }
    /** A move replaces those that still wait, except a reveal, which makes the votes final.
     * @param {() => Promise<Move>} move */
    async function deliver(move) {
      for (const [reveal, made] of [...unheardReveals].filter(([reveal]) => reveal !== move)) {
        const trouble = await call(keys, "PUT", "/screen", await made).then(() => null, troubleOnly);
        if (trouble?.passing) throw trouble;
        unheardReveals.delete(reveal);
      }
      await call(keys, "PUT", "/screen", await move());
      unheardReveals.delete(move);
    }
    room = {
      keys,
      following,
      steer: deliveryQueue(
        deliver,
        (move, trouble) => {
          if (move === unconfirmed && !trouble?.passing) unconfirmed = null;
          report("steering", trouble);
        },
        following.signal,
      ),
    };
    troubles.following = "";
    follow(
      keys,
      { onEvent: (_, data) => hear(data), onTrouble: (trouble) => report("following", trouble) },
      following.signal,
    );
  }

  /** @param {string} why */
  function leave(why) {
    room?.following.abort();
    room = news = null;
    unheardReveals.clear();
    runningRoom.write(null);
    lobby?.close();
    Object.assign(troubles, { following: "", steering: why });
    presenter.onChange();
  }

  async function showAddress() {
    const url = await reachable(addressOf(host, "join"), host);
    setText(address, url.host + url.pathname);
  }

  function onClose() {
    if (!banner.isConnected) return;
    // The instructor may have picked another network.
    if (room) showAddress();
    draw();
  }

  function open() {
    /** @param {RoomKeys} keys */
    function onStart(keys) {
      enter(keys);
      steer();
      presenter.onChange();
    }
    lobby = openLobby(stage.node, host, room?.keys, { onStart, onClose });
    draw();
  }

  /** A vote on other settings of the lab has no place on these curves. @param {AnswerCount[]} votes */
  const thresholdsOf = (votes) =>
    votes
      .filter(({ answer }) => answer.thresholds)
      .filter(
        ({ answer }) => !voteOn(asked()).slider?.variants || answer.variant === state?.keyOf(state.settings),
      )
      .flatMap(({ answer, count: times }) => Array(times).fill(answer.thresholds));

  function draw() {
    status.hidden = !room;
    code.toggleAttribute("data-room-code", !!room && !lobby?.isOpen());
    setText(code, room?.keys.code ?? "");
    setText(joined, news ? `${count(news.joined)} joined${news.locked ? " · locked" : ""}` : "connecting…");
    setText(notice, troubles.steering || troubles.following);
    lobby?.show(news);

    const { phase, line } = roomMoment();
    const heard = current();
    const isVoting = !!room && phase !== "reading";
    const tallies = isVoting && !isOpen(phase) && heard ? heard.tallies : null;
    const [first, second] = (tallies ?? [[], []]).map(thresholdsOf);
    const [latest, earlier] = tallies?.[1].length ? [second, first] : [first, []];
    const marks = JSON.stringify([latest, earlier]);
    if (marks !== drawn) stage.lab?.marks(latest, earlier);
    drawn = marks;
    if (!isVoting) return panel.remove();

    setChildren(panel, votePanel({ phase, line }, asked(), heard, first.length + second.length > 0));
    const question = !line && player.body.querySelector(".task > fieldset");
    if (question) question.after(panel);
    else player.body.querySelector(".step")?.append(panel);
  }

  const stopWatching = state?.on("variant", draw);
  const running = runningRoom.read();
  if (running) enter(running);

  return {
    banner,
    open,
    draw,
    isRunning: () => !!room,
    /** Undefined until the room has answered. */
    secondVotes: () => current()?.voted[1],
    /** In the first vote on this step's task, and in the second. Undefined until the room has answered. */
    voted: () =>
      isHere(news?.screen) && news?.screen?.question && !news.screen.line ? news.voted : undefined,
    moved() {
      if (catchingUp) return void moves++;
      if (!room) troubles.steering = "";
      if (++moves > 1 || news) steer();
    },
    stop() {
      room?.following.abort();
      stopWatching?.();
      lobby?.close();
      panel.remove();
      stage.lab?.marks([]);
    },
  };
}

// `/class`: the rooms that this browser holds the secret of, with their results.

import { button, copyButton, download, el, openDialog, pageLink, setChildren } from "../core/dom.js";
import { count } from "../core/format.js";
import { mountGradebook } from "../homework/gradebook.js";
import { call, troubleOnly } from "./connection.js";
import { confirmEnd, privateLink } from "./lobby.js";
import { forgetRoom, keepRoom, myRooms, runningRoom } from "./my-rooms.js";
import { resultsCsv, showResults } from "./results.js";

/** @param {HTMLElement} root @param {ClassPage} data @param {Host} host @returns {MountedPage} */
export function mount(root, data, host) {
  const notice = el("p.notice", { role: "alert" });
  const list = el("div.rooms");
  const homework = el("div");
  const toHomework = button("Homework ↓", () => homework.scrollIntoView({ behavior: "smooth" }));
  const lead =
    "To start one, open a lesson, choose For instructors, then Present, and then Start a class. Students vote on their phones, with no account or name.";
  root.append(
    el(
      "div.page.classes",
      {},
      el("header", {}, el("h1", {}, "Your classes"), el("p.lead", {}, lead), toHomework),
      notice,
      list,
      homework,
    ),
  );

  function showRooms() {
    const cards = myRooms().map((keys, index) => roomCard(keys, index === 0, data, host, showRooms));
    toHomework.hidden = !cards.length;
    const none =
      "This browser holds no class yet. To bring one from another computer, open its private link here.";
    setChildren(list, cards.length ? cards : el("p.muted", {}, none));
  }

  async function takePrivateLink() {
    const [, code, secret] = location.hash.match(/^#room=(\w+)\.([\w-]*)/) ?? [];
    if (!code) return;
    history.replaceState(history.state, "", location.pathname + location.search);
    try {
      await call({ code, secret }, "GET");
      const isStored = keepRoom({ code, secret });
      notice.textContent = isStored ? "" : "This browser cannot store the class, so keep its private link.";
      showRooms();
    } catch (caught) {
      const error = troubleOnly(caught);
      const why = { 403: "Part of it may be missing.", 404: "Its class is no longer on this server." };
      notice.textContent = `That private link did not open. ${why[/** @type {403} */ (error.status)] ?? error.message}`;
    }
  }

  showRooms();
  takePrivateLink();
  // A link that is pasted into this page changes only the #, so the page does not load again.
  addEventListener("hashchange", takePrivateLink);
  mountGradebook(homework, data.gradebook, host);
  return { destroy: () => removeEventListener("hashchange", takePrivateLink) };
}

/** @param {RoomKeys} keys @param {boolean} open @param {ClassPage} data @param {Host} host @param {() => void} onGone */
function roomCard(keys, open, data, host, onGone) {
  const summary = el("summary", {}, el("h2", {}, keys.code));
  const body = el("div.room-body", {}, el("p.muted", {}, "Loading…"));
  const trouble = el("p.notice", { role: "alert" });
  const node = el("details.room", { open }, summary, trouble, body);

  function forget() {
    forgetRoom(keys);
    onGone();
  }

  /** @param {() => Promise<unknown>} action */
  async function attempt(action) {
    trouble.textContent = "";
    try {
      await action();
    } catch (caught) {
      const error = troubleOnly(caught);
      node.open = true;
      const gone = "This class is no longer on the server: you or the server’s host deleted it.";
      trouble.textContent = error.passing ? error.message : gone;
      setChildren(
        body,
        el(
          "p",
          {},
          error.passing ? button("Try again", () => attempt(load)) : button("Take it off this list", forget),
        ),
      );
    }
  }

  async function showPrivateLink() {
    const link = el("p.share-link", {}, await privateLink(keys, host));
    const warning =
      "Open this on another computer to run the class or read its results there. Whoever has it can also delete the class, so keep it off the projector.";
    openDialog(node, "Private link", el("p", {}, warning), link, copyButton("Copy the link", link));
  }

  async function remove() {
    if (!confirm(`Delete class ${keys.code} and all its votes? This cannot be undone.`)) return;
    await call(keys, "DELETE");
    forget();
  }

  /** @param {RoomPlace} place */
  function resumeLink({ lesson, step }) {
    const link = pageLink(host, "a.button.primary", lesson, { step, present: "1" }, "Continue the class");
    link.addEventListener("click", () => runningRoom.write({ ...keys, catchUp: true }));
    return link;
  }

  async function load() {
    /** @type {RoomResults} */
    const results = await call(keys, "GET");
    const { started, ended, joined, screen, questions } = results;
    const facts = [
      keys.code,
      `${count(joined)} joined`,
      `${count(questions.length)} ${questions.length === 1 ? "question" : "questions"}`,
      ended ? "ended" : "still open",
    ];
    const save = async () =>
      download(`class-${keys.code}.csv`, resultsCsv(await call(keys, "GET")), "text/csv");
    const actions = [
      !ended && screen && resumeLink(screen.place),
      questions.length > 0 && button("Download CSV", () => attempt(save)),
      button("Private link", showPrivateLink),
      !ended &&
        button("End the class", () => confirmEnd() && attempt(() => call(keys, "POST", "/end").then(load))),
      button("Delete", () => attempt(remove)),
    ];
    const title = new Date(1000 * started).toLocaleString("en-GB", { dateStyle: "full", timeStyle: "short" });
    setChildren(summary, el("h2", {}, title), " ", el("span.muted", {}, facts.join(" · ")));
    setChildren(body, el("div.row", {}, actions), showResults(results, data, host));
  }

  attempt(load);
  return node;
}

// `/join`: a phone follows a class. It loads neither Streamlit nor Plotly.

import { el, setChildren } from "../core/dom.js";
import { follow } from "./events.js";
import { myVotes } from "./my-votes.js";
import { phoneScreen } from "./phone.js";

const LOCKED = 423;

/** @param {HTMLElement} root */
export function mount(root) {
  const typed = new URLSearchParams(location.search).get("code") ?? "";
  const code = typed
    .normalize("NFKC")
    .replace(/[^\p{L}\p{N}]/gu, "")
    .toUpperCase()
    .slice(0, 20);
  if (code) attend(root, code);
  else setChildren(root, el("h1", {}, "Join a class"), codeForm(""));
}

/** @param {string} value */
function codeForm(value) {
  const input = el("input.text-input.join-code", {
    name: "code",
    value,
    required: true,
    autocomplete: "off",
    autocapitalize: "characters",
    autocorrect: "off",
    spellcheck: "false",
  });
  const label = el("label", {}, "The code on the screen", input);
  return el("form", {}, label, el("button.button.primary", { type: "submit" }, "Join"));
}

/** @param {HTMLElement} root @param {string} code */
function attend(root, code) {
  const connection = el("span.join-connection", { role: "status" }, "Connecting…");
  const notice = el("p.notice", { role: "alert" });
  const body = el("div");
  const following = new AbortController();
  /** @type {Ballot | null} */
  let ballot = null;
  /** @type {import("./phone.js").PhoneScreen | undefined} */
  let shown;
  let shownNews = "";
  const votes = myVotes(code, () => shown?.showVote());
  addEventListener("storage", () => shown?.showVote());
  setChildren(root, el("header", {}, el("span", {}, "Class ", el("b", {}, code)), connection), notice, body);

  function showEnd() {
    following.abort();
    const lessons = el("a", { href: "./" }, "Go through the lessons on your own");
    setChildren(
      root,
      el("h1", {}, "This class has ended"),
      el("p", {}, lessons),
      el("h2", {}, "Join another"),
      codeForm(""),
    );
  }

  /** @param {PhoneNews} news */
  function show(news) {
    if (news.ended) return showEnd();
    // Coming back from a lost connection must not wipe a half-given answer.
    if (JSON.stringify(news) === shownNews) return;
    shownNews = JSON.stringify(news);
    shown = phoneScreen(news, ballot, votes);
    setChildren(body, shown.node);
    scrollTo(0, 0);
  }

  /** @param {import("./connection.js").RoomTrouble | null} trouble */
  function onTrouble(trouble) {
    connection.textContent = !trouble
      ? "Connected"
      : trouble.status === LOCKED
        ? "Waiting…"
        : "Reconnecting…";
    connection.dataset.connected = String(!trouble);
    notice.textContent = trouble ? `${trouble.message} This page keeps trying.` : "";
    if (!trouble || trouble.passing) return;
    if (trouble.status === 410) return showEnd();
    notice.textContent = trouble.message;
    setChildren(root, el("h1", {}, "Join a class"), notice, codeForm(code));
  }

  /** @param {string} name @param {any} data */
  function onEvent(name, data) {
    if (name === "ballot") ballot = data;
    else if (name === "votes") votes.hear(data);
    else show(data);
  }
  follow({ code, token: votes.token }, { onEvent, onTrouble }, following.signal);
}

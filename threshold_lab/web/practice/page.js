// The practice page: endless problems from a seed, and the final check.

import { addressForClass, isOnlyHere, readQuery, writeQuery } from "../core/address.js";
import { copyButton, el, pageLink, setChildren } from "../core/dom.js";
import { segmented } from "../lab/controls.js";
import { endless } from "./endless.js";
import { finalCheck } from "./final-check.js";
import { records } from "./records.js";
import { supply } from "./supply.js";
import { onProgressElsewhere, readProgress, savingTrouble } from "../progress/store.js";

/** @typedef {import("./supply.js").PracticeData} PracticeData */

const MODES = [
  { value: "problems", label: "Problems" },
  { value: "check", label: "Final check" },
];

/** @param {string} seed @param {Host} host */
function sharing(seed, host) {
  const url = addressForClass(host.page("practice", { seed }), host);
  const link = el("a", { href: url.href }, url.href);
  const copy = copyButton("Copy", link);
  copy.className = "button quiet";
  return {
    line: el("p.practice-share", {}, el("span.muted", {}, "Share this set"), link, copy),
    note: el(
      "p.muted.practice-note",
      {},
      "The stories and their numbers are invented. Everyone who opens the shared link gets the same ones, and any short word works as its seed.",
      isOnlyHere(url) && " To let other computers in, start the app with: threshold-lab --host 0.0.0.0",
    ),
  };
}

/** @param {PracticeData} data @param {Host} host */
function ideaList({ ideas }, host) {
  const progress = readProgress();
  return Object.entries(ideas).map(([idea, { name, taught }]) => {
    const { right = 0, review = 0 } = progress.ideas[idea] ?? {};
    const [standing, note] = review ? ["due", "to review"] : right ? ["sound", `✓ ${right}`] : ["new", ""];
    const { slug, query } = taught[0];
    return el("li", {}, pageLink(host, `a.${standing}`, slug, query, name, " ", note && el("b", {}, note)));
  });
}

/** @param {HTMLElement} root @param {PracticeData} data @param {Host} host @returns {MountedView} */
export function mount(root, data, host) {
  const asked = readQuery().seed?.normalize().trim() ?? "";
  const tooLong = asked.length > data.longestSeed;
  const seed = asked && !tooLong ? asked : String(100_000 + Math.floor(900_000 * Math.random()));
  const query = tooLong ? {} : readQuery();

  const share = sharing(seed, host);
  const stage = el("div.practice-stage");
  const warning = el("p.notice");
  const ideas = el("ul.idea-list");
  const desk = {
    data,
    host,
    supply: supply(seed, host),
    records: records(seed),
    onAnswer: showProgress,
    turn,
  };
  const [problems, check] = [endless(desk, query), finalCheck(desk, query)];
  let checking = "check" in query;
  let waiting = true;
  let turned = false;

  const tabs = segmented("Show", MODES, (mode) => {
    checking = mode === "check";
    turned = false;
    render();
  });

  function showProgress() {
    warning.textContent = savingTrouble();
    setChildren(ideas, ideaList(data, host));
  }

  function render() {
    const [current, other] = checking ? [check, problems] : [problems, check];
    const shown = current.show();
    waiting = !shown;
    setChildren(stage, shown ?? el("p.muted.fetching", { role: "status" }, "Waiting for the server…"));
    tabs.select(checking ? "check" : "problems");
    writeQuery({ seed, ...problems.query(), ...(checking ? check.query() : { check: null }) });
    desk.supply.want(...current.orders(), ...other.orders());
    if (!shown || !turned) return;
    stage.querySelector("h2").focus({ preventScroll: true });
    stage.firstChild.firstChild.scrollIntoView({ block: "nearest" });
  }

  function turn() {
    turned = true;
    render();
  }

  root.append(
    el(
      "div.page.practice",
      {},
      el("header.page-head", {}, el("h1", {}, "Practice"), tabs.node, share.line),
      tooLong &&
        el(
          "p.notice",
          {},
          `A seed can have up to ${data.longestSeed} characters, so this set has a new one.`,
        ),
      warning,
      stage,
      el("section.practice-ideas", {}, el("h2", {}, "Your ideas"), ideas),
      share.note,
    ),
  );
  desk.supply.receive(data.parcel);
  showProgress();
  render();
  const stopListening = onProgressElsewhere(showProgress);

  return {
    update(/** @type {PracticeData} */ { parcel }) {
      desk.supply.receive(parcel);
      if (waiting && desk.supply.get((checking ? check : problems).orders()[0])) render();
    },
    destroy() {
      stopListening();
      desk.supply.destroy();
    },
  };
}

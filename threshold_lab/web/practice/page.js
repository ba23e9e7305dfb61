// The practice page. Its address says what is on show: endless problems, a fixed set or the final check.

import { button, el, setChildren } from "../core/dom.js";
import { Refusal } from "../core/request.js";
import { segmented } from "../lab/controls.js";
import { changeProgress, onProgress, placeIn, readProgress, savingTrouble } from "../progress/store.js";
import { endless } from "./endless.js";
import { classLink, setBuilder } from "./links.js";
import { finalCheck, fixedSet } from "./sets.js";
import { standing } from "./standing.js";

/**
 * What the page lends to whatever is on show.
 * @typedef {object} Desk
 * @property {PracticeData} data
 * @property {Host} host
 * @property {boolean} isOwn the seed was made up for this learner, and did not come from a link
 * @property {(query: PracticeQuery) => Promise<ProblemBatch>} ask
 * @property {(query: PracticeQuery) => void} prefetch
 * @property {(change: () => unknown) => void} turn move on, and take the reader's eye along
 * @property {(node: HTMLElement, batch: ProblemBatch, within?: Record<string, string>) => void} show
 */

const PARAMETERS = ["ideas", "n", "seed", "check", "problem", "review"];
const [PLACE, OWN] = ["practice", "practice/own"];

/** @param {string} name @param {Record<string, string>} query */
const keepPlace = (name, query) => changeProgress(({ places }) => (places[name] = query));

/** @param {PracticeData} data */
function ownSeed({ edition }) {
  const seed = placeIn(OWN)?.seed ?? `v${edition}-${100_000 + Math.floor(900_000 * Math.random())}`;
  keepPlace(OWN, { seed });
  return seed;
}

/** What the address asks for, or else where the learner was. @param {PracticeData} data @param {Host} host @returns {PracticeQuery} */
function openingQuery(data, host) {
  const asked = Object.entries(host.address.read()).filter(([name]) => PARAMETERS.includes(name));
  const query = asked.length || data.fixed ? Object.fromEntries(asked) : (placeIn(PLACE) ?? {});
  if (data.fixed) return { seed: "", ...data.fixed.query, ...(query.problem && { problem: query.problem }) };
  return { ...query, seed: query.seed?.normalize().trim() || ownSeed(data) };
}

/** The paper of the final check that was sat last with this seed. @param {string} seed */
const lastPaper = (seed) =>
  Object.values(readProgress().sets).findLast(({ query }) => query.seed === seed.toLowerCase() && query.check)
    ?.query.check ?? "1";

/** @param {HTMLElement} root @param {PracticeData} data @param {Host} host @returns {MountedPage} */
export function mount(root, data, host) {
  /** @type {Map<string, Promise<ProblemBatch>>} */
  const batches = new Map();
  const stage = el("div.practice-stage");
  const [warning, below] = [el("p.notice"), el("div.practice-note")];
  const share = classLink(host, "Copy");
  share.copy.className = "button quiet";
  const setName = el("p.muted");
  const modes = [
    { value: "problems", label: "Problems" },
    { value: "check", label: "Final check" },
  ];
  const tabs = segmented("Show", modes, (mode) =>
    open({ seed, ...(mode === "check" && { check: lastPaper(seed) }) }),
  );
  const leave = button("Practise on your own", () => open({ seed: ownSeed(data) }), "quiet");
  let visit = new AbortController();
  let seed = "";

  /** @param {PracticeQuery} query */
  function fetchOnce(query) {
    const key = JSON.stringify(query);
    const batch = batches.get(key) ?? host.request("practice_problems", query, { signal: visit.signal });
    batches.set(key, batch);
    return batch;
  }

  /** @param {PracticeQuery} query */
  function open(query) {
    visit.abort();
    batches.clear();
    const { signal } = (visit = new AbortController());
    seed = query.seed;
    const isSet = "n" in query && !("check" in query);
    let moved = false;

    /** @param {() => unknown} change */
    async function attempt(change) {
      stage.toggleAttribute("data-stale", true);
      try {
        await change();
      } catch (error) {
        if (signal.aborted) return;
        if (!(error instanceof Refusal)) throw error;
        setChildren(stage, el("p.notice", { role: "alert" }, error.message));
        stage.toggleAttribute("data-stale", false);
        [leave.hidden, tabs.node.hidden] = [false, true];
      }
    }

    /** @type {Desk} */
    const desk = {
      data,
      host,
      isOwn: seed === placeIn(OWN)?.seed,
      ask: async (asked) => data.fixed ?? fetchOnce(asked),
      prefetch: (asked) => void fetchOnce(asked).catch(() => {}),
      turn(change) {
        moved = true;
        attempt(change);
      },
      show(node, batch, within = {}) {
        if (signal.aborted) return;
        setChildren(stage, node);
        stage.toggleAttribute("data-stale", false);
        const place = { ...batch.query, seed, ...within };
        host.address.write({ ...Object.fromEntries(PARAMETERS.map((name) => [name, null])), ...place });
        setName.textContent = isSet ? batch.title : "";
        if (!data.fixed) {
          keepPlace(PLACE, place);
          share.point(batch.query);
          shareLine.hidden = false;
        }
        if (!moved) return;
        node.querySelector("h2")?.focus({ preventScroll: true });
        node.firstElementChild?.firstElementChild?.scrollIntoView({ block: "nearest" });
      },
    };
    tabs.select("check" in query ? "check" : "problems");
    tabs.node.hidden = isSet || !!data.fixed;
    leave.hidden = !!data.fixed || (desk.isOwn && !isSet && !query.ideas);
    attempt(() => ("check" in query ? finalCheck : isSet ? fixedSet : endless)(desk, query));
  }

  function showProgress() {
    warning.textContent = savingTrouble();
    setChildren(below, data.alone ? [] : standing(data, host));
  }

  const shareLine = el(
    "p.practice-share",
    { hidden: true },
    el("span.muted", {}, "Share this set"),
    share.link,
    share.copy,
  );
  root.append(
    el(
      "div.page.practice",
      {},
      el("header.page-head", {}, el("h1", {}, "Practice"), tabs.node, setName, shareLine),
      warning,
      stage,
      el("div", {}, leave),
      below,
      !data.fixed && setBuilder(data, host),
      el(
        "p.muted.practice-note",
        {},
        "The stories and their numbers are invented. Everyone who opens the same link gets the same numbered problems.",
      ),
    ),
  );
  const stopListening = onProgress(showProgress);
  const stopFollowing = host.address.onChange(() => open(openingQuery(data, host)));
  showProgress();
  open(openingQuery(data, host));
  return {
    destroy() {
      stopListening();
      stopFollowing();
      visit.abort();
    },
  };
}

// The practice page. Its address says what is on show: endless problems, a fixed set or a check.

import { button, el, setChildren } from "../core/dom.js";
import { kept } from "../core/kept.js";
import { Refusal } from "../core/request.js";
import { segmented } from "../lab/controls.js";
import { enterCourse } from "../progress/course.js";
import { setsBegun } from "../progress/sets.js";
import { onProgress, placeIn, readProgress, saveQuery, savingTrouble } from "../progress/store.js";
import { endless } from "./endless.js";
import { classLink, lackingNote, setBuilder } from "./links.js";
import { exportedBatch } from "./exported.js";
import { check, fixedSet } from "./sets.js";
import { standing } from "./standing.js";

/**
 * What the page gives to whatever is on show.
 * @typedef {object} PracticeContext
 * @property {PracticeData} data
 * @property {Host} host
 * @property {boolean} isOwn the seed was made up for this learner, and did not come from a link
 * @property {(query: PracticeQuery) => Promise<ProblemBatch>} ask
 * @property {(query: PracticeQuery) => void} prefetch
 * @property {(change: () => unknown) => void} turn move on, as the learner asked
 * @property {(node: HTMLElement, batch: ProblemBatch, within?: Record<string, string>) => void} show
 * @property {() => void} keepPlace
 * @property {(refresh: () => void) => void} onOtherTab what to do while this problem is on show, if another tab saves
 */

const PARAMETERS = ["ideas", "n", "seed", "check", "edition", "problem", "review"];
const [PLACE, OWN] = ["practice", "practice/own"];

/** A made-up seed is saved only once the learner works on it, since opening a page saves nothing. */
const unsavedSeed = kept("sessionStorage", "practice-seed", "");
const isOwnSeed = (/** @type {string} */ seed) => [placeIn(OWN)?.seed, unsavedSeed.read()].includes(seed);

/** @param {PracticeData} data */
function ownSeed({ edition }) {
  const seed =
    placeIn(OWN)?.seed ??
    (unsavedSeed.read() || `v${edition}-${100_000 + Math.floor(900_000 * Math.random())}`);
  unsavedSeed.write(seed);
  return seed;
}

const askedFor = (/** @type {Host} */ host) =>
  Object.fromEntries(Object.entries(host.address.read()).filter(([name]) => PARAMETERS.includes(name)));

/** What the address asks for, or else where the learner was. @param {PracticeData} data @param {Host} host @returns {PracticeQuery} */
function openingQuery(data, host) {
  const { problem, ...named } = askedFor(host);
  const isBare = !Object.keys(named).length;
  if (data.fixed) return { seed: "", ...(isBare ? data.fixed[0].query : named), ...(problem && { problem }) };
  const query = isBare && !problem ? (placeIn(PLACE) ?? {}) : askedFor(host);
  return { ...query, seed: query.seed?.normalize().trim() || ownSeed(data) };
}

/** The paper of the final check that was sat last with this seed. @param {string} seed */
const lastPaper = (seed) =>
  setsBegun(readProgress()).findLast(({ query }) => query.seed === seed.toLowerCase() && query.check)?.query
    .check ?? "1";

/** @param {HTMLElement} root @param {PracticeData} data @param {Host} host @returns {MountedPage} */
export function mount(root, data, host) {
  enterCourse(data.outline);
  /** @type {Map<string, Promise<ProblemBatch>>} */
  const batches = new Map();
  const stage = el("div.practice-stage");
  const [warning, lacking, below] = [el("p.notice"), el("div.practice-lacking"), el("div.practice-note")];
  const share = classLink(host, "Copy");
  share.copy.className = "button quiet";
  const setName = el("p.muted");
  const modes = [
    { value: "problems", label: "Problems" },
    { value: "check", label: "Final check" },
  ];
  const tabs = segmented("Show", modes, (mode) => {
    const { seed, edition } = opened;
    open({ seed, ...(edition && { edition }), ...(mode === "check" && { check: lastPaper(seed) }) }, true);
  });
  const leave = button("Practise on your own", () => open({ seed: ownSeed(data) }, true), "quiet");
  let visit = new AbortController();
  let opened = openingQuery(data, host);
  let refreshProblem = () => {};

  /** @param {PracticeQuery} query */
  function fetchOnce(query) {
    const key = JSON.stringify(query);
    const batch = batches.get(key) ?? host.request("practice_problems", query, { signal: visit.signal });
    batches.set(key, batch);
    return batch;
  }

  /** @param {PracticeQuery} query @param {boolean} [isChosen] the learner pressed something to get here */
  function open(query, isChosen = false) {
    visit.abort();
    batches.clear();
    const { signal } = (visit = new AbortController());
    opened = query;
    const { seed } = query;
    let hasTurned = false;

    /** @param {() => unknown} change */
    async function attempt(change) {
      refreshProblem = () => {};
      stage.toggleAttribute("data-stale", true);
      try {
        await change();
      } catch (error) {
        if (signal.aborted) return;
        if (!(error instanceof Refusal)) throw error;
        const offered = (data.fixed ?? []).map((batch) =>
          el(
            "li",
            {},
            button(batch.title, () => open({ seed: "", ...batch.query }, true), "quiet"),
          ),
        );
        setChildren(stage, el("p.notice", { role: "alert" }, error.message), el("ul.offered", {}, offered));
        stage.toggleAttribute("data-stale", false);
        [leave.hidden, tabs.node.hidden, shareLine.hidden] = [!!data.fixed, true, true];
        for (const part of [setName, lacking]) setChildren(part);
      }
    }

    /** @type {PracticeContext} */
    const context = {
      data,
      host,
      isOwn: !data.fixed && isOwnSeed(seed),
      ask: async (asked) => (data.fixed ? exportedBatch(data.fixed, asked) : fetchOnce(asked)),
      prefetch: (asked) => data.fixed || fetchOnce(asked).catch(() => {}),
      turn(change) {
        hasTurned = true;
        attempt(change);
      },
      onOtherTab: (refresh) => (refreshProblem = refresh),
      keepPlace() {
        if (data.fixed) return;
        if (context.isOwn && !placeIn(OWN)) saveQuery("places", OWN, { seed });
        saveQuery("places", PLACE, askedFor(host));
      },
      show(node, batch, within = {}) {
        if (signal.aborted) return;
        setChildren(stage, node);
        stage.toggleAttribute("data-stale", false);
        if (hasTurned || isChosen) host.address.push();
        const place = { ...batch.query, seed: seed || batch.query.seed, ...within };
        host.address.write({ ...Object.fromEntries(PARAMETERS.map((name) => [name, null])), ...place });
        if (hasTurned || isChosen) context.keepPlace();
        setName.textContent = query.n && (batch.named || !query.check) ? batch.title : "";
        setChildren(lacking, lackingNote(data, batch, host));
        if (!data.fixed) {
          share.point(batch.query);
          shareLine.hidden = false;
        }
        if (!hasTurned) return;
        node.querySelector("h2")?.focus({ preventScroll: true });
        node.firstElementChild?.firstElementChild?.scrollIntoView({ block: "nearest" });
      },
    };
    tabs.select("check" in query ? "check" : "problems");
    tabs.node.hidden = "n" in query || !!data.fixed;
    leave.hidden = !!data.fixed || (context.isOwn && !query.n && !query.ideas);
    attempt(() => ("check" in query ? check : "n" in query ? fixedSet : endless)(context, query));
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
      lacking,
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
  const stopListening = onProgress((isElsewhere) => {
    showProgress();
    if (isElsewhere) refreshProblem();
  });
  const stopFollowing = host.address.onChange(() => open(openingQuery(data, host)));
  showProgress();
  open(opened);
  return {
    destroy() {
      stopListening();
      stopFollowing();
      visit.abort();
    },
  };
}

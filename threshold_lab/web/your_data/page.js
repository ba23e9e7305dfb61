// Your data: a file of predictions, from opening it to a threshold that can be defended.

import { button, el, setChildren } from "../core/dom.js";
import { Refusal } from "../core/request.js";
import { columnBoxes, readingBoxes, withPick } from "./columns.js";
import { mountCopy } from "./copy.js";
import { downloads } from "./downloads.js";
import { keepingFocus, panel } from "./fields.js";
import { fileInput } from "./file-input.js";
import { findingsView } from "./findings.js";
import { hold, reread } from "./held-file.js";
import { review } from "./review.js";
import { welcome } from "./states.js";
import { asRemembered, downloadOf, judged, keep, releaseOnClosing, remember, visit } from "./visit.js";

/** @typedef {import("./visit.js").Opened} Opened */

// What the figures ignore, the role that would put it to use, and the button that does so.
const USES = [
  ["weight", "weight", "Weigh the rows by"],
  ["split", "split", "Split the cases by"],
  ["model", "group", "Group the cases by"],
];
// A threshold in a link is meant for the first file. After a reload it is a forgotten file's.
let followedLink = performance.getEntriesByType("navigation")[0]?.toJSON().type === "navigate";

/** @param {HTMLElement} root @param {YourDataPage} data @param {Host} host @returns {MountedPage} */
export function mount(root, { copy, limits, sample_picks: samplePicks = {} }, host) {
  if (!limits) return mountCopy(root, /** @type {OfflineCopy} */ (copy), host);
  const { megabytes, models, encodings } = limits;
  const leaving = new AbortController();
  let asking = new AbortController();
  /** @type {ReturnType<typeof findingsView> | null} */
  let view = null;

  const [title, working] = [el("h1", {}, "Your data"), el("p.data-working", { role: "status" })];
  const [refused, offers] = [el("p.notice", { role: "alert" }), el("div.row.data-offers")];
  const [main, columns, below] = [
    el("div.data-main", { tabindex: -1 }),
    el("div.data-boxes"),
    el("div.data-below"),
  ];
  const more = panel("More about the file");
  const side = el("div.data-side", {}, el("section.data-columns", {}, columns, more.node), below);
  const sample = button("Try a sample", () => open(host.request("sample_predictions", {}), true), "primary");
  const clear = button("Clear", () => attempt("", async () => (keep(host, null, null), draw(true))));
  const inputs = el("div.row", {}, fileInput(root, open, leaving.signal), sample, clear);
  const page = el("div.your-data", {}, el("header", {}, title, inputs, working, refused, offers), main, side);
  root.append(page);
  /** The name of the box that the user has just changed, under which a refusal belongs. */
  let changed = "";
  const noteChange = (/** @type {Event} */ { target }) =>
    (changed = (target instanceof HTMLElement && target.dataset.field) || "");
  for (const event of ["change", "click"]) page.addEventListener(event, noteChange, true);

  /** Do one thing that needs the server, in place of any other under way. The figures are stale meanwhile.
   * @param {string} doing @param {(signal: AbortSignal) => Promise<void>} work */
  async function underway(doing, work) {
    asking.abort();
    const { signal } = (asking = new AbortController());
    const mark = (/** @type {string} */ text) => {
      working.textContent = text;
      main.toggleAttribute("data-stale", !!text);
      below.classList.toggle("awaiting", !!text);
      main.ariaBusy = String(!!text);
    };
    mark(doing);
    refused.textContent = "";
    try {
      await work(signal);
    } catch (error) {
      if (!signal.aborted) throw error;
    } finally {
      if (!signal.aborted) mark("");
    }
  }

  /** As `underway`, with any refusal shown where the user is looking.
   * @param {string} doing @param {(signal: AbortSignal) => Promise<void>} work */
  function attempt(doing, work, preface = () => "") {
    const field = changed;
    changed = "";
    return underway(doing, work).catch((error) => {
      if (!(error instanceof Refusal)) throw error;
      if (view) current();
      draw();
      const box = field && page.querySelector(`[data-field="${CSS.escape(field)}"]`);
      const line = box ? el("p.refused.data-refused", { role: "alert" }) : refused;
      if (box) (box.closest("fieldset") ?? box.closest(".labelled, label"))?.after(line);
      line.textContent = preface() + error.message;
      line.scrollIntoView({ block: "nearest" });
    });
  }

  /** The file on show, as the user has left it. */
  function current() {
    const shown = /** @type {Opened} */ (visit.shown);
    if (view) shown.settings = view.settings();
    return shown;
  }

  /** Show a file that was read anew. If it is refused, the figures on show stay. @param {Opened} opened */
  function arrive(opened) {
    const { findings, refusal, review: asks } = opened.answer;
    const good = [visit.shown && current(), visit.spare].find((each) => each?.answer.findings) ?? null;
    if (refusal && !asks && good && good === visit.shown) {
      keep(host, good, opened);
      throw new Refusal(refusal);
    }
    keep(host, opened, findings ? null : good);
    draw(true);
  }

  /** @param {File | Promise<File>} coming */
  function open(coming, simulated = false) {
    let name = "The file";
    const work = async (/** @type {AbortSignal} */ signal) => {
      const file = await coming;
      name = `“${file.name}”`;
      const held = await hold(file, megabytes, simulated);
      const first = await judged(
        host,
        { held, picks: simulated ? samplePicks : {}, settings: linked },
        signal,
      );
      const opened = await asRemembered(host, first, signal);
      if (!opened.answer.refusal) [linked, followedLink] = [{}, false];
      arrive(opened);
    };
    attempt("Reading the rows…", work, () => `${name} was not opened. `);
  }

  /** Read the file in another way. The user's choices stay, wherever they still fit. @param {FileReading} reading */
  const setReading = (reading) =>
    attempt("Reading the rows…", async (signal) => {
      const asked = { ...current(), held: reread(current().held, reading) };
      const same = await judged(host, asked, signal).catch((error) => {
        if (!(error instanceof Refusal)) throw error;
      });
      if (same && !same.answer.refusal) return arrive(same);
      const { words, prevalence } = asked.settings;
      arrive(await judged(host, { held: asked.held, picks: {}, settings: { words, prevalence } }, signal));
      if (Object.keys(asked.picks).length)
        refused.textContent =
          "Your choice of columns does not fit the file as it is read now, so it starts afresh.";
    });

  /** @param {Partial<Opened>} changes @param {AbortSignal} signal */
  async function change(changes, signal) {
    const opened = await judged(host, { ...current(), ...changes }, signal);
    const moved = !opened.answer.findings !== !current().answer.findings;
    if (changes.picks) remember(opened);
    else opened.remembered = current().remembered;
    keep(host, opened, opened.answer.findings ? null : visit.spare);
    draw();
    if (!moved) return;
    main.scrollIntoView({ block: "nearest" });
    main.focus({ preventScroll: true });
  }

  /** @param {ColumnPicks} picks @param {boolean} [review] whether to go on showing the choice for confirming */
  const setPicks = (picks, review = current().review) =>
    attempt("Working out the figures…", (signal) =>
      change({ picks, review }, signal).catch(async (error) => {
        if (!(error instanceof Refusal)) throw error;
        // A goal that the new columns cannot meet is given up, with a word, and does not stand in their way.
        const settings = { ...current().settings, goal: null, probabilities: null };
        await change({ picks, review, settings }, signal);
        throw new Refusal(
          `The columns were changed, but one of your settings was given up. ${error.message}`,
        );
      }),
    );
  /** @param {DecisionSettings} settings */
  const judge = (settings) => underway("Working out the figures…", (signal) => change({ settings }, signal));

  function turnToSpare() {
    const { spare } = visit;
    attempt("", async () => (keep(host, spare, view && current()), draw(true)));
  }

  /** @param {boolean} [afresh] whether it is another file, which inherits nothing from the last */
  function draw(afresh = false) {
    const { shown, spare } = visit;
    if (afresh || !shown?.answer.findings) {
      view?.destroy();
      view = null;
      const stale = Object.keys(host.address.read()).filter((key) => /^(t|t\..*|model)$/.test(key));
      if (!followedLink) host.address.write(Object.fromEntries(stale.map((key) => [key, null])));
    }
    for (const line of page.querySelectorAll(".data-refused")) line.remove();
    page.classList.toggle("empty", !shown);
    page.classList.toggle("reviewing", !!shown && !shown.answer.findings);
    title.textContent = title.title = shown?.held.about.name ?? "Your data";
    sample.classList.toggle("primary", !shown);
    clear.hidden = side.hidden = !shown;
    const spareLabel = spare?.answer.findings
      ? `Back to “${spare.held.about.name}”`
      : "Choose how to read it myself";
    setChildren(offers, spare && button(spareLabel, turnToSpare));
    if (shown) keepingFocus(page, () => drawFile(shown));
    else setChildren(main, welcome(/** @type {UploadLimits} */ (limits)));
  }

  /** @param {Opened} opened */
  function drawFile({ held, picks, settings, remembered, answer }) {
    const { findings, options } = answer;
    /** @param {string} role @param {string} name */
    const pick = (role, name) => options && setPicks(withPick(picks, options, role, name));
    const reading = readingBoxes(held.about.reading, options, encodings, setReading);
    // A box that was in question stays in its place once the user has answered it.
    const answered = findings
      ? []
      : ["count", "weight", "split", "group", "confidence", "logits"].filter(
          (role) => Object(picks)[role] != null,
        );
    const asked = [...(answer.review?.roles ?? []), ...answered];
    const boxes = options && columnBoxes(picks, options, asked, models, (changed) => setPicks(changed));
    const mainBoxes = [el("div.pair", {}, reading.sheet, boxes?.main), ...(boxes?.ticks ?? [])];
    setChildren(columns, !!findings && mainBoxes);
    /** @param {boolean} inQuestion */
    const parts = (inQuestion) =>
      /** @type {const} */ (["group", "split"]).map(
        (role) => asked.includes(role) === inQuestion && boxes?.[role],
      );
    setChildren(more.body, reading.more, boxes?.more, !findings && parts(false));
    more.node.open ||= !options;
    if (!findings || !options) {
      below.replaceChildren();
      const accept = () => setPicks({ ...picks, ...answer.review?.suggestion }, false);
      return setChildren(main, review(answer, [...mainBoxes, ...parts(true), boxes?.compare], accept));
    }
    if (!view) {
      view = findingsView(host, { judge });
      setChildren(main, view.heading, view.warnings, view.figures);
      setChildren(below, view.panels.node, el("div"));
    }
    view.show({ ...findings, settings }, { ...boxes, amounts: options.amounts });
    view.heading.querySelector("p")?.append(
      remembered ? " · As you chose for the last file with this header. " : " ",
      button("Change columns", () => setPicks(picks, true), "quiet"),
    );
    for (const [ignored, role, use] of USES) {
      const name = options.unused[ignored];
      const note = [...view.heading.querySelectorAll("li")].find((li) =>
        li.textContent?.includes(`"${name}"`),
      );
      if (name)
        (note ?? view.heading.querySelector("p"))?.append(
          " ",
          button(`${use} “${name}”`, () => pick(role, name), "quiet"),
        );
    }
    below.lastChild?.replaceWith(
      downloads(answer.downloads ?? [], (kind) => downloadOf(host, current(), kind)),
    );
  }

  const { t } = host.address.read();
  /** @type {DecisionSettings} */
  let linked = followedLink && t ? { opening: t } : {};
  releaseOnClosing(host);
  draw();
  return {
    destroy() {
      if (view) current();
      view?.destroy();
      leaving.abort();
    },
  };
}

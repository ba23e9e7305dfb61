// The lesson player: one step at a time, beside a stage that stays mounted throughout.

import { el, pageLink } from "../core/dom.js";
import { enterCourse } from "../progress/course.js";
import { onProgress, readProgress, recordOf, savingTrouble, stepStatus } from "../progress/store.js";
import { keptChoices } from "./choices.js";
import { showEnding } from "./ending.js";
import { openingOf } from "./opening.js";
import { ownPlace } from "./own-place.js";
import { arrange, showStep } from "./step.js";
import { stepFrame } from "./step-frame.js";

/**
 * @typedef {{ lesson: LessonData, stage: Stage, host: Host, details: Promise<LessonDetails>, tables: Promise<void> | null }} Playing
 * @typedef {{ node: HTMLElement, reveal(): void, waiting(): boolean, destroy(): void }} ShownStep
 */

/** @param {HTMLElement} root @param {Playing} playing @param {number} index the step to open */
export function startPlayer(root, playing, index) {
  const { lesson, stage, host } = playing;
  const { slug, outline } = lesson;
  const steps = [...lesson.steps, { name: lesson.ending.name, title: "Takeaways", task: null }];
  const position = outline.findIndex((each) => each.slug === slug);
  const following = outline[position].intro
    ? outline.find(({ further }) => !further)
    : outline.slice(position + 1).find(({ further }) => further === outline[position].further);

  let presenting = host.address.read().present === "1";
  /** @type {ReturnType<typeof import("./presenter.js").startPresenting> | null} */
  let presenter = null;
  /** @type {AbortController | null} */
  let presenterLoading = null;
  /** @type {ShownStep | undefined} */
  let shown;

  /** The saved answer that the step on show knows of. */
  let knownAnswer = "";
  const savedAnswer = () => JSON.stringify(recordOf(readProgress(), slug, steps[index]));

  enterCourse(outline);
  const choices = keptChoices(lesson, stage, () => presenting);
  const place = ownPlace(playing, choices, () => presenting);
  const frame = stepFrame(lesson, steps, go, () => (shown?.waiting() ? shown.reveal() : go(index + 1)));
  const node = el("div.lesson", {}, frame.node, el("div.lesson-stage", {}, stage.node));
  root.append(node);

  function showProgress() {
    const progress = presenting ? null : readProgress();
    const statuses = steps.map((step, at) =>
      progress ? stepStatus(progress, slug, step) : at < index ? "seen" : "open",
    );
    const done = statuses.map((status) => status !== "open" && status !== "tried");
    frame.showProgress(done, progress && savingTrouble(), statuses);
    // Later steps are about what was sealed, so whoever skips ahead finds it open.
    const sealing = steps.filter((_, at) => !presenting && !done[at] && at >= index);
    stage.lab?.unseal((name) => !sealing.some((step) => step.name === name));
  }

  function onwardLink() {
    if (following)
      return pageLink(host, "a.button.primary", following.slug, {}, `Next: ${following.short} →`);
    return host.pages.length > 0 && pageLink(host, "a.button.primary", "", {}, "Finish →");
  }

  /** @param {"arriving" | "turning" | "staying"} how */
  function show(how) {
    // Leave first: a prediction that is watching the lab must not take the next step's position for its cue.
    shown?.destroy();
    const step = lesson.steps[index];
    const takenUp = step ? choices.takenUp(step) : {};
    const isOwnAddress = how === "arriving" && "t" in host.address.read();
    place.enter(steps[index].name, how);
    arrange(step ?? closingStep(lesson), playing, how, takenUp ?? {});
    const mode = presenting ? "present" : host.offline ? "open" : "learn";
    shown = step
      ? showStep(playing, step, {
          mode,
          choice: takenUp ?? (isOwnAddress ? {} : null),
          onAnswer: place.answered,
        })
      : showEnding(playing, presenting);
    frame.show(index, shown.node, !step && onwardLink());
    host.address.write({ step: steps[index].name, present: presenting ? "1" : null });
    place.opened();
    knownAnswer = savedAnswer();
    showProgress();
    presenter?.stepShown();
  }

  /** @param {number} to */
  function go(to) {
    if (!steps[to] || to === index) return;
    if (lesson.only_step) return void playing.tables?.then(() => node.isConnected && go(to));
    stage.lab?.state.finishGlide();
    stage.state.settle();
    host.address.push();
    index = to;
    show("turning");
    frame.beginStep();
  }

  /** The browser's Back or Forward, or a link to this same lesson. */
  function followAddress() {
    const opening = openingOf(lesson, host.address);
    if (opening.elsewhere) return location.replace(host.page(opening.elsewhere, host.address.read()));
    index = opening.index;
    show("arriving");
    frame.beginStep();
  }

  /** An answer that another tab gives to the question on show appears here too. @param {boolean} isElsewhere */
  function followProgress(isElsewhere) {
    if (isElsewhere && !presenting && savedAnswer() !== knownAnswer) return show("staying");
    knownAnswer = savedAnswer();
    showProgress();
  }

  /** @type {import("./presenter.js").Player} */
  const player = {
    lesson,
    root,
    stage,
    steps,
    go,
    body: frame.body,
    foot: frame.foot,
    following: following?.slug ?? null,
    get index() {
      return index;
    },
    reveal: () => shown?.reveal(),
    restart: () => show("turning"),
    leave() {
      presenter?.stop();
      fillScreen(false);
      [presenter, presenting] = [null, false];
      show("staying");
      frame.beginStep();
    },
  };

  async function present() {
    if (presenter || presenterLoading) return;
    // The slide shows at once, and a clicker's presses wait for the presenter's code.
    fillScreen(true);
    /** @type {("forward" | "back")[]} */
    const presses = [];
    /** @param {KeyboardEvent} event */
    function hold(event) {
      if (event.key !== "PageDown" && event.key !== "PageUp") return;
      event.preventDefault();
      event.stopPropagation();
      if (!event.repeat) presses.push(event.key === "PageDown" ? "forward" : "back");
    }
    presenterLoading = new AbortController();
    addEventListener("keydown", hold, { capture: true, signal: presenterLoading.signal });
    const { startPresenting } = await import("./presenter.js").finally(stopWaiting);
    if (!node.isConnected) return;
    presenting = true;
    fillScreen(true);
    presenter = startPresenting(player, host);
    show("staying");
    frame.beginStep();
    for (const press of presses) if (node.isConnected) presenter[press]();
  }

  function stopWaiting() {
    if (!presenterLoading) return;
    presenterLoading.abort();
    presenterLoading = null;
    fillScreen(false);
  }

  /** The host's bar gives way too. @param {boolean} on */
  function fillScreen(on) {
    root.classList.toggle("presenting", on);
    document.documentElement.toggleAttribute("data-presenting", on);
  }

  const stopListening = onProgress(followProgress);
  const stopFollowing = host.address.onChange(followAddress);
  show("arriving");
  if (presenting) present();

  return {
    present,
    destroy() {
      stopListening();
      stopFollowing();
      stopWaiting();
      presenter?.stop();
      fillScreen(false);
      shown?.destroy();
      frame.destroy();
      stage.destroy();
    },
  };
}

/** A lesson ends on its own cases, with every control to hand. @param {LessonData} lesson @returns {Step} */
function closingStep({ steps, ending: { place, focus } }) {
  const last = steps[steps.length - 1];
  const scene = last.place.settings.population === place.settings.population ? last.scene : "cases";
  return {
    ...last,
    place,
    scene,
    stays: true,
    focus,
    controls: null,
    cards: null,
    trace: [],
    task: null,
  };
}

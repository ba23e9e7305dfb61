// A lesson: one step at a time, beside a lab that stays mounted throughout.

import { readQuery, writeQuery } from "../core/address.js";
import { button, el, markup, pageLink, setChildren } from "../core/dom.js";
import { mountLab } from "../lab/lab.js";
import { fitType, listenToPresenter } from "./presenter.js";
import { downloadData } from "./recipe.js";
import { openShare } from "./share.js";
import { arrange, showEnding, showStep } from "./step.js";
import { stepFrame } from "./step-frame.js";
import { openTeachMenu } from "./teach-menu.js";
import {
  changeProgress,
  isStepDone,
  onProgressElsewhere,
  readProgress,
  savingTrouble,
} from "../progress/store.js";

/** @param {HTMLElement} root @param {LessonData} lesson @param {Host} host @returns {MountedView} */
export function mount(root, lesson, host) {
  const lab = mountLab(lesson.lab, host, markup(lesson.credit));
  const steps = [...lesson.steps, { name: lesson.ending.name, title: "Takeaways", task: null }];
  const position = lesson.outline.findIndex(({ slug }) => slug === lesson.slug);
  const { number, short } = lesson.outline[position];
  const following = lesson.outline[position + 1];

  let index = Math.max(
    0,
    steps.findIndex(({ name }) => name === readQuery().step),
  );
  /** @type {ReturnType<typeof listenToPresenter> | null} */
  let presenter = null;
  /** @type {import("./step.js").ShownStep | undefined} */
  let shown;

  const frame = stepFrame(`Lesson ${number} · ${short}`, steps, go);
  const { node: aside, body, next } = frame;
  const onward = el("span");
  const presenterTools = el(
    "span.presenter-tools",
    {},
    button("Keys (?)", () => presenter?.showKeys(), "quiet"),
    button("Stop presenting", () => present(false), "quiet"),
  );
  next.before(presenterTools);
  next.after(onward);
  const node = el("div.lesson", {}, aside, lab.node);
  // The lab holds only a sample of a large file, but the recipe has all of it.
  const { file, file_is_scores: fileIsScores } = lesson.recipe;
  if (!lab.state.view.complete && file && fileIsScores) {
    lab.actions.append(button("Download scores", () => downloadData(file), "quiet"));
  }
  lab.actions.append(
    button("Share this view", () => openShare(lab, host), "quiet"),
    button("Present", () => present(true), "quiet"),
    button("For instructors", () => openTeachMenu(lesson, lab, host), "quiet"),
  );
  root.append(node);

  function showProgress() {
    const progress = presenter ? null : readProgress();
    const isDone = (/** @type {{ name: string, task: unknown }} */ step) =>
      !!progress && isStepDone(progress, lesson.slug, step);
    const done = steps.map((step, at) => (progress ? isDone(step) : at < index));
    frame.showProgress(done, progress && savingTrouble());
    lab.unseal((name) => !progress || isDone({ name, task: true }));
    next.classList.toggle("primary", !presenter && (!steps[index].task || isDone(steps[index])));
  }

  function render() {
    const step = lesson.steps[index];
    const mode = presenter ? "present" : host.offline ? "open" : "learn";
    shown?.destroy();
    shown = step
      ? showStep(lesson, step, lab, { mode, onChange: showProgress })
      : showEnding(lesson, lab, host, !!presenter);
    frame.show(index, shown.node);
    const query = presenter ? { present: "1" } : /** @type {Settings} */ ({});
    setChildren(
      onward,
      !step &&
        !lesson.alone &&
        (following
          ? pageLink(host, "a.button.primary", following.slug, query, `Next: ${following.short} →`)
          : pageLink(host, "a.button.primary", "", {}, "Finish →")),
    );
    writeQuery({ step: steps[index].name, present: presenter && "1" });
    lab.state.settle();
    showProgress();
    fit();
  }

  /** @param {number} to */
  function go(to) {
    if (!steps[to] || to === index) return;
    index = to;
    // Leave first: a prediction that is watching the lab must not take the next step's position for its cue.
    shown?.destroy();
    if (lesson.steps[index]) arrange(lesson.steps[index], lab);
    render();
    frame.focusStep();
    // On a phone the buttons lie below the step, so its beginning may be out of sight.
    if (!presenter && getComputedStyle(aside).contain === "none") aside.scrollIntoView({ block: "start" });
  }

  /** @param {boolean} on */
  function setPresenting(on) {
    presenter?.stop();
    const actions = {
      turn: (/** @type {number} */ by) => go(index + by),
      reveal: () => shown?.reveal(),
      share: () => openShare(lab, host),
      leave: () => present(false),
    };
    presenter = on ? listenToPresenter(lab, actions) : null;
    root.classList.toggle("presenting", on);
  }

  /** @param {boolean} on */
  function present(on) {
    setPresenting(on);
    render();
    body.querySelector("h1").focus({ preventScroll: true });
  }

  const fit = () => (presenter ? fitType(body) : body.style.removeProperty("--fit"));
  /** A verdict can arrive while the learner is busy in the lab, with the step scrolled elsewhere. */
  function showFeedback() {
    fit();
    body.scrollTop = body.scrollHeight;
  }
  const watchers = [new ResizeObserver(fit), new MutationObserver(showFeedback)];
  watchers[0].observe(aside);
  watchers[1].observe(body, { subtree: true, attributeFilter: ["data-tone"] });

  lab.state.on("settle", () => {
    if (presenter || !node.isConnected) return;
    changeProgress((progress) => {
      progress.seen[`${lesson.slug}/${steps[index].name}`] = true;
      progress.place = { lesson: lesson.slug, query: readQuery() };
    });
  });
  const stopListening = onProgressElsewhere(showProgress);

  setPresenting(readQuery().present === "1");
  if (lesson.steps[index]) arrange({ ...lesson.steps[index], keep: [] }, lab);
  lab.restoreFromAddress();
  render();

  return {
    destroy() {
      watchers.forEach((watcher) => watcher.disconnect());
      stopListening();
      presenter?.stop();
      shown?.destroy();
      lab.destroy();
    },
  };
}

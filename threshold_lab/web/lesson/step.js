// One step of a lesson: what it does to the stage, and its text, picture and task.

import { button, el, markup } from "../core/dom.js";
import { fill } from "../lab/figures.js";
import { readProgress, recordOf, saveAnswer } from "../progress/store.js";
import { kindOf } from "../tasks/kinds/index.js";
import { mountTask } from "../tasks/task.js";
import { picture } from "./pictures.js";

/**
 * Set the stage as the step asks. On "arriving" the address then has the last word, and "staying" moves nothing.
 * @param {Step} step @param {import("./player.js").Playing} playing
 * @param {"arriving" | "turning" | "staying"} how @param {Settings} takenUp the learner's earlier choice
 */
export function arrange(step, { stage, host }, how, takenUp) {
  const { place, scene, cards, notation, trace } = step;
  const { state } = stage;
  const address = host.address.read();
  const sameCases = state.settings.population === place.settings.population;
  if (how === "arriving" || (how === "turning" && !(step.stays && sameCases))) {
    stage.arrange({ place, scene });
    stage.restore(takenUp);
  } else if (how === "turning") stage.arrange({ scene });
  if (how === "arriving") stage.restore(address);

  // A control that a link or an earlier step has moved must be on show, or nothing would explain the figures.
  const moved = Object.keys(place.settings).filter((name) => state.settings[name] !== place.settings[name]);
  const controls = step.controls && [...step.controls, ...moved];
  const before = (step.task && kindOf(step.task).comparesWith) ?? null;
  stage.arrange({ scene: stage.lab?.state.look.scene, controls, cards, notation, trace, before });
  stage.focus({ parts: step.focus, quiet: step.quiet });
  // The step has just set the notation, over which a link has the last word too.
  if (how === "arriving") stage.restore(address);
  // After a reload or from a link, the part of a curve that the slider has already passed is drawn.
  if (how !== "turning" && trace.length) stage.lab?.state.traceFrom(place.row);
}

/**
 * `choice` is what the learner chose earlier for this step to build on, or null if that is missing.
 * @param {import("./player.js").Playing} playing
 * @param {Step} step
 * @param {{ mode: "learn" | "open" | "present", choice: Settings | null, onAnswer(): void }} options
 * @returns {import("./player.js").ShownStep}
 */
export function showStep({ lesson, stage }, step, { mode, choice, onAnswer }) {
  const { state } = stage;
  /** @type {(() => void)[]} */
  const tidyUps = [];
  const drawing = step.picture && picture(step.picture, stage, (tidy) => tidyUps.push(tidy));
  const text = el("div.prose.step-text", {}, markup(step.text));
  const node = el("div.step", {}, el("h1", { tabindex: -1 }, step.title));

  const besideText = el("div.picture-place");
  drawing?.classList.toggle("unanswered", !!step.task);
  if (drawing) stage.showPicture({ node: drawing, besideText });

  let concealed = step.task?.conceal ?? [];
  let peeking = false;
  function conceal() {
    // A move before a prediction is locked in would give it away.
    const telling = step.focus.filter((part) => peeking && !["cases", "controls", "picture"].includes(part));
    stage.conceal(concealed, [...telling, ...askedLater(lesson, step, stage)]);
    node.classList.toggle("peeking", peeking);
  }
  tidyUps.push(state.follow("move", conceal));

  const record = mode === "present" ? undefined : recordOf(readProgress(), lesson.slug, step);
  const task =
    step.task &&
    mountTask(step.task, {
      mode,
      stage: state,
      lab: stage.lab?.state,
      opening: step.place,
      about: step.about,
      record,
      onPeek(isAway) {
        peeking = isAway;
        conceal();
      },
      onReveal() {
        [concealed, peeking] = [[], false];
        drawing?.classList.remove("unanswered");
        conceal();
      },
      onRecord(answer, verdict) {
        onAnswer();
        if (step.task && mode !== "present")
          saveAnswer(`${lesson.slug}/${step.name}`, step.task, answer, verdict);
      },
    });

  const isKept = step.kept_from && choice?.t;
  const backToChoice = isKept && button("Return to my choice", () => stage.restore(choice), "quiet");
  const parts = [!choice && choiceNote(lesson, step), text, backToChoice, besideText, task?.node];
  node.append(...parts.filter(Boolean));
  if (mode !== "present") node.append(pauseNote(lesson, step) ?? "");
  const live = [text, task?.node.querySelector("fieldset")];
  tidyUps.push(
    state.follow("move", () => live.forEach((part) => part && fill(part, state.figures, state.glossary))),
  );
  return {
    node,
    reveal: () => task?.reveal(),
    waiting: () => !!task?.waiting(),
    destroy() {
      task?.destroy();
      tidyUps.forEach((tidy) => tidy());
    },
  };
}

/**
 * The figures, not yet taught, that a later step asks the learner to work out at the lab's present place.
 * @param {LessonData} lesson @param {Step} step @param {Stage} stage
 */
function askedLater({ steps }, step, { lab }) {
  if (!lab) return [];
  const { state } = lab;
  return steps.slice(steps.indexOf(step) + 1).flatMap(({ task, focus, place: opening, asked_at: named }) => {
    const place = named ?? opening;
    const asked = place.row === state.row ? focus.filter((part) => task?.conceal.includes(part)) : [];
    const isHere = asked.length > 0 && state.keyOf(place.settings) === state.keyOf(state.settings);
    return asked.filter(
      (part) => isHere && part in state.glossary.metrics && state.look.quiet.includes(part),
    );
  });
}

/** @param {LessonData} lesson @param {Step} step */
function choiceNote({ steps }, { kept_from }) {
  const title = steps.find(({ name }) => name === kept_from)?.title ?? "an earlier step";
  return el(
    "p.notice.step-note",
    {},
    `You have not made your choice in “${title}” yet, so this is an example.`,
  );
}

/** @param {LessonData} lesson @param {Step} step */
function pauseNote({ parts }, { name }) {
  const ended = parts.slice(0, -1).findIndex(({ steps }) => steps.at(-1) === name);
  if (ended < 0) return null;
  const { title, minutes } = parts[ended + 1];
  const words = `This ends part ${ended + 1}, and is a good place to pause. Next: ${title} (${minutes} minutes).`;
  return el("p.muted.step-note", {}, words);
}

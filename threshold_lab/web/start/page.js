// The start page: what this is, the path with the learner's progress, and one click to carry on.

import { el, markup, pageLink, setChildren } from "../core/dom.js";
import { draggable } from "../lab/drag.js";
import { progressTools } from "../progress/manage.js";
import {
  checkTotals,
  isStepDone,
  onProgressElsewhere,
  readProgress,
  savingTrouble,
} from "../progress/store.js";

const MORE = [
  ["practice", "Practice", "Endless problems with worked solutions, and a final check."],
  ["your-data", "Your data", "Put your own model’s predictions in the same lab."],
  ["multiclass", "More classes", "Three classes, and three ways to average over them."],
  ["sandbox", "Sandbox", "Type any four counts, or shape the scores yourself."],
  ["python", "In Python", "The metrics from scratch, then with scikit-learn."],
  ["reference", "Reference", "Which metric to use, and every formula on one page."],
];

/** A picture of the course's one idea, with a line to drag and no figures in it. */
function emblem() {
  /** @param {Cell} cleared @param {Cell} flagged @param {number[]} spots */
  const lane = (cleared, flagged, spots) =>
    spots.map((spot, index) => {
      const node = el("i", { style: `left: calc(${spot}% - 0.45em); top: ${12 + ((index * 37) % 64)}%` });
      return { node, spot, cleared, flagged };
    });
  const lanes = [
    lane("fn", "tp", [22, 38, 45, 57, 62, 66, 71, 75, 78, 82, 85, 88, 91, 94]),
    lane("tn", "fp", [3, 6, 9, 12, 15, 18, 21, 25, 28, 32, 36, 41, 46, 58, 69]),
  ];
  const picture = el(
    "div.emblem",
    { "aria-hidden": "true" },
    el("p", {}, el("span", {}, "← cleared"), el("b", {}, "flagged →")),
    lanes.map((dots) =>
      el(
        "div",
        {},
        dots.map(({ node }) => node),
      ),
    ),
  );

  /** @param {number} share */
  function moveLine(share) {
    const line = 100 * Math.min(1, Math.max(0, share));
    picture.style.setProperty("--line-at", `${line}%`);
    for (const { node, spot, cleared, flagged } of lanes.flat())
      node.className = `chip ${spot < line ? cleared : flagged}`;
  }
  draggable(picture, picture, moveLine, () => {});
  moveLine(0.52);
  return picture;
}

/** @param {HTMLElement} root @param {{ outline: LessonOutline[] }} data @param {Host} host @returns {MountedView} */
export function mount(root, { outline }, host) {
  const resume = el("div.row");
  const path = el("ol.path");
  const warning = el("p.notice");

  /** @param {LessonOutline} lesson @param {Progress} progress */
  function stop(lesson, progress) {
    const open = lesson.steps.filter((step) => !isStepDone(progress, lesson.slug, step));
    const done = lesson.steps.length - open.length;
    const status = !open.length
      ? "✓ Complete"
      : done
        ? `${done} of ${lesson.steps.length} steps`
        : `${lesson.minutes} minutes`;
    return el(
      "li",
      {},
      pageLink(
        host,
        "a.box",
        lesson.slug,
        done && open.length ? { step: open[0].name } : {},
        el("span.muted", {}, `Lesson ${lesson.number} · ${lesson.short}`),
        el("h3", {}, lesson.title),
        el("p", {}, markup(lesson.summary)),
        el("span.bar", {}, el("i", { style: `scale: ${done / lesson.steps.length} 1` })),
        el("span.muted", {}, status),
      ),
    );
  }

  /** @param {Progress} progress */
  function nextMove(progress) {
    const isComplete = (/** @type {LessonOutline} */ lesson) =>
      lesson.steps.every((step) => isStepDone(progress, lesson.slug, step));
    const last = outline.find(({ slug }) => slug === progress.place?.lesson);
    const upNext = outline.find((lesson) => !isComplete(lesson));
    if (last && progress.place && !isComplete(last)) {
      const title = last.steps.find(({ name }) => name === progress.place?.query.step)?.title;
      return [
        pageLink(
          host,
          "a.button.primary",
          last.slug,
          progress.place.query,
          `Continue lesson ${last.number} →`,
        ),
        title && el("span.muted", {}, title),
      ];
    }
    if (upNext)
      return [pageLink(host, "a.button.primary", upNext.slug, {}, `Start lesson ${upNext.number} →`)];
    const { right, asked } = checkTotals(progress.check);
    return [
      !host.offline &&
        pageLink(host, "a.button.primary", "practice", {}, "Practise, or take the final check →"),
      el("span.muted", {}, "Every lesson is complete.", asked > 0 && ` Final check: ${right} of ${asked}.`),
    ];
  }

  function refresh() {
    const progress = readProgress();
    setChildren(resume, nextMove(progress));
    setChildren(
      path,
      outline.map((lesson) => stop(lesson, progress)),
    );
    warning.textContent = savingTrouble();
  }

  const more = MORE.map(([slug, title, about]) =>
    el("li", {}, pageLink(host, "a", slug, {}, el("b", {}, title)), el("p.muted", {}, about)),
  );
  root.append(
    el(
      "div.page.start",
      {},
      el(
        "header.hero",
        {},
        el(
          "div.prose",
          {},
          el("p.muted", {}, "Threshold Lab"),
          el("h1", {}, "How good is a classifier, really?"),
          el(
            "p.lead",
            {},
            "A classifier is a program that sorts things: ill or healthy, spam or not. It gives each case a score, and someone must choose where to draw the line. Drag that line yourself, and learn what every choice costs.",
          ),
          el("p.muted", {}, "No account, and no maths beyond fractions."),
          resume,
        ),
        emblem(),
      ),
      warning,
      el("section.prose", {}, el("h2", {}, "The lessons"), path),
      !host.offline && el("section.prose", {}, el("h2", {}, "Then"), el("ul.more", {}, more)),
      el(
        "section.prose",
        {},
        el("h2", {}, "Your progress"),
        el("p.muted", {}, "It is kept in this browser only. Download it to carry it to another."),
        progressTools(refresh),
      ),
    ),
  );
  refresh();
  return { destroy: onProgressElsewhere(refresh) };
}

// The start page: what this is, the path with the learner's progress, and one click to carry on.

import { el, pageLink, setChildren } from "../core/dom.js";
import { handInButton } from "../homework/hand-in.js";
import { enterCourse } from "../progress/course.js";
import { progressTools } from "../progress/manage.js";
import { onProgress, readProgress, savingTrouble } from "../progress/store.js";
import { emblem } from "./emblem.js";
import { lessonCard, nextMove, setCard } from "./path.js";

const QUESTION = "How good is a classifier, really?";
const LEAD =
  "A classifier is a program that sorts things: ill or healthy, spam or not. It gives each case a score, and someone must choose where to draw the line. Drag that line yourself, and learn what every choice costs.";
const WHERE_KEPT =
  "It is kept in this browser only. Safari, and any browser on an iPhone or iPad, may erase it after seven days without a visit. Download it to be safe, or to carry it to another browser.";

/** @param {string} title @param {...import("../core/dom.js").Child} content */
const section = (title, ...content) => el("section.prose", {}, el("h2", {}, title), ...content);

/** @param {HTMLElement} root @param {StartData} data @param {Host} host @returns {MountedPage} */
export function mount(root, { title, outline, sets, broken }, host) {
  enterCourse(outline);
  const setList = el("ul.path");
  const resume = el("div.row");
  const warning = el("p.notice");
  const lists = [
    { heading: "The lessons", lessons: outline.filter(({ further }) => !further), node: el("ol.path") },
    {
      heading: "Going further",
      lessons: outline.filter(({ further, intro }) => further && !intro),
      node: el("ul.path"),
    },
  ].filter(({ lessons }) => lessons.length);

  function refresh() {
    const progress = readProgress();
    setChildren(resume, nextMove(outline, progress, host));
    for (const { lessons, node } of lists)
      setChildren(
        node,
        lessons.map((lesson) => lessonCard(lesson, progress, host)),
      );
    setChildren(
      setList,
      sets.map((set) => setCard(set, progress, host)),
    );
    warning.textContent = savingTrouble();
  }

  const pages = host.pages
    .filter(({ summary }) => summary)
    .map((page) =>
      el(
        "li",
        {},
        pageLink(host, "a", page.slug, {}, el("b", {}, page.title)),
        el("p.muted", {}, page.summary),
      ),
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
          el("h1", {}, title ?? QUESTION),
          el("p.lead", {}, LEAD),
          el("p.muted", {}, "No account, and no maths beyond fractions."),
          resume,
          outline
            .filter(({ intro }) => intro)
            .map(({ slug, title }) =>
              pageLink(
                host,
                "a.box.way-in",
                slug,
                {},
                el("span.muted", {}, "Short of time?"),
                el("b", {}, `${title} →`),
              ),
            ),
        ),
        emblem(),
      ),
      warning,
      (host.offline ? [] : broken).map((slug) =>
        el(
          "p.notice",
          {},
          `The lesson “${slug}” is left out for now. `,
          pageLink(host, "a", slug, {}, "See its mistakes"),
          ".",
        ),
      ),
      lists.slice(0, 1).map(({ heading, node }) => section(heading, node)),
      sets.length > 0 && section("Sets and checks", setList),
      lists.slice(1).map(({ heading, node }) => section(heading, node)),
      pages.length > 0 && section("Practice and tools", el("ul.more", {}, pages)),
      el(
        "div.keeping",
        {},
        section(
          "Homework",
          el(
            "p.muted",
            {},
            "If this course was set for you, save your answers as a file with your name on it, and give that to your instructor.",
          ),
          handInButton(outline),
        ),
        section("Your progress", el("p.muted", {}, WHERE_KEPT), progressTools()),
      ),
    ),
  );
  refresh();
  return { destroy: onProgress(refresh) };
}

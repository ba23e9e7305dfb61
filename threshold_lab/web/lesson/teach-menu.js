// The instructor's tools, folded away behind one button.

import { button, el, openDialog } from "../core/dom.js";
import { openNotes, openWorksheet } from "./paper/handouts.js";

/** @param {LessonData} lesson @param {Stage} stage @param {Host} host @param {() => void} present */
export function openTeachMenu(lesson, { node, lab }, host, present) {
  const copy =
    !host.offline &&
    el(
      "a.button",
      { href: host.asset(`offline/${lesson.slug}.html`), download: `${lesson.slug}.html` },
      "Download offline copy",
    );
  /** @param {typeof openWorksheet} open */
  const handout = (open) => async () => {
    await lab?.ready;
    // A lesson with a class board is printed from its own data.
    open(lesson, /** @type {import("../lab/state.js").LabState} */ (lab?.state));
  };
  function startPresenting() {
    menu.close();
    present();
  }
  const tools = [
    [
      button("Present", startPresenting, "primary"),
      "Each step as a slide for a projector, with votes from the class.",
    ],
    [
      button("Teaching notes", handout(openNotes)),
      "Goals, timing, common mistakes, prompts and answers, in a tab of their own.",
    ],
    [button("Worksheet", handout(openWorksheet)), "The questions on paper, with the key on a separate page."],
    [copy, "This lesson as one file that needs no server and no network."],
  ];
  const menu = openDialog(
    node,
    "For instructors",
    el(
      "div.teach-menu",
      {},
      tools.filter(([tool]) => tool).flatMap(([tool, about]) => [tool, el("p.muted", {}, about)]),
    ),
  );
}

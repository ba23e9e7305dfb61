// The instructor's tools, folded away behind one button.

import { button, el, openDialog } from "../core/dom.js";
import { openNotes, openWorksheet } from "./paper/handouts.js";

/** @param {LessonData} lesson @param {import("../lab/lab.js").Lab} lab @param {Host} host */
export function openTeachMenu(lesson, lab, host) {
  const copy =
    !host.offline &&
    el(
      "a.button",
      { href: host.asset(`offline/${lesson.slug}.html`), download: `${lesson.slug}.html` },
      "Download offline copy",
    );
  /** @param {typeof openWorksheet} open */
  const handout = (open) => async () => {
    await lab.ready;
    open(lesson, lab.state);
  };
  const tools = [
    [
      button("Teaching notes", handout(openNotes)),
      "Goals, timing, common mistakes, prompts and answers, in a tab of their own.",
    ],
    [button("Worksheet", handout(openWorksheet)), "The questions on paper, with the key on a separate page."],
    [copy, "This lesson as one file that needs no server and no network."],
  ];
  openDialog(
    lab.node,
    "For instructors",
    el(
      "div.teach-menu",
      {},
      tools.filter(([tool]) => tool).flatMap(([tool, about]) => [tool, el("p.muted", {}, about)]),
    ),
  );
}

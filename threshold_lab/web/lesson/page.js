// A lesson's page: the player and the stage that it drives, or with `?read=1` the lesson as an article.

import { button, el, markup } from "../core/dom.js";
import { mountLab } from "../lab/lab.js";
import { openingOf } from "./opening.js";
import { loadPictures } from "./pictures.js";
import { startPlayer } from "./player.js";

/** @typedef {(selector: string, query: Settings, label: string) => HTMLElement} LessonLink between the steps and the article */

/** @param {HTMLElement} root @param {LessonData} lesson @param {Host} host @returns {MountedPage} */
export function mount(root, lesson, host) {
  const isReading = () => host.address.read().read === "1";
  let reading = isReading();
  const tables = lesson.only_step ? fetchTables(lesson, host) : null;
  /** @returns {MountedPage} */
  function start() {
    const mountNow = () => (reading ? mountArticle : mountSteps)(root, lesson, host, link, tables);
    if (!lesson.only_step) return mountNow();
    const opening = lesson.steps[openingOf(lesson, host.address).index];
    if (!reading && opening?.name === lesson.only_step) return mountNow();
    let left = false;
    const waiting = { destroy: () => void (left = true) };
    tables?.then(() => left || Object.assign(waiting, mountNow()));
    return waiting;
  }
  function follow() {
    if (reading === isReading()) return;
    reading = !reading;
    shown.destroy?.();
    root.replaceChildren();
    shown = start();
    root.scrollIntoView();
  }
  /** It stays in this document, since a downloaded copy may have any name. @type {LessonLink} */
  function link(selector, query, label) {
    /** @param {MouseEvent} event */
    function onclick(event) {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      const others = Object.keys(host.address.read()).filter((name) => name !== "embed");
      host.address.push();
      host.address.write({ ...Object.fromEntries(others.map((name) => [name, null])), ...query });
      follow();
    }
    return el(selector, { href: `?${new URLSearchParams(query)}`, onclick }, label);
  }
  const stopListening = host.address.onChange(follow);
  let shown = start();
  return {
    destroy() {
      stopListening();
      shown.destroy?.();
    },
  };
}

/** Complete a lesson that came with the tables of one step. @param {LessonData} lesson @param {Host} host */
async function fetchTables(lesson, host) {
  const { variants, columns } = await host.request("lesson_tables", { slug: lesson.slug });
  const lab = /** @type {LabData} */ (lesson.lab);
  // A lab that is on show already holds these two objects, and knows its own variant by identity.
  Object.assign(lab.variants, { ...variants, ...lab.variants });
  Object.assign(lab.columns, columns);
  delete lesson.only_step;
}

/** @typedef {(root: HTMLElement, lesson: LessonData, host: Host, link: LessonLink, tables: Promise<void> | null) => MountedPage} Mount */

/** @type {Mount} */
function mountArticle(root, lesson, host, link) {
  let left = false;
  Promise.all([
    import("./paper/article.js"),
    host.request("lesson_details", { slug: lesson.slug }),
    loadPictures(lesson.steps),
  ]).then(
    ([{ showArticle }, details]) =>
      left || showArticle(root, lesson, details, { link, at: host.address.read().step }),
  );
  return { destroy: () => (left = true) };
}

/** @type {Mount} */
function mountSteps(root, lesson, host, link, tables) {
  const opening = openingOf(lesson, host.address);
  if (opening.elsewhere) {
    location.replace(host.page(opening.elsewhere, host.address.read()));
    return {};
  }
  // On a slow line the details would hold up the curves, so they come afterwards unless the lab needs them.
  let fetchDetails = () => {};
  const details = new Promise((resolve) => (fetchDetails = () => resolve(null)))
    .then(() =>
      Promise.all([
        host.request("lesson_details", { slug: lesson.slug }),
        loadPictures(lesson.steps),
        tables,
      ]),
    )
    .then(([found]) => found);
  (lesson.lab ? host.plotly() : Promise.resolve()).then(fetchDetails);
  const options = { address: host.address, credit: markup(lesson.credit) };
  let [left, stop] = [false, () => {}];

  /** @param {Stage} stage */
  function play(stage) {
    const player = startPlayer(root, { lesson, stage, host, details, tables }, opening.index);
    const share = async () => (await import("../sharing/share.js")).openShare(stage, host);
    const teach = async () =>
      (await import("./teach-menu.js")).openTeachMenu(lesson, stage, host, player.present);
    stage.actions.append(
      link("a.button.quiet", { read: "1" }, "Read this lesson"),
      button("Share this view", share, "quiet"),
      button("For instructors", teach, "quiet"),
    );
    stop = player.destroy;
  }

  const { lab, board } = lesson;
  if (lab) {
    const stage = mountLab(lab, host, {
      ...options,
      details: details.then((found) => /** @type {LabDetails} */ (found.lab)),
    });
    tables?.then(() => left || stage.state.refresh());
    stage.state.on("variant", () => stage.state.waiting && fetchDetails());
    play({ ...stage, lab: stage });
    stage.ready.then(async () => (await import("./recipe.js")).offerAllScores(stage, await details));
  }
  if (board) {
    import("../multiclass/stage.js").then(({ mountBoardStage }) => {
      if (!left) play(mountBoardStage(board, host, options));
    });
  }
  // Once the lesson has all that it needs, fetch the rest: it should work even if the server goes away.
  details.then(() => [
    import("./presenter.js"),
    import("./teach-menu.js"),
    import("../sharing/share.js"),
    import("./paper/article.js"),
  ]);

  return {
    destroy() {
      left = true;
      stop();
    },
  };
}

// The class board as a lesson's stage. Its matrix can be typed over, and Python works out the rest.

import { button, el, setText } from "../core/dom.js";
import { count, percent } from "../core/format.js";
import { latest } from "../core/request.js";
import { segmented } from "../lab/controls.js";
import { everythingSwitch } from "../lab/everything.js";
import { arrangeIn, mainPanel, markParts, watchCompact } from "../lab/main-panel.js";
import { AVERAGES, averageName } from "./averages.js";
import { mountBoard } from "./board.js";
import { BoardState } from "./state.js";
import { boardSummary } from "./summary.js";

/** @param {BoardStageData} data @param {Host} host @param {{ address: AddressStore, credit: Node }} options @returns {Stage} */
export function mountBoardStage(data, host, { address, credit }) {
  const state = new BoardState(data);
  const { classes, glossary } = state.option.board;
  /** @type {Record<"focus" | "quiet" | "asked" | "withheld", string[]>} */
  const step = { focus: [], quiet: [], asked: [], withheld: [] };
  /** @type {StagePicture | null} */
  let picture = null;
  /** The figures on show, which trail the counts while Python works. */
  let shown = state.option.board;

  const [remark, status] = [el("span", { role: "status" }), el("p.sr-only", { role: "status" })];
  const putBack = button("Put the counts back", () => state.set({ cells: null }), "quiet");
  const picker = segmented(data.label, data.options, (value) =>
    state.set({ settings: { [data.control]: value } }),
  );
  const board = mountBoard(shown, {
    editing: { most: data.most, onEdit },
    onChoose: (index) => state.set({ settings: { class: classes[index] } }),
    onMetric: (average) => state.set({ settings: { average } }),
  });
  const main = mainPanel(layOut);
  const summary = boardSummary(classes, main);
  const everything = everythingSwitch(() => (layOut(), state.settle()));
  const [views, offstage] = [el("div.views"), el("div.offstage", { hidden: true })];
  const actions = el("div.lab-actions", {}, everything.node);
  const stage = el(
    "section.stage.board-stage",
    { "aria-label": "Class board" },
    el("div.toolbar", {}, !!data.control && picker.node, el("div.row.own-counts", {}, remark, putBack)),
    main.node,
    summary.node,
    el("footer.lab-footer", {}, el("div.credits", {}, el("p.credit", {}, credit)), actions),
    offstage,
    status,
  );
  const isCompact = watchCompact(stage, layOut);
  const chosenClass = () => Math.max(0, classes.indexOf(state.settings.class));
  const concealed = () => [...step.asked, ...step.withheld];

  /** The parts in the main panel; none for the dashboard. */
  function subject() {
    const drawn = picture && !step.asked.includes("picture") ? ["picture"] : [];
    const named = [...drawn, ...step.focus.filter((part) => part in board.parts || part in AVERAGES)];
    if (!isCompact() && (!named.length || everything.isOn())) return [];
    const picked = main.picked();
    return picked && picked !== "more" ? [picked] : named.length ? named : ["grid"];
  }

  function layOut() {
    const names = subject();
    const isDashboard = !names.length;
    if (isDashboard) main.forget();
    /** @type {Record<string, HTMLElement | undefined>} */
    const nodes = { ...board.parts, picture: picture?.node };
    const onShow = new Map(names.map((name) => [name, nodes[name] ?? board.parts.averages]));
    const parts = Object.values(board.parts);
    arrangeIn(views, [...new Set(onShow.values())]);
    arrangeIn(board.dashboard, isDashboard ? parts : []);
    arrangeIn(main.node, [isDashboard ? board.node : views]);
    arrangeIn(
      offstage,
      parts.filter((part) => !main.node.contains(part)),
    );
    picture?.besideText.replaceChildren(
      ...(isDashboard && !step.asked.includes("picture") ? [picture.node] : []),
    );
    board.showAverages(isDashboard ? null : names);
    summary.node.hidden = isDashboard;
    stage.classList.toggle("more", main.picked() === "more");
    stage.classList.toggle("hides-classes", concealed().includes("table") || step.withheld.length > 0);
    everything.node.hidden = !step.focus.length;
    main.announce(isDashboard ? new Map([["everything", board.node]]) : onShow);
    markParts(parts, { ...step, concealed: concealed() });
    showSummary();
  }

  function showSummary() {
    const metric = state.settings.average ?? "recall";
    summary.show(shown, chosenClass(), metric, { quiet: step.quiet, concealed: concealed() });
  }

  /** What the main panel now shows, for a screen reader. */
  function describe() {
    const metric = state.settings.average;
    const { name } = glossary.metrics[metric];
    const figures = shown.each[chosenClass()];
    /** @type {Record<string, string>} */
    const sentences = {
      grid: `Accuracy ${percent(shown.overall.accuracy)}`,
      versus: `${classes[chosenClass()]} against the rest: recall ${percent(figures.recall)}, precision ${percent(figures.precision)}`,
      table: `${name}: ${classes.map((each, at) => `${each} ${percent(shown.each[at][metric])}`).join(", ")}`,
    };
    for (const how in AVERAGES)
      sentences[how] = `${averageName(how, metric, shown)} ${percent(shown.overall[`${how}_${metric}`])}`;
    const parts = subject().length ? subject() : Object.keys(sentences);
    const said = parts.filter((part) => part in sentences && !concealed().includes(part));
    setText(status, said.map((part) => `${sentences[part]}.`).join(" "));
  }

  /** @param {number[] | null} cells null while a box holds no count */
  function onEdit(cells) {
    if (cells) return state.set({ cells });
    wanted = "";
    putBack.hidden = false;
    say(`Type a whole number from 0 to ${count(data.most)}.`, true);
  }

  /** @param {string} words @param {boolean} outdated whether the figures belong to other counts */
  function say(words, outdated) {
    remark.textContent = words;
    stage.classList.toggle("outdated", outdated);
  }

  const ask = latest(host, "class_board");
  let wanted = "";
  async function showCounts() {
    const { cells } = state;
    const mine = cells ? String(cells) : `option ${state.option.value}`;
    if (mine === wanted) return;
    wanted = mine;
    putBack.hidden = !cells;
    picker.select(cells ? "" : state.option.value);
    board.write(cells ?? state.option.board.matrix.flat());
    let found = state.option.board;
    if (cells && host.offline) return say("An offline copy cannot work out new counts. The app can.", true);
    if (cells) {
      say("Working out your counts…", true);
      try {
        found = await ask({ classes, cells, cases: glossary.words.cases });
      } catch (refusal) {
        return say(/** @type {Error} */ (refusal).message, true);
      }
      if (mine !== wanted) return;
    }
    say(cells ? "Your own counts." : "", false);
    board.show((shown = found));
    state.showFigures(found);
    if (cells) state.emit("move");
  }

  state.on("move", () => {
    const chosen = classes.indexOf(state.settings.class);
    board.look(chosen < 0 ? null : chosen, state.settings.average);
    showCounts();
    showSummary();
    describe();
  });
  const query = () => ({ ...state.query(), ...everything.query() });
  state.on("settle", () => address.write(query()));

  return {
    node: el("div.lab-frame", {}, stage),
    state,
    lab: null,
    actions,
    arrange({ place, controls }) {
      if (place) state.set({ settings: place.settings, cells: null });
      board.offerMetrics(!controls || controls.includes("average"));
    },
    focus({ parts, quiet }) {
      const focus = parts ?? [];
      Object.assign(step, {
        focus,
        quiet: quiet?.filter((part) => !focus.includes(part)) ?? [],
        asked: [],
        withheld: [],
      });
      picture = null;
      main.forget();
      layOut();
    },
    showPicture(drawn) {
      picture = drawn;
      layOut();
    },
    conceal(asked, withheld = []) {
      Object.assign(step, { asked, withheld });
      layOut();
      describe();
    },
    query,
    restore(found) {
      state.restore(found);
      everything.restore(found);
    },
    destroy: () => state.destroy(),
  };
}

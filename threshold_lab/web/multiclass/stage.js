// The class board as a lesson's stage. Its matrix can be typed over, and Python works out the rest.

import { button, el } from "../core/dom.js";
import { count } from "../core/format.js";
import { latest } from "../core/request.js";
import { segmented } from "../lab/controls.js";
import { everythingSwitch } from "../lab/everything.js";
import { mountBoard } from "./board.js";
import { BoardState } from "./state.js";

// A phone has room for the parts in focus, or for one of these.
const TABS = [
  { value: "focus", label: "This step" },
  { value: "grid", label: "Matrix" },
  { value: "versus", label: "One class" },
  { value: "table", label: "Table" },
  { value: "averages", label: "Averages" },
  { value: "more", label: "More" },
];

/** @param {BoardStageData} data @param {Host} host @param {{ address: AddressStore, credit: Node }} options @returns {Stage} */
export function mountBoardStage(data, host, { address, credit }) {
  const state = new BoardState(data);
  const { classes, glossary } = state.option.board;
  const remark = el("span", { role: "status" });
  const putBack = button("Put the counts back", () => state.set({ cells: null }), "quiet");
  const picker = segmented(data.label, data.options, (value) =>
    state.set({ settings: { [data.control]: value } }),
  );
  const board = mountBoard(state.option.board, {
    editing: { most: data.most, onEdit },
    onChoose: (index) => state.set({ settings: { class: classes[index] } }),
    onMetric: (average) => state.set({ settings: { average } }),
  });
  const tabs = segmented("Show", TABS, showTab);
  tabs.node.classList.add("board-tabs");
  /** @type {string[]} */
  let untaught = [];
  const everything = everythingSwitch(quieten);
  const actions = el("div.lab-actions", {}, everything.node);
  const stage = el(
    "section.board-stage",
    { "aria-label": "Class board" },
    el("div.board-tools", {}, !!data.control && picker.node, el("div.row", {}, remark, putBack)),
    board.node,
    el("footer.board-footer", {}, el("p.credit", {}, credit), actions),
    tabs.node,
  );

  function quieten() {
    board.mark("data-quiet", everything.isOn() ? [] : untaught);
  }

  /** @param {string} name */
  function showTab(name) {
    tabs.select((stage.dataset.tab = name));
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
    let shown = state.option.board;
    if (cells && host.offline) return say("An offline copy cannot work out new counts. The app can.", true);
    if (cells) {
      say("Working out your counts…", true);
      try {
        shown = await ask({ classes, cells, cases: glossary.words.cases });
      } catch (refusal) {
        return say(/** @type {Error} */ (refusal).message, true);
      }
      if (mine !== wanted) return;
    }
    say(cells ? "Your own counts." : "", false);
    board.show(shown);
    state.showFigures(shown);
    if (cells) state.emit("move");
  }

  state.on("move", () => {
    const chosen = classes.indexOf(state.settings.class);
    board.look(chosen < 0 ? null : chosen, state.settings.average);
    showCounts();
  });
  state.on("settle", () => address.write(state.query()));

  return {
    node: el("div.board-stage-frame", {}, stage),
    state,
    actions,
    arrange({ place, controls }) {
      if (place) state.set({ settings: place.settings, cells: null });
      board.offerMetrics(!controls || controls.includes("average"));
    },
    focus(step) {
      const [parts, quiet] = [step.parts ?? [], step.quiet ?? []];
      board.mark("data-concealed", []);
      board.mark("data-focus", parts);
      untaught = quiet.filter((part) => !parts.includes(part));
      everything.node.hidden = !untaught.length;
      quieten();
      showTab(parts.length ? "focus" : "grid");
    },
    /** @type {Stage["conceal"]} */
    conceal: (asked, withheld = []) => board.mark("data-concealed", [...asked, ...withheld]),
    /** @type {Stage["showPicture"]} */
    showPicture: ({ node, besideText }) => besideText.append(node),
    query: () => state.query(),
    restore: (/** @type {Settings} */ query) => state.restore(query),
    lab: null,
    destroy: () => state.destroy(),
  };
}

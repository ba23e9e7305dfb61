// Where the lab's parts stand. A step's subject fills the main panel, above the slider and the summary row.
// With no subject, or with "Show everything", the same parts form a dashboard.

import { el } from "../core/dom.js";
import { cellsOf } from "./cards.js";
import { everythingSwitch } from "./everything.js";
import { CELLS, publish } from "./figures.js";
import { fractions } from "./fractions.js";
import { arrangeIn, mainPanel, markParts, watchCompact } from "./main-panel.js";
import { isLarge, placeOfMetrics, subjectOf } from "./subject.js";
import { summaryRow } from "./summary.js";

/**
 * @typedef {object} Parts
 * @property {ReturnType<typeof import("./toolbar.js").toolbar>} toolbar
 * @property {ReturnType<typeof import("./band.js").band>} band
 * @property {HTMLElement[]} cards
 * @property {Record<"slider" | "matrix" | "groups" | "roc" | "pr" | "calibration" | "footer", HTMLElement>} nodes
 */

/** What concealing a part conceals with it. @type {Record<string, string[]>} */
const CONTAINS = {
  matrix: [...CELLS, "flagged", "cleared"],
  roc: ["roc_auc"],
  pr: ["average_precision"],
  cases: ["brier", "cost"],
};

/**
 * @param {import("./state.js").LabState} state @param {Host} host @param {HTMLElement} lab @param {Parts} parts
 * @param {() => void} onChange called once parts have moved, or been concealed
 */
export function layout(state, host, lab, { toolbar, band, cards, nodes }, onChange) {
  /** @type {Record<"focus" | "quiet" | "asked" | "withheld", string[]>} */
  const step = { focus: [], quiet: [], asked: [], withheld: [] };
  /** @type {StagePicture | null} */
  let picture = null;
  /** The views in the main panel; none for the dashboard. @type {string[]} */
  let subject = [];

  const main = mainPanel(arrange);
  const isCompact = watchCompact(lab, arrange);
  const summary = summaryRow(state, host, main);
  const worked = fractions(state, band);
  const everything = everythingSwitch(() => (applyStep(), state.settle()));
  const [views, slim, panels] = [el("div.views"), el("div.slim-band"), el("div.panels")];
  const cardRow = el(cards.length > 4 ? "div.cards.lab-cards.many" : "div.cards.lab-cards");
  const [below, offstage] = [el("div.below-slider"), el("div.offstage", { hidden: true })];
  lab.append(toolbar.node, main.node, slim, nodes.slider, below, nodes.footer, offstage);
  const roots = [toolbar.node, band.node, worked.node, summary, cardRow, ...Object.values(nodes)];

  function applyStep() {
    const awake = [...step.focus, ...(CELLS.some((cell) => step.focus.includes(cell)) ? ["matrix"] : [])];
    toolbar.showEverything(everything.isOn());
    const quiet = everything.isOn() ? [] : step.quiet.filter((part) => !awake.includes(part));
    state.show({ focus: step.focus, quiet });
  }

  function chooseSubject() {
    const picked = main.picked();
    const hasPicture = !!picture && !step.asked.includes("picture");
    const hasSubject = step.focus.length > 0 || !!picture;
    if (!isCompact() && (!hasSubject || everything.isOn())) return [];
    if (picked === "more") return ["more"];
    const parts = picked ? [picked] : hasSubject ? step.focus : ["matrix", "cases"];
    return subjectOf(state, {
      parts,
      hasPicture: hasPicture && !picked,
      asked: step.asked,
      isPicked: !!picked,
    });
  }

  function arrange() {
    subject = chooseSubject();
    const isDashboard = !subject.length;
    if (isDashboard) main.forget();
    const isGrouped = state.groups.length > 0;
    const metrics = subject.filter((view) => view in state.glossary.metrics);
    // While groups stand side by side, their panels take the place of the whole's matrix and metrics.
    /** @type {Record<string, HTMLElement | undefined>} */
    const named = {
      ...nodes,
      ...Object.fromEntries(metrics.map((key) => [key, isGrouped ? nodes.groups : worked.node])),
      matrix: isGrouped ? nodes.groups : nodes.matrix,
      cases: band.node,
      picture: picture?.node,
      more: isGrouped ? nodes.groups : cardRow,
    };
    const shown = new Map(subject.map((view) => [view, /** @type {HTMLElement} */ (named[view])]));
    const above = [...new Set(shown.values())].filter((view) => view !== band.node);
    const hasCases = isDashboard || subject.includes("cases");
    const large = subject.filter(isLarge).length;

    const place = placeOfMetrics(large, hasCases, isCompact());
    worked.show(isGrouped ? [] : metrics, place);
    // A metric has one place on the page: its large fraction, or else its card.
    arrangeIn(
      cardRow,
      cards.filter(({ dataset }) => isGrouped || !metrics.includes(String(dataset.part))),
    );
    arrangeIn(views, above);
    arrangeIn(main.node, [above.length > 0 && views, hasCases && band.node]);
    arrangeIn(slim, [!hasCases && band.node]);
    arrangeIn(panels, isDashboard ? [named.matrix, nodes.roc, nodes.pr] : []);
    arrangeIn(below, isDashboard ? [panels, !isGrouped && cardRow] : [summary]);
    arrangeIn(
      offstage,
      [nodes.matrix, nodes.groups, nodes.roc, nodes.pr, nodes.calibration, cardRow].filter(
        (part) => !main.node.contains(part) && !below.contains(part),
      ),
    );
    if (picture && isDashboard)
      arrangeIn(picture.besideText, [!step.asked.includes("picture") && picture.node]);
    else picture?.besideText.replaceChildren();

    lab.dataset.layout = isDashboard ? "dashboard" : "subject";
    if (isDashboard) lab.dataset.subject = "everything";
    else delete lab.dataset.subject;
    lab.classList.toggle("more", subject[0] === "more");
    lab.dataset.quietens = state.look.quiet.join(" ");
    views.dataset.large = String(large);
    views.classList.toggle("above-cases", hasCases);
    views.classList.toggle(
      "with-counts",
      metrics.length < 3 && above.length + Number(hasCases) === 2 && (hasCases || subject.includes("matrix")),
    );
    views.dataset.metrics = above.includes(worked.node) ? place : "";
    nodes.groups.dataset.shows = isDashboard ? "all" : subject.includes("matrix") ? "matrix" : "rates";
    everything.node.hidden = !step.focus.length && !picture && !step.quiet.length && !toolbar.holdsBack();

    const rates = isDashboard || subject[0] === "more" ? state.look.cards : metrics;
    for (const rate of nodes.groups.querySelectorAll(".rate"))
      rate.toggleAttribute("hidden", !rates.includes(String(rate.getAttribute("data-part"))));
    for (const card of cards) card.hidden = !state.look.cards.includes(String(card.dataset.part));

    const cells = step.focus.includes("matrix") ? CELLS : CELLS.filter((cell) => step.focus.includes(cell));
    const counted = metrics.flatMap((key) => cellsOf(key, state.glossary));
    band.fit({
      slim: !hasCases,
      corners: !isDashboard && hasCases && !main.picked() ? cells : [],
      faded: large || hasCases || isGrouped ? [] : CELLS.filter((cell) => !counted.includes(cell)),
    });
    nodes.matrix.classList.toggle("some-cells", !main.picked() && cells.length % 4 > 0);
    nodes.matrix.classList.toggle("with-error-types", step.focus.includes("error_types"));
    mark();
    main.announce(shown);
  }

  function mark() {
    const named = [...step.asked, ...step.withheld];
    const ofGroups = named.includes("groups") && state.groups.length ? [...CELLS, ...state.data.cards] : [];
    const concealed = [...named, ...named.flatMap((part) => CONTAINS[part] ?? []), ...ofGroups];
    state.mark({ concealed });
    markParts(roots, { focus: step.focus, quiet: state.look.quiet, concealed });
    publish(lab);
    onChange();
  }

  let scene = state.look.scene;
  state.on("look", () => {
    if (state.look.scene !== scene) main.forget();
    scene = state.look.scene;
    arrange();
  });
  state.on("variant", arrange);

  return {
    /** The parts whose figures follow the slider. A step's picture looks after its own. */
    roots,
    everything,
    subject: () => subject,
    picture: () => picture?.node,
    start: applyStep,
    /** @type {Stage["focus"]} */
    focus({ parts, quiet }) {
      Object.assign(step, { focus: parts ?? [], quiet: quiet ?? [], asked: [], withheld: [] });
      picture = null;
      main.forget();
      applyStep();
    },
    /** @type {Stage["showPicture"]} */
    showPicture(drawn) {
      picture = drawn;
      drawn.node.toggleAttribute("data-focus", true);
      arrange();
    },
    /** @type {Stage["conceal"]} */
    conceal(asked, withheld = []) {
      const isNewQuestion = String(asked) !== String(step.asked);
      if (!isNewQuestion && String(withheld) === String(step.withheld)) return;
      Object.assign(step, { asked, withheld });
      if (isNewQuestion) arrange();
      else mark();
    },
  };
}

// A user's predictions, judged: what was read, the figures, and the panels for deciding.
// The page, the notebook and the offline copy each place these in their own way.

import { el, setChildren } from "../core/dom.js";
import { Refusal } from "../core/request.js";
import { mountBoard } from "../multiclass/board.js";
import { decidePanels } from "./decide.js";
import { mountScores } from "./scores.js";
import { classesByGroup, predictedOnly } from "./states.js";
import { summary } from "./summary.js";

/**
 * @param {Host} host
 * @param {object} options
 * @param {(settings: DecisionSettings) => Promise<void>} [options.judge] asks Python, and gives its findings to `show`
 * @param {() => void} [options.onSettle]
 */
export function findingsView(host, { judge, onSettle }) {
  const [heading, warnings] = [el("div.data-summary"), el("div.data-warnings", { "aria-live": "polite" })];
  const figures = el("div.data-figures");
  /** @type {import("./scores.js").Scores | null} */
  let scores = null;
  /** @type {Findings | undefined} */
  let shown;
  /** Changes that Python has yet to answer. @type {DecisionSettings} */
  let pending = {};

  /** @returns {DecisionSettings} */
  const settings = () => scores?.settings() ?? shown?.settings ?? {};

  const panels = decidePanels(async (changes, reply) => {
    for (const line of panels.node.querySelectorAll(".refused")) line.textContent = "";
    try {
      await judge?.({ ...settings(), ...(pending = { ...pending, ...changes }) });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      pending = {};
      reply.textContent = error.message;
    }
  });

  /** The scene to open on: one that is new, such as the cost curve once there are costs, or else the last.
   * @param {Findings} findings */
  function sceneFor({ scores: found, settings: { scene: last = host.address.read().show } }) {
    const offered = found?.lab.scenes ?? [];
    const before = shown?.scores?.lab.scenes ?? [];
    const fresh = ["groups", "cost"].find((name) => offered.includes(name) && !before.includes(name));

    return (shown && fresh) || (offered.includes(last) ? last : (fresh ?? "cases"));
  }

  /** @param {Findings} findings @param {import("./decide.js").FromFile} [fromFile] */
  function show(findings, fromFile = {}) {
    const scene = sceneFor(findings);
    scores?.lab.destroy();
    [shown, pending] = [findings, {}];
    scores = findings.scores && mountScores(findings.scores, findings.settings, scene, host, turnToOtherAxis);
    function turnToOtherAxis() {
      const hadFocus = figures.matches(":focus-within");
      show({ ...findings, settings: settings() }, fromFile);
      const chosen = figures.querySelector(
        `input[type=radio][value="${scores?.lab.state.settings.model}"]:checked`,
      );
      if (hadFocus && chosen instanceof HTMLElement) chosen.focus({ preventScroll: true });
    }
    setChildren(heading, summary(findings));
    setChildren(
      figures,
      scores?.lab.node,
      findings.worked && predictedOnly(findings.worked, findings.worked_groups),
      findings.board && mountBoard(findings.board).node,
      classesByGroup(findings.board_groups),
    );
    const updatePanels = panels.show(findings, scores, fromFile);
    function settled() {
      const texts = scores?.warnings() ?? findings.warnings;
      if (texts.join("") !== warnings.textContent)
        warnings.replaceChildren(...texts.map((text) => el("p.notice", {}, text)));
      updatePanels();
      onSettle?.();
    }
    if (!scores) return settled();
    scores.lab.state.on("settle", settled);
    scores.lab.state.settle();
  }

  return {
    heading,
    warnings,
    figures,
    panels,
    show,
    settings,
    scores: () => scores,
    destroy: () => scores?.lab.destroy(),
  };
}

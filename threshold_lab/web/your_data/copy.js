// The offline copy: the lab where the user left it, under the reasons for its threshold. It prints as one page.

import { el, setChildren } from "../core/dom.js";
import { themeChanged } from "../core/paint.js";
import { modelTable, splitTable } from "./checks.js";
import { findingsView } from "./findings.js";

// What both A4 and Letter paper leave inside their margins, in CSS pixels.
const [PAPER_WIDTH, PAPER_HEIGHT] = [700, 950];

/** Print at a laptop's width, on white, and shrunk to fit: Plotly's drawings do not follow print styles.
 * @param {HTMLElement} root @param {Host} host */
function printOnOnePage(root, host) {
  // A phone may have shown no chart yet, and printing waits for nothing.
  host.plotly();
  addEventListener("beforeprint", () => {
    root.dataset.theme = "light";
    root.classList.add("printing");

    themeChanged();
    const fit = Math.min(PAPER_WIDTH / root.offsetWidth, PAPER_HEIGHT / root.offsetHeight);
    root.style.setProperty("--fit", String(fit));
  });
  addEventListener("afterprint", () => {
    delete root.dataset.theme;
    root.classList.remove("printing");
    themeChanged();
  });
}

/** @param {HTMLElement} root @param {OfflineCopy} copy @param {Host} host @returns {MountedPage} */
export function mountCopy(root, { findings, about }, host) {
  const [reasons, tables] = [el("div.copy-reasons"), el("div.copy-tables")];
  const opening = host.address.read();
  const view = findingsView(host, {
    onSettle() {
      const scores = view.scores();
      if (!scores) return;
      const { comparisons, models } = scores.found;
      const sentences = [scores.cheapest(), scores.reason()];
      setChildren(reasons, el("p", {}, sentences.filter(Boolean).join(" ")));
      setChildren(
        tables,
        models.length > 1 && el("div", {}, modelTable(scores), el("p", {}, comparisons.join(" "))),
        splitTable(scores, findings.settings),
      );
    },
  });
  root.append(
    el(
      "div.data-copy",
      {},
      el("h1", {}, findings.name),
      view.heading,
      reasons,
      view.warnings,
      view.figures,
      tables,
      el("p.muted.copy-about", {}, about),
    ),
  );
  printOnOnePage(root, host);
  view.show(findings);
  host.address.write(opening);
  view.scores()?.lab.restoreFromAddress();
  return view;
}

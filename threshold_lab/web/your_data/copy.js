// The offline copy: the lab where the user left it, under the reasons for its threshold. It prints as one page.

import { el, setChildren } from "../core/dom.js";
import { themeChanged } from "../core/paint.js";
import { groupTable, modelTable, splitTable } from "./checks.js";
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
    // A matrix of many classes is as wide as it needs to be, and the sheet is scaled to that.
    const widest = root.querySelector(".class-grid")?.getBoundingClientRect().width ?? 0;
    root.style.minWidth = `${1.05 * widest * Number(widest > root.offsetWidth)}px`;
    themeChanged();
    const fit = Math.min(PAPER_WIDTH / root.offsetWidth, PAPER_HEIGHT / root.offsetHeight);
    root.style.setProperty("--fit", String(fit));
  });
  addEventListener("afterprint", () => {
    delete root.dataset.theme;
    root.classList.remove("printing");
    root.style.minWidth = "";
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
      page.classList.toggle("one-each", !!scores.lab.state.rows);
      const { comparisons, models } = scores.found;
      const sentences = [scores.cheapest(), scores.reason()];
      setChildren(reasons, el("p", {}, sentences.filter(Boolean).join(" ")));
      setChildren(
        tables,
        models.length > 1 && el("div", {}, modelTable(scores), el("p", {}, comparisons.join(" "))),
        splitTable(scores, findings.settings),
        groupTable(scores),
      );
    },
  });
  const groups = Object.values(findings.scores?.lab.variants ?? {})[0]?.groups.length ?? 0;
  const page = el(
    "div.data-copy",
    { style: `--copy-groups: ${groups}` },
    el("h1", {}, findings.name),
    view.heading,
    reasons,
    view.warnings,
    view.figures,
    tables,
    el("p.muted.copy-about", {}, about),
  );
  root.append(page);
  printOnOnePage(root, host);
  view.show(findings);
  host.address.write(opening);
  view.scores()?.lab.restoreFromAddress();
  return view;
}

// Rapid tests along the score axis, with stripes from faint to dark. Those past the threshold are flagged.

import { setText } from "../../core/dom.js";
import { written } from "../../core/format.js";
import { alongSlider } from "./along-slider.js";
import { label, set, shape } from "./kit.js";

const STRIPS = 10;
const SHARES = Array.from({ length: STRIPS }, (_, at) => (at + 0.5) / STRIPS);

/** One test, whose stripe is as dark as its share of the axis.
 * @param {number} share @param {number} x @param {number} top @param {number} wide @param {number} tall */
function strip(share, x, top, wide, tall) {
  /** @param {string} look @param {number} across @param {number} from @param {number} down */
  const part = (look, across, from, down, rx = 0) =>
    shape(`rect.${look}`, {
      x: x - (across * wide) / 2,
      y: top + from * tall,
      width: across * wide,
      height: down * tall,
      rx,
    });
  return [
    part("strip-case", 1, 0, 1, 0.22 * wide),
    part("strip-window", 0.56, 0.1, 0.54, 0.1 * wide),
    set(part("strip-stripe", 0.56, 0.32, 0.1), { opacity: share ** 1.3 }),
    part("strip-window", 0.34, 0.74, 0.15, 0.17 * wide),
  ];
}

/** @type {import("../pictures.js").Draw<{}>} */
export function draw(_, view) {
  const isFlagged = (/** @type {number} */ share) => share >= view.state.share(view.place.row);
  const describe = () =>
    `${STRIPS} rapid tests, with stripes from faint to dark. At threshold ` +
    `${written("threshold", view.figures.threshold, view.glossary)}, the darkest ` +
    `${SHARES.filter(isFlagged).length} are ${view.glossary.words.flagged.toLowerCase()}.`;

  return alongSlider(
    view,
    describe,
    ({ height, em, narrow, slider }) => {
      const { words } = view.glossary;
      const wide = (0.66 * (slider(1) - slider(0))) / STRIPS;
      const tall = Math.min(height - 4.4 * em, 4.2 * wide);
      const top = (height - tall) / 2 - 0.2 * em;
      const results = SHARES.map((share) => label("", slider(share), top + tall + em, "small"));
      const shade = shape("rect.strips-flagged", { height });
      const line = shape("path.threshold-line", { d: `M0 0V${height}` });
      const tests = SHARES.map((share) => shape("g.strip", {}, strip(share, slider(share), top, wide, tall)));
      function move() {
        const x = slider(view.state.share(view.place.row));
        set(line, { transform: `translate(${x})` });
        set(shade, { x, width: slider(1) - x });
        SHARES.forEach((share, at) => {
          const result = isFlagged(share) ? [words.flagged, "+"] : [words.cleared, "−"];
          setText(results[at], result[Number(narrow)]);
          set(results[at], { class: isFlagged(share) ? "small strong" : "small soft" });
          tests[at].classList.toggle("flagged", isFlagged(share));
        });
      }
      const ends = [
        label("Faint stripe", slider(SHARES[0]) - wide / 2, top - em, "start.strong"),
        label("Dark stripe", slider(1 - SHARES[0]) + wide / 2, top - em, "end.strong"),
      ];
      return { shapes: [shade, tests, results, ends, line], move };
    },
    { height: 200 },
  );
}

export const styles = /* CSS */ `
  .strips-flagged {
    fill: var(--wash);
  }

  .strip-case {
    fill: var(--paper);
    stroke: var(--edge);
    stroke-width: 1.5;

    .flagged > & {
      stroke: var(--ink);
      stroke-width: 2;
    }
  }

  /* A real test is white, in the dark too. */
  .strip-window {
    fill: #fbfaf7;
    stroke: var(--edge);
  }

  .strip-stripe {
    fill: #8c1247;
  }
`;

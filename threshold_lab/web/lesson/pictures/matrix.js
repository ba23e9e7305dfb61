// A fact's confusion matrix, with some metrics worked out from it.

import { button, el } from "../../core/dom.js";
import { workedMatrix } from "../../lab/worked.js";

/** @type {import("../pictures.js").Draw<MatrixPicture>} */
export function draw({ sides, metrics }) {
  const holder = el("div");
  const node = el("div.example", {}, holder);
  let side = 0;
  const swap = button("", () => show(1 - side));
  /** @param {number} index */
  function show(index) {
    side = index;
    holder.replaceChildren(workedMatrix(sides[side], metrics));
    swap.textContent = `Call “${sides[side].glossary.words.negative}” the positive class`;
  }
  show(0);
  if (sides.length > 1) node.append(swap);
  return node;
}

export const styles = /* CSS */ `
  .tl .example {
    display: grid;
    gap: 0.45em;
    font-size: 0.85em;

    .matrix-row {
      align-self: center;
      max-width: 7em;
      contain: none;
      writing-mode: initial;
      rotate: none;
    }

    .cell b {
      font-size: 1.35em;
    }

    .cell small,
    .card:not(.undefined) .card-question {
      display: none;
    }

    .cards {
      gap: 0.3em;
    }

    .card {
      flex-basis: 7em;
      gap: 0;
      padding: 0.2em 0.4em;
    }

    .card-value {
      font-size: 1.1em;
    }
  }

  /* The swap would answer the step's question. */
  .tl .picture.unanswered .example > .button {
    display: none;
  }

  .tl .views .example {
    width: min(100%, 30em);
    margin-inline: auto;
    font-size: clamp(0.75em, 4.4cqh, 1.15em);

    .matrix {
      height: 46cqh;
    }
  }
`;

// A picture file from the lesson's folder.

import { el } from "../../core/dom.js";

/** @type {import("../pictures.js").Draw<ImagePicture>} */
export const draw = ({ source, alt }) => el("div.image-frame", {}, el("img", { src: source, alt }));

export const styles = /* CSS */ `
  .tl .image-frame {
    position: relative;
    flex: 1 1 auto;
    min-height: 0;
    aspect-ratio: 16 / 10;
    border-radius: var(--radius);
    /* Most diagrams are dark ink on nothing. */
    background: white;

    & img {
      position: absolute;
      width: 100%;
      height: 100%;
      object-fit: contain;
    }

    .still & {
      aspect-ratio: auto;

      & img {
        position: static;
        display: block;
        height: auto;
        max-height: 24em;
      }
    }
  }
`;

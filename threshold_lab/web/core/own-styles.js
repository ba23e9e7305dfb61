// This page's styles and typeface, kept so that a handout in a document of its own can look the same.

let kept = { styles: "", font: new ArrayBuffer(0) };

/** @param {typeof kept} code */
export const keepStyles = ({ styles, font }) => void (kept = { styles, font });

/** A stylesheet that needs no other file. */
export function ownStyles() {
  const font = btoa(Array.from(new Uint8Array(kept.font), (byte) => String.fromCharCode(byte)).join(""));
  const face = `font-family: "Page Sans"; font-weight: 400 700; src: url(data:font/woff2;base64,${font})`;
  return `${kept.styles}\n@font-face { ${face} }`;
}

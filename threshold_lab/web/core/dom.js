/** @typedef {Node | string | null | undefined | false} Child */

/**
 * Make an element from "tag.class.class". Strings become text, so users' words are never markup.
 * Attributes named `on…` are listeners; false and null ones are left out.
 * @param {string} selector
 * @param {Record<string, any>} [attributes]
 * @param {...(Child | Child[])} children
 * @returns {any}
 */
export function el(selector, attributes = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const node = document.createElement(tag);
  if (classes.length) node.classList.add(...classes);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) node.addEventListener(name.slice(2), value);
    else if (value !== false && value != null) node.setAttribute(name, value === true ? "" : value);
  }
  setChildren(node, ...children);
  return node;
}

/** @param {Element} node @param {...(Child | Child[])} children */
export function setChildren(node, ...children) {
  node.replaceChildren(
    ...children.flat().filter((child) => child instanceof Node || typeof child === "string"),
  );
}

/** The one way in for markup. Give it only what Python rendered. @param {Html} html */
export function markup(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  return template.content;
}

/**
 * @param {string} label
 * @param {() => void} onclick
 * @param {"primary" | "plain" | "quiet"} [look]
 * @returns {HTMLButtonElement}
 */
export function button(label, onclick, look = "plain") {
  return el(`button.button.${look}`, { type: "button", onclick }, label);
}

/**
 * A link to another page of the course.
 * @param {Host} host @param {string} selector @param {string} slug @param {Settings} query @param {...Child} children
 * @returns {HTMLAnchorElement}
 */
export function pageLink(host, selector, slug, query, ...children) {
  return el(selector, { href: host.page(slug, query), "data-page": true }, ...children);
}

/** Reuses the text node, and leaves it alone if it can: either way saves a layout. @param {Element} node @param {string} text */
export function setText(node, text) {
  const only = node.firstChild;
  if (!(only instanceof Text) || only.nextSibling) node.textContent = text;
  else if (only.data !== text) only.data = text;
}

let lastId = 0;
export const uniqueId = () => `tl-${++lastId}`;

/**
 * A modal dialog that removes itself when closed.
 * @param {Element} near any element of the view
 * @param {string} title
 * @param {...(Child | Child[])} content
 * @returns {HTMLDialogElement}
 */
export function openDialog(near, title, ...content) {
  const id = uniqueId();
  const dialog = el(
    "dialog.dialog",
    { "aria-labelledby": id, closedby: "any", onclose: () => dialog.remove() },
    el(
      "header",
      {},
      el("h2", { id }, title),
      button("Close", () => dialog.close()),
    ),
    el("div.dialog-body", { tabindex: 0 }, ...content),
  );
  near.closest(".tl")?.append(dialog);
  dialog.showModal();
  return dialog;
}

/** Hand the user a file. @param {string} name @param {BlobPart} content @param {string} type */
export function download(name, content, type) {
  const href = URL.createObjectURL(new Blob([content], { type }));
  el("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** A button that copies text and says whether it could. @param {string} label @param {HTMLElement} source */
export function copyButton(label, source) {
  const copy = button(label, async () => {
    getSelection()?.selectAllChildren(source);
    try {
      await navigator.clipboard.writeText(source.textContent ?? "");
      copy.textContent = "Copied";
    } catch {
      // Browsers keep the clipboard from pages on plain http, as in a classroom.
      copy.textContent = "Selected: press Ctrl+C";
    }
    setTimeout(() => (copy.textContent = label), 2500);
  });
  copy.setAttribute("aria-live", "polite");
  return copy;
}

// A link and its QR code, at an address that other computers can reach.

import { copyButton, el, openDialog, setChildren } from "../core/dom.js";
import { kept } from "../core/kept.js";
import { Refusal } from "../core/request.js";

/** The instructor's choice among this computer's addresses. */
const chosen = kept("localStorage", "class-address", "");

/** @param {URL} url */
export const isOnlyHere = ({ protocol, hostname }) =>
  protocol === "file:" || /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(hostname);

/** @param {URL} url @param {Host} host @returns {Promise<ClassAddress[]>} */
const addressesFor = async (url, host) =>
  isOnlyHere(url) && !host.offline ? (await host.request("class_addresses", {})).addresses : [];

/** @param {URL} url @param {ClassAddress[]} addresses */
function at(url, addresses) {
  const found = addresses.find(({ address }) => address === chosen.read()) ?? addresses[0];
  const hostname = found?.address.replace(/^[\da-f]*:.*:.*$/i, "[$&]") ?? url.hostname;
  return Object.assign(new URL(url), { hostname });
}

/** The address as other computers reach it. @param {URL} url @param {Host} host */
export const reachable = async (url, host) => at(url, await addressesFor(url, host));

/** @param {URL} url @param {Host} host @param {(url: URL) => void} show called again when the address changes */
export function qrPanel(url, host, show) {
  const code = el("div.qr", { hidden: host.offline });
  const notice = el("p.notice");
  const network = el("label.share-network", { hidden: true });
  const remedy = host.offline
    ? "Put this file on a web site or course platform, or pass the file itself on."
    : "To let a class in, start the app with: threshold-lab --host 0.0.0.0";
  let newest = url;

  /** @param {ClassAddress[]} addresses */
  async function draw(addresses) {
    const shown = (newest = at(url, addresses));
    show(shown);
    notice.textContent = isOnlyHere(shown) ? `Only this computer can reach this address. ${remedy}` : "";
    if (host.offline) return;
    try {
      const picture = await host.request("qr_code", { text: host.lightPage(shown).href });
      if (shown === newest) setChildren(code, el("img", { src: picture.url, alt: `QR code for ${shown}` }));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      code.textContent = error.message;
    }
  }

  show(url);
  code.append(el("p.muted", {}, "The QR code appears once the server answers."));
  addressesFor(url, host).then((addresses) => {
    const options = addresses.map(({ address, network: name }) =>
      el("option", { value: address, selected: address === chosen.read() }, `${address} (${name})`),
    );
    const select = el(
      "select.text-input",
      { onchange: () => (chosen.write(select.value), draw(addresses)) },
      options,
    );
    setChildren(network, "Phones cannot connect? Try another network:", select);
    network.hidden = addresses.length < 2;
    draw(addresses);
  });
  return { code, notice, network };
}

/** "Share this view": the exact step and settings. @param {Stage} stage @param {Host} host */
export function openShare({ node, state, lab }, host) {
  lab?.state.finishGlide();
  state.settle();
  const url = new URL(location.href);
  url.searchParams.delete("present");
  const link = el("p.share-link");
  const { code, notice, network } = qrPanel(url, host, ({ href }) => (link.textContent = href));
  openDialog(node, "Share this view", notice, code, link, network, copyButton("Copy the link", link));
}

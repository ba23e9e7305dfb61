// "Share this view": a link and a QR code for the exact step and settings.

import { copyButton, el, openDialog } from "../core/dom.js";

/** @param {URL} url */
const isOnlyHere = ({ protocol, hostname }) =>
  protocol === "file:" || /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(hostname);

/** @param {import("../lab/lab.js").Lab} lab @param {Host} host */
export function openShare(lab, host) {
  lab.state.settle();
  const url = new URL(location.href);
  url.searchParams.delete("present");
  if (isOnlyHere(url) && host.classAddress) url.hostname = host.classAddress;

  const link = el("p.share-link", {}, url.href);
  const remedy = host.offline
    ? "Put this file on a web site or course platform, or pass the file itself on."
    : "To let a class in, start the app with: threshold-lab --host 0.0.0.0";
  openDialog(
    lab.node,
    "Share this view",
    isOnlyHere(url) && el("p.notice", {}, `Only this computer can reach this address. ${remedy}`),
    !host.offline &&
      el("img.qr", {
        src: `${host.asset("qr.svg")}?${new URLSearchParams({ text: url.href })}`,
        alt: "QR code for the link",
      }),
    link,
    copyButton("Copy the link", link),
  );
}

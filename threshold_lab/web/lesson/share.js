// "Share this view": a link and a QR code for the exact step and settings.

import { addressForClass, isOnlyHere } from "../core/address.js";
import { copyButton, el, openDialog } from "../core/dom.js";

/** @param {import("../lab/lab.js").Lab} lab @param {Host} host */
export function openShare(lab, host) {
  lab.state.settle();
  const url = addressForClass(location.href, host);
  url.searchParams.delete("present");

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

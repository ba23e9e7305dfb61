"""Where a class's phones can find this computer. Read from its interfaces: nothing is sent."""

import io
import re
import socket
from ipaddress import IPv4Address, IPv4Network

import psutil
import segno

from threshold_lab.errors import Refusal

from .payloads import ClassAddress

EVERY_INTERFACE = ("0.0.0.0", "::")
QR_TEXT_BYTES = 1000

_WIRELESS = re.compile(r"wl|wi-?fi|wireless", re.IGNORECASE)
_WIRED = re.compile(r"e(n|th|m)", re.IGNORECASE)
_VIRTUAL = re.compile(
    r"^(br|veth|virbr|u?tun|tap|wg|zt|ppp|lx[cd]|cni|podman)|docker|vmnet|vmware|vbox|virtual|tailscale|vpn",
    re.IGNORECASE,
)
# Windows calls VirtualBox's adapter "Ethernet 2", so only its address gives it away.
_VIRTUALBOX = IPv4Network("192.168.56.0/24")


def _rank(name: str, address: IPv4Address) -> int:
    if _VIRTUAL.search(name):
        return 4
    if _WIRELESS.match(name):
        return 0
    return 3 if address in _VIRTUALBOX else 1 if _WIRED.match(name) else 2


def addresses_of(host: str) -> list[ClassAddress]:
    """The addresses of a server that listens on `host`, likeliest first."""
    if host not in EVERY_INTERFACE:
        only_here = host in ("localhost", "::1") or host.startswith("127.")
        return [] if only_here else [{"address": host, "network": ""}]
    up = {name for name, status in psutil.net_if_stats().items() if status.isup}
    found = [
        (name, IPv4Address(entry.address))
        for name, entries in psutil.net_if_addrs().items()
        for entry in entries
        if name in up and entry.family == socket.AF_INET
    ]
    return [
        {"address": str(address), "network": name}
        for name, address in sorted(found, key=lambda each: (_rank(*each), each))
        if not (address.is_loopback or address.is_link_local)
    ]


def qr_svg(text: str) -> bytes:
    if not 0 < len(text.encode()) <= QR_TEXT_BYTES:
        raise Refusal(f"A QR code here takes 1 to {QR_TEXT_BYTES:,} bytes of text.")
    drawing = io.BytesIO()
    segno.make_qr(text).save(drawing, kind="svg", light="white", omitsize=True)
    return drawing.getvalue()

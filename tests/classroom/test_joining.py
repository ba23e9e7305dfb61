"""How a phone finds the server, and what it has to load."""

import socket
from types import SimpleNamespace

import pytest

from threshold_lab.classroom import addresses, page
from threshold_lab.paths import CLASS_ADDRESS_VARIABLE, HOST_VARIABLE


@pytest.fixture
def interfaces(monkeypatch):
    found = {"lo": "127.0.0.1", "unplugged": "198.51.100.9", "eth9": "169.254.0.5"}

    def entries():
        return {name: [SimpleNamespace(family=socket.AF_INET, address=ip)] for name, ip in found.items()}

    monkeypatch.setattr(addresses.psutil, "net_if_addrs", entries)
    monkeypatch.setattr(
        addresses.psutil,
        "net_if_stats",
        lambda: {name: SimpleNamespace(isup=name != "unplugged") for name in found},
    )
    monkeypatch.delattr(socket, "socket")
    monkeypatch.delenv(CLASS_ADDRESS_VARIABLE, raising=False)
    monkeypatch.setenv(HOST_VARIABLE, "0.0.0.0")
    return found


def offered():
    return [each["address"] for each in page.class_addresses()["addresses"]]


@pytest.mark.parametrize("real", ["Wi-Fi", "wlp3s0", "en0", "Ethernet 3"])
def test_the_real_network_comes_first_and_the_others_can_be_picked(interfaces, real):
    virtual = [
        "VMware Network Adapter VMnet8",
        "tailscale0",
        "wg0",
        "bridge100",
        "docker0",
        "vEthernet (WSL)",
    ]
    interfaces |= {name: f"192.0.2.{n}" for n, name in enumerate(virtual, 1)}
    interfaces |= {"Ethernet 2": "192.168.56.1", real: "203.0.113.7"}
    assert offered()[0] == "203.0.113.7"
    assert len(offered()) == 8


def test_only_what_the_server_listens_on_is_offered_unless_an_address_is_given(interfaces, monkeypatch):
    interfaces["wlan0"] = "203.0.113.7"
    monkeypatch.setenv(HOST_VARIABLE, "127.0.0.1")
    assert offered() == []
    monkeypatch.setenv(CLASS_ADDRESS_VARIABLE, "lab.example")
    assert offered() == ["lab.example"]


def test_the_join_page_is_within_100_kb_even_uncompressed():
    assert len(page.join_document().encode()) <= 100_000

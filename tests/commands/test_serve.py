import runpy
import socket
from types import SimpleNamespace

import pytest
from streamlit.web.server.server_util import is_url_from_allowed_origins

from threshold_lab.cli import main
from threshold_lab.commands import serve
from threshold_lab.paths import SITE


def test_a_port_in_use_gets_a_plain_message():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        with pytest.raises(SystemExit, match=f"port {port} is already in use. Try another"):
            main(["--port", str(port), "--no-browser"])


def test_the_class_address_comes_from_the_interfaces_alone(monkeypatch):
    interfaces = {"lo": "127.0.0.1", "docker0": "192.0.2.1", "wlan0": "203.0.113.7", "eth0": "198.51.100.9"}
    addresses = {
        name: [SimpleNamespace(family=socket.AF_INET, address=ip)] for name, ip in interfaces.items()
    }
    monkeypatch.setattr(serve.psutil, "net_if_addrs", lambda: addresses)
    monkeypatch.setattr(
        serve.psutil,
        "net_if_stats",
        lambda: {name: SimpleNamespace(isup=name != "eth0") for name in interfaces},
    )
    monkeypatch.delattr(socket, "socket")
    assert serve.class_addresses("0.0.0.0") == ["203.0.113.7", "192.0.2.1"]
    assert "For the class: http://203.0.113.7:8501" in serve.greeting("0.0.0.0", 8501)
    assert "class" not in serve.greeting("127.0.0.1", 8501)


def test_an_unknown_origin_is_refused_without_a_look_up(monkeypatch):
    runpy.run_path(str(SITE / "app.py"))
    attempts = []
    monkeypatch.setattr(socket, "socket", lambda *given: attempts.append(given))
    monkeypatch.setattr(socket, "getaddrinfo", lambda *given: attempts.append(given) or [])
    assert not is_url_from_allowed_origins("http://elsewhere.invalid")
    assert attempts == []

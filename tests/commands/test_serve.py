import shutil
import signal
import socket
import subprocess

import pytest
from streamlit.web.server.server_util import is_url_from_allowed_origins

from tests.support.server import APP, ROOT, free_port
from threshold_lab.cli import main
from threshold_lab.commands import serve
from threshold_lab.server.lifespan import keep_streamlit_off_the_internet


def test_a_port_in_use_gets_a_plain_message():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        with pytest.raises(SystemExit, match=f"port {port} is already in use. Try another"):
            main(["--port", str(port), "--no-browser"])


def test_the_greeting_names_each_network_that_a_class_could_use(monkeypatch):
    assert "class" not in serve.greeting("127.0.0.1", 8501)
    monkeypatch.setattr(serve, "addresses_of", lambda host: [{"address": "203.0.113.7", "network": "wlan0"}])
    assert "For the class: http://203.0.113.7:8501 (wlan0)" in serve.greeting("0.0.0.0", 8501)


def test_an_unknown_origin_is_refused_without_a_look_up(monkeypatch):
    keep_streamlit_off_the_internet()
    attempts = []
    monkeypatch.setattr(socket, "socket", lambda *given: attempts.append(given))
    monkeypatch.setattr(socket, "getaddrinfo", lambda *given: attempts.append(given) or [])
    assert not is_url_from_allowed_origins("http://elsewhere.invalid")
    assert attempts == []


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
@pytest.mark.slow
def test_a_start_held_up_by_a_model_ends_quietly_and_leaves_nothing_running(stop, tmp_path, catalogue):
    folder = shutil.copytree(ROOT / "tests/lesson/version-1/loans", tmp_path / "loans")
    (folder / "model.py").write_text("print('running', flush=True)\nwhile True: pass\n")
    command = [*(part.format(port=free_port()) for part in APP), "--lessons", folder]
    with subprocess.Popen(command, stderr=subprocess.PIPE, stdout=subprocess.DEVNULL, text=True) as server:
        assert server.stderr.readline() == "running\n"
        server.send_signal(stop)
        # The model's process shares this pipe, so it closes only once both have gone.
        assert server.communicate(timeout=60)[1] == ""

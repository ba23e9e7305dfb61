"""Debian's Firefox, driven over WebDriver BiDi. Playwright can drive only a Firefox that it has patched."""

import json
import re
import shutil
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from websockets.sync.client import ClientConnection, connect

PATIENCE_SECONDS = 60

_PREFERENCES = {
    # Automation would turn this off, and with it the separate storage of each file that students meet.
    "security.fileuri.strict_origin_policy": True,
    "browser.download.folderList": 2,
    "browser.download.alwaysOpenPanel": False,
    # Tests use 127.0.0.1 alone. Without names, Firefox's own services reach nobody.
    "network.proxy.type": 0,
    "network.dns.disabled": True,
}


def until(found: Callable[[], Any], explanation: Callable[[], str] = str) -> Any:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (result := found()):
        assert time.monotonic() < deadline, explanation()
        time.sleep(0.05)
    return result


class Tab:
    def __init__(self, socket: ClientConnection, downloads: Path) -> None:
        self._socket, self.downloads = socket, downloads
        self._context = self._ask("browsingContext.create", type="tab")["context"]

    def _ask(self, method: str, **params: Any) -> Any:
        self._socket.send(json.dumps({"id": 1, "method": method, "params": params}))
        answer = json.loads(self._socket.recv(PATIENCE_SECONDS))
        if answer["type"] == "error":
            raise RuntimeError(answer["message"])
        return answer["result"]

    def open(self, url: str) -> None:
        self._ask(
            "browsingContext.setViewport", context=self._context, viewport={"width": 1366, "height": 768}
        )
        self._ask("browsingContext.navigate", context=self._context, url=url, wait="interactive")

    def back(self) -> None:
        self._ask("browsingContext.traverseHistory", context=self._context, delta=-1)

    def value(self, expression: str) -> Any:
        target = {"context": self._context}
        asked = f"JSON.stringify(({expression}) ?? null)"
        answer = self._ask("script.evaluate", expression=asked, target=target, awaitPromise=False)
        if answer["type"] == "exception":
            raise RuntimeError(answer["exceptionDetails"]["text"])
        return json.loads(answer["result"]["value"])

    def wait_for(self, expression: str) -> Any:
        def found() -> Any:
            with suppress(RuntimeError):  # The page may be changing.
                return self.value(expression)

        return until(found, lambda: f"{expression}\n{self.value('document.body.innerText')}")

    def wait_for_text(self, text: str) -> None:
        self.wait_for(f"document.body.innerText.includes({json.dumps(text)})")

    def box(self, selector: str, text: str = "") -> dict[str, float]:
        """Where the first such element on show is, once it has been scrolled into view."""
        found: dict[str, float] = self.wait_for(
            f"""(node => node && (node.scrollIntoView({{block: "nearest"}}), node.getBoundingClientRect()))(
                [...document.querySelectorAll({json.dumps(selector)})]
                .find(node => node.offsetWidth && node.textContent.includes({json.dumps(text)})))"""
        )
        return found

    def mouse(self, *actions: dict[str, Any]) -> None:
        self._perform({"type": "pointer", "id": "mouse", "actions": actions})

    def click(self, text: str, selector: str = "button, a, label") -> None:
        box = self.box(selector, text)
        self.mouse(
            move_to(box, 0.5), {"type": "pointerDown", "button": 0}, {"type": "pointerUp", "button": 0}
        )

    def type(self, keys: str) -> None:
        strokes = [{"type": kind, "value": key} for key in keys for kind in ("keyDown", "keyUp")]
        self._perform({"type": "key", "id": "keyboard", "actions": strokes})

    def _perform(self, source: dict[str, Any]) -> None:
        self._ask("input.performActions", context=self._context, actions=[source])


def move_to(box: dict[str, float], share: float) -> dict[str, Any]:
    return {
        "type": "pointerMove",
        "x": round(box["x"] + share * box["width"]),
        "y": round(box["y"] + box["height"] / 2),
    }


@contextmanager
def firefox() -> Iterator[Tab]:
    program = shutil.which("firefox-esr") or shutil.which("firefox")
    assert program, "this test needs Firefox"
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        profile, downloads, log = (Path(scratch) / name for name in ("profile", "downloads", "log"))
        profile.mkdir()
        downloads.mkdir()
        preferences = _PREFERENCES | {"browser.download.dir": str(downloads)}
        (profile / "user.js").write_text(
            "".join(f"user_pref({json.dumps(pair)[1:-1]});\n" for pair in preferences.items())
        )
        with log.open("w") as output:
            flags = ["--headless", "--no-remote", "--profile", str(profile), "--remote-debugging-port=0"]
            process = subprocess.Popen([program, *flags], stdout=output, stderr=output)
        try:
            address = until(lambda: re.search(r"(ws://\S+)\n", log.read_text()), log.read_text)
            with connect(f"{address[1]}/session", proxy=None, max_size=None) as socket:
                socket.send(json.dumps({"id": 0, "method": "session.new", "params": {"capabilities": {}}}))
                socket.recv(PATIENCE_SECONDS)
                yield Tab(socket, downloads)
        finally:
            process.terminate()
            process.wait()

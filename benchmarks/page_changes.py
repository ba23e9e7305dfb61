"""How long a change of lesson takes, beside a rerun of the plain page, and the tab's memory over 200 changes.

It drives Chromium without Playwright, whose record of the network keeps some 200 MB of responses in the tab.
"""

import json
import os
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import count
from statistics import median
from typing import Any
from urllib.request import Request, urlopen

import psutil
from websockets.sync.client import connect

from benchmarks.contenders import LAB, PLAIN, new_page
from benchmarks.drag import key_presses, ready
from benchmarks.hall import LESSONS
from benchmarks.targets import at_most
from tests.support.chromium import QUIET, chromium, on_path
from tests.support.server import free_port, serving

WARM_UP, CHANGES, EVERY = 25, 200, 25
Send = Callable[..., Any]

_CHANGE = """(async () => {
  const until = async (look) => { while (!look()) await new Promise(requestAnimationFrame); return look(); };
  const link = await until(() => document.querySelector("[data-testid=stTopNavLink][href$='/SLUG']"));
  const [last, began] = [document.querySelector(".lesson"), performance.now()];
  link.click();
  await until(() => !last?.isConnected && READY);
  return performance.now() - began;
})()""".replace("READY", LAB.ready)


@contextmanager
def bare_tab() -> Iterator[tuple[Send, psutil.Process]]:
    """A function that sends a DevTools command to one tab, and the browser's process."""
    port, numbers = free_port(), count()
    flags = ["--headless", "--window-size=1366,768", f"--remote-debugging-port={port}", *QUIET]
    flags += ["--no-sandbox"] if hasattr(os, "geteuid") and os.geteuid() == 0 else []
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        command = [on_path() or "chromium", *flags, f"--user-data-dir={profile}", "about:blank"]
        browser = psutil.Popen(command, stderr=subprocess.PIPE, text=True)
        try:
            next(line for line in browser.stderr if "DevTools listening" in line)
            tab = json.load(urlopen(Request(f"http://127.0.0.1:{port}/json/new", method="PUT")))
            with connect(tab["webSocketDebuggerUrl"]) as socket:

                def send(method: str, **params: Any) -> Any:
                    socket.send(json.dumps({"id": next(numbers), "method": method, "params": params}))
                    return json.loads(socket.recv(timeout=60))["result"]

                yield send, browser
        finally:
            for process in (*browser.children(recursive=True), browser):
                process.kill()


def measure(send: Send, browser: psutil.Process) -> tuple[float, float, int]:
    """Megabytes of renderer and of script heap, and the number of elements alive."""
    send("HeapProfiler.collectGarbage")
    renderers = (each for each in browser.children(recursive=True) if "=renderer" in " ".join(each.cmdline()))
    renderer = max(each.memory_info().rss for each in renderers)
    return (
        renderer / 1e6,
        send("Runtime.getHeapUsage")["usedSize"] / 1e6,
        send("Memory.getDOMCounters")["nodes"],
    )


def main() -> None:
    with chromium() as launched, serving(PLAIN.command) as plain:
        baseline = new_page(launched)
        baseline.goto(plain.url)
        reruns = [each for _ in range(2) for each in key_presses(ready(baseline, PLAIN), PLAIN)]
    readings, times = [], []
    with serving(LAB.command) as server, bare_tab() as (send, browser):
        send("Page.navigate", url=server.url)
        for change in range(WARM_UP + CHANGES):
            script = _CHANGE.replace("SLUG", LESSONS[change % len(LESSONS)])
            reply = send("Runtime.evaluate", expression=script, awaitPromise=True)
            if "exceptionDetails" in reply:
                raise SystemExit(reply["exceptionDetails"])
            times.append(reply["result"]["value"])
            # A learner stays long enough for the lesson's details to arrive.
            time.sleep(0.3)
            if (change + 1) % EVERY == 0:
                readings.append(measure(send, browser))
    print(f"A change of lesson: {median(times):.0f} ms; a rerun of the plain page: {median(reruns):.0f} ms")
    at_most("A change against a rerun", median(times) / median(reruns), 1)
    for name, series in zip(
        ("Renderer, MB", "Heap, MB", "Elements"), zip(*readings, strict=True), strict=True
    ):
        print(f"{name}:", *(f"{value:.0f}" for value in series))
        at_most("  The end against the beginning", series[-1] / series[0], 1.2)


if __name__ == "__main__":
    main()

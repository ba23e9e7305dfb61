"""The browser's memory over 200 changes of lesson in one tab, beside where it stood after the first 25."""

import psutil
from playwright.sync_api import Browser, CDPSession

from benchmarks.contenders import LAB, new_page
from benchmarks.hall import LESSONS
from benchmarks.targets import at_most
from tests.support.chromium import chromium
from tests.support.server import serving

WARM_UP, CHANGES, EVERY = 25, 200, 25


def measure(browser: Browser, tab: CDPSession) -> tuple[float, float, int]:
    """Megabytes of renderer and of script heap, and the number of elements alive."""
    tab.send("HeapProfiler.collectGarbage")
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    renderer = max(
        psutil.Process(each["id"]).memory_info().rss for each in processes if each["type"] == "renderer"
    )
    heap = tab.send("Runtime.getHeapUsage")["usedSize"]
    return renderer / 1e6, heap / 1e6, tab.send("Memory.getDOMCounters")["nodes"]


def main() -> None:
    readings = []
    with chromium() as browser, serving(LAB.command) as server:
        page = new_page(browser)
        tab = page.context.new_cdp_session(page)
        page.goto(server.url)
        for change in range(WARM_UP + CHANGES):
            slug = LESSONS[change % len(LESSONS)]
            page.locator(f"[data-testid=stTopNavLink][href$='/{slug}']").click()
            page.wait_for_function(f"document.querySelector('#page').ariaBusy === 'false' && {LAB.ready}")
            if (change + 1) % EVERY == 0:
                readings.append(measure(browser, tab))
    for name, series in zip(
        ("Renderer, MB", "Heap, MB", "Elements"), zip(*readings, strict=True), strict=True
    ):
        print(f"{name}:", *(f"{value:.0f}" for value in series))
        at_most("  The end against the beginning", series[-1] / series[0], 1.2)


if __name__ == "__main__":
    main()

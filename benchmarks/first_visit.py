"""How soon a lesson is ready to drag with an empty cache, and how much it fetches, beside the plain page."""

from statistics import median

from playwright.sync_api import Browser

from benchmarks.contenders import LAB, PLAIN, Contender, new_page
from benchmarks.targets import at_most
from tests.support.chromium import chromium
from tests.support.server import serving

REPEATS = 5


def visit(browser: Browser, url: str, contender: Contender) -> tuple[float, float]:
    """Seconds until both curves are drawn, and megabytes received over HTTP and the websocket."""
    page = new_page(browser)
    received: list[float] = []
    network = page.context.new_cdp_session(page)
    network.send("Network.enable")
    network.on("Network.loadingFinished", lambda event: received.append(event["encodedDataLength"]))
    page.on("websocket", lambda socket: socket.on("framereceived", lambda frame: received.append(len(frame))))
    page.goto(url + contender.path, wait_until="commit")
    seconds = page.wait_for_function(f"{contender.ready} && performance.now()").json_value() / 1000
    page.wait_for_load_state("networkidle")
    page.wait_for_timeout(1500)
    page.close()
    return seconds, sum(received) / 1e6


def main() -> None:
    with chromium() as browser, serving(LAB.command) as lab, serving(PLAIN.command) as plain:
        # The plain page goes first, so that the browser's own start-up is not counted against the lesson.
        firsts = [visit(browser, plain.url, PLAIN)[0], visit(browser, lab.url, LAB)[0]]
        visits = [(*visit(browser, plain.url, PLAIN), *visit(browser, lab.url, LAB)) for _ in range(REPEATS)]
    plain_seconds, plain_megabytes, seconds, megabytes = map(median, zip(*visits, strict=True))
    print(f"Plain page: {plain_seconds:.2f} s, {plain_megabytes:.1f} MB; first visitor {firsts[0]:.2f} s")
    print(f"Lesson: {seconds:.2f} s, {megabytes:.1f} MB; first visitor {firsts[1]:.2f} s")
    at_most("Time against the plain page", seconds / plain_seconds, 0.667)
    at_most("Transferred", megabytes, 3, " MB")


if __name__ == "__main__":
    main()

"""A first visit on a lecture hall's Wi-Fi, beside the plain page: when the title, slider and curves come."""

from playwright.sync_api import Browser, Page

from benchmarks.contenders import LAB, PLAIN, new_page
from benchmarks.targets import at_most
from tests.support.chromium import chromium
from tests.support.server import serving
from threshold_lab.lesson.catalogue import lesson_folders
from threshold_lab.paths import LESSONS

LINE = {"offline": False, "latency": 300, "downloadThroughput": 400_000 / 8, "uploadThroughput": 400_000 / 8}
TITLE = "document.querySelector('h1') && performance.getEntriesByName('first-contentful-paint').length"
STEP = "document.querySelector('.tl h1')"
SLIDER = "document.querySelector('input[type=range], [role=slider]')"
BAR = "document.querySelector('[data-testid=stTopNavLink]')"


def slow_page(browser: Browser) -> Page:
    page = new_page(browser)
    page.set_default_timeout(300_000)
    network = page.context.new_cdp_session(page)
    network.send("Network.enable")
    network.send("Network.emulateNetworkConditions", LINE)
    return page


def seconds_until(browser: Browser, url: str, *conditions: str) -> list[float]:
    with slow_page(browser) as page:
        page.goto(url, wait_until="commit")
        return [
            page.wait_for_function(f"{condition} && performance.now()", polling=50).json_value() / 1000
            for condition in conditions
        ]


def main() -> None:
    with chromium() as browser, serving(LAB.command) as lab, serving(PLAIN.command) as plain:
        title, slider, curves, bar = seconds_until(browser, lab.url + LAB.path, TITLE, SLIDER, LAB.ready, BAR)
        print(f"Lesson: title {title:.1f} s, slider {slider:.1f} s, curves {curves:.1f} s, bar {bar:.1f} s")
        steps = {
            folder.name: seconds_until(browser, f"{lab.url}/{folder.name}", STEP)[0]
            for folder in lesson_folders(LESSONS)
        }
        print("The first step:", ", ".join(f"{name} {seconds:.1f} s" for name, seconds in steps.items()))
        at_most("The slowest lesson's step and slider", max(slider, *steps.values()), 10, " s")
        print(f"Plain page: slider {seconds_until(browser, plain.url, SLIDER)[0]:.1f} s")


if __name__ == "__main__":
    main()

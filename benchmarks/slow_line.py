"""A first visit to each light page on a slow line, beside the app and the plain Streamlit page."""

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
        sliders, curves = [], []
        for folder in lesson_folders(LESSONS):
            has_lab = "board:" not in (folder / "lesson.yaml").read_text(encoding="utf-8")
            conditions = (TITLE, SLIDER, LAB.ready) if has_lab else (TITLE, STEP, STEP)
            times = seconds_until(browser, f"{lab.lite}/{folder.name}", *conditions)
            print("{}: title {:.1f} s, slider {:.1f} s, curves {:.1f} s".format(folder.name, *times))
            sliders.append(times[1])
            curves.append(times[2])
        at_most("The slowest lesson's slider", max(sliders), 5, " s")
        at_most("The slowest lesson's curves", max(curves), 15, " s")
        print(
            f"The lesson in Streamlit: slider {seconds_until(browser, lab.url + LAB.path, SLIDER)[0]:.1f} s"
        )
        print(f"Plain page: slider {seconds_until(browser, plain.url, SLIDER)[0]:.1f} s")


if __name__ == "__main__":
    main()

"""From a key press until both curves' points have moved on screen, beside the plain Streamlit page.

Then from a move of the pointer until the frame that shows it, on a lesson, on groups and on an upload.
"""

import tempfile
from pathlib import Path
from statistics import median

import numpy as np
from playwright.sync_api import Browser, Page

from benchmarks.contenders import LAB, PLAIN, Contender, new_page
from benchmarks.targets import at_least, at_most
from tests.support.chromium import chromium
from tests.support.pages import press_slider
from tests.support.server import serving

ROUNDS, PRESSES, DRAG_MOVES = 4, 10, 40

# The clock starts at the key event and stops after the first frame that shows both points elsewhere.
_STOPWATCH = """points => {
  const places = () => [...document.querySelectorAll(points)]
    .map(point => point.getAttribute("transform") ?? point.style.transform);
  const before = places();
  window.elapsed = new Promise(resolve => addEventListener("keydown", ({timeStamp}) => {
    const look = () => {
      const now = places();
      if (now.length < 2 || now.some((place, at) => place === before[at])) return requestAnimationFrame(look);
      const painted = new MessageChannel();
      painted.port1.onmessage = () => resolve(performance.now() - timeStamp);
      painted.port2.postMessage(0);
    };
    requestAnimationFrame(look);
  }, {capture: true, once: true}));
}"""


# Each move that changes the threshold is timed from its event to the end of the frame that it caused.
_POINTER_STOPWATCH = """() => {
  window.moves = [];
  if (window.timingMoves) return;
  window.timingMoves = true;
  const threshold = () => document.querySelector(".slider-readout [data-metric]").dataset.value;
  addEventListener("pointermove", () => {
    const [began, before] = [performance.now(), threshold()];
    requestAnimationFrame(() => {
      const painted = new MessageChannel();
      painted.port1.onmessage = () => threshold() !== before && moves.push(performance.now() - began);
      painted.port2.postMessage(0);
    });
  }, {capture: true});
}"""


def ready(page: Page, contender: Contender) -> Page:
    """Wait for the curves, then go to low scores, where every notch changes the counts."""
    page.wait_for_function(contender.ready)
    page.get_by_role("slider", name="Threshold").focus()
    for key in ("Home", "PageUp"):
        page.keyboard.press(key)
    page.wait_for_timeout(3000)
    return page


def key_presses(page: Page, contender: Contender) -> list[float]:
    page.bring_to_front()
    times = []
    for press in range(PRESSES):
        page.evaluate(_STOPWATCH, contender.points)
        page.keyboard.press("PageDown" if press % 2 else "PageUp")
        times.append(page.evaluate("window.elapsed"))
        page.wait_for_timeout(400)
    return times


def drag(page: Page, sent: list[object]) -> None:
    box = page.locator(".band > .band-axis").bounding_box()
    assert box
    page.mouse.move(box["x"] + 1, box["y"] + 50)
    page.mouse.down()
    sent.clear()
    seen = set()
    for move in range(1, DRAG_MOVES + 1):
        page.mouse.move(box["x"] + box["width"] * move / DRAG_MOVES, box["y"] + 50)
        seen.add(page.locator("[data-metric=threshold]").inner_text())
    page.mouse.up()
    at_least(f"Updates in a drag of {DRAG_MOVES} moves", len(seen), DRAG_MOVES, "")
    at_most("Messages to the server meanwhile", len(sent), 0, "")


def pointer_moves(page: Page) -> list[float]:
    """Milliseconds for each move of a drag along the slider, out and back."""
    page.bring_to_front()
    move = press_slider(page)
    page.evaluate(_POINTER_STOPWATCH)
    for share in [*np.linspace(0.03, 0.97, DRAG_MOVES), *np.linspace(0.97, 0.03, DRAG_MOVES)]:
        move(float(share), steps=1)
        page.wait_for_timeout(30)
    page.mouse.up()
    return list(page.evaluate("window.moves"))


def compare_pointer_drags(pages: dict[str, Page]) -> None:
    """The first page is the baseline."""
    for page in pages.values():
        page.set_viewport_size({"width": 1440, "height": 900})
        ready(page, LAB)
    times: dict[str, list[float]] = {name: [] for name in pages}
    for _ in range(ROUNDS):
        for name, page in pages.items():
            times[name] += pointer_moves(page)
    baseline, *others = pages
    for name, measured in times.items():
        print_quartiles(f"Pointer drag at 1440×900, {name}", measured)
    at_most("A move on a lesson", median(times[baseline]), 10, " ms")
    for name in others:
        at_most(f"A move on {name} against the lesson", median(times[name]) / median(times[baseline]), 1.25)


def print_quartiles(name: str, times: list[float]) -> None:
    low, middle, high = np.percentile(times, [25, 50, 75])
    print(f"{name}: {middle:.1f} ms (quartiles {low:.1f} and {high:.1f})")


def uploaded(browser: Browser, url: str, cases: int) -> Page:
    rng = np.random.default_rng(0)
    labels = rng.random(cases) < 0.3
    rows = np.column_stack([labels, rng.beta(1 + labels / 2, 1.5)])
    page = new_page(browser)
    page.goto(f"{url}/your-data")
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "predictions.csv")
        np.savetxt(file, rows, fmt=["%d", "%.9f"], delimiter=",", header="label,score", comments="")
        page.locator("input[type=file]").set_input_files(file)
        return ready(page, LAB)


def main() -> None:
    with chromium() as browser, serving(LAB.command) as lab, serving(PLAIN.command) as plain:
        lesson, baseline = new_page(browser), new_page(browser)
        sent: list[object] = []
        lesson.on("websocket", lambda socket: socket.on("framesent", lambda frame: sent.append(frame)))
        lesson.on("request", lambda request: sent.append(request.url))
        lesson.goto(lab.url + LAB.path)
        baseline.goto(plain.url)
        pages = {
            "plain page, 10,000 cases": (ready(baseline, PLAIN), PLAIN),
            "lesson, 10,000 cases": (ready(lesson, LAB), LAB),
            "your data, 1,000 cases": (uploaded(browser, lab.url, 1000), LAB),
            "your data, 1,000,000 cases": (uploaded(browser, lab.url, 1_000_000), LAB),
        }
        times: dict[str, list[float]] = {name: [] for name in pages}
        for _ in range(ROUNDS):
            for name, (page, contender) in pages.items():
                times[name] += key_presses(page, contender)
        for name, measured in times.items():
            print_quartiles(name, measured)
        slow, fast, small, large = map(median, times.values())
        at_least("Faster than the plain page by", slow / fast, 30)
        at_most(
            "A million cases against the upper quartile of a thousand",
            large / np.percentile(times["your data, 1,000 cases"], 75),
            1,
        )
        print(f"A million cases against a thousand, by medians: {large / small:.2f}x")
        lesson.bring_to_front()
        drag(lesson, sent)

        fairness = new_page(browser)
        fairness.goto(f"{lab.url}/fairness?show=groups")
        ours = {name: page for name, (page, contender) in pages.items() if contender is LAB}
        compare_pointer_drags(ours | {"fairness, two groups": fairness})


if __name__ == "__main__":
    main()

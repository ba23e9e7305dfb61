"""Reading and working a page as its user would."""

import csv
import json
from collections.abc import Callable
from pathlib import Path

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import Page, expect

from threshold_lab.paths import WEB

LAPTOP, PHONE = (1366, 768), (390, 664)


_BOXES = (
    ".cell, .cell b, .card, .card-head, .fraction, .card-question, .card-note, .panel-title, .rate, "
    ".ratio, .equation, .ratio-note, .tile-body, .tile-value, .small-matrix > *, .class-name, .stage"
)


def slider(page):
    return page.get_by_role("slider", name="Threshold")


def with_modules_from_disk(page):
    """Opens a blank page on which `import("/tasks/grade.js")` reads that module from disk, with no server."""
    blank = "http://127.0.0.1/"
    page.route("**/*.js", lambda route: route.fulfill(path=WEB / route.request.url.removeprefix(blank)))
    page.route(blank, lambda route: route.fulfill(content_type="text/html", body=""))
    page.goto(blank)
    return page


def wait_for_streamlit(page):
    """Until its script has finished."""
    page.locator(".stApp[data-test-script-state=notRunning]").wait_for(state="attached")


def wait_for_lab(page):
    """Until Plotly has drawn every chart on show. On a phone that may be none."""
    expect(page.locator(".lab .slider").first).to_be_visible()
    expect(page.locator(".lab .chart:not([data-drawn]):visible")).to_have_count(0)


def figures(page, group=None):
    """Every published figure on the page, or else one group's, unrounded; None where undefined."""
    found = page.eval_on_selector_all(
        "[data-metric]",
        """(nodes, group) => nodes
            .filter(node => (node.closest('[data-group]')?.dataset.group ?? null) === group)
            .map(node => [node.dataset.metric, node.dataset.value])""",
        group,
    )
    assert len(dict(found)) == len(found), "a figure is published twice"
    return {key: value if key == "positive" else json.loads(value or "null") for key, value in found}


def downloaded(page, name):
    """The file that the button or link with this name gives."""
    with page.expect_download() as download:
        page.get_by_role("button", name=name).or_(page.get_by_role("link", name=name)).click()
    return Path(download.value.path())


def downloaded_scores(page):
    rows = list(csv.DictReader(downloaded(page, "Download scores").read_text().splitlines()))
    return {name: [float(row[name]) for row in rows] for name in rows[0]}


def press_slider(page: Page) -> Callable[..., None]:
    """Hold the mouse down on the slider's thumb. Returns a function that drags it to a share of the axis."""
    slider(page).scroll_into_view_if_needed()
    box, axis = slider(page).bounding_box(), page.locator(".ticks").bounding_box()
    share = slider(page).evaluate("input => (input.value - input.min) / (input.max - input.min)")

    def move(to, steps=4):
        page.mouse.move(axis["x"] + to * axis["width"], box["y"] + box["height"] / 2, steps=steps)

    move(share, steps=1)
    page.mouse.down()
    return move


def sideways_overflow(page):
    return page.evaluate(
        """() => Math.max(...[document.documentElement, ...document.querySelectorAll('[data-testid=stMain]')]
            .map(box => box.scrollWidth - box.clientWidth))"""
    )


def accessibility_faults(page):
    """The serious and critical axe-core findings in our own views."""
    violations = Axe().run(page, context=".tl").response["violations"]
    return [
        (violation["id"], node["html"], node["failureSummary"])
        for violation in violations
        if violation["impact"] in ("serious", "critical")
        for node in violation["nodes"]
    ]


def layout_faults(page, boxes=_BOXES):
    """Text that is clipped, or that spills out of the box meant to hold it."""
    measured = page.locator(boxes).evaluate_all(
        """boxes => boxes.filter(box => box.checkVisibility({visibilityProperty: true})).map(box => [
            `${box.className}: ${box.innerText.slice(0, 60)}`,
            box.scrollWidth > box.clientWidth + (box.matches('.stage') ? 8 : 2)
                || box.scrollHeight > box.clientHeight + 3,
        ])"""
    )
    assert measured, f"nothing on show matches {boxes}, so no layout was checked"
    return [name for name, spills in measured if spills]


def subject(page):
    """The views in the main panel, or ["everything"] for the dashboard."""
    return page.locator("[data-subject]").get_attribute("data-subject").split()


def next_frames(page):
    """Let the page answer a change of size, and lay itself out."""
    page.evaluate("async () => { for (const _ of [1, 2]) await new Promise(requestAnimationFrame) }")

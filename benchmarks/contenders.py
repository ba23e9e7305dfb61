"""The two pages that the browser benchmarks compare, and how to tell where their curves' points are."""

import sys
from dataclasses import dataclass

from playwright.sync_api import Browser, Page


@dataclass(frozen=True)
class Contender:
    """`points` selects the two moving points. `ready` is true once they and both curves are drawn."""

    command: tuple[str, ...]
    path: str
    points: str
    ready: str


_STREAMLIT = (sys.executable, "-m", "streamlit", "run", "--server.port={port}")
_PLAIN_POINTS = ":is(.st-key-roc, .st-key-pr) .scatterlayer .point"

# Both start in the checkout, so both get its .streamlit/config.toml.
LAB = Contender(
    (*_STREAMLIT, "app.py"),
    "/fraud",
    "[data-marker]",
    """(charts => charts.length >= 2 && charts.every(chart => "drawn" in chart.dataset))(
        [...document.querySelectorAll(".lab .chart")].filter(chart => chart.clientWidth))""",
)
PLAIN = Contender(
    (*_STREAMLIT, "benchmarks/plain_page.py"),
    "/",
    _PLAIN_POINTS,
    f"document.querySelectorAll('{_PLAIN_POINTS}').length === 2",
)


def new_page(browser: Browser) -> Page:
    """A new visitor, with an empty cache."""
    page = browser.new_page(viewport={"width": 1366, "height": 768})
    page.set_default_timeout(120_000)
    return page

"""The offline copy on paper holds what it shows on the screen."""

import re

import numpy as np
import pytest

from tests.support.pages import figures, wait_for_lab
from threshold_lab import predictions as reader
from threshold_lab.your_data.analysis import Analysis
from threshold_lab.your_data.downloads import offline_copy

RANDOM = np.random.default_rng(0)
SITES = [f"Regional distribution centre {letter}" for letter in "ABCDEFGHIJKL"]
SCORED = "y_true,a,b,site,part\n" + "".join(
    f"{at % 2},{(at % 2 + 2 * RANDOM.random()) / 3:.3f},{RANDOM.random():.3f},{SITES[at // 2 % 12]},"
    f"{'test' if at < 480 else 'validation'}\n"
    for at in range(720)
)
CLASSES = "y_true,y_pred,site\n" + "".join(
    f"kind {at % 20},kind {at % 20 if at % 7 else at % 19},{SITES[at % 3]}\n" for at in range(600)
)
EACH = {"a": {name: (31 + 2 * at) / 100 for at, name in enumerate(SITES)}}
COPIES = {
    "models and splits": (SCORED, {"scores": ["a", "b"], "split": "part"}, {"goal": "f1"}),
    "twelve groups": (SCORED, {"scores": ["a"], "group": "site"}, {"scene": "groups"}),
    "one threshold each": (SCORED, {"scores": ["a", "b"], "group": "site"}, {"group_thresholds": EACH}),
    "twenty classes": (CLASSES, {"group": "site"}, {}),
    "predicted classes": (CLASSES, {"group": "site", "positive": "kind 3"}, {}),
}
# What is in the page but outside the box that holds it, or outside the sheet.
CUT_OFF = """root => [...root.querySelectorAll('[data-metric], th, td')]
    .filter(node => node.checkVisibility() && !node.closest('.sr-only'))
    .filter(node => {
        const own = node.getBoundingClientRect();
        for (let box = node.parentElement; box !== root.parentElement; box = box.parentElement) {
            const {right, bottom} = box.getBoundingClientRect();
            const clips = box === root || /auto|scroll/.test(getComputedStyle(box).overflow);
            if (clips && (own.right > right + 2 || own.bottom > bottom + 2)) return true;
        }
    }).map(node => node.textContent)"""


@pytest.fixture
def copy(new_page, tmp_path):
    def opened(name):
        text, picks, settings = COPIES[name]
        table = reader.read_table(text)
        analysis = Analysis(reader.load(table, reader.choose(table, **{"split": ""} | picks)))
        (path := tmp_path / "copy.html").write_text(offline_copy(analysis, settings), encoding="utf-8")
        page = new_page(offline=True)
        page.goto(path.as_uri())
        page.locator("[data-metric=accuracy]").first.wait_for(state="attached")
        if text is SCORED:
            wait_for_lab(page)
        return page

    return opened


@pytest.mark.parametrize("name", COPIES)
def test_paper_has_every_figure_of_the_screen_on_one_sheet(copy, name):
    page = copy(name)
    on_screen = figures(page), page.locator("table").all_inner_texts()
    assert len(re.findall(rb"/Type /Page\b", page.pdf(format="A4"))) == 1
    page.evaluate("dispatchEvent(new Event('beforeprint'))")
    assert (figures(page), page.locator("table").all_inner_texts()) == on_screen
    assert page.locator(".tl.printing").evaluate(CUT_OFF) == []


def test_no_canvas_is_wiped_for_printing(copy):
    """Chromium prints a wiped stretch as opaque white, which hid the flagged cases on the canvas below."""
    page = copy("twelve groups")
    wiped = page.evaluate(
        """() => {
            const calls = {clearRect: 0, arc: 0};
            for (const name in calls) CanvasRenderingContext2D.prototype[name] = () => calls[name]++;
            dispatchEvent(new Event('beforeprint'));
            return calls;
        }"""
    )
    assert wiped == {"clearRect": 0, "arc": 720}


def test_each_group_is_printed_with_its_own_name_and_threshold(copy):
    page = copy("one threshold each")
    rows = page.locator(".copy-tables > .side-by-side tbody tr").all_inner_texts()
    printed = {name: float(threshold) for name, threshold, *_ in (row.split("\t") for row in rows)}
    assert printed == pytest.approx(EACH["a"])
    assert page.locator(".group-row .lane-name > b").all_inner_texts() == [f"…{it[-1]}" for it in SITES]

"""An author's tables, picture files, computed answers and own misconceptions, as a student meets them."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.learner import saved_alone
from tests.support.pages import LAPTOP, PHONE, accessibility_faults, figures, sideways_overflow, slider
from threshold_lab.lesson.lesson import load_lesson

ORCHARD = Path(__file__).parents[1] / "lesson" / "version-3" / "orchard"
ALT = "A bruised apple beside a sound one"


@pytest.fixture(scope="module")
def exported(tmp_path_factory):
    return saved_alone(load_lesson(ORCHARD), tmp_path_factory.mktemp("orchard"))


def assert_pictures_are_drawn(page, count):
    pictures = page.get_by_role("img", name=ALT)
    expect(pictures).to_have_count(count)
    for picture in pictures.all():
        assert picture.evaluate("async img => (await img.decode(), Math.min(img.width, img.height))") > 60


@pytest.mark.parametrize("size", [LAPTOP, PHONE])
def test_a_table_follows_the_slider_and_pictures_fit(new_page, exported, size):
    page = new_page(size, reduced_motion="reduce")
    page.goto(f"{exported}?step=ratio")
    slider(page).fill("0.2")
    shown = figures(page)
    cells = [str(int(shown[cell])) for cell in ("tp", "fn", "fp", "tn")]
    expect(page.locator(".step-text td [data-live]")).to_have_text(cells)
    for step in ("ratio", "image"):
        page.goto(f"{exported}?step={step}")
        assert_pictures_are_drawn(page, 1)
        assert not sideways_overflow(page)
        assert accessibility_faults(page) == []


def test_the_article_and_the_worksheet_show_them(new_page, exported):
    page = new_page()
    page.goto(exported)
    page.get_by_role("button", name="For instructors").click()
    with page.expect_popup() as worksheet:
        page.get_by_role("button", name="Worksheet").click()
    page.goto(f"{exported}?read=1")
    for paper in (page, worksheet.value):
        expect(paper.locator(".text-table th")).to_have_text(["Apples", "Flagged", "Cleared"])
        assert_pictures_are_drawn(paper, 2)

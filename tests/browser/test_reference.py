import re

import pytest
from playwright.sync_api import expect

from tests.support.pages import accessibility_faults, sideways_overflow, slider

PHONE = (390, 664)


def test_the_chooser_ends_in_the_lab_and_remembers_its_answers(visit):
    page = visit("/reference?choice=ranking.nonsense")
    advice = page.locator(".chooser-advice")
    for answer in ("yes-or-no", "Both matter", "finding them"):
        expect(advice.get_by_role("link")).to_have_count(0)
        page.get_by_role("radio", name=answer).check()
    expect(advice).to_contain_text("Use F1")
    page.get_by_role("radio", name="A miss").check()
    expect(page.get_by_role("radio", name="fairly common")).to_have_count(0)
    page.reload()
    expect(advice).to_contain_text("Watch recall")
    advice.get_by_role("link").click()
    expect(page).to_have_url(re.compile(r"/cancer\?step="))
    expect(slider(page)).to_be_visible()


def test_it_prints_on_one_sheet_in_dark_ink(visit):
    page = visit("/reference", color_scheme="dark")
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 1
    page.emulate_media(media="print")
    expect(page.locator(".chooser")).to_be_hidden()
    ink = page.locator(".metric-table td").first.evaluate("cell => getComputedStyle(cell).color")
    assert max(map(int, re.findall(r"\d+", ink))) < 100


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_it_fits_a_phone_and_is_accessible(visit, theme):
    page = visit("/reference?choice=decisions.both.mcc", PHONE, color_scheme=theme)
    expect(page.locator(".chooser-advice")).to_contain_text("Use MCC")
    page.get_by_role("radio", name="A miss").check()
    expect(page.locator(".chooser-advice h3")).to_be_in_viewport()
    assert sideways_overflow(page) == 0
    assert page.locator(".metric-table").evaluate("table => table.getBoundingClientRect().right") <= PHONE[0]
    assert accessibility_faults(page) == []

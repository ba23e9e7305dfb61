"""Presenting, sharing and handouts."""

import re
from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect

from tests.support.learner import SLUGS
from tests.support.pages import accessibility_faults, figures, layout_faults, slider, wait_for_lab

PROJECTORS = [(1920, 1080), (1280, 720), (1024, 768)]


def assert_fits_the_screen(page):
    page.evaluate("() => new Promise(requestAnimationFrame)")
    spill = page.locator(".tl, .step-body").evaluate_all(
        "all => all.map(b => b.scrollHeight - b.clientHeight)"
    )
    assert max(spill) <= 1
    assert layout_faults(page) == []
    type_size = page.locator(".step").evaluate("step => parseFloat(getComputedStyle(step).fontSize)")
    assert type_size >= page.viewport_size["height"] / 48


@pytest.mark.parametrize("slug", SLUGS)
def test_a_lesson_is_presented_by_keyboard_on_any_projector(visit, lessons, slug):
    page = visit(f"/{slug}?present=1", reduced_motion="reduce")
    wait_for_lab(page)
    expect(page.get_by_role("link", name="Practice")).to_be_hidden()
    steps = lessons[slug].page["steps"]
    for size in PROJECTORS:
        page.set_viewport_size({"width": size[0], "height": size[1]})
        for step in steps:
            expect(page.get_by_role("heading", level=1)).to_have_text(step["title"])
            expect(page.locator(".feedback")).to_be_empty()
            assert_fits_the_screen(page)
            page.keyboard.press("r")
            expect(page.locator(".feedback")).to_contain_text("The answer")
            assert_fits_the_screen(page)
            page.keyboard.press("PageDown")
        assert_fits_the_screen(page)
        for _ in steps:
            page.keyboard.press("PageUp")
    assert page.evaluate("localStorage.getItem('threshold-lab-progress')") is None


def test_the_presenters_keys(visit):
    page = visit("/cancer")
    page.get_by_role("button", name="Present").click()
    expect(page).to_have_url(re.compile("present=1"))
    assert accessibility_faults(page) == []
    page.keyboard.press("ArrowLeft")
    assert figures(page)["threshold"] == 0.49
    slider(page).focus()
    page.keyboard.press("ArrowLeft")
    assert figures(page)["threshold"] == 0.48
    page.keyboard.press("PageDown")
    expect(page).to_have_url(re.compile("step=four-outcomes"))
    page.keyboard.press("s")
    assert figures(page)["threshold"] > 0.5
    expect(page.locator("[data-metric=threshold]")).to_have_text("0.00")
    page.keyboard.press("?")
    expect(page.get_by_role("dialog")).to_contain_text("Page Down")
    page.keyboard.press("Escape")
    page.keyboard.press("x")
    expect(page.get_by_role("link", name="Practice")).to_be_visible()


def test_presenting_carries_on_into_the_next_lesson(visit):
    page = visit("/cancer?step=takeaways&present=1")
    page.get_by_role("link", name="Next: COVID").click()
    expect(page.locator(".presenting .step-where")).to_contain_text("COVID · step 1")
    page.keyboard.press("PageDown")
    page.keyboard.press("ArrowRight")
    expect(page).to_have_url(re.compile(r"/covid\?.*step=read-the-labels.*t=0.51"))


def test_sharing_gives_the_exact_view_and_says_who_can_reach_it(visit):
    page = visit("/covid?step=tree&t=0.33&prevalence=0.05&present=1")
    page.keyboard.press("q")
    dialog = page.get_by_role("dialog")
    expect(dialog).to_contain_text("Only this computer can reach this address")
    link = dialog.locator(".share-link").inner_text()
    query = parse_qs(urlsplit(link).query)
    assert [query["step"], query["t"], query["prevalence"], query.get("present")] == [
        ["tree"],
        ["0.33"],
        ["0.05"],
        None,
    ]
    code = dialog.get_by_role("img")
    assert parse_qs(urlsplit(code.get_attribute("src")).query)["text"] == [link]
    code.evaluate("image => image.decode()")


def test_notes_and_the_worksheet_open_apart_from_the_lesson(visit, lessons):
    page = visit("/fraud")
    expect(page.get_by_text("What students get wrong")).to_have_count(0)
    page.get_by_role("button", name="For instructors").click()
    with page.expect_popup() as notes:
        page.get_by_role("button", name="Teaching notes").click()
    for heading in ("Goals", "Timing", "What students get wrong", "Discussion prompts", "Answers"):
        expect(notes.value.get_by_role("heading", name=heading)).to_be_visible()
    with page.expect_popup() as worksheet:
        page.get_by_role("button", name="Worksheet").click()
    questions = len(lessons["fraud"].page["steps"])
    expect(worksheet.value.locator("body > section")).to_have_count(questions)
    expect(worksheet.value.locator("body > section", has_text="✓")).to_have_count(0)
    expect(worksheet.value.locator(".key section")).to_have_count(questions)

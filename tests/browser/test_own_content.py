"""An author's tables, picture files, computed answers and own misconceptions, as a student meets them."""

import csv
import io
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.test_class import press, start_class, vote
from tests.support.learner import saved_alone
from tests.support.pages import LAPTOP, PHONE, accessibility_faults, figures, sideways_overflow, slider
from tests.support.server import APP, serving
from tests.support.small_course import hand_in
from threshold_lab.cli import main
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


def test_the_article_the_worksheet_and_the_notes_show_them(new_page, exported):
    page = new_page()
    page.goto(exported)
    page.get_by_role("button", name="For instructors").click()
    with page.expect_popup() as worksheet:
        page.get_by_role("button", name="Worksheet").click()
    with page.expect_popup() as notes:
        page.get_by_role("button", name="Teaching notes").click()
    expect(notes.value.locator(".text-table th")).to_have_text(["Part", "Minutes"])
    assert_pictures_are_drawn(notes.value, 1)
    page.goto(f"{exported}?read=1")
    for paper in (page, worksheet.value):
        expect(paper.locator(".text-table th")).to_have_text(["Apples", "Flagged", "Cleared"])
        assert_pictures_are_drawn(paper, 2)


def test_own_misconceptions_reach_a_gradebook_that_has_no_such_lesson(new_page, exported, tmp_path, capsys):
    page = new_page(reduced_motion="reduce")
    page.goto(f"{exported}?step=ratio")
    for typed, feedback in (("0.15/0.8", "Turn it over."), ("5.33", "55.0% apart")):
        page.get_by_role("textbox").fill(typed)
        page.get_by_role("button", name="Check").click()
        expect(page.locator(".task")).to_contain_text(feedback)
    page.goto(f"{exported}?step=image")
    page.get_by_role("radio", name="Beauty").check()
    page.get_by_role("button", name="Check").click()
    expect(page.locator(".task")).to_contain_text("It has no taste.")
    page.goto(f"{exported}?step=takeaways")
    main(["gradebook", str(hand_in(page, "A student", tmp_path))])
    [row] = csv.DictReader(io.StringIO(capsys.readouterr().out))
    assert row["misconceptions"] == "judged an apple by its looks | turned the ratio upside down"


def test_a_class_names_an_own_misconception_and_its_phones_get_no_picture(new_page):
    with serving([*APP, "--lessons", ORCHARD.parent]) as server:
        projector, phone = new_page(reduced_motion="reduce"), new_page(PHONE)
        projector.goto(f"{server.lite}/orchard?step=ratio&present=1")
        phone.goto(f"{server.lite}/join?code={start_class(projector)}")
        press(projector, to="vote")
        phone.get_by_role("textbox").fill("0.15/0.8")
        vote(phone)
        expect(phone.locator(".prose em")).to_have_text(ALT)
        press(projector, "r", to="reveal")
        expect(projector.locator(".tally-remark")).to_have_text("1 turned the ratio upside down")

        projector.goto(f"{server.lite}/orchard?step=image&present=1")
        expect(projector.locator(".class-status")).to_contain_text("1 joined")
        press(projector, to="vote")
        phone.get_by_role("radio", name="Beauty").check()
        vote(phone)
        press(projector, "r", to="reveal")
        expect(projector.locator(".tally-remark")).to_have_text("1 judged an apple by its looks")
        projector.goto(f"{server.lite}/class")
        expect(projector.locator(".room-beliefs b")).to_have_text(
            ["Students turned the ratio upside down", "Students judged an apple by its looks"]
        )

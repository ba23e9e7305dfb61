"""The pictures of Spam and Heart answer to a pointer and to the keyboard, and keep an answer back."""

from functools import cache

import pytest
from playwright.sync_api import expect

from tests.support.learner import attempt, saved_alone
from tests.support.pages import PHONE, accessibility_faults, figures, slider


@pytest.fixture(scope="module")
def address_of(lessons, tmp_path_factory):
    folder = tmp_path_factory.mktemp("lessons")
    return cache(lambda slug: saved_alone(lessons[slug], folder))


@pytest.fixture
def opened(new_page, address_of, lessons):
    """The page of a step, its picture, and the step as it was compiled."""

    def open_step(slug, name, *size, **options):
        page = new_page(*size, reduced_motion="reduce", **options)
        page.goto(f"{address_of(slug)}?step={name}")
        [step] = [step for step in lessons[slug].page["steps"] if step["name"] == name]
        return page, page.locator(".main-panel .picture"), step

    return open_step


def test_subject_lines_change_folders_in_order(opened):
    page, picture, _ = opened("spam", "inbox")
    inbox, junk = (picture.locator(".tray").nth(at).get_by_role("button") for at in (0, 1))
    for threshold in ("0.5", "0", "1", "0.5"):
        slider(page).fill(threshold)
    expect(junk).to_have_count(8)
    expect(junk.first).to_contain_text("Urgent: claim your refund")
    expect(junk.last).to_contain_text("You have WON")
    expect(inbox.first).to_contain_text("Quick question")
    junk.filter(has_text="Job offer").click()
    expect(picture.locator(".letter")).to_contain_text("Please accept by Friday")
    assert accessibility_faults(page) == []


def test_a_line_and_its_peak_wait_for_the_answer(opened, lessons):
    page, picture, step = opened("spam", "f-beta")
    chart = picture.get_by_role("img")
    expect(picture.get_by_text("F1 peak: 0.39")).to_be_visible()
    expect(picture.get_by_text("F0.5").filter(visible=True)).to_have_count(0)
    assert "F0.5" not in chart.get_attribute("aria-label")
    attempt(page, step["task"], lessons["spam"].page["lab"], right=True)
    expect(picture.get_by_text("F0.5 peak: 0.73")).to_be_visible()
    assert "It peaks at 0.73" in chart.get_attribute("aria-label")
    mark = picture.locator(".peak").first.bounding_box()
    page.mouse.click(mark["x"] + mark["width"] / 2, mark["y"])
    assert figures(page)["threshold"] == 0.39


def test_the_batches_follow_the_threshold(opened):
    page, picture, _ = opened("spam", "kept-promise")
    expect(picture.locator(".short")).to_have_count(1)
    expect(picture).to_contain_text("218 of 224")
    slider(page).fill("0.5")
    expect(picture.locator(".short")).to_have_count(5)
    expect(picture).to_contain_text("← 92.0%")
    slider(page).fill("1")
    expect(picture).to_contain_text("undefined")


def test_the_new_patient_moves_by_keys_and_by_touch(opened):
    page, picture, step = opened("heart", "scaling", PHONE, has_touch=True)
    drawn, tally = step["picture"], picture.get_by_role("status")
    across, up = drawn["across"]["start"], drawn["up"]["start"]

    def expect_neighbours(units, across, up):
        ill = drawn["neighbourhoods"][drawn[units][across][up]]["positives"]
        expect(tally).to_contain_text(f"Cholesterol {drawn['across']['stops'][across]:g},")
        expect(tally).to_contain_text(f"Disease in {ill} of 15 neighbours")

    expect_neighbours("scaled", across, up)
    scatter = picture.get_by_role("application")
    for key in ["ArrowLeft"] * 3 + ["ArrowDown"] * 8:
        scatter.press(key)
    expect_neighbours("scaled", across - 3, up - 8)
    page.get_by_role("radio", name="in their own units").check()
    expect_neighbours("unscaled", across - 3, up - 8)
    box = scatter.bounding_box()
    page.touchscreen.tap(box["x"] + box["width"] - 2, box["y"] + 2)
    expect_neighbours("unscaled", -1, -1)
    assert accessibility_faults(page) == []


def test_each_fold_is_scored_in_its_turn(opened):
    page, picture, _ = opened("heart", "folds")
    expect(picture.locator(".unscored")).to_have_count(91 + 212 - 43)
    for _ in range(4):
        picture.get_by_role("button", name="Another turn").click()
    expect(picture.locator(".unscored")).to_have_count(91)
    slider(page).fill("0.3")
    for cell in ("tp", "fn", "fp", "tn"):
        expect(picture.locator(f".mark-{cell}")).to_have_count(figures(page)[cell])


def test_a_forgotten_tie_is_named_and_the_pairs_then_become_the_area(opened):
    page, picture, _ = opened("heart", "pairs")
    expect(picture.locator(".pair-area")).to_be_hidden()
    for typed, said in (("15/20", "A tie earns ½, not 0"), ("15.5/20", "Right.")):
        page.get_by_role("textbox").fill(typed)
        page.keyboard.press("Enter")
        expect(page.locator(".feedback")).to_contain_text(said)
    expect(picture.get_by_text("AUC = 15.5 ÷ 20 pairs = 0.775")).to_be_visible()
    expect(picture.locator(".pair-area")).to_be_visible()

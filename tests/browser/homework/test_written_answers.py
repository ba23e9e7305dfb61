"""A written defence, a chosen threshold and "choose all that apply", from the lesson to the gradebook."""

import csv
import io
import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.test_class import PHONE, PROJECTOR, press, start_class, vote
from tests.browser.test_handouts import opened
from tests.support.pages import accessibility_faults, downloaded, sideways_overflow, slider
from tests.support.server import APP, serving
from tests.support.small_course import defend, go_on, hand_in
from threshold_lab.cli import main
from threshold_lab.tasks.ideas import MISCONCEPTIONS
from threshold_lab.tasks.kinds.write import MOST_CHARACTERS

DEFENCE = '=1+1 <img src=x onerror=alert(1)> & "misses" cost 👩‍⚕️\nخطأ مكلف'
MODEL_ANSWER = "A default costs more"
SLIPS = sorted(MISCONCEPTIONS[name].label for name in ("threshold-backwards", "errors-swapped"))


@pytest.fixture(scope="module")
def server(bank):
    with serving([*APP, "--course", bank / "course.yaml"]) as running:
        yield running


def submit(page):
    page.locator("form.task [type=submit]").click()


def tick(page, *options):
    page.get_by_role("checkbox").first.wait_for()
    for box in page.locator("form.task").get_by_role("checkbox").all():
        box.set_checked(box.get_attribute("value") in options)
    submit(page)


def test_work_in_an_export_is_read_on_the_class_page_and_in_the_csv(new_page, visit, bank, tmp_path, capsys):
    page = new_page(offline=True)
    page.goto((bank / "out" / "bank.html").as_uri())
    tick(page, "misses", "alarms")
    tick(page, "recall", "alarms")
    go_on(page)
    expect(page.locator(".task")).to_contain_text("goes into your hand-in")
    slider(page).fill("0.4")
    submit(page)
    go_on(page)
    expect(page.locator(".task")).to_contain_text("Your answer and threshold go into your hand-in")
    slider(page).fill("0.3")
    defend(page, DEFENCE)
    expect(page.locator(".feedback")).to_contain_text(MODEL_ANSWER)
    expect(page.locator(".mentions li")).to_have_count(2)
    go_on(page)
    file = hand_in(page, "Ada", tmp_path)

    page = visit("/class", (390, 664))
    page.locator(".gradebook input[type=file]").first.set_input_files(file)
    picked, defended = (page.locator(".written-answers").nth(at) for at in (0, 1))
    expect(picked).to_contain_text("Ada Threshold 0.40")
    expect(defended).to_contain_text("Ada Threshold 0.30")
    assert defended.locator(".written").inner_text() == DEFENCE
    assert (accessibility_faults(page), sideways_overflow(page)) == ([], 0)

    capsys.readouterr()
    main(["gradebook", str(file)])
    for table in (capsys.readouterr().out, downloaded(page, re.compile("CSV")).read_text("utf-8-sig")):
        [row] = csv.DictReader(io.StringIO(table))
        assert (row["questions"], row["right_first_time"], row["right_in_the_end"]) == ("1", "0", "1")
        assert row["misconceptions"] == " | ".join(SLIPS)
        assert row["Bank: Pick one: threshold"] == "0.40"
        assert row["Bank: Defend it: threshold"] == "0.30"
        assert row["Bank: Defend it: text"] == "'" + DEFENCE.replace("\n", " ")


def test_too_much_or_nothing_is_refused_and_a_draft_is_kept(visit):
    page = visit("/bank?step=defend")
    defend(page, " \n ")
    expect(page.locator(".feedback")).to_contain_text("Write your answer first")
    too_long = "🙂" * (MOST_CHARACTERS + 1)
    defend(page, too_long)
    expect(page.locator(".feedback")).to_contain_text(f"That is {MOST_CHARACTERS + 1} characters")
    page.reload()
    expect(page.get_by_label("Your answer")).to_have_value(too_long)
    assert accessibility_faults(page) == []

    slider(page).fill("0.3")
    defend(page, too_long[1:])
    page.get_by_role("button", name="Back").click()
    slider(page).fill("0.8")
    go_on(page)
    page.reload()
    expect(page.locator(".written")).to_have_text(too_long[1:])
    expect(page.locator(".writing")).to_contain_text("Your threshold: 0.30")
    expect(page.locator(".feedback")).to_contain_text(MODEL_ANSWER)


def test_a_second_tab_shows_the_first_answer_and_keeps_its_own_draft(visit):
    one = visit("/bank?step=defend")
    other = one.context.new_page()
    other.goto(one.url)
    other.get_by_label("Your answer").fill("Still thinking")
    defend(one, "Decided")
    expect(other.locator(".written")).to_have_text(["Decided", "Still thinking"])
    expect(other.locator(".writing")).to_contain_text("this draft is not handed in")
    expect(one.locator(".written")).to_have_text(["Decided"])


def test_every_tick_must_be_right_and_each_slip_is_explained(visit):
    page = visit("/bank")
    tick(page)
    expect(page.locator(".feedback")).to_contain_text("Tick every option")
    tick(page, "misses", "alarms")
    page.reload()
    expect(page.locator(".slip")).to_contain_text(["This applies: recall", "This does not apply: the misses"])
    assert accessibility_faults(page) == []
    tick(page, "recall", "alarms")
    expect(page.locator(".feedback")).to_contain_text("Right. 2 of the 3 apply.")
    saved = json.loads(page.evaluate("localStorage.getItem('threshold-lab-progress')"))["tasks"]["bank/signs"]
    assert (saved["attempts"], saved["first"]["answer"]) == (2, ["misses", "alarms"])


def test_presenting_shows_the_question_and_then_the_model_answer(visit):
    page = visit("/bank?step=defend&present=1")
    expect(page.locator(".question")).to_be_visible()
    expect(page.locator(".writing")).to_be_hidden()
    page.keyboard.press("PageDown")
    expect(page.locator(".feedback")).to_contain_text(MODEL_ANSWER)
    expect(page.locator(".mentions")).to_be_in_viewport(ratio=1)


def test_typing_in_streamlit_sets_off_no_shortcut(visit):
    page = visit("/bank?step=defend", streamlit=True)
    page.get_by_label("Your answer").click()
    page.keyboard.type("rc p?\nab")
    page.keyboard.press("ArrowLeft")
    page.keyboard.type("c")
    expect(page.get_by_label("Your answer")).to_have_value("rc p?\nacb")
    submit(page)
    expect(page.locator(".written")).to_have_text("rc p? acb")
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_paper_has_lines_to_write_on_and_the_key_has_the_answers(visit):
    page = visit("/bank")
    worksheet = opened(page, "Worksheet")
    asked = worksheet.locator("[data-step=defend]").first
    expect(asked.locator(".ruled")).to_have_count(5)
    expect(asked).not_to_contain_text(MODEL_ANSWER)
    expect(worksheet.locator("[data-step=signs]").first).to_contain_text("Choose all that apply")
    for key in (worksheet, opened(page, "Teaching notes"), visit("/bank?read=1")):
        expect(key.locator("[data-step=defend]").last).to_contain_text(MODEL_ANSWER)
        expect(key.locator(".mentions li")).to_have_count(2)
        expect(key.locator("[data-step=signs] .answer")).to_have_text(["recall ✓", "the false alarms ✓"])


def test_a_class_votes_for_several_options(visit):
    projector = visit("/bank?present=1", PROJECTOR, reduced_motion="reduce")
    code = start_class(projector)
    phones = [visit(f"/join?code={code}", PHONE) for _ in range(2)]
    press(projector, to="vote")
    for phone, ticks in zip(
        phones, [("recall", "the false alarms"), ("the misses", "the false alarms")], strict=True
    ):
        for option in ticks:
            phone.get_by_role("checkbox", name=option).check()
        vote(phone)
    expect(phones[0].locator(".receipt")).to_contain_text("A, C")
    expect(projector.locator("[data-voted]")).to_have_text("2")
    press(projector, to="split")
    expect(projector.locator("[data-tally] b")).to_have_text(["1", "1", "2"])
    expect(projector.locator(".tally-heads")).to_have_text("2 voted")
    expect(projector.locator(".tally .right")).to_have_count(0)
    press(projector, to="second-vote")
    press(projector, to="reveal")
    expect(projector.locator(".tally .right")).to_have_count(2)
    expect(phones[0].locator(".phone-reason h2")).to_contain_text("Right.")
    expect(phones[1].locator(".phone-reason").first).to_contain_text("A applies: recall")

    projector.goto(projector.url.partition("/bank")[0] + "/class")
    expect(projector.locator(".room-beliefs li")).to_have_count(2)

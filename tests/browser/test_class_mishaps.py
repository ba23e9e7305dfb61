"""A live class off the straight path: extra tabs, full storage, a locked room and votes on a setting."""

import csv
import re
import sqlite3
from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.browser.test_class import (
    PHONE,
    PROJECTOR,
    counted,
    first_step,
    is_lettered,
    press,
    start_class,
    vote,
)
from tests.support.pages import downloaded
from tests.support.server import APP, ROOT, serving

NO_STORAGE = "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }"
SET_HIDDEN = """hidden => {
    Object.defineProperty(document, 'hidden', {value: hidden, configurable: true});
    document.dispatchEvent(new Event('visibilitychange'));
}"""


@pytest.fixture
def projector(visit, catalogue):
    """It presents a lettered question."""
    return visit(first_step(catalogue.lessons, is_lettered)[0], PROJECTOR, reduced_motion="reduce")


def join(page, server, code):
    page.goto(f"{server.url}/join?code={code}")
    return page


def cast(phone, letter):
    phone.locator(f"[value={letter}]").check()
    vote(phone)
    expect(phone.locator(".receipt")).to_contain_text(f"arrived: {letter}")


def expect_tally(projector, **votes):
    for letter, count in votes.items():
        expect(projector.locator(f"[data-tally={letter}]")).to_have_attribute("data-value", str(count))


def test_a_phone_with_no_storage_is_one_student_and_its_receipt_is_true(projector, new_page, server):
    phone = new_page(PHONE)
    phone.add_init_script(NO_STORAGE)
    join(phone, server, start_class(projector))
    press(projector, to="vote")
    cast(phone, "A")
    phone.reload()
    expect(phone.locator(".receipt")).to_contain_text("arrived: A")
    cast(phone, "B")
    press(projector, to="split")
    expect_tally(projector, A=0, B=1)
    phone.reload()
    expect(phone.locator(".receipt")).to_have_text("Your vote was counted: B.")
    press(projector, "PageUp", to="vote")
    expect(phone.locator(".phone-phase")).to_have_text("Vote on your own")
    expect(phone.get_by_role("button", name="Vote", exact=True)).to_have_count(0)


def test_seven_tabs_share_one_stream_and_a_hidden_one_holds_none(projector, new_page, server):
    code, context, streams = start_class(projector), new_page(PHONE).context, []
    context.on("request", lambda sent: "student-events" in sent.url and streams.append(sent))
    tabs = [join(context.new_page(), server, code) for _ in range(7)]
    press(projector, to="vote")
    cast(tabs[0], "A")
    cast(tabs[3], "B")
    tabs.pop().close()
    press(projector, to="split")
    for tab in tabs:
        expect(tab.locator(".receipt")).to_have_text("Your vote was counted: B.")
    assert {sent.headers["accept"] for sent in streams} == {"text/event-stream"}

    for tab in tabs:
        tab.evaluate(SET_HIDDEN, True)
    press(projector, to="second-vote")
    expect(projector.locator("[data-voted]")).to_have_text("0")
    expect(tabs[0].locator(".phone-phase")).to_contain_text("Talk it over")
    tabs[0].evaluate(SET_HIDDEN, False)
    expect(tabs[0].locator(".phone-phase")).to_have_text("Vote again")


def test_a_second_projector_follows_the_first_and_a_stale_link_shuts_no_vote(projector, visit, server):
    projector.locator(".step-marks button").last.click()
    code = start_class(projector)
    phone = visit(f"/join?code={code}", PHONE)
    expect(phone.get_by_role("heading", level=1)).to_have_text("Takeaways")
    other = projector.context.new_page()
    other.goto(f"{server.lite}/class")
    stale = other.get_by_role("link", name="Continue the class")
    stale.wait_for()
    projector.go_back()
    expect(projector.locator(".task")).to_be_visible()
    press(projector, to="vote")
    cast(phone, "A")
    stale.click()
    expect(other.locator("[data-voted]")).to_have_text("1")
    cast(phone, "B")
    for leader, follower, phase in ((other, projector, "split"), (projector, other, "second-vote")):
        press(leader, to=phase)
        expect(follower.locator(".step-body")).to_have_attribute("data-phase", phase)
    press(other, to="reveal")
    assert [counted(page, 1) for page in (projector, other)] == [1, 1]


def test_a_reveal_during_a_lost_connection_still_makes_the_votes_final(projector, visit, server):
    phone = visit(f"/join?code={start_class(projector)}", PHONE)
    press(projector, to="vote")
    cast(phone, "A")
    projector.route("**/screen", lambda route: route.abort())
    press(projector, "r", to="reveal")
    press(projector)
    expect(projector.get_by_text("No connection to the server")).to_be_visible()
    projector.unroute("**/screen")
    expect(phone.get_by_text("Watch the screen")).to_be_visible()
    projector.go_back()
    expect(projector.locator(".step-body")).to_have_attribute("data-phase", "reading")
    press(projector, to="vote")
    cast(phone, "B")
    projector.goto(f"{server.lite}/class")
    rows = csv.DictReader(downloaded(projector, "Download CSV").read_text(encoding="utf-8-sig").splitlines())
    assert [row["answer_seen_before"] for row in rows if row["first_vote"] == "1"] == ["no", "yes"]


def test_a_locked_class_keeps_a_latecomer_waiting(projector, visit):
    code = start_class(projector)
    projector.keyboard.press("c")
    projector.get_by_role("button", name="Lock the class").click()
    expect(projector.locator(".class-status")).to_contain_text("locked")
    phone = visit(f"/join?code={code}", PHONE)
    expect(phone.get_by_role("alert")).to_contain_text("This class is locked")
    projector.get_by_role("button", name="Unlock the class").click()
    expect(phone.locator(".join-connection")).to_have_text("Connected")


def test_an_instructor_with_no_storage_is_warned_and_the_link_opens_in_a_page_on_show(projector, visit):
    projector.evaluate(f"() => {{ {NO_STORAGE} }}")
    projector.get_by_role("button", name="Start a class").click()
    expect(projector.get_by_role("dialog")).to_contain_text("cannot store the class")
    link = downloaded(projector, "Save the private link").read_text(encoding="utf-8")
    page = visit("/class", streamlit=True)
    expect(page.get_by_text("holds no class yet")).to_be_visible()
    page.evaluate("hash => (location.hash = hash)", link.partition("#")[2])
    for agree, state in ((False, "still open"), (True, "ended")):
        page.once("dialog", lambda asked, agree=agree: asked.accept() if agree else asked.dismiss())
        page.get_by_role("button", name="End the class").click()
        expect(page.locator(".room summary")).to_contain_text(state)


def test_votes_on_a_setting_keep_it(visit, server, catalogue):
    path, task = first_step(catalogue.lessons, lambda task: len(task.get("verdicts", ())) > 3)
    projector = visit(path, PROJECTOR, reduced_motion="reduce")
    code = start_class(projector)
    press(projector, to="vote")
    settings = []
    for key in [key for key, verdicts in task["verdicts"].items() if 0 not in verdicts][:3]:
        phone = visit(f"/join?code={code}", PHONE)
        phone.get_by_role("combobox").select_option(key)
        settings.append(phone.locator("option:checked").inner_text())
        vote(phone)
    offered = dict(phone.locator("option").evaluate_all("all => all.map(it => [it.value, it.text])"))
    assert len(set(settings)) == 3
    for key in ("PageDown", "r"):
        press(projector, key)
        expect(projector.locator(".tally-label")).to_have_text(settings)
        assert projector.locator(".marks-key").count() == min(1, projector.locator(".vote-mark").count())
    said = phone.get_by_text(re.compile("One answer is")).inner_text()
    assert any(offered[key] in said for key, verdicts in task["verdicts"].items() if 0 in verdicts)
    projector.goto(f"{server.lite}/class")
    rows = csv.DictReader(downloaded(projector, "Download CSV").read_text(encoding="utf-8-sig").splitlines())
    assert sorted(row["answer"].partition(" (")[2][:-1] for row in rows) == sorted(settings)


def test_the_marks_and_their_key_keep_the_two_votes_apart(visit, catalogue):
    path, task = first_step(catalogue.lessons, lambda task: len(task.get("verdicts", ())) > 3)
    projector = visit(path, PROJECTOR, reduced_motion="reduce")
    phone = visit(f"/join?code={start_class(projector)}", PHONE)
    press(projector, to="vote")
    on_show = phone.get_by_role("combobox").input_value()
    vote(phone)
    for phase in ("split", "second-vote"):
        press(projector, to=phase)
    expect(phone.get_by_role("heading", name="Vote again")).to_be_visible()
    phone.get_by_role("combobox").select_option(next(key for key in task["verdicts"] if key != on_show))
    vote(phone)
    press(projector, to="second-split")
    expect(projector.locator(".marks-key")).to_contain_text("grey squares the first")
    expect(projector.locator(".vote-mark.earlier").first).to_be_attached()
    expect(projector.locator(".vote-mark:not(.earlier)")).to_have_count(0)
    for key in ("r", "PageUp", "PageUp"):
        press(projector, key)
    expect(phone.locator(".receipt")).to_contain_text("Your first vote was counted")


def test_a_class_that_version_1_stored_shows_its_results(new_page, tmp_path):
    samples, path = ROOT / "tests" / "classroom", tmp_path / "classes.sqlite"
    with closing(sqlite3.connect(path)) as database:
        database.executescript((samples / "version-1.sql").read_text(encoding="utf-8"))
    page = new_page()
    with serving([*APP, f"--database=sqlite:///{path}"]) as server:
        page.goto(f"{server.lite}/class#room=BCDFG.sample")
        expect(page.locator(".tally-label")).to_have_text(["A Accuracy", "B Recall ✓"])
        expect_tally(page, A=1, B=0)

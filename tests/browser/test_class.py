"""A live class, with a projector and phones."""

import csv
import json
import re
from html import unescape
from itertools import pairwise

from playwright.sync_api import expect

from tests.support.pages import accessibility_faults, downloaded, figures
from tests.support.server import APP, ROOT, free_port, serving
from threshold_lab.lesson.lesson import load_lesson

PROJECTOR, PHONE = (1024, 768), (390, 664)
CLINIC = ROOT / "tests" / "lesson" / "version-2" / "clinic"
MARKS = ".vote-mark"


def start_class(projector):
    projector.get_by_role("button", name="Start a class").click()
    code = projector.locator("dialog [data-room-code]").inner_text()
    expect(projector.get_by_role("img", name=re.compile(rf":\d+\/join\?code={code}"))).to_be_visible()
    projector.keyboard.press("PageDown")
    expect(projector.get_by_role("dialog")).to_have_count(0)
    return code


def first_step(lessons, wanted):
    """The path that presents the first step whose task is `wanted`, and that task."""
    return next(
        (f"/{lesson.slug}?step={step['name']}&present=1", step["task"])
        for lesson in lessons
        for step in lesson.page["steps"]
        if step["task"] and wanted(step["task"])
    )


def is_lettered(task):
    return task["kind"] in ("choose", "predict")


def give(phone, task, right):
    """Fill in a right answer or a wrong one, without voting."""
    if task.get("options"):
        fitting = [n for n, option in enumerate(task["options"]) if option["correct"] == right]
        phone.get_by_role("radio").nth((fitting or [0])[0]).check()
    elif task["kind"] == "number":
        field = task["fields"][-1]
        slips = [
            each["value"] for each in field["mistakes"] if each["label"] and each["value"] != field["answer"]
        ]
        phone.get_by_role("textbox").fill(f"{field['answer'] if right else [*slips, 0][0]:.6g}")
    elif task["kind"] == "find":
        variant, row = next(
            (variant, row)
            for variant, verdicts in task["verdicts"].items()
            for row, fault in enumerate(verdicts)
            if (fault == 0) == right
        )
        if len(task["verdicts"]) > 1:
            phone.get_by_role("combobox").select_option(variant)
        sliders = phone.get_by_role("slider")
        stops = int(sliders.first.get_attribute("max")) + 1
        for slider in reversed(sliders.all()):
            row, stop = divmod(row, stops)
            slider.fill(str(stop))
    else:
        phone.get_by_role("slider").fill("3" if right else "6")


def vote(phone):
    phone.get_by_role("button", name="Vote", exact=True).click()
    expect(phone.locator(".receipt")).to_contain_text("Your vote arrived")


def counted(projector, round):
    bars = projector.locator(f"[data-tally][data-round='{round}']")
    bars.first.wait_for()
    return sum(map(int, bars.evaluate_all("bars => bars.map(bar => bar.dataset.value)")))


def press(projector, key="PageDown", *, to=None):
    projector.keyboard.press(key)
    if to:
        expect(projector.locator(".step-body")).to_have_attribute("data-phase", to)


def assert_fits(projector):
    assert projector.locator(".step-body").evaluate("box => box.scrollHeight - box.clientHeight") <= 1
    expect(projector.get_by_role("button", name="Stop presenting")).to_be_in_viewport(ratio=1)


def hold_round(projector, phones, task, *, twice):
    """The first phone is right and the second wrong. Any others are wrong until they have talked."""
    for round in (1, 2) if twice else (1,):
        press(projector)
        for seat, phone in enumerate(phones):
            expect(phone.get_by_role("button", name="Vote", exact=True)).to_be_visible()
            give(phone, task, right=seat == 0 or (seat > 1 and round == 2))
            vote(phone)
        expect(projector.locator("[data-voted]")).to_have_text(str(len(phones)))
        expect(projector.locator("[data-tally]")).to_have_count(0)
        assert_fits(projector)
        press(projector)
        assert counted(projector, 1) == counted(projector, round) == len(phones)
        expect(projector.locator(".tally .right, .tally-remark, .task.done")).to_have_count(0)
        expect(phones[0].locator(".phone-reason")).to_have_count(0)
        assert_fits(projector)
    if not twice:
        press(projector, to="second-vote")
    press(projector, to="reveal")
    leads = ["no right answer"] * 2 if task["kind"] == "open" else ["Right.", "Not quite."]
    for phone, lead in zip(phones, leads, strict=False):
        expect(phone.locator(".phone-reason h2")).to_contain_text(lead)
    expect(projector.locator(".task.done")).to_be_visible()
    assert counted(projector, 1) == len(phones)
    assert_fits(projector)


def test_a_whole_lesson_by_page_down_alone_and_its_results(visit, server, catalogue):
    lesson, following = min(pairwise(catalogue.lessons[:5]), key=lambda pair: len(pair[0].page["steps"]))
    projector = visit(f"/{lesson.slug}?present=1", PROJECTOR, reduced_motion="reduce")
    code = start_class(projector)
    phones = [visit(f"/join?code={code}", PHONE) for _ in range(3)]
    expect(projector.locator(".class-status")).to_contain_text("3 joined")
    asked = 0
    for step in lesson.page["steps"]:
        for page in (projector, *phones):
            expect(page.get_by_role("heading", level=1)).to_have_text(step["title"])
        if (task := step["task"]) and task["kind"] == "trace":
            press(projector, to="reveal")
        elif task:
            hold_round(projector, phones, task, twice=asked % 3 == 0)
            asked += 1
        press(projector)
    expect(phones[0].get_by_role("heading", level=1)).to_have_text("Takeaways")
    press(projector)
    for page in (projector, *phones):
        expect(page.get_by_role("heading", level=1)).to_have_text(following.page["steps"][0]["title"])
    expect(projector.locator("[data-room-code]")).to_have_text(code)
    secret = projector.evaluate("JSON.parse(localStorage['threshold-lab-rooms']).value[0].secret")
    assert secret not in projector.content() + projector.url

    projector.goto(f"{server.lite}/class")
    expect(projector.locator(".room-questions > *")).to_have_count(asked)
    expect(projector.locator(".room-beliefs a").first).to_have_attribute("href", re.compile("step="))
    assert accessibility_faults(projector) == []
    with projector.expect_download() as download:
        projector.get_by_role("button", name="Download CSV").click()
    rows = list(csv.DictReader(download.value.path().read_text(encoding="utf-8-sig").splitlines()))
    assert sum(int(row["first_vote"]) for row in rows) == 3 * asked
    assert sum(int(row["second_vote"] or 0) for row in rows) == 3 * len(range(0, asked, 3))

    projector.get_by_role("button", name="Private link").click()
    elsewhere = phones[2]
    elsewhere.goto(projector.locator(".share-link").inner_text())
    expect(elsewhere.locator(".room-questions > *")).to_have_count(asked)
    assert secret not in elsewhere.url
    elsewhere.once("dialog", lambda question: question.accept())
    elsewhere.get_by_role("button", name="Delete").click()
    expect(phones[0].get_by_role("heading", level=1)).to_have_text("This class has ended")
    phones[0].reload()
    expect(phones[0].get_by_role("alert")).to_contain_text("No class has that code")


def test_a_trees_result_and_a_line_can_be_voted_on(visit, catalogue):
    path, tree = first_step(catalogue.lessons, lambda task: task.get("layout") == "tree")
    projector = visit(path, PROJECTOR, reduced_motion="reduce")
    code = start_class(projector)
    phones = [visit("/join", PHONE) for _ in range(2)]
    for phone in phones:
        phone.get_by_role("textbox").fill(f" {code.lower()}")
        phone.get_by_role("button", name="Join").click()
    assert "matrix" in tree["conceal"]
    press(projector, "l", to="vote")
    expect(phones[0].get_by_role("slider", name="Threshold")).to_be_visible()
    expect(phones[0].locator("[data-figure]")).to_have_count(0)
    press(projector, "PageUp", to="reading")
    expect(phones[0].get_by_role("slider")).to_have_count(0)
    hold_round(projector, phones, tree, twice=False)
    labels = [unescape(each["label"]) for each in tree["fields"][-1]["mistakes"] if each["label"]]
    expect(projector.locator(".tally-remark")).to_contain_text(f"1 {labels[0]}")

    press(projector, "b")
    for phone, stop in zip(phones, ("30", "70"), strict=True):
        before = phone.locator(".ballot-figures").inner_text()
        phone.get_by_role("slider", name="Threshold").fill(stop)
        assert phone.locator(".ballot-figures").inner_text() != before
        vote(phone)
    assert accessibility_faults(phones[0]) == []
    press(projector)
    expect(projector.locator(".tally-label")).to_have_text(["0.30", "0.70"])
    expect(projector.locator(MARKS).first).to_be_visible()
    press(projector, to="second-vote")
    press(projector, to="reveal")
    expect(projector.locator(MARKS)).to_have_count(0)


def test_a_vote_takes_the_lab_to_where_it_asks_and_names_a_mistake_without_a_label(visit, server):
    projector = visit("/cancer?step=false-negative&present=1", PROJECTOR, reduced_motion="reduce")
    phone = visit(f"/join?code={start_class(projector)}", PHONE)
    opening = figures(projector)
    for key, phase, threshold in (
        ("PageDown", "vote", 0.7),
        ("PageUp", "reading", opening["threshold"]),
        ("PageDown", "vote", 0.7),
    ):
        press(projector, key, to=phase)
        assert figures(projector)["threshold"] == threshold
    expect(projector.locator("[data-voted]")).to_have_text("0")
    phone.get_by_role("textbox").fill(str(opening["fn"]))
    vote(phone)
    press(projector, "r", to="reveal")
    named = f"slipped: “That is the right cell, but at {opening['threshold']:.2f}”"
    expect(projector.locator(".tally-remark")).to_have_text(f"1 {named}")
    assert_fits(projector)

    projector.goto(f"{server.lite}/cancer?step=recall&present=1")
    expect(projector.locator(".class-status")).to_contain_text("1 joined")
    press(projector, to="vote")
    expect(phone.get_by_placeholder("25%")).to_be_visible()
    for typed in ("81,1", "172/212"):
        phone.get_by_role("textbox").fill(typed)
        vote(phone)
        expect(phone.locator(".receipt")).to_contain_text("81.1%")
    projector.goto(f"{server.lite}/class")
    rows = csv.DictReader(downloaded(projector, "Download CSV").read_text(encoding="utf-8-sig").splitlines())
    assert [[row[head] for head in ("answer", "mistake", "first_vote", "second_vote")] for row in rows] == [
        [str(opening["fn"]), named, "1", ""],
        ["81.1%", "", "1", ""],
    ]


def test_rooms_that_a_browser_kept_in_version_1_are_still_asked_for(new_page, server):
    sample = (ROOT / "tests" / "classroom" / "rooms-version-1.json").read_text(encoding="utf-8")
    page = new_page()
    page.add_init_script(f"localStorage['threshold-lab-rooms'] = {json.dumps(sample)}")
    with page.expect_request(re.compile("/api/rooms/BCDFG")) as asked:
        page.goto(f"{server.lite}/class")
    assert "a-sample-secret" in str(asked.value.all_headers())


def test_goals_with_a_control_or_with_groups_and_open_questions_can_be_voted_on(new_page):
    clinic = load_lesson(CLINIC)
    kinds = [
        lambda task: len(task.get("verdicts", ())) > 1,
        lambda task: task.get("groups"),
        lambda task: task["kind"] == "open",
    ]
    projector, phones = new_page(PROJECTOR, reduced_motion="reduce"), [new_page(PHONE), new_page(PHONE)]
    with serving([*APP, f"--lessons={CLINIC}"]) as server:
        for wanted in kinds:
            path, task = first_step([clinic], wanted)
            projector.goto(server.lite + path)
            if wanted is kinds[0]:
                code = start_class(projector)
                for phone in phones:
                    phone.goto(f"{server.url}/join?code={code}")
            expect(projector.locator(".class-status")).to_contain_text("2 joined")
            hold_round(projector, phones, task, twice=False)


def test_a_round_outlives_reloads_a_lost_network_and_a_killed_server(new_page, catalogue, tmp_path):
    path, task = first_step(catalogue.lessons, is_lettered)
    command, port = [*APP, f"--database=sqlite:///{tmp_path}/classes.sqlite"], free_port()
    projector, early, late = new_page(PROJECTOR, reduced_motion="reduce"), new_page(PHONE), new_page(PHONE)
    with serving(command, port=port) as server:
        projector.goto(server.lite + path)
        code = start_class(projector)
        press(projector, to="vote")
        for phone in (early, late):
            phone.goto(f"{server.url}/join?code={code}")
        give(early, task, right=True)
        vote(early)
        assert accessibility_faults(early) == []
        early.reload()
        expect(early.locator(".receipt")).to_contain_text("Your vote arrived")
        give(late, task, right=False)
    expect(late.locator(".join-connection")).to_have_text("Reconnecting…")
    expect(projector.locator(".class-banner")).to_contain_text("No connection")
    late.get_by_role("button", name="Vote", exact=True).click()
    expect(late.locator(".receipt")).to_contain_text("not confirmed yet")
    with serving(command, port=port):
        expect(late.locator(".receipt")).to_contain_text("Your vote arrived")
        projector.reload()
        expect(projector.locator("[data-voted]")).to_have_text("2")

        late.context.set_offline(True)
        give(late, task, right=True)
        late.get_by_role("button", name="Vote", exact=True).click()
        press(projector)
        assert counted(projector, 1) == 2
        late.context.set_offline(False)
        expect(late.locator(".receipt")).to_contain_text(re.compile("had closed.* stands"))
        press(projector, "r")
        expect(late.locator(".phone-reason h2")).to_have_text("Not quite.")

        press(projector, "PageUp", to="split")
        expect(projector.locator(".tally .right, .task.done")).to_have_count(0)
        expect(late.locator(".phone-reason")).to_have_count(0)
        assert counted(projector, 1) == 2
        press(projector, "PageUp", to="reading")
        press(projector, to="vote")
        expect(projector.locator("[data-voted]")).to_have_text("0")


def test_without_a_database_the_lesson_goes_on_and_the_class_says_why(new_page, catalogue, tmp_path):
    (tmp_path / "file").touch()
    with serving([*APP, f"--database=sqlite:///{tmp_path}/file/classes.sqlite"]) as server:
        projector = new_page(PROJECTOR)
        projector.goto(server.lite + first_step(catalogue.lessons, is_lettered)[0])
        projector.get_by_role("button", name="Start a class").click()
        expect(projector.get_by_role("dialog")).to_contain_text("cannot use its database")
        press(projector)
        press(projector, to="reveal")

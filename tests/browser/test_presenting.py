"""Presenting without a class, and sharing a view."""

import re
from pprint import pformat
from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect

from tests.support.pages import accessibility_faults, figures, layout_faults, slider, wait_for_lab
from threshold_lab.publish.offline import offline_page

PROJECTOR = (1024, 768)

# Drawing the curves is slow, and moves nothing: the style sheet sizes their boxes.
_BLANK_CHARTS = "Object.defineProperty(window, 'Plotly', {get: () => ({react() {}, purge() {}}), set() {}})"

_SLIDE = """async () => {
  await new Promise((next) => requestAnimationFrame(() => setTimeout(next)));
  const boxes = [...document.querySelectorAll(".presenting, .step-body")];
  return {
    title: document.querySelector(".step h1").textContent,
    answered: !!document.querySelector(".task.done"),
    spill: Math.max(...boxes.map((box) => box.scrollHeight - box.clientHeight)),
    lines: innerHeight / parseFloat(getComputedStyle(document.querySelector(".step")).fontSize),
  };
}"""


def present(visit, path):
    page = visit(f"{path}{'&' if '?' in path else '?'}present=1", reduced_motion="reduce")
    page.locator(".presenter-tools").wait_for()
    return page


@pytest.fixture
def present_copy(new_page, catalogue, tmp_path):
    """Presents a lesson's offline copy, which needs no server."""

    def open_copy(lesson, query=""):
        data, answers = lesson.page | {"outline": catalogue.outline()}, {"lesson_details": lesson.details}
        copy = tmp_path / f"{lesson.slug}.html"
        copy.write_text(offline_page("lesson", data, "Copy", answers=answers), encoding="utf-8")
        page.goto(f"{copy.as_uri()}?present=1&{query}")
        page.locator(".presenter-tools").wait_for()
        return page

    page = new_page(PROJECTOR, reduced_motion="reduce")
    page.add_init_script(_BLANK_CHARTS)
    return open_copy


def fullest_of_each_design(lessons):
    """`test_lesson_walks.py` takes every step. Here the wordiest stands for all that are laid out alike."""

    def words(step):
        task = step["task"] or {}
        options = [each["text"] + each["why"] * each["correct"] for each in task.get("options", [])]
        return len("".join([step["text"], task.get("question", ""), task.get("solution", ""), *options]))

    fullest = {}
    steps = [(lesson, index, step) for lesson in lessons for index, step in enumerate(lesson.page["steps"])]
    for lesson, index, step in sorted(steps, key=lambda each: words(each[2])):
        task = step["task"] or {}
        fullest["task", task.get("kind"), task.get("layout"), bool(step["asked_at"])] = lesson.slug, index
        fullest["stage", step["scene"], (step["picture"] or {}).get("kind")] = lesson.slug, index
        fullest["lesson", lesson.slug] = lesson.slug, index
    return set(fullest.values())


def test_page_down_reveals_and_moves_on_and_the_fullest_slides_fit(present_copy, catalogue):
    faults, chosen = {}, fullest_of_each_design(catalogue.lessons)
    for lesson in catalogue.lessons:
        page = present_copy(lesson)
        # Only the layout is checked, and painting it would take as long again.
        page.add_style_tag(content="body { opacity: 0 }")
        steps = [*lesson.page["steps"], {"title": "Takeaways", "task": None, "asked_at": None}]
        for at in [*sorted(index for slug, index in chosen if slug == lesson.slug), len(steps) - 1]:
            step = steps[at]
            page.evaluate("at => document.querySelectorAll('.step-marks button')[at].click()", at)
            for answered in [False, *[False] * bool(step["asked_at"]), *[True] * bool(step["task"])]:
                seen = page.evaluate(_SLIDE)
                assert (seen["title"], seen["answered"]) == (step["title"], answered)
                # Type is large enough for the back row if at most 48 of its height fill the screen's.
                if found := [*layout_faults(page), *[seen] * (seen["spill"] > 1 or seen["lines"] > 48)]:
                    faults[lesson.slug, step["title"], answered] = found
                if step is not steps[-1]:
                    page.keyboard.press("PageDown")
            expect(page.locator(".step h1")).to_have_text(steps[min(at + 1, len(steps) - 1)]["title"])
        assert page.evaluate("localStorage.getItem('threshold-lab-progress')") is None
    assert faults == {}, pformat(faults, width=200)


def test_a_clicker_takes_the_lab_to_where_the_question_says_and_back(present_copy, catalogue):
    lesson = next(lesson for lesson in catalogue.lessons if lesson.slug == "cancer")
    page = present_copy(lesson, "step=false-negative")
    seen, opening = [], figures(page)["threshold"]
    assert opening != 0.7
    for key in ("PageDown", "PageDown", "PageUp", "PageUp"):
        page.keyboard.press(key)
        seen.append((figures(page)["threshold"], page.evaluate(_SLIDE)["answered"]))
    assert seen == [(0.7, False), (0.7, True), (0.7, False), (opening, False)]


def test_a_question_names_a_place_to_go_to_but_a_prediction_does_not(catalogue):
    for step in (step for lesson in catalogue.lessons for step in lesson.page["steps"] if step["task"]):
        kind, question = step["task"]["kind"], step["task"]["question"]
        if kind not in ("number", "choose"):
            assert step["asked_at"] is None, question
        elif re.search("(Move|Drag|Bring) the line|Move there|Slide the", question):
            assert step["asked_at"], question


def test_a_press_before_the_presenter_has_loaded_is_kept(new_page, server, catalogue):
    lesson, page, held = catalogue.lessons[0], new_page(PROJECTOR), []
    asking = next(step for step in lesson.page["steps"] if step["task"] and not step["asked_at"])
    page.route(re.compile(r"modules=[^&]*presenter\.js"), lambda route: held.append(route))
    page.goto(f"{server.lite}/{lesson.slug}?step={asking['name']}&present=1", wait_until="commit")
    expect(page.get_by_role("heading", level=1)).to_have_text(asking["title"])
    expect(page.get_by_role("button", name=re.compile("Reveal|Back|Next"))).to_have_count(0)
    page.keyboard.press("PageDown")
    expect(page.locator(".presenter-tools, .task.done")).to_have_count(0)
    held[0].continue_()
    expect(page.locator(".task.done")).to_be_visible()


def test_page_up_undoes_each_move(visit, catalogue):
    lesson, following = catalogue.lessons[:2]
    asking = next(step for step in lesson.page["steps"] if step["task"] and not step["asked_at"])
    page = present(visit, f"/{lesson.slug}?step={asking['name']}")
    heading = page.get_by_role("heading", level=1)
    for key in ("PageDown", "PageDown", "PageUp"):
        page.keyboard.press(key)
    expect(heading).to_have_text(asking["title"])
    expect(page.locator(".task.done")).to_be_visible()
    page.keyboard.press("PageUp")
    expect(page.locator(".feedback")).to_be_empty()

    page.locator(".step-marks button").last.click()
    page.keyboard.press("PageDown")
    expect(heading).to_have_text(following.page["steps"][0]["title"])
    page.locator(".presenter-tools").wait_for()
    page.keyboard.press("PageUp")
    expect(heading).to_have_text("Takeaways")


def test_the_presenters_keys(visit):
    page = visit("/cancer?t=0.5")
    page.get_by_role("button", name="For instructors").click()
    page.get_by_role("button", name="Present").click()
    expect(page).to_have_url(re.compile("present=1"))
    assert accessibility_faults(page) == []
    page.keyboard.press("ArrowLeft")
    assert figures(page)["threshold"] == 0.49
    slider(page).focus()
    page.keyboard.press("ArrowLeft")
    assert figures(page)["threshold"] == 0.48
    page.keyboard.press("?")
    expect(page.get_by_role("dialog")).to_contain_text("Page Down")
    page.keyboard.press("PageDown")
    expect(page.get_by_role("dialog")).to_have_count(0)
    page.keyboard.press("x")
    expect(page.locator(".presenting")).to_have_count(0)


def test_sharing_gives_the_view_before_a_sweep_at_the_network_that_is_picked(visit):
    page, networks = present(visit, "/cancer?t=0.33"), []
    page.route(
        "**/api/class_addresses",
        lambda route: route.fulfill(json={"addresses": networks}) if networks else route.continue_(),
    )
    wait_for_lab(page)
    page.keyboard.press("s")
    assert figures(page)["threshold"] > 0.33
    page.keyboard.press("q")
    dialog, link = page.get_by_role("dialog"), page.locator(".share-link")
    expect(dialog).to_contain_text("Only this computer can reach this address")
    query = parse_qs(urlsplit(link.inner_text()).query)
    assert ["step" in query, query["t"], "present" in query] == [True, ["0.33"], False]
    dialog.get_by_role("img", name=f"QR code for {link.inner_text()}").evaluate("image => image.decode()")
    page.keyboard.press("PageDown")
    expect(dialog).to_have_count(0)

    networks += [{"address": "192.0.2.1", "network": "Wi-Fi"}, {"address": "203.0.113.7", "network": "eth0"}]
    page.keyboard.press("q")
    expect(link).to_contain_text("//192.0.2.1:")
    dialog.get_by_role("combobox").select_option("203.0.113.7")
    expect(dialog.get_by_role("img", name=re.compile("203.0.113.7"))).to_be_visible()
    page.keyboard.press("PageDown")

    page.route("**/api/qr_code", lambda route: route.abort())
    page.keyboard.press("q")
    expect(link).to_contain_text("//203.0.113.7:")
    expect(dialog).to_contain_text("once the server answers")
    expect(dialog.get_by_role("img")).to_have_count(0)
    page.unroute("**/api/qr_code")
    expect(dialog.get_by_role("img")).to_be_visible()


def test_an_offline_copy_presents_but_offers_no_class(present_copy, catalogue):
    page = present_copy(catalogue.lessons[0])
    page.get_by_role("button", name="Keys").click()
    expect(page.get_by_role("dialog")).not_to_contain_text("Start a class")
    page.keyboard.press("Escape")
    expect(page.get_by_role("button", name="Start a class")).to_have_count(0)

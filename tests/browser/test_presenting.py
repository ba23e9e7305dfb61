"""Presenting without a class, and sharing a view."""

import re
from urllib.parse import parse_qs, urlsplit

from playwright.sync_api import expect

from tests.support.pages import accessibility_faults, figures, layout_faults, slider, wait_for_lab
from threshold_lab.publish.offline import offline_page

PROJECTORS = [(1024, 768), (1280, 720)]

_FIT = """async () => {
  await new Promise((next) => requestAnimationFrame(() => setTimeout(next)));
  const boxes = [...document.querySelectorAll(".presenting, .step-body")];
  return {
    spill: Math.max(...boxes.map((box) => box.scrollHeight - box.clientHeight)),
    lines: innerHeight / parseFloat(getComputedStyle(document.querySelector(".step")).fontSize),
  };
}"""


def present(visit, path):
    page = visit(f"{path}{'&' if '?' in path else '?'}present=1", reduced_motion="reduce")
    page.locator(".presenter-tools").wait_for()
    return page


def faults_of_fit(page):
    """Type is large enough for the back row if at most 48 of its height fill the screen's."""
    fit = page.evaluate(_FIT)
    return [*layout_faults(page), *([fit] if fit["spill"] > 1 or fit["lines"] > 48 else [])]


def test_page_down_reveals_and_moves_on_through_every_lesson_and_all_of_it_fits(visit, catalogue):
    page = present(visit, f"/{catalogue.lessons[0].slug}")
    faults = {}
    for number, lesson in enumerate(catalogue.lessons):
        if lesson.outline["further"] and not catalogue.lessons[number - 1].outline["further"]:
            page = present(visit, f"/{lesson.slug}")
        for index, step in enumerate([*lesson.page["steps"], {"title": "Takeaways", "task": None}]):
            # The projectors take turns, since a change of size redraws the curves.
            if index == 0:
                width, height = PROJECTORS[number % len(PROJECTORS)]
                page.set_viewport_size({"width": width, "height": height})
            expect(page.get_by_role("heading", level=1)).to_have_text(step["title"])
            page.locator(".presenter-tools").wait_for()
            for answered in range(2 if step["task"] else 1):
                assert page.locator(".task.done").count() == answered
                faults[lesson.slug, step["title"], answered] = faults_of_fit(page)
                page.keyboard.press("PageDown")
    assert {where: found for where, found in faults.items() if found} == {}
    assert page.evaluate("localStorage.getItem('threshold-lab-progress')") is None


def test_page_up_undoes_each_move(visit, catalogue):
    lesson, following = catalogue.lessons[:2]
    asking = next(step for step in lesson.page["steps"] if step["task"])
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
    page = present(visit, "/cancer?t=0.33")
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

    networks = [{"address": "192.0.2.1", "network": "Wi-Fi"}, {"address": "203.0.113.7", "network": "eth0"}]
    page.route("**/api/class_addresses", lambda route: route.fulfill(json={"addresses": networks}))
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


def test_an_offline_copy_presents_but_offers_no_class(new_page, catalogue, tmp_path):
    lesson, copy = catalogue.lessons[0], tmp_path / "lesson.html"
    data, answers = lesson.page | {"outline": catalogue.outline()}, {"lesson_details": lesson.details}
    copy.write_text(offline_page("lesson", data, "Copy", answers=answers), encoding="utf-8")
    page = new_page()
    page.goto(f"{copy.as_uri()}?present=1")
    page.get_by_role("button", name="Keys").click()
    expect(page.get_by_role("dialog")).not_to_contain_text("Start a class")
    page.keyboard.press("Escape")
    expect(page.get_by_role("button", name="Start a class")).to_have_count(0)

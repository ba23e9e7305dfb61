"""Taking the course in the app: from one lesson to the next, with a server that goes away."""

from playwright.sync_api import expect

from tests.support.learner import take_step
from tests.support.pages import figures, press_slider
from tests.support.server import serving


def test_a_lesson_with_mistakes_and_a_server_restart(new_page, catalogue):
    page, lesson = new_page(reduced_motion="reduce"), catalogue.lesson("cancer").page
    title = page.get_by_role("heading", level=1)
    with serving() as first:
        page.goto(first.url)
        page.get_by_role("link", name="Lesson 1").first.click()
        for number, step in enumerate(lesson["steps"]):
            take_step(page, step, lesson["lab"], slip=number % 2 == 0)
        expect(title).to_have_text("Takeaways")
        expect(page.locator(".step li")).to_have_count(sum(bool(s["takeaway"]) for s in lesson["steps"]))
        page.get_by_role("link", name="Next:").click()
        expect(title).to_have_text("How faint a stripe counts?")

    page.get_by_role("button", name="Next").click()
    press_slider(page)(0.63)
    page.mouse.up()
    page.wait_for_url("**t=0.63*")
    place = figures(page)

    with serving(port=first.port):
        page.reload()
        expect(title).to_have_text("Two types of error")
        assert figures(page) == place
        page.goto(first.url)
        expect(page.get_by_text("✓ Complete")).to_have_count(1)


def test_a_released_link_opens_the_step_that_now_teaches_its_point(visit):
    page = visit("/covid?step=two-curves&t=0.5&prevalence=0.2")
    title = page.get_by_role("heading", level=1)
    expect(title).to_have_text("Which curve notices?")
    for link, heir in [
        ("cancer?step=screening&t=0.5&prevalence=0.005", "A test that does nothing"),
        ("fraud?step=tug-of-war&t=0.1", "Precision against recall"),
    ]:
        page.goto(f"{page.url.rpartition('/')[0]}/{link}")
        expect(title).to_have_text(heir)


def test_the_start_page_leads_through_the_five_minute_lesson_into_the_course(visit, catalogue):
    page, lesson = visit("/", reduced_motion="reduce"), catalogue.lesson("quick").page
    page.get_by_role("link", name=lesson["title"]).click()
    for step in lesson["steps"]:
        take_step(page, step, lesson["lab"], slip=False)
    expect(page.locator(".step li")).to_contain_text(["TP / (TP + FN)", "TP / (TP + FP)"])
    page.get_by_role("link", name="Next: Cancer").click()
    expect(page.locator(".step-where")).to_contain_text("Lesson 1")

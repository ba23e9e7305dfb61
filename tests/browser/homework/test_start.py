"""The start page and the links of an instructor's course."""

from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.support.pages import accessibility_faults, sideways_overflow
from tests.support.small_course import answer, go_on


def test_the_start_page_follows_the_course_and_the_learner(new_page, course_server):
    page = new_page((390, 664))
    page.goto(course_server.lite + "/")
    expect(page.get_by_role("heading", level=1)).to_have_text("Risk & <b>reward</b>")
    expect(page.locator(".path h3")).to_have_text(["All about Loans", "All about Bolts"])
    expect(page.get_by_role("link", name="Start lesson 1")).to_be_in_viewport(ratio=1)
    expect(page.locator(".keeping")).to_contain_text("seven days")
    assert not sideways_overflow(page)
    assert accessibility_faults(page) == []

    page.get_by_role("link", name="Start lesson 1").click()
    answer(page, "a miss")
    go_on(page)
    expect(page.locator(".tl")).to_contain_text("2 of 3")
    page.go_back()
    expect(page.get_by_role("heading", level=1)).to_have_text("Two errors")
    page.go_back()
    expect(page.locator(".path li").first).to_contain_text("1 of 3 steps")
    page.get_by_role("link", name="Continue lesson 1").click()
    answer(page, "60%")
    page.go_back()
    expect(page.locator(".path li").first).to_contain_text("Complete")
    expect(page.get_by_role("link", name="Start lesson 2")).to_be_visible()
    assert page.request.get(f"{course_server.lite}/cancer").status == 404


def test_every_link_in_an_export_leads_to_one_of_its_files(new_page, exported):
    page = new_page(offline=True)
    for path in ("index.html", "python.html", "reference.html", "practice.html", "bolts.html?step=takeaways"):
        page.goto(f"{exported.as_uri()}/{path}")
        page.locator(".tl h1").first.wait_for()
        links = [urlsplit(href) for href in page.evaluate("[...document.links].map(link => link.href)")]
        targets = {link.path.rpartition("/")[2] for link in links if link.scheme == "file"}
        assert targets == {file.name for file in exported.glob("*.html")} - {"shared.progress.html"}, path

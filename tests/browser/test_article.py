"""A lesson as one article, at `?read=1`."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.built_in import ALL
from tests.support.learner import saved_alone
from tests.support.pages import PHONE, slider

READ = """sections => sections.map(section => ({
    name: section.dataset.step,
    text: section.innerText,
    answer: section.querySelector('.worked-answer')?.textContent ?? '',
    shown: [...section.querySelectorAll('[data-prints]')].filter(part => part.offsetHeight > 20)
        .flatMap(part => part.dataset.prints.split(' ')),
}))"""
AS_TEXT = "html => Object.assign(document.createElement('p'), {innerHTML: html}).textContent.trim()"
STORED = "() => JSON.stringify({...localStorage})"


@pytest.mark.parametrize("slug", ALL)
def test_it_has_every_step_with_its_picture_answer_and_takeaway(visit, lessons, slug):
    page, steps = visit(f"/{slug}?read=1", PHONE), lessons[slug].page["steps"]
    expect(page.get_by_role("heading", name="Takeaways")).to_be_visible()
    sections = page.locator("article [data-step]").evaluate_all(READ)
    assert [section["name"] for section in sections] == [step["name"] for step in steps]
    for step, section in zip(steps, sections, strict=True):
        assert section["shown"], step["name"]
        assert ("picture" in section["shown"]) == bool(step["picture"]), step["name"]
        assert not re.search(r"\bNaN\b|\[object|\bnull\b", section["text"]), step["name"]
        if task := step["paper"]["task"] or step["task"]:
            for html in (task["question"], task["solution"], *(it["why"] for it in task.get("options", ()))):
                assert page.evaluate(AS_TEXT, html) in section["answer"], step["name"]
        assert page.evaluate(AS_TEXT, step["takeaway"]) in section["text"]
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE[0]


def test_a_table_of_groups_stands_below_their_cases(visit):
    section = visit("/fairness?read=1").locator("[data-step]").filter(has_text="Black")
    expect(section.first).to_be_visible()
    positions = section.locator("[data-prints]").evaluate_all(
        "parts => parts.map(part => getComputedStyle(part).position)"
    )
    assert positions and not {"absolute", "fixed"} & set(positions)


@pytest.mark.parametrize("streamlit", [False, True])
def test_a_lesson_links_to_it_and_back_and_reading_stores_nothing(visit, streamlit):
    page = visit("/cancer?step=recall", streamlit=streamlit)
    page.get_by_role("link", name="Read this lesson").click()
    expect(page.locator("article h1")).to_be_in_viewport()
    assert page.url.endswith("?read=1")
    stored = page.evaluate(STORED)
    page.reload()
    page.locator("[data-step=precision]").scroll_into_view_if_needed()
    assert page.evaluate(STORED) == stored

    page.go_back()
    expect(slider(page)).to_be_visible()
    assert "step=recall" in page.url
    page.go_forward()
    page.locator("[data-step=precision]").get_by_role("link", name="Try this step").click()
    expect(slider(page)).to_be_in_viewport()
    expect(page).to_have_url(re.compile(r"\?(?!.*read=).*step=precision"))


def test_a_copy_of_any_name_has_it_and_prints_it_light(new_page, lessons, tmp_path):
    saved_alone(lessons["cancer"], tmp_path)
    page = new_page(color_scheme="dark")
    page.goto(Path(tmp_path, "cancer.html").rename(tmp_path / "cancer (1).html").as_uri())
    page.get_by_role("link", name="Read this lesson").click()
    title = page.locator("article h1")
    expect(title).to_have_css("color", "rgb(233, 237, 242)")
    page.emulate_media(media="print")
    expect(title).to_have_css("color", "rgb(29, 38, 51)")
    expect(page.get_by_role("link", name="Try this step")).to_have_count(0)


def test_streamlit_prints_all_of_it(visit):
    pages = []
    for streamlit in (False, True):
        page = visit("/spam?read=1", streamlit=streamlit)
        expect(page.get_by_role("heading", name="Takeaways")).to_be_visible()
        pages.append(len(re.findall(rb"/Type /Page\b", page.pdf(format="A4"))))
    assert pages[0] > 3
    assert pages[1] == pytest.approx(pages[0], abs=1)

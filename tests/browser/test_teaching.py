"""Handouts."""

from playwright.sync_api import expect


def test_notes_and_the_worksheet_open_apart_from_the_lesson(visit, lessons):
    page = visit("/fraud")
    expect(page.get_by_text("What students get wrong")).to_have_count(0)
    page.get_by_role("button", name="For instructors").click()
    with page.expect_popup() as notes:
        page.get_by_role("button", name="Teaching notes").click()
    for heading in ("Goals", "Timing", "What students get wrong", "Discussion prompts", "Answers"):
        expect(notes.value.get_by_role("heading", name=heading)).to_be_visible()
    with page.expect_popup() as worksheet:
        page.get_by_role("button", name="Worksheet").click()
    questions = len(lessons["fraud"].page["steps"])
    expect(worksheet.value.locator("body > section")).to_have_count(questions)
    expect(worksheet.value.locator("body > section", has_text="✓")).to_have_count(0)
    expect(worksheet.value.locator(".key section")).to_have_count(questions)

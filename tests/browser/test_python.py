import pytest

from tests.support.pages import PHONE, accessibility_faults, sideways_overflow
from threshold_lab.exercises.notebooks import notebooks
from threshold_lab.in_python.page import EXAMPLES, examples


def test_each_example_is_shown_with_its_output_and_can_be_copied(visit):
    page = visit("/python", permissions=["clipboard-read", "clipboard-write"])
    for example in examples():
        section = page.locator(f"[data-example={example['name']}]")
        assert section.get_by_role("group", name="Output").text_content() == example["output"]
        section.get_by_role("button", name="Copy").click()
        section.get_by_role("button", name="Copied").wait_for()
        source = (EXAMPLES / f"{example['name']}.py").read_text(encoding="utf-8")
        assert page.evaluate("navigator.clipboard.readText()").splitlines() == source.splitlines()
    with page.expect_download() as download:
        section.get_by_role("button", name="Download").click()
    assert download.value.path().read_text(encoding="utf-8") == source


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_it_fits_a_phone_and_is_accessible(visit, theme):
    page = visit("/python", PHONE, color_scheme=theme)
    assert sideways_overflow(page) == 0
    assert accessibility_faults(page) == []


def test_the_notebooks_download_and_their_solutions_are_folded_away(visit):
    page = visit("/python")
    for notebook in notebooks():
        with page.expect_download() as download:
            page.get_by_role("button", name=notebook["exercises"]["name"]).click()
        assert download.value.suggested_filename == notebook["exercises"]["name"]
        assert download.value.path().read_text(encoding="utf-8") == notebook["exercises"]["content"]
    solutions = page.get_by_role("button", name=f"{notebook['title']}: solutions")
    assert not solutions.is_visible()
    page.get_by_text("Solutions, for when you have tried").click()
    with page.expect_download() as download:
        solutions.click()
    assert download.value.path().read_text(encoding="utf-8") == notebook["solutions"]["content"]

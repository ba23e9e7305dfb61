import pytest

from tests.support.pages import PHONE, accessibility_faults, sideways_overflow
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

import numpy as np
import pytest
from playwright.sync_api import expect

from tests.support.pages import (
    LAPTOP,
    PHONE,
    accessibility_faults,
    downloaded,
    downloaded_scores,
    figures,
    sideways_overflow,
    slider,
    wait_for_lab,
)
from tests.support.reference import assert_matches_sklearn
from threshold_lab import predictions as reader

SCORES = "label;score\n1;0,9\n1;0,57\n0;0,6\n0;0,2\n1;0,3\n0;\n"
ODD_NAMES = ["1", "2", "10", ">50K", "<b>x</b>", "![a](http://127.0.0.1:1/a.png)"]


def upload(page, text, name="mine.csv"):
    page.locator("input[type=file]").set_input_files(
        {"name": name, "mimeType": "text/csv", "buffer": text.encode()}
    )


def expect_figure(page, key, value):
    expect(page.locator(f"[data-metric={key}]")).to_have_attribute("data-value", str(value))


def reported(text, threshold=None, **picks):
    table = reader.read_table(text)
    return reader.figures(reader.load(table, reader.choose(table, **picks)), threshold)


def test_a_file_from_upload_to_downloads(visit, new_page):
    page = visit("/your-data?t=0.5701")
    upload(page, SCORES)
    wait_for_lab(page)
    expect_figure(page, "dropped", 1)
    assert figures(page) == reported(SCORES, 0.5701)

    page.get_by_label("Exact threshold").fill("0,57")
    page.keyboard.press("Enter")
    expect_figure(page, "threshold", 0.57)
    assert_matches_sklearn(figures(page), downloaded_scores(page))

    page.get_by_label("or aim for").select_option("precision")
    page.get_by_role("button", name="Find").click()
    expect_figure(page, "threshold", 0.9)
    expect(page.get_by_text("validation data")).to_be_visible()

    slider(page).press("End")
    expect(page.get_by_text("This threshold flags no case")).to_be_visible()
    upload(page, "label,score\n1,0.4\n0,*oops*\n", "**bad**.csv")
    expect(page.get_by_role("alert")).to_contain_text('“**bad**.csv” was not opened. Row 3 of column "score"')
    page.get_by_role("link", name="Start").first.click()
    expect(slider(page)).to_have_count(0)
    page.get_by_role("link", name="Your data").first.click()
    expect_figure(page, "threshold", 1)
    expect_figure(page, "n", 5)

    assert len(downloaded(page, "Threshold table").read_text(encoding="utf-8").splitlines()) == 6
    assert downloaded(page, "Charts").read_bytes().startswith(b"\x89PNG")
    copy = downloaded(page, "Offline copy")
    offline = new_page(offline=True)
    offline.goto(copy.rename(copy.with_suffix(".html")).as_uri())
    wait_for_lab(offline)
    expect(offline.get_by_text("This file holds the scores")).to_be_visible()
    assert figures(offline) == figures(page)


def test_pasted_classes_get_a_question_then_a_matrix_and_no_curve(visit):
    rows = "truth\tpredicted\ncat\tcat\ncat\tdog\ndog\tdog\ndog\tdog\n"
    page = visit("/your-data")
    page.get_by_role("button", name="Paste").click()
    page.get_by_label("Rows copied").fill(rows)
    page.get_by_role("button", name="Use these rows").click()
    page.get_by_role("button", name="cat", exact=True).click()
    expect(page.get_by_text("Why no slider")).to_be_visible()
    expect_figure(page, "positive", "cat")
    assert figures(page).items() <= reported(rows, positive="cat").items()

    page.get_by_role("combobox", name="Positive class").click()
    page.get_by_role("option", name="dog").click()
    expect_figure(page, "tp", 2)


def test_a_large_file_gives_back_every_score(visit):
    scores = np.random.default_rng(0).normal(size=13_000).tolist()
    page = visit("/your-data")
    upload(page, "label,logit\n" + "".join(f"{at % 2},{score!r}\n" for at, score in enumerate(scores)))
    wait_for_lab(page)
    cases = downloaded_scores(page)
    assert cases["score"] == scores
    assert_matches_sklearn(figures(page), cases)


def test_a_hundred_classes_with_odd_names(visit):
    names = ODD_NAMES + [f"class {at}" for at in range(94)]
    text = "true,pred\n" + "".join(f"{names[at % 100]},{names[at % 7 * at % 100]}\n" for at in range(1500))
    page = visit("/your-data", PHONE)
    upload(page, text)
    expect_figure(page, "n", 1500)
    expect(page.locator(".class-grid tbody tr")).to_have_count(100)
    assert figures(page) == reported(text)
    shown = page.locator(".class-grid .class-name").all_inner_texts()
    assert (shown[:3], set(shown)) == (["1", "2", "10"], set(names))
    page.locator(".class-grid").get_by_role("button", name="<b>x</b>").click()
    expect(page.get_by_role("heading", name="<b>x</b> against the rest")).to_be_visible()
    assert sideways_overflow(page) == 0


@pytest.mark.parametrize(("size", "scheme"), [(LAPTOP, "light"), (PHONE, "dark")])
def test_the_sample_is_accessible_and_compares_two_models(visit, size, scheme):
    page = visit("/your-data", size, color_scheme=scheme)
    assert accessibility_faults(page) == []
    page.get_by_role("button", name="Try a sample").click()
    wait_for_lab(page)
    expect(page.get_by_text("Simulated:")).to_be_visible()
    expect(page.get_by_role("img", name="Calibration plot")).to_have_attribute("data-drawn", "")
    page.get_by_role("radio", name="old_model").check()
    assert_matches_sklearn(figures(page), downloaded_scores(page))
    assert accessibility_faults(page) == []
    assert sideways_overflow(page) == 0

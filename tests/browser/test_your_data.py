import csv
import re
from pathlib import Path

import numpy as np
import pytest
from playwright.sync_api import expect

from tests.support.pages import (
    LAPTOP,
    accessibility_faults,
    downloaded,
    downloaded_scores,
    figures,
    press_slider,
    sideways_overflow,
    slider,
    wait_for_lab,
)
from tests.support.reference import assert_matches_sklearn
from threshold_lab import predictions as reader
from threshold_lab.formatting import threshold
from threshold_lab.your_data.sample import PICKS, sample_csv

SMALL_PHONE = (390, 664)
SCORES = "label;score\n1;0,9\n1;0,57\n0;0,6\n0;0,2\n1;0,3\n0;\n"
ODD_NAMES = ["1", "2", "10", ">50K", "<b>x</b>", "![a](http://127.0.0.1:1/a.png)"]


def upload(page, text, name="mine.csv", encoding="utf-8"):
    page.locator("input[type=file]").set_input_files(
        {"name": name, "mimeType": "text/csv", "buffer": text.encode(encoding)}
    )


def press(page, name):
    page.get_by_role("button", name=name).click()


def expect_figure(page, key, value):
    expect(page.locator(f"[data-metric={key}]").first).to_have_attribute("data-value", str(value))


def loaded(text, **picks):
    table = reader.read_table(text)
    return reader.load(table, reader.choose(table, **picks))


def assert_as_reported(shown, reported):
    shared = shown.keys() & reported.keys()
    assert shared >= ({"tp", "fp", "recall"} if "tp" in reported else {"accuracy", "macro_f1"})
    for key in shared:
        assert shown[key] == pytest.approx(reported[key]), key


def opened_copy(page, new_page):
    copy = downloaded(page, "Offline copy")
    offline = new_page(offline=True)
    offline.goto(copy.rename(copy.with_suffix(".html")).as_uri())
    wait_for_lab(offline)
    return offline


def test_a_file_from_upload_to_downloads(visit, new_page):
    page = visit("/your-data?t=0.5701")
    upload(page, SCORES)
    wait_for_lab(page)
    expect_figure(page, "dropped", 1)
    assert_as_reported(figures(page), reader.figures(loaded(SCORES), 0.5701))

    page.get_by_label("Exact threshold").fill("0,57")
    page.keyboard.press("Enter")
    expect_figure(page, "threshold", 0.57)
    assert_matches_sklearn(figures(page), downloaded_scores(page))

    page.get_by_label("or aim for").select_option("precision")
    press(page, "Find")
    expect_figure(page, "threshold", 0.9)
    expect(page.get_by_text("validation data")).to_be_visible()

    slider(page).press("End")
    expect(page.get_by_text("This threshold flags no case")).to_be_visible()
    upload(page, "label,score\n1,0.4\n0,*oops*\n", "**bad**.csv")
    expect(page.get_by_role("alert").first).to_contain_text("“**bad**.csv” was not opened. Row 3 of column")
    expect_figure(page, "threshold", 1)
    page.get_by_role("link", name="Start").first.click()
    expect(slider(page)).to_have_count(0)
    page.go_back()
    expect_figure(page, "threshold", 1)
    expect_figure(page, "n", 5)

    assert len(downloaded(page, "Threshold table").read_text(encoding="utf-8").splitlines()) == 6
    assert downloaded(page, "Charts").read_bytes().startswith(b"\x89PNG")
    offline = opened_copy(page, new_page)
    expect(offline.get_by_text("This file holds the scores")).to_be_visible()
    assert figures(offline) == figures(page)

    page.reload()
    upload(page, SCORES)
    expect_figure(page, "threshold", 0.5)


def test_a_drag_sends_nothing_and_a_forgotten_upload_is_sent_again(visit, server):
    page, asked = visit("/your-data"), []
    page.on("request", lambda request: re.search("/api/.*upload", request.url) and asked.append(request.url))
    upload(page, SCORES)
    wait_for_lab(page)
    press_slider(page)(0.25)
    page.mouse.up()
    (first,) = asked
    token = re.search("%22([0-9a-f]{32})", first)[1]
    assert page.request.post(f"{server.url}/api/forget_upload", data={"token": token}).ok

    slider(page).press("ArrowRight")
    saved = dict(csv.reader(downloaded(page, "Figures (CSV)").read_text().splitlines()))
    assert float(saved["threshold"]) == figures(page)["threshold"] == 0.26
    assert [token in url for url in asked[1:]] == [False, True]


def test_pasted_classes_get_a_question_then_a_matrix_and_no_curve(visit):
    rows = "truth\tpredicted\ncat\tcat\ncat\tdog\ndog\tdog\ndog\tdog\n"
    page = visit("/your-data")
    upload(page, SCORES)
    expect_figure(page, "n", 5)
    press(page, "Paste")
    page.get_by_label("Rows copied").fill(rows)
    press(page, "Use these rows")
    expect(page.get_by_role("button", name="Back to “mine.csv”")).to_be_visible()
    page.get_by_role("combobox", name="Positive class").select_option("cat")
    expect(page.locator(".data-positive")).to_have_text(["cat", "cat"])
    press(page, "Use these columns")
    expect(page.get_by_text("Why no slider")).to_be_visible()
    expect_figure(page, "positive", "cat")
    assert_as_reported(figures(page), reader.figures(loaded(rows, positive="cat")))

    page.get_by_role("combobox", name="Positive class").select_option("dog")
    expect_figure(page, "tp", 2)


def test_a_dropped_file_can_be_read_another_way_and_its_classes_regrouped(visit):
    text = "grade,score\n良,0.1\n良,0.4\n軽,0.6\n重,0.9\n重,0.3\n不,0.5\n"
    page = visit("/your-data")
    page.evaluate(
        """bytes => {
            const dataTransfer = new DataTransfer();
            dataTransfer.items.add(new File([new Uint8Array(bytes)], "grades.csv"));
            document.body.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true}));
        }""",
        list(text.encode("cp932")),
    )
    page.get_by_text("More about the file").click()
    page.get_by_label("Encoding").select_option("cp932")
    page.get_by_role("combobox", name="Positive class").select_option("重")
    expect(page.locator(".data-positive")).to_have_text(["重", "重"])
    press(page, "Use these columns")
    expect_figure(page, "fn", 1)
    page.get_by_role("group", name="Count as positive").get_by_label("軽").click()
    expect_figure(page, "tp", 2)
    page.get_by_role("group", name="Leave out").get_by_label("不").click()
    expect_figure(page, "n", 5)
    assert [figures(page)[cell] for cell in ("tp", "fn", "fp", "tn")] == [2, 1, 0, 2]


def campaign(rows):
    return "target,converted,score,region,split,w\n" + "".join(
        f"{at // 2 % 2},{at % 2},{(at % 2 * 30 + at * 7 % 61) / 100},r{at % 20},"
        f"{'val' if at % 3 else 'test'},{at + 1}\n"
        for at in range(rows)
    )


@pytest.mark.parametrize("size", [LAPTOP, SMALL_PHONE])
def test_one_click_accepts_the_suggestion_and_it_is_remembered(visit, size):
    page = visit("/your-data", size)
    upload(page, campaign(60))
    expect(page.locator("th[data-role]")).to_have_text(
        ["true classconverted", "scorescore", "weightw", "splitsplit"]
    )
    expect(page.locator("[data-metric]")).to_have_count(0)
    assert (accessibility_faults(page), sideways_overflow(page)) == ([], 0)
    press(page, "Use these columns")
    expect(page.get_by_text('The true classes are in "converted"')).to_be_visible()

    press(page, "Change columns")
    page.get_by_label("True class column").select_option("target")
    expect(page.locator("th[data-role]").first).to_have_text("true classtarget")
    press(page, "Use these columns")
    expect_figure(page, "n", 20)
    page.reload()
    upload(page, campaign(40), "next.csv")
    expect_figure(page, "n", 14)
    expect(page.get_by_text(re.compile('are in "target".*last file with this header'))).to_be_visible()


def test_reversed_scores_are_asked_about_once(visit):
    page = visit("/your-data")
    rows = (f"{at},{at % 2},{800 - at % 2 * 150 - at * 7 % 200}\n" for at in range(60))
    text = "id,default,score\n" + "".join(rows)
    upload(page, text)
    expect(page.get_by_label("Lower scores mean positive")).to_be_checked()
    press(page, "Use these columns")
    expect_figure(page, "n", 60)
    page.reload()
    upload(page, text)
    expect(
        page.get_by_text(re.compile("Lower scores point to it.*last file with this header"))
    ).to_be_visible()


def test_columns_remembered_in_version_1_are_still_used(visit):
    page = visit("/your-data")
    stored = Path(__file__).with_name("columns-v1.json").read_text(encoding="utf-8")
    page.evaluate("text => localStorage.setItem('threshold-lab-columns', text)", stored)
    upload(page, campaign(40))
    expect(page.get_by_text('The true classes are in "target"')).to_be_visible()


def test_one_changed_choice_loses_no_other(visit):
    page = visit("/your-data")
    upload(page, campaign(120))
    for box in ("Split column", "Sampling weight of each row"):
        page.get_by_label(box).select_option(label="none")
    expect(page.locator("th[data-role]")).to_have_count(2)
    press(page, "Use these columns")
    press(page, "Split the cases by")
    expect_figure(page, "n", 40)
    press(page, "Weigh the rows by")
    expect(page.get_by_text("has the sampling weight")).to_be_visible()
    page.get_by_label("or aim for").select_option("recall")
    press(page, "Find")
    goal = page.get_by_text("with a recall of at least 90%")
    expect(goal).to_be_visible()
    for label, text in {"A miss costs": "1", "A false alarm costs": "9", "Real prevalence": "2%"}.items():
        page.get_by_label(label).fill(text)
    page.keyboard.press("Enter")
    expect(page.get_by_text("Your goal still sets the threshold")).to_be_visible()

    page.get_by_label("True class column").select_option("target")
    expect(page.get_by_text(re.compile('are in "target".*sampling weight'))).to_be_visible()
    expect_figure(page, "n", 40)
    expect(goal).to_be_visible()

    page.get_by_text("Does it treat groups alike?").click()
    page.get_by_label("Group column").select_option("region")
    expect(page.get_by_text("There are 20 groups")).to_be_in_viewport()
    expect(page.get_by_label("Group column")).to_be_in_viewport()
    expect(goal).to_have_count(1)


def test_a_credit_score_is_flagged_at_or_below_its_threshold(visit):
    page = visit("/your-data")
    upload(page, "default,fico\n1,550\n1,600\n0,590\n0,601\n0,700\n")
    page.get_by_label("Lower scores mean positive").click()
    expect(page.get_by_text("at or below the threshold")).to_be_visible()
    page.get_by_label("Exact threshold").fill("600")
    page.keyboard.press("Enter")
    expect_figure(page, "threshold", 600)
    assert figures(page).items() >= {"tp": 2, "fp": 1, "fn": 0, "tn": 2}.items()
    assert downloaded_scores(page)["score"] == [550, 600, 590, 601, 700]
    page.locator(".cell.fp").first.click()
    expect(page.get_by_role("dialog").locator("td").first).to_have_text("590")


def test_models_on_different_scales_each_fill_the_axis(visit, new_page):
    text = "label,prob,points\n" + "".join(f"{at % 2},{at / 40},{at * 7 % 40 * 25}\n" for at in range(40))
    page = visit("/your-data")
    upload(page, text)
    page.get_by_role("group", name="Compare with").get_by_label("points").click()
    expect(page.locator("th[data-role=score]")).to_have_count(2)
    press(page, "Use these columns")
    expect(page.get_by_role("radio", name="points")).to_be_attached()
    for each in (page, opened_copy(page, new_page)):
        moved = {}
        for model, (low, high) in {"prob": (0.2, 0.3), "points": (200, 300)}.items():
            each.get_by_role("radio", name=model).check()
            wait_for_lab(each)
            press_slider(each)(0.25)
            each.mouse.up()
            moved[model] = figures(each)["threshold"]
            assert low < moved[model] < high
        each.get_by_role("radio", name="prob").check()
        expect_figure(each, "threshold", moved["prob"])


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
    page = visit("/your-data", SMALL_PHONE)
    upload(page, text)
    expect_figure(page, "n", 1500)
    expect(page.locator(".class-grid tbody tr")).to_have_count(100)
    assert_as_reported(figures(page), reader.figures(loaded(text)))
    shown = page.locator(".class-grid .class-name").all_inner_texts()
    assert (shown[:3], set(shown)) == (["1", "2", "10"], set(names))
    page.locator(".class-grid button", has_text="<b>x</b>").first.click()
    expect(page.locator("h2, h3", has_text="<b>x</b> against the rest")).to_be_visible()
    assert sideways_overflow(page) == 0


@pytest.mark.parametrize(("size", "scheme"), [(LAPTOP, "light"), (SMALL_PHONE, "dark")])
def test_the_sample_is_accessible_with_its_slider_on_the_first_screen(visit, size, scheme):
    page = visit("/your-data", size, color_scheme=scheme)
    assert accessibility_faults(page) == []
    press(page, "Try a sample")
    expect(page.get_by_text("Simulated:")).to_be_visible()
    expect(slider(page)).to_be_in_viewport()
    assert accessibility_faults(page) == []
    assert sideways_overflow(page) == 0


def test_a_threshold_is_chosen_on_one_split_reported_on_the_other_and_printed(visit, new_page):
    page = visit("/your-data")
    press(page, "Try a sample")
    press(page, "Split the cases by")
    expect(page.get_by_text("those of the split")).to_be_visible()
    for label, text in {
        "A miss costs": "yearly_fee",
        "A false alarm costs": "40",
        "Real prevalence": "9%",
    }.items():
        page.get_by_label(label).fill(text)
    press(page, "Work it out")
    expect(page.get_by_text("The cheapest threshold on")).to_be_visible()

    stakes = reader.Stakes(0.09, 40, "yearly_fee")
    decision = reader.decide(loaded(sample_csv(), **PICKS, split="split", group="region"), stakes)
    for model in ("old_model", "new_model"):
        page.get_by_role("radio", name=model).check()
        own = decision.thresholds[model]
        assert_as_reported(figures(page), reader.figures(decision.reporting, own, model, stakes=stakes))
    expect(page.get_by_text("ranks these cases better")).to_be_visible()

    page.get_by_text("Does it treat groups alike?").click()
    page.get_by_label("Group column").select_option("region")
    expect(page.locator("[data-group=West]").first).to_be_visible()
    west = reader.group_figures(decision.reporting, own, model, stakes=stakes)["West"]
    assert_as_reported(figures(page, "West"), west | {"n": west["weighted_n"]})

    first = next(iter(decision.reporting.groups))
    page.get_by_role("radio", name="one each").check()
    slider(page).press("PageUp")
    moved = figures(page, first)
    for name in ("old_model", "new_model"):
        page.get_by_role("radio", name=name).check()
    assert figures(page, first) == moved
    assert moved["threshold"] > own
    table = page.locator(".by-group table", has_text=first)
    expect(table).to_contain_text(
        f"Threshold{threshold(moved['threshold'])}{threshold(decision.thresholds['old_model'])}"
    )

    page.get_by_text("Use your own words").click()
    page.get_by_label("A positive is").fill("Leaver")
    press(page, "Use them")
    expect(page.get_by_text("Leaver").locator("visible=true").first).to_be_visible()
    offline = opened_copy(page, new_page)
    assert figures(offline) == figures(page)
    for kept in ("Leaver", "A false alarm costs 40", "The cheapest threshold on"):
        expect(offline.get_by_text(kept).locator("visible=true").first).to_be_visible()
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type /Page\b", offline.pdf(format=paper))) == 1


def test_stacked_runs_can_be_told_apart_and_twelve_names_do_not_overlap(visit):
    rng, page = np.random.default_rng(0), visit("/your-data")
    labels = rng.integers(0, 2, 40)
    rows = [
        f"{label},{(label + 2 * rng.random()) / 3:.3f},{epoch}" for epoch in range(12) for label in labels
    ]
    upload(page, "\n".join(["label,score,epoch", *rows]))
    press(page, "Use these columns")
    names = page.locator(".group-row .lane-name b")
    expect(names).to_have_count(12)
    first, second = (names.nth(at).bounding_box() for at in (0, 1))
    assert first["y"] + first["height"] <= second["y"] + 1

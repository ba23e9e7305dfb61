import re

import pytest
from playwright.sync_api import expect
from sklearn import metrics

from tests.support.pages import (
    PHONE,
    accessibility_faults,
    downloaded_scores,
    figures,
    sideways_overflow,
    slider,
    wait_for_lab,
)
from tests.support.reference import assert_matches_sklearn

TERMS = {"tp": "true positives", "fn": "false negatives", "fp": "false positives", "tn": "true negatives"}


def type_counts(page, **typed):
    for cell, text in typed.items():
        page.get_by_role("textbox", name=TERMS[cell]).fill(str(text))
    expect(page.locator("[data-stale]")).to_have_count(0)


@pytest.mark.parametrize("counts", [(43, 7, 8, 33), (10**9, 3, 999_999_999, 10**9)])
def test_four_counts_give_every_metric_and_survive_a_reload(visit, counts):
    page = visit("/sandbox")
    type_counts(page, **{cell: f"{count:,}" for cell, count in zip(TERMS, counts, strict=True)})
    cases = {"y_true": [1, 1, 0, 0], "y_pred": [1, 0, 1, 0], "sample_weight": list(map(float, counts))}
    expected = dict(zip(TERMS, counts, strict=True)) | {
        "accuracy": metrics.accuracy_score(**cases),
        "balanced_accuracy": metrics.balanced_accuracy_score(**cases),
        "precision": metrics.precision_score(**cases),
        "recall": metrics.recall_score(**cases),
        "specificity": metrics.recall_score(**cases, pos_label=0),
        "fpr": 1 - metrics.recall_score(**cases, pos_label=0),
        "npv": metrics.precision_score(**cases, pos_label=0),
        "f1": metrics.f1_score(**cases),
        "f05": metrics.fbeta_score(**cases, beta=0.5),
        "f2": metrics.fbeta_score(**cases, beta=2),
        "mcc": metrics.matthews_corrcoef(**cases),
        "lr_positive": metrics.class_likelihood_ratios(**cases)[0],
        "lr_negative": metrics.class_likelihood_ratios(**cases)[1],
    }
    assert {key: figures(page)[key] for key in expected} == pytest.approx(expected, rel=1e-12)
    expect(page).to_have_url(re.compile(f"tn={counts[3]}"))
    before = figures(page)
    page.reload()
    page.locator(".card").first.wait_for()
    assert figures(page) == before


def test_an_undefined_metric_gives_its_reason(visit):
    page = visit("/sandbox?tp=0&fn=0&fp=0&tn=9")
    reasons = {"Precision": "nothing is flagged", "Balanced accuracy": "there are no positive cases"}
    for name, reason in reasons.items():
        expect(page.get_by_role("group", name=name, exact=True)).to_contain_text(reason)
    expect(page.get_by_role("group", name="LR+")).to_contain_text("there are no positive cases")
    type_counts(page, tp=4)
    expect(page.get_by_role("group", name="LR+")).to_contain_text("there are no false positives")
    type_counts(page, tp=0, tn=0)
    assert {key for key, value in figures(page).items() if value is not None} == {*TERMS, "n"}
    expect(page.get_by_role("group", name="MCC")).to_contain_text("There are no cases")


def test_a_bad_count_gets_advice_and_loses_nothing(visit):
    page = visit("/sandbox?tp=11&fn=oops")
    type_counts(page)
    before = figures(page)
    assert (before["tp"], before["fn"]) == (11, 20)
    for typed, advice in {
        "": "Type a count",
        "-3": "whole number",
        "2.5": "whole",
        "9" * 400: "count",
    }.items():
        type_counts(page, tp=typed)
        expect(page.locator(".sandbox-side .notice")).to_contain_text(advice)
        expect(page.get_by_role("textbox", name=TERMS["tp"])).to_have_value(typed)
        assert figures(page) == before
    type_counts(page, tp=10**10, fp=5)
    expect(page.locator(".sandbox-side .notice")).to_contain_text("up to 1,000,000,000")
    assert (figures(page)["tp"], figures(page)["fp"]) == (11, 5)


def test_a_brochures_rates_give_the_counts_and_survive_a_reload(visit):
    page = visit("/sandbox?mode=brochure")
    for name, typed in {"Sensitivity": "95%", "Specificity": "0,95", "Prevalence": "1 in 1000"}.items():
        page.get_by_role("textbox", name=name).fill(typed)
    expect(page).to_have_url(re.compile("base-rate=1.+in.+1000"))
    for _ in range(2):
        expect(page.locator(".outcome")).to_contain_text("Among 100,000 cases")
        expect(page.locator("[data-stale]")).to_have_count(0)
        expected = {"tp": 95, "fn": 5, "fp": 4995, "tn": 94905, "lr_positive": 19, "precision": 95 / 5090}
        assert {key: figures(page)[key] for key in expected} == pytest.approx(expected)
        page.reload()


def test_a_bad_rate_is_refused_and_no_figure_stays_beside_it(visit):
    page = visit("/sandbox?mode=brochure&sensitivity=<b>high")
    box, notice = page.get_by_role("textbox", name="Sensitivity"), page.locator(".brochure .notice")
    expect(box).to_have_value("<b>high")
    for typed in ("95", "101%", "-5%", "", "1/0"):
        expect(notice).to_contain_text("Look at “Sensitivity”")
        expect(page.get_by_role("group", name="LR+")).to_be_hidden()
        box.fill("80%")
        expect(page.get_by_role("group", name="LR+")).to_contain_text("16")
        box.fill(typed)
    box.fill("0.000000000001")
    expect(notice).to_contain_text("too few to show these rates")
    expect(page.get_by_role("group", name="LR+")).to_be_hidden()


def test_figures_fade_while_the_server_is_away_and_catch_up(visit):
    page = visit("/sandbox")
    page.locator(".card").first.wait_for()
    page.route("**/api/**", lambda route: route.abort())
    for typed in ("7", "77"):
        page.get_by_role("textbox", name=TERMS["tp"]).fill(typed)
    expect(page.get_by_text("The server cannot be reached")).to_be_visible()
    expect(page.locator(".cards")).to_have_css("opacity", "0.35")
    page.unroute("**/api/**")
    expect(page.locator(".cards")).to_have_css("opacity", "1")
    expect(page.get_by_text("The server cannot be reached")).to_be_hidden()
    assert figures(page)["tp"] == 77


def test_the_lab_follows_a_drag_in_place_and_keeps_its_threshold(visit):
    page = visit("/sandbox?mode=scores&t=0.37&spread=oops")
    wait_for_lab(page)
    lab = page.locator(".lab").element_handle()
    frame, auc = lab.bounding_box(), page.locator("[data-metric=roc_auc]")
    knob = page.get_by_role("slider", name="Separation").bounding_box()
    page.mouse.move(knob["x"] + knob["width"] / 3, knob["y"] + knob["height"] / 2)
    page.mouse.down()
    for share in (0.6, 0.2):
        before = auc.inner_text()
        page.mouse.move(knob["x"] + share * knob["width"], knob["y"] + knob["height"] / 2, steps=10)
        expect(auc).not_to_have_text(before)
    page.mouse.up()
    page.get_by_role("slider", name="Prevalence").fill("0")
    expect(page.locator("[data-stale]")).to_have_count(0)
    assert lab.bounding_box() == frame
    shown = figures(page)
    assert (shown["threshold"], shown["tp"] + shown["fn"]) == (0.37, 10)
    assert_matches_sklearn(shown, downloaded_scores(page))

    slider(page).fill("0.61")
    expect(page).to_have_url(re.compile(r"(?=.*t=0\.61)(?=.*prevalence=0\.01)"))
    shown = figures(page)
    page.reload()
    wait_for_lab(page)
    assert figures(page) == shown
    for mode in ("Four counts", "Three rates", "Scores"):
        page.get_by_role("radio", name=mode).check()
    wait_for_lab(page)
    assert figures(page) == shown


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_every_mode_fits_a_phone_and_is_accessible(visit, theme):
    page = visit("/sandbox?" + "&".join(f"{cell}=999999999" for cell in TERMS), PHONE, color_scheme=theme)
    for mode in ("Four counts", "Three rates", "Scores"):
        page.get_by_role("radio", name=mode).check()
        page.locator(".card").first.wait_for(state="attached")
        assert sideways_overflow(page) == 0
        assert accessibility_faults(page) == []


def test_the_counts_outlast_a_trip_by_the_menu(visit):
    page = visit("/sandbox")
    box = page.locator(".typed-counts input").first
    box.fill("1234")
    page.wait_for_url("**1234*")
    page.get_by_role("link", name="Start", exact=True).click()
    page.get_by_role("navigation").get_by_role("link", name="Sandbox").click()
    expect(box).to_have_value("1234")

"""Rain and Fairness show the figures that their sources published."""

import pytest
from playwright.sync_api import expect

from tests.support.built_in import steps_of
from tests.support.learner import attempt, saved_alone
from tests.support.pages import figures, slider


def test_rain_shows_the_published_brier_scores(new_page, lessons, tmp_path):
    page, address = new_page(), saved_alone(lessons["rain"], tmp_path)
    for query, brier, auc in [
        ("", "0.144", "0.857"),
        ("&bend=flat", "0.179", "0.500"),
        ("&ahead=two", "0.178", "0.767"),
    ]:
        page.goto(f"{address}?step=base-rate{query}")
        expect(page.locator("[data-metric=brier]")).to_have_text(brier)
        expect(page.locator("[data-metric=roc_auc]")).to_have_text(auc)
    page.goto(f"{address}?step=takeaways")
    expect(page.locator(".step")).to_contain_text("0.178 against 0.187")


def test_the_brier_score_waits_for_its_step_and_a_bent_curve_leaves_the_old_one(new_page, lessons, tmp_path):
    page, address = new_page(), saved_alone(lessons["rain"], tmp_path)
    page.goto(f"{address}?step=bend")
    page.locator("[data-tile=roc]").click()
    lines, key = page.locator("[data-part=roc] .js-line"), page.locator("[data-part=roc] .before-key")
    expect(lines).to_have_count(2)
    expect(key).to_be_hidden()
    expect(page.locator("[data-metric=brier]")).to_be_hidden()
    (_, bend), *_ = steps_of(lessons["rain"], "predict")
    attempt(page, bend["task"], lessons["rain"].page["lab"], right=True)
    expect(key).to_be_visible()
    expect(lines).to_have_count(3)
    assert lines.nth(1).get_attribute("d") == lines.nth(2).get_attribute("d")
    page.get_by_role("button", name="Next").click()
    expect(page.locator("[data-metric=brier]")).to_be_visible()
    page.locator("[data-tile=roc]").click()
    expect(lines).to_have_count(2)


def test_fairness_shows_propublicas_table(new_page, lessons, tmp_path):
    page, address = new_page(), saved_alone(lessons["fairness"], tmp_path)
    page.goto(f"{address}?step=your-judgement")
    page.get_by_role("button", name="Show everything").click()
    published = {"Black": (0.4485, 0.2799, "63.0%", "0.692"), "White": (0.2345, 0.4772, "59.1%", "0.693")}
    for group, (fpr, fnr, precision, auc) in published.items():
        panel = page.locator(f".group[data-group={group}]")
        expect(panel.locator("[data-metric=precision]")).to_have_text(precision)
        expect(panel.locator("[data-metric=roc_auc]")).to_have_text(auc)
        shown = figures(page, group)
        for key in ("recall", "f1"):
            expect(panel.locator(f"[data-metric={key}]")).to_be_in_viewport()
        assert (shown["fpr"], shown["fnr"]) == pytest.approx((fpr, fnr), abs=5e-5)
    expect(page.locator("[data-group=Black] [data-part=recall] .rate-interval")).to_have_text("70–74%")

    page.goto(f"{address}?step=a-line-each&t.Black=7&t.White=5")
    expect(page.locator(".group [data-metric=precision]")).to_have_text(["68.6%", "59.1%"])

    ten, track = page.locator(".ticks span").last.bounding_box(), slider(page).bounding_box()
    page.mouse.click(ten["x"] + ten["width"] / 2, track["y"] + track["height"] / 2)
    assert figures(page)["threshold"] == 10


def test_groups_at_one_point_of_a_curve_do_not_hide_each_other(new_page, lessons, tmp_path):
    page = new_page(reduced_motion="reduce")
    page.goto(f"{saved_alone(lessons['fairness'], tmp_path)}?step=base-rates")
    page.locator("[data-tile=roc]").click()
    hill, lake = (page.locator(f"[data-part=roc] [data-group-marker={town}]") for town in ("Hill", "Lake"))
    expect(lake).to_be_visible()
    assert hill.bounding_box() == lake.bounding_box()
    flag = "(mark, side) => parseFloat(getComputedStyle(mark, '::before')[side])"
    assert lake.evaluate(flag, "left") >= hill.evaluate(flag, "left") + hill.evaluate(flag, "width") - 0.1

"""Cancer, COVID, Fraud and the five-minute lesson: each fact about the data that their words rely on."""

import html
import re

import numpy as np
import pytest
from scipy.stats import spearmanr

from tests.support.built_in import CELLS, steps_of

SLUGS = ["cancer", "covid", "fraud", "quick"]


def variant(lesson, **settings):
    return lesson.lab.variant({name: str(value) for name, value in settings.items()})


def at(lesson, t=0.5, **settings):
    return variant(lesson, **settings).row(lesson.lab.stops.row_of(t))


def cells(found):
    return [found[cell] for cell in CELLS]


def step(lesson, name):
    return next(step for step in lesson.page["steps"] if step["name"] == name)


def test_cancer_opens_on_twenty_real_biopsies_that_can_be_counted(lessons):
    cancer = lessons["cancer"]
    twenty, everyone = variant(cancer, population="twenty").cases, variant(cancer).cases
    assert set(zip(twenty.scores, twenty.truth, strict=True)) < set(
        zip(everyone.scores, everyone.truth, strict=True)
    )
    assert len(set(twenty.scores)) == 20
    assert cells(at(cancer, population="twenty")) == [6, 3, 2, 9]
    assert cells(at(cancer, 0.4, population="twenty")) == [7, 2, 2, 9], "the line passes one orange dot"


def test_cancers_trades(lessons):
    cancer = lessons["cancer"]
    assert at(cancer, 0.2)["fn"] < at(cancer, 0.6)["fn"]
    assert at(cancer, 0.2)["fp"] > at(cancer, 0.6)["fp"]
    assert at(cancer, 1)["flagged"] == 0
    assert at(cancer, 0.9)["fp"] == 0 < at(cancer, 0.9)["tp"]
    assert cancer.lab.stops.thresholds[step(cancer, "goal")["task"]["best"]["row"]] == 0.04

    clinic, better = at(cancer, 0.04), at(cancer, 0.04, measurements="all")
    assert better["fn"] < clinic["fn"]
    assert better["fp"] < clinic["fp"] / 3
    cases = variant(cancer).cases
    next_miss = cases.scores[cases.truth & (cases.scores >= 0.04)].min()
    removed_safely = clinic["fp"] - (cases.scores[~cases.truth] >= next_miss).sum()
    assert 0 < removed_safely <= 15, "a higher line removes only a few false alarms before the next miss"


def test_the_printed_card_beats_the_blood_test_and_catches_nothing(lessons):
    test, card = (at(lessons["cancer"], t, population="town") for t in (0.5, 1))
    assert (cells(test), cells(card)) == ([4, 1, 40, 955], [0, 5, 0, 995])
    assert test["accuracy"] < 0.99 < card["accuracy"]
    drawn = step(lessons["cancer"], "do-nothing")["picture"]["rival"]
    assert (cells(drawn), drawn["accuracy"]) == ([0, 5, 0, 995], 0.995)


def test_covids_towns(lessons):
    covid = lessons["covid"]
    town, street = at(covid, prevalence=0.01), at(covid, prevalence=0.01, group="no-symptoms")
    assert cells(town) == [80, 20, round(9900 * 2 / 187), 9794]
    assert (round(street["precision"], 2), round(street["recall"], 1)) == (0.2, 0.4)
    assert street["tp"] < town["tp"]
    assert street["fp"] > town["fp"]
    winter, summer = at(covid, prevalence=0.2), at(covid, prevalence=0.002)
    assert summer["precision"] < 0.2 < 0.9 < winter["precision"]
    assert summer["fp"] >= winter["fp"]
    assert at(covid, prevalence=0.4)["fnr"] == pytest.approx(town["fnr"])
    # A town that copied the study's 187 healthy swabs would have no false alarm here.
    assert at(covid, 0.6)["fp"] == 0 < at(covid, 0.6, prevalence=0.01)["fp"]


def test_the_care_homes_demand_is_met_without_a_guarantee(lessons):
    covid = lessons["covid"]
    met = variant(covid).row(step(covid, "care-home")["task"]["best"]["row"])
    assert met["recall_low"] < 0.9 < 0.95 <= met["recall"]


def test_covids_two_improved_tests_are_the_towns_with_one_change_each(lessons):
    covid = lessons["covid"]
    tp, fn, fp, tn = cells(at(covid, prevalence=0.01))
    no_misses, halved = (
        covid.spec.facts[name].counts.model_dump() for name in ("no-misses", "half-the-alarms")
    )
    assert cells(no_misses) == [tp + fn, 0, fp, tn]
    assert cells(halved) == [tp, fn, fp / 2, tn + fp / 2]
    assert tp / (tp + fp / 2) > (tp + fn) / (tp + fn + fp)


def test_covids_small_false_positive_rate_makes_most_flags_false(lessons):
    covid = lessons["covid"]
    faint = at(covid, 0.4, group="no-symptoms")
    assert faint["fpr"] < 0.1 < 0.8 < faint["false_alarm_share"]
    assert faint["fp"] > faint["positives"]
    assert at(covid)["fpr_low"] < at(covid, group="no-symptoms")["fpr"] < at(covid)["fpr_high"]
    assert all(at(covid, 0.2)[cell] > at(covid, 0.7)[cell] for cell in ("tp", "fp"))


def test_frauds_curves(lessons):
    fraud = lessons["fraud"]
    example, stricter = (at(fraud, t, population="example") for t in (0.5, 0.6))
    assert cells(example) == [80, 20, 20, 9880]
    assert stricter["precision"] > 0.8 > stricter["recall"]
    assert at(fraud, 0.99)["precision"] == 1
    precision = variant(fraud).table["precision"][:-1]
    assert -0.05 < np.diff(precision).min() < 0, "the curve falls, with small rises"
    assert at(fraud, weights="none")["average_precision"] == pytest.approx(0.01, abs=0.01)
    assert at(fraud, 0.97)["mcc"] < at(fraud)["mcc"] - 0.25
    assert at(fraud, 0.97)["accuracy"] > 0.99


def test_balanced_training_roughly_keeps_the_order_and_inflates_the_scores(lessons):
    fraud = lessons["fraud"]
    plain, balanced = at(fraud), at(fraud, weights="balanced")
    order = spearmanr(variant(fraud).cases.scores, variant(fraud, weights="balanced").cases.scores)
    assert 0.98 < order.statistic < 1
    assert balanced["average_precision"] == pytest.approx(plain["average_precision"], abs=0.02)
    assert (round(plain["mean_score"], 2), round(balanced["mean_score"], 2)) == (0.01, 0.1)


def test_the_expected_costs_cross_in_the_valley_of_the_total_cost(lessons):
    fraud = lessons["fraud"]
    drawn, p = step(fraud, "cost-rule")["picture"]["prices"], fraud.lab.stops.thresholds
    totals = {price: variant(fraud, price=price).table["cost"] for price in (5, 20, 50)}
    assert totals[5].argmin() < totals[20].argmin() < totals[50].argmin()
    assert at(fraud, 0.07)["precision"] < 0.5, "most blocks at the cheapest threshold are false alarms"
    for price, total in totals.items():
        lines = drawn[str(price)]
        assert lines["flagged"] == pytest.approx((1 - p) * price)
        assert lines["cleared"] == pytest.approx(p * 121)
        assert lines["crossing"] == pytest.approx(price / (price + 121))
        assert total[round(100 * lines["crossing"])] < 1.05 * total.min()
    assert drawn["20"]["cleared"][30] > 2 * drawn["20"]["flagged"][30]


def test_the_apples(lessons):
    quick = lessons["quick"]
    assert [cells(at(quick, t)) for t in (0.4, 0.5, 0.7)] == [[7, 1, 4, 8], [6, 2, 3, 9], [4, 4, 0, 12]]
    assert len(quick.page["steps"]) == 5


@pytest.mark.parametrize("slug", SLUGS)
def test_dragging_to_a_goal_is_asked_at_most_twice(lessons, slug):
    assert len(steps_of(lessons[slug], "find")) <= 2


@pytest.mark.parametrize("slug", SLUGS)
def test_no_earlier_step_rests_where_its_cards_show_a_later_answer(lessons, slug):
    steps = lessons[slug].page["steps"]
    for spec, asking in steps_of(lessons[slug], "number"):
        figure, place = spec.task.answer.partition(".")[2], asking["asked_at"] or asking["place"]
        if figure not in lessons[slug].lab.cards or not (asking["asked_at"] or spec.task.conceal):
            continue
        for earlier in steps[: steps.index(asking)]:
            task = earlier["task"]
            rests = [
                earlier["place"],
                earlier["asked_at"],
                task.get("best"),
                (task.get("see") or {}).get("to"),
            ]
            there = [(each["row"], each["settings"]) for each in rests if each]
            if figure in (earlier["cards"] or [figure]):
                assert (place["row"], place["settings"]) not in there, (earlier["name"], asking["name"])


@pytest.mark.parametrize(
    "term",
    ["probability", "actual", "predicted", "class imbalance", "false negative rate", "Bayes’ rule"],
)
def test_the_exams_word_is_introduced_and_then_kept(lessons, term):
    steps = [str(step) for slug in SLUGS[:3] for step in lessons[slug].page["steps"]]
    using = [text for text in map(html.unescape, steps) if term.lower() in text.lower()]
    assert re.search(f"<strong>{term}", using[0], re.I)
    assert len(using) >= 2


# A saved answer holds only while its question has the fingerprint that it was saved with.
RELEASED_QUESTIONS = {
    "cancer": "3a076e01 a3f5e322 31742c84 27cece49 22891fbf 5e444b02 f3d80054",
    "covid": "f8a4cdd9 43e9b2da eba73105 3d9da4fb 4a22f04c 0c6b30d4 216c43f4",
    "fraud": "111e5263 25b7274a 8a6e7625 fd71d735 426f9882 0617ff88 2df7c0a1 95b61a69 94c2f7ba",
}


@pytest.mark.parametrize("slug", RELEASED_QUESTIONS)
def test_answers_to_the_released_questions_that_are_still_asked_hold(lessons, slug):
    asked = {step["task"]["fingerprint"] for step in lessons[slug].page["steps"]}
    assert asked >= set(RELEASED_QUESTIONS[slug].split())

"""The lesson on claims: each fact about the data that its words rely on."""

import runpy

import numpy as np
import pytest
from sklearn.metrics import accuracy_score, roc_auc_score

from tests.support.built_in import CELLS, counted, rates
from threshold_lab.paths import LESSONS

THRESHOLDS = np.arange(101) / 100
score_photos = runpy.run_path(str(LESSONS / "claims" / "model.py"))["score_photos"]


@pytest.fixture(scope="module")
def variant(lessons):
    return lambda **settings: lessons["claims"].lab.variant({k: str(v) for k, v in settings.items()})


@pytest.fixture(scope="module")
def at(lessons, variant):
    return lambda t=0.5, **settings: variant(**settings).row(lessons["claims"].lab.stops.row_of(t))


def test_it_is_the_last_lesson_that_goes_further(catalogue):
    assert (catalogue.outline()[-1]["slug"], catalogue.outline()[-1]["further"]) == ("claims", True)


def test_flagging_no_bottle_beats_the_claim(at):
    assert at(population="bottles")["accuracy"] == 0.99 < at(1, population="bottles")["accuracy"]
    assert at(1, population="bottles")["flagged"] == 0


def test_only_precision_changes_in_the_town(at):
    study, town = at(population="liver"), at(population="liver", prevalence=0.01)
    assert (study["precision"], study["prevalence"]) == (0.95, 0.5)
    assert town["precision"] == pytest.approx(19 / (19 + 99))
    for key, value in {"recall": 0.76, "fpr": 0.04, "lr_positive": 19, "lr_negative": 0.25}.items():
        assert [study[key], town[key]] == pytest.approx([value, value])
    assert at(population="liver", prevalence=0.1)["precision"] == pytest.approx(19 / (19 + 9))
    assert 4 * study["lr_negative"] == pytest.approx(1), "odds of 4 to 1 become even"


def test_every_knife_costs_half_the_harmless_bags_and_proves_little(lessons, at):
    scanner = at(0.24, population="bags")
    assert (scanner["tp"], scanner["fn"], at(0.25, population="bags")["fn"]) == (12, 0, 1)
    (twelve,) = (step for step in lessons["claims"].page["steps"] if step["name"] == "twelve")
    rival = lessons["claims"].spec.facts["rival"].counts
    assert scanner["fpr"] == pytest.approx(rival.fp / (rival.fp + rival.tn), abs=0.01)
    assert scanner["fpr"] > 0.5
    assert scanner["recall_low"] < 0.8
    assert "starts at 91" in next(each for each in twelve["task"]["options"] if each["correct"])["why"]


def test_the_high_auc_catches_few_attacks_for_100_false_alarms(variant):
    cases = variant(population="logins").cases
    assert round(roc_auc_score(cases.truth, cases.scores), 2) == 0.95
    found = counted(cases, THRESHOLDS)
    assert 0 < found["recall"][found["fp"] <= 100].max() < 0.15


def accuracies(**settings):
    trials = {model: score_photos(model, **settings) for model in "ABCDEF"}
    return {model: accuracy_score(each.label, each.score >= 0.5) for model, each in trials.items()}


def test_the_best_of_six_was_only_the_luckiest(lessons, at):
    winner, facts = at(population="photos"), lessons["claims"].spec.facts
    second, last = (rates(**facts[name].counts.model_dump())["accuracy"] for name in ("runner-up", "loser"))
    ranked = sorted(accuracies().values())
    assert [ranked[-1], ranked[-2], ranked[0]] == pytest.approx([winner["accuracy"], second, last])
    assert list(accuracies(photos="new").values()) == pytest.approx([0.72] * 6, abs=0.03)
    assert winner["accuracy"] > at(population="photos", photos="new")["accuracy"] + 0.1
    assert winner["prevalence"] == 0.5


def test_the_winner_usually_flatters_whatever_the_seed():
    assert np.mean([max(accuracies(seed=seed).values()) > 0.72 for seed in range(40)]) > 0.9


def test_the_sound_claim_is_sound(at):
    plants = at(population="plants")
    assert plants["prevalence"] == 0.04
    assert plants["recall_low"] > 0.8
    assert plants["precision_low"] > 0.5


def test_the_crews_limit_rules_out_the_cheapest_threshold(variant, at):
    found = counted(variant().cases, THRESHOLDS)
    cost = 5000 * found["fn"] + 250 * found["fp"]
    assert at()["cost"] == cost[50]
    assert found["flagged"][cost.argmin()] > 200
    assert THRESHOLDS[np.where(found["flagged"] <= 200, cost, np.inf).argmin()] == 0.58
    assert THRESHOLDS[np.where(found["flagged"] <= 180, cost, np.inf).argmin()] == 0.6, "the model answer"


def test_the_model_answer_holds_on_the_test_set_at_a_higher_cost(variant, at):
    chosen, tested = at(0.6), at(0.6, split="test")
    assert not set(variant().cases.scores) & set(variant(split="test").cases.scores)
    assert sum(tested[cell] for cell in CELLS) == chosen["n"] == 2000
    assert tested["flagged"] <= 200
    assert chosen["cost"] < tested["cost"] < 5000 * tested["positives"] / 2
    assert at()["cost"] < at(split="test")["cost"], "so does a threshold that nobody tuned"

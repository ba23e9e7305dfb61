"""Towns, worked examples, weights, groups and costs, against scikit-learn or a plain count."""

import gzip
import json
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn import metrics as sklearn

from tests.lab.examples import forecasts, options, populations, ratings, scored
from threshold_lab import metrics
from threshold_lab.errors import Refusal
from threshold_lab.lab import (
    HUNDREDTHS,
    Control,
    Groups,
    Lab,
    Variant,
    population_size,
    simulated_population,
    worked_example,
)

CELLS = ("tp", "fn", "fp", "tn")


@given(st.lists(st.integers(0, 60), min_size=4, max_size=4).filter(any), st.sampled_from([0.04, 0.5, 0.97]))
def test_a_worked_example_gives_back_its_counts(cells, threshold):
    counts = metrics.Counts(**dict(zip(CELLS, cells, strict=True)))
    cases = worked_example(counts, threshold)
    assert metrics.counts_at(cases.truth, cases.scores, threshold) == counts
    assert 0 <= cases.scores.min() <= cases.scores.max() < 1


@pytest.mark.parametrize("prevalence", [0.001, 0.01, 0.5])
def test_a_town_is_whole_and_within_a_person_of_the_expected_counts(prevalence):
    source = scored(569, 0.37)
    found = simulated_population(source, prevalence, 10_000).sweep.at(HUNDREDTHS.thresholds)
    expected = source.sweep.at(HUNDREDTHS.thresholds).at_prevalence(prevalence, n=10_000)
    assert found.tp.dtype.kind == "i"
    assert found.positives[0] == round(10_000 * prevalence)
    assert max(np.abs(found.tp - expected.tp).max(), np.abs(found.fp - expected.fp).max()) <= 0.5 + 1e-6


def test_a_town_is_drawn_from_the_larger_crowd_where_there_is_one():
    cases = replace(scored(40, 0.3), larger_sample=lambda: scored(5000, 0.3), credit="Ours.")
    drawn = simulated_population(cases, 0.1, 1000)
    assert (len(set(drawn.scores)), drawn.credit) == (1000, "Ours.")


def test_a_town_is_large_enough_for_its_rarest_setting():
    assert [population_size([0.5, rarest]) for rarest in (0.01, 0.005, 0.001, 0.0001)] == [
        1000,
        10**4,
        10**4,
        10**5,
    ]
    with pytest.raises(Refusal, match="only one class"):
        simulated_population(scored(100, 0.5), 0.0001, 1000)


def test_costs_follow_each_case_into_a_town_and_under_weights():
    source = replace(scored(500, 0.3), alarm_cost=5.0)
    for cases in (source, simulated_population(source, 0.01, 1000), source.at_prevalence(0.01)):
        weight = np.ones(len(cases.scores)) if cases.sample_weight is None else cases.sample_weight
        flagged = cases.scores >= 0.4
        misses, alarms = cases.miss_cost * cases.truth * weight, 5 * ~cases.truth * weight
        row = Variant(cases, HUNDREDTHS).row(40)
        assert row["cost"] == pytest.approx(misses[~flagged].sum() + alarms[flagged].sum())
        assert row["cost_nothing"] == pytest.approx(misses.sum())


@pytest.mark.parametrize("prevalence", [None, 0.02])
def test_weighted_cases_and_their_groups_match_sklearn(prevalence):
    rng = np.random.default_rng(1)
    names = rng.choice(["b", "a.c"], 400)
    cases = replace(scored(400, 0.3), weights=rng.random(400) + 0.1, groups=Groups.of(names))
    cases = cases.at_prevalence(prevalence) if prevalence else cases
    row = Variant(cases, HUNDREDTHS).row(50, {"b": 30})
    for prefix, rows, threshold in (
        ("", names != "", 0.5),
        ("a.c.", names == "a.c", 0.5),
        ("b.", names == "b", 0.3),
    ):
        truth, scores, weight = (
            cases.truth[rows],
            cases.scores[rows],
            {"sample_weight": cases.sample_weight[rows]},
        )
        assert row[prefix + "precision"] == pytest.approx(
            sklearn.precision_score(truth, scores >= threshold, **weight)
        )
        assert row[prefix + "roc_auc"] == pytest.approx(sklearn.roc_auc_score(truth, scores, **weight))
        assert row[prefix + "brier"] == pytest.approx(sklearn.brier_score_loss(truth, scores, **weight))


def test_few_distinct_chances_get_a_bin_each_and_ratings_get_none():
    variant = forecasts().variant({})
    truth, scores = variant.cases.truth, variant.cases.scores
    assert variant.calibration["said"].tolist() == np.unique(scores).tolist()
    assert variant.calibration["seen"].tolist() == [
        truth[scores == each].mean() for each in np.unique(scores)
    ]
    assert ratings().variant({}).calibration is None


def test_the_first_part_is_light_and_holds_what_the_steps_open_on():
    lab = populations()
    first, details = lab.split([{"population": "inbox"}, {"prevalence": "0.5", "price": "20"}])
    assert len(gzip.compress(json.dumps(first).encode())) < 80_000
    assert {"population=inbox", "population=clinic&prevalence=0.5&price=20"} <= set(first["variants"])
    assert details["variants"]
    for part, columns in ((first, first["columns"]), (details, first["columns"] + details["columns"])):
        for key, variant in part["variants"].items():
            assert columns[variant["table"]["fp"]] == lab.variants[key].table["fp"].tolist()


@pytest.mark.parametrize(("name", "cases"), [("model", 10_000), ("prevalence", 250_000)])
def test_a_lab_too_heavy_to_send_is_refused_before_any_table_is_made(name, cases):
    source = scored(cases, 0.3)
    control = Control(name, name, options(*np.arange(1, 501) / 10_000), "0.0001")
    lab = Lab(load=lambda _: replace(source), controls=[control])
    with pytest.raises(Refusal, match="limit"):
        lab.check_size()
    assert "variants" not in vars(lab)

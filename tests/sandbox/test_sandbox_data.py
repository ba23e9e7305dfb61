from statistics import NormalDist

import pytest

from threshold_lab.errors import Refusal
from threshold_lab.sandbox.page import brochure_counts, sandbox_scores, simulated_cases


@pytest.mark.parametrize(("separation", "spread"), [(0, 1), (0, 3), (1, 0.2), (2, 1), (3, 2.5), (6, 3)])
@pytest.mark.parametrize("prevalence", [0.05, 0.3, 0.95])
def test_simulated_scores_have_the_shape_asked_for(separation, spread, prevalence):
    cases = simulated_cases(separation, spread, prevalence)
    assert cases.truth.mean() == pytest.approx(prevalence)
    assert cases.scores.min() > 0 and cases.scores.max() < 1
    assert cases.sweep.roc_auc == pytest.approx(
        NormalDist().cdf(separation / (1 + spread**2) ** 0.5), abs=0.005
    )


@pytest.mark.parametrize("bad", ["", "-1", "2.5", "many", "9" * 5000, "²"], ids=range(6))
def test_a_value_that_is_not_on_a_slider_is_refused(bad):
    with pytest.raises(Refusal, match="Prevalence must be"):
        sandbox_scores({"separation": "2", "spread": "2", "prevalence": bad})


@pytest.mark.parametrize(
    ("rates", "cells"),
    [
        ((0.9, 0.95, 0.01), (90, 10, 495, 9405)),
        ((0.95, 0.95, 0.001), (95, 5, 4995, 94905)),
        ((1, 0, 0.5), (500, 0, 500, 0)),
        ((0.7, 0.9, 0), (0, 0, 100, 900)),
        ((0.7, 0.9, 1), (700, 300, 0, 0)),
    ],
)
def test_a_brochure_gives_the_fewest_whole_cases(rates, cells):
    found = brochure_counts(*rates)
    assert (found.tp, found.fn, found.fp, found.tn) == cells


@pytest.mark.parametrize("rates", [(0.873, 0.9991, 1 / 700), (1 / 3, 2 / 3, 1 / 7), (0.99, 0.999, 1e-6)])
def test_whole_cases_keep_a_brochures_rates(rates):
    found, (sensitivity, specificity, prevalence) = brochure_counts(*rates), rates
    assert (found.recall, found.specificity, found.prevalence) == pytest.approx(rates, rel=1e-3)
    right, wrong = sensitivity * prevalence, (1 - specificity) * (1 - prevalence)
    assert found.precision == pytest.approx(right / (right + wrong), rel=1e-3)


def test_rates_that_no_whole_cases_can_show_are_refused():
    with pytest.raises(Refusal, match="too few to show these rates"):
        brochure_counts(0.9, 0.9, 1e-12)

from statistics import NormalDist

import pytest

from threshold_lab.errors import Refusal
from threshold_lab.sandbox.page import sandbox_scores, simulated_cases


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

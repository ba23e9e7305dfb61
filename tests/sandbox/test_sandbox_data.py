from statistics import NormalDist

import pytest

from threshold_lab.sandbox.page import KNOBS, sandbox, simulated_cases


@pytest.mark.parametrize(("separation", "spread"), [(0, 1), (0, 3), (1, 0.2), (2, 1), (3, 2.5), (6, 3)])
@pytest.mark.parametrize("prevalence", [0.05, 0.3, 0.95])
def test_simulated_scores_have_the_shape_asked_for(separation, spread, prevalence):
    cases = simulated_cases(separation, spread, prevalence)
    assert cases.truth.mean() == pytest.approx(prevalence)
    assert cases.scores.min() > 0 and cases.scores.max() < 1
    assert cases.sweep.roc_auc == pytest.approx(
        NormalDist().cdf(separation / (1 + spread**2) ** 0.5), abs=0.005
    )


@pytest.mark.parametrize("bad", ["", "-1", "2.5", "many", "1000000001", "9" * 5000, "²", None, ["1"]])
def test_a_bad_value_gets_its_default_and_spoils_no_other(bad):
    shown = sandbox({"tp": bad, "fn": "7", "prevalence": bad, "spread": "2"})
    figures = shown["worked"]["figures"]
    assert (figures["tp"], figures["fn"]) == (sandbox(None)["worked"]["figures"]["tp"], 7)
    knobs = {knob["name"]: knob["value"] for knob in shown["knobs"]}
    assert (knobs["prevalence"], knobs["spread"]) == (KNOBS["prevalence"].default, "2")

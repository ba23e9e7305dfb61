import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from threshold_lab import formatting, metrics
from threshold_lab.lab import HUNDREDTHS, Cases, Groups, Lab
from threshold_lab.lab.curves import curves, f1_contours
from threshold_lab.lab.figures import figures
from threshold_lab.lab.glossary import CELLS, METRICS
from threshold_lab.lab.variant import Variant

COUNTS = st.builds(metrics.Counts, **dict.fromkeys(CELLS, st.integers(1, 10_000)))


@given(COUNTS)
def test_each_fraction_on_screen_works_out_to_its_metric(counts):
    found = figures(counts)

    def work_out(expression):
        python = expression.replace("×", "*").replace("÷", "/").replace("−", "-").replace("√", "sqrt")
        return eval(python, {"sqrt": math.sqrt}, found)

    for key, metric in METRICS.items():
        assert work_out(metric.top) / work_out(metric.bottom) == pytest.approx(found[key]), key


@given(COUNTS, st.floats(0.001, 0.5))
def test_expected_counts_add_up_as_shown(counts, prevalence):
    found = figures(counts.at_prevalence(prevalence, n=1000), expected=True)
    shown = {key: round(100 * found[f"shown_{key}"]) for key in (*CELLS, "flagged")}
    assert sum(shown[cell] for cell in CELLS) == 100 * 1000
    assert shown["tp"] + shown["fp"] == shown["flagged"]


def test_a_score_of_any_hundredth_is_flagged_at_that_stop():
    scores = np.array([float(f"0.{k:02}") for k in range(100)])
    table = Lab(load=lambda _: Cases(np.arange(100) % 2 == 0, scores)).variant({}).table
    assert table["flagged"].tolist() == list(range(100, -1, -1))


@pytest.mark.parametrize("weights", [None, np.arange(200) % 3 + 1.0])
def test_a_real_prevalence_keeps_only_the_intervals_that_it_cannot_change(weights):
    scores = np.linspace(0, 1, 200)
    cases = Cases(
        np.arange(200) % 7 < 7 * scores, scores, weights=weights, groups=Groups.of(["a", "b"] * 100)
    )
    seen, real = (Variant(each, HUNDREDTHS) for each in (cases, cases.at_prevalence(0.02)))
    for before, after in ((seen, real), (seen.groups["a"], real.groups["a"])):
        assert not {"precision_low", "accuracy_high"} & after.table.keys()
        for key in ("recall_low", "fpr_high"):
            assert after.table[key] == pytest.approx(before.table[key])
        assert after.summary["roc_auc_low"] == before.summary["roc_auc_low"]

    # The top bin holds no negative. One that was missed by chance would now outweigh many positives.
    prevalence, low = seen.counts.prevalence[0], seen.calibration["low"][-1]
    odds = low / (1 - low) * (0.02 / 0.98) / (prevalence / (1 - prevalence))
    assert real.calibration["low"][-1] == pytest.approx(odds / (1 + odds))


def test_a_thinned_curve_passes_through_every_stop():
    rng = np.random.default_rng(0)
    labels = rng.random(50_000) < 0.1
    swept = metrics.sweep(labels, rng.beta(2 + 3 * labels, 4))
    drawn = curves(swept, HUNDREDTHS)["roc"]
    counts = swept.at(HUNDREDTHS.thresholds)
    assert len(drawn["x"]) < 600
    assert set(zip(counts.fpr.round(4), counts.recall.round(4), strict=True)) <= set(
        zip(drawn["x"], drawn["y"], strict=True)
    )
    assert drawn["y"][drawn["stops"]].tolist() == counts.recall.round(4).tolist()


def test_f1_is_the_same_along_a_contour():
    for contour in f1_contours():
        x, y = np.array(contour["x"]), np.array(contour["y"])
        assert 2 * x * y / (x + y) == pytest.approx(contour["f1"], abs=1e-3)


@pytest.mark.parametrize(
    ("value", "text"),
    [
        (0.8125, "81.3%"),
        (0.9996, "99.96%"),
        (0.0002, "0.02%"),
        (999_999_999 / 1e9, ">99.9999%"),
        (1e-9, "<0.0001%"),
        (1, "100.0%"),
        (0, "0.0%"),
        (math.nan, "undefined"),
    ],
)
def test_a_percentage_never_passes_for_none_or_all(value, text):
    assert formatting.percent(value) == text

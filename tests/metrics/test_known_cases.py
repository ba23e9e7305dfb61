"""Small inputs with worked answers, each modelled on a fault seen in another metrics tool."""

import json
import math
from dataclasses import asdict
from pathlib import Path

import pytest

from threshold_lab import metrics

CASES = json.loads(Path(__file__).with_name("cases.json").read_text())


def figures(given):
    if "tp" in given:
        return {"mcc": metrics.Counts(**given).mcc}
    if "y_pred" in given:
        matrix = metrics.class_matrix(given["y_true"], given["y_pred"], classes=given.get("declared_classes"))
        counts = metrics.counts_of(given["y_true"], given["y_pred"], positive=matrix.classes[1])
        return {
            "macro_f1": matrix.average("f1", "macro"),
            "matrix_rows_true": matrix.matrix.tolist(),
            "precision": counts.precision,
            "recall": counts.recall,
        }
    kept = [pair for pair in zip(given["y_true"], given["score"], strict=True) if pair[1] is not None]
    labels, scores = zip(*kept, strict=True)
    swept = metrics.sweep(labels, scores, positive=given.get("positive"))
    found = {"roc_auc": swept.roc_auc, "average_precision": swept.average_precision}
    found["dropped"] = len(given["score"]) - len(kept)
    if "threshold" not in given:
        recall, precision = swept.pr_curve()
        return found | {"thresholds": swept.thresholds, "precision": precision, "recall": recall}
    counts = metrics.counts_at(labels, scores, given["threshold"])
    assert counts == swept.at(given["threshold"])
    return found | {
        "confusion": asdict(counts),
        "precision": counts.precision,
        "recall": counts.recall,
        "f1": counts.f1,
    }


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_known_case(case):
    found = figures(case["input"])
    for key, expected in case["expected"].items():
        if expected is None:
            assert math.isnan(found[key]), key
        elif key == "matrix_rows_true":
            assert found[key] == expected
        else:
            assert found[key] == pytest.approx(expected, abs=1e-12), key


@pytest.mark.parametrize(
    ("labels", "scores", "message"),
    [
        ([1, 0], [0.2, math.nan], "y_score holds NaN.*position 1"),
        ([1, 0], [0.2, None], "y_score holds NaN"),
        ([1, math.nan], [0.2, 0.1], "y_true holds NaN"),
        ([1, 0], [0.2, math.inf], "infinite"),
        ([1, 0], [0.2, "high"], "must hold numbers"),
        ([1, 0, 1], [0.2, 0.1], "unequal lengths"),
        ([], [], "empty"),
        ([1, 0], [[0.2, 0.8], [0.6, 0.4]], "one-dimensional"),
        (["ill", "well"], [0.2, 0.1], "name the positive class"),
        ([1, 2], [0.2, 0.1], "name the positive class"),
    ],
)
@pytest.mark.parametrize("call", [metrics.sweep, lambda y, s: metrics.counts_at(y, s, 0.5)])
def test_bad_input_names_its_fault(call, labels, scores, message):
    with pytest.raises(ValueError, match=message):
        call(labels, scores)


def test_a_misspelt_positive_class_is_refused():
    with pytest.raises(ValueError, match="'Ill' is not among"):
        metrics.sweep(["ill", "well"], [0.9, 0.1], positive="Ill")


def test_a_cost_goal_may_flag_nothing():
    swept = metrics.sweep([1, 0, 0], [0.1, 0.5, 0.9])
    assert swept.at(swept.best_threshold("cost", fp_cost=10, fn_cost=1)).flagged == 0


def test_an_unreachable_floor_has_no_threshold():
    assert math.isnan(metrics.sweep([1, 0], [0.1, 0.9]).best_threshold("recall", at_least={"precision": 0.9}))

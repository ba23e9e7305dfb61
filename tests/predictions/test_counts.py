"""Tables of counts, and columns of weights and amounts."""

import io

import numpy as np
import pytest
import xlsxwriter

from tests.support.prediction_files import (
    AGE,
    CELLS,
    COIN,
    GUESS,
    MOODS,
    RATIO,
    TALLY,
    TOPICS,
    TRUTH,
    YES,
    N,
    P,
    Y,
    saved,
    spelt,
)
from threshold_lab import metrics
from threshold_lab.errors import Refusal
from threshold_lab.predictions import Ambiguous, candidates, figures, group_figures, warnings


@pytest.mark.parametrize(
    "columns",
    [
        {"ratio": RATIO, "credit_score": AGE, "y_true": TRUTH, "y_pred": GUESS},
        {"attendance": 0.5 + RATIO / 2, "label": TRUTH, "pred": GUESS},
        {"credit_score": AGE - 30 * Y, "class": TRUTH, "flagged": GUESS},
        {"reference standard": TRUTH, "index test": GUESS},
        {"y": [1, 1, 0, 0], "pred": [1, 0, 1, 0], "size": TALLY},
        {"y": [1, 1, 0, 0], "pred": [1, 0, 1, 0], "0": TALLY},
        {"y": [1, 1, 0, 0], "pred": [1, 0, 1, 0], "n_obs": TALLY},
        {"y": [1, 1, 0, 0], "pred": [1, 0, 1, 0], "COUNT": TALLY, "PERCENT": (100 * TALLY / N).round(2)},
        {"topic_probs": TOPICS, "actual": TRUTH, "predicted": GUESS},
        {"mood": MOODS, "actual": TRUTH, "predicted": GUESS},
        {"sex": spelt(COIN), "true_risk": YES, "predicted_risk": GUESS},
        {
            "truth": [1, 1, 0, 0],
            "pred": [1, 0, 1, 0],
            "Freq": TALLY,
        },
    ],
)
def test_predicted_classes_and_their_counts(agree, columns):
    assert figures(agree(saved(columns))).items() >= (CELLS | {"n": N, "roc_auc": None}).items()


def test_a_class_that_is_written_once_for_several_rows(read):
    rows = [["actual", "predicted", "count"], [1, 1, 30], ["", 0, 10], [0, 1, 5], ["", 0, 55]]
    assert "pivot table" in warnings(read("\n".join(",".join(map(str, row)) for row in rows), count=""))[0]
    with xlsxwriter.Workbook(stream := io.BytesIO()) as book:
        sheet = book.add_worksheet()
        for top in (1, 3):
            sheet.merge_range(top, 0, top + 1, 0, "")
        for down, row in enumerate(rows):
            sheet.write_row(down, 0, row)
    assert figures(read(stream.getvalue())).items() >= {"tp": 30, "fn": 10, "fp": 5, "tn": 55}.items()


@pytest.mark.parametrize("amounts", [["$2,923.40", "$5"], ["2.923,40 €", "5 €"]])
def test_amounts_may_have_a_currency(read, amounts):
    predictions = read(saved({"y": [1, 0], "p": [0.9, 0.2], "paid": amounts}))
    assert predictions.amounts("paid").tolist() == [2923.4, 5]
    assert "paid" in candidates(predictions.table).weight


def test_whole_numbers_count_cases_only_once_the_user_says_so(read):
    data = "score,customers,label\n.2,90,0\n.2,3,1\n.5,20,0\n.5,12,1\n.8,25,1\n"
    with pytest.raises(Ambiguous, match='Does "customers" count'):
        read(data)
    assert [read(data, scores=["score"], count=name).n for name in ("customers", "")] == [150, 5]
    assert read(data, scores=["score"], weight="").n == 5


ROWS = {"y_true": TRUTH, "y_score": P}


def test_sampling_weights_give_the_same_intervals_on_any_scale(read):
    data = saved(ROWS | {"site": spelt(COIN), "whole": AGE, "scaled": AGE / 7})
    whole, scaled = (read(data, weight=name, group="site") for name in ("whole", "scaled"))
    pairs = zip(group_figures(whole).values(), group_figures(scaled).values(), strict=True)
    for ours, theirs in [(figures(whole), figures(scaled)), *pairs]:
        for key in ("recall_ci", "roc_auc_ci"):
            assert ours[key] == pytest.approx(theirs[key])
    assert (whole.n, "sampling weight" in whole.choice.sentence) == (N, True)


@pytest.mark.parametrize(("name", "role"), [("times", "count"), ("n", "weight"), ("Freq", "weight")])
def test_counts_are_repeated_rows(read, name, role):
    counted = read(saved(ROWS | {name: AGE}), **{role: name})
    assert figures(counted) == figures(read(saved({key: np.repeat(it, AGE) for key, it in ROWS.items()})))


def test_counts_too_large_to_repeat_still_count(read):
    data = "actual,predicted,n\n1,1,4000000\n1,0,1000000\n0,1,7\n0,0,9\n"
    assert figures(read(data))["recall_ci"] == pytest.approx(metrics.wilson_interval(4e6, 5e6))


def test_a_count_is_whole_and_excludes_a_weight(read):
    with pytest.raises(Refusal, match=r'Row 2 of column "w" .* whole number'):
        read(saved(ROWS | {"w": AGE + 0.5}), count="w")
    with pytest.raises(Refusal, match="not both"):
        read(saved(ROWS | {"w": AGE}), count="w", weight="w")


def test_rows_of_no_weight_are_no_cases(read):
    predictions = read("y,p,w,site\n1,.9,1.5,a\n0,.2,2,a\n1,.4,0,b\n", weight="w", group="site")
    assert (predictions.weights.tolist(), list(predictions.groups)) == ([1.5, 2], ["a"])

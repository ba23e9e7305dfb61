"""Tables of counts, and columns of weights and amounts."""

import io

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
    Y,
    saved,
    spelt,
)
from threshold_lab.predictions import candidates, figures, notes, warnings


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
def test_predicted_classes_and_their_counts(read, columns):
    assert figures(read(saved(columns))).items() >= (CELLS | {"n": N, "roc_auc": None}).items()


def test_a_class_that_is_written_once_for_several_rows(read):
    rows = [["actual", "predicted", "count"], [1, 1, 30], ["", 0, 10], [0, 1, 5], ["", 0, 55]]
    assert "pivot table" in warnings(read("\n".join(",".join(map(str, row)) for row in rows)))[0]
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


def test_a_feature_of_a_few_rows_is_not_taken_for_counts(read):
    assert read("score,income,label\n.2,52,0\n.2,31,1\n.5,78,0\n.5,44,1\n.8,25,1\n").n == 5


def test_a_table_of_scores_and_classes_is_counted_by_its_whole_numbers(read):
    predictions = read("score,customers,label\n.2,90,0\n.2,3,1\n.5,20,0\n.5,12,1\n.8,25,1\n")
    assert (predictions.choice.weight, figures(predictions)["n"]) == ("customers", 150)
    assert 'No name says that "customers" counts cases' in notes(predictions)[-1]


def test_rows_of_no_weight_are_no_cases(read):
    predictions = read("y,p,w,site\n1,.9,1.5,a\n0,.2,2,a\n1,.4,0,b\n", weight="w", group="site")
    assert (predictions.weights.tolist(), list(predictions.groups)) == ([1.5, 2], ["a"])

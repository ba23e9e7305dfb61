"""Each kind of file gives the same figures, a question or a refusal."""

import numpy as np
import pytest

from tests.support.prediction_files import (
    AGE,
    AUC,
    CELLS,
    COIN,
    FILES,
    FLAG,
    GUESS,
    LOGIT,
    PETS,
    RATIO,
    SURE,
    TRUTH,
    YES,
    P,
    Y,
    saved,
    spelt,
)
from threshold_lab.errors import Refusal
from threshold_lab.predictions import Ambiguous, choose, figures, read_table


@pytest.mark.parametrize("data", FILES.values(), ids=FILES)
def test_the_same_cases_give_the_same_figures_unasked_or_as_suggested(agree, data):
    found = figures(agree(data))
    assert {key: found[key] for key in CELLS} == CELLS
    assert found["roc_auc"] == pytest.approx(AUC)


@pytest.mark.parametrize(
    ("columns", "truth"),
    [
        ({"marital_status": spelt(COIN, "single", "married"), "left": TRUTH, "p": P}, "left"),
        ({"class": AGE % 3 + 1, "survived": TRUTH, "probability": P}, "survived"),
        ({"target_group": spelt(COIN), "score": P, "kauf": TRUTH}, "kauf"),
        ({"actual_sex": spelt(COIN, "F", "M"), "label": TRUTH, "score": P}, "label"),
        ({"member": spelt(COIN), "at_risk": YES, "model": P}, "at_risk"),
        ({"previous_outcome": spelt(Y ^ (RATIO < 0.3)), "subscribed": TRUTH, "score": P}, "subscribed"),
        ({"target": spelt(COIN), "bought": TRUTH, "prob": P}, "bought"),
        ({"left": TRUTH, "label": spelt(P + RATIO / 5 > 0.6), "prob": P}, "left"),
        ({"relapse": TRUTH, "label": GUESS, "probability": P}, "relapse"),
        ({"sentiment": TRUTH, "label": spelt(FLAG, "LABEL_0", "LABEL_1"), "score": SURE}, "sentiment"),
    ],
)
def test_a_name_does_not_hide_another_column_that_could_be_the_truth(read, agree, columns, truth):
    with pytest.raises(Ambiguous, match="--label") as asked:
        read(saved(columns))
    assert truth in asked.value.candidates
    assert figures(agree(saved(columns), label=truth))["roc_auc"] == pytest.approx(AUC)


@pytest.mark.parametrize(
    ("cause", "data"),
    [
        ("No column holds the true", {"pred_label": GUESS, "score": P}),
        ("may have no such column", {"is_senior": spelt(COIN), "prediction": GUESS, "prob": P}),
        ("--score", {"label": TRUTH, "ratio": RATIO, "forest": P}),
        ("--score", {"label": TRUTH, "credit_score": AGE, "forest": P}),
        ("--score", {"label": TRUTH, "svm_score": LOGIT, "knn_pred": spelt(COIN)}),
        ("--score", {"engagement_score": RATIO, "y_true": TRUTH, "xgb": P}),
        ("--score", {"credit_score": 700 - 50 * LOGIT, "default": TRUTH, "pd": P}),
        ("--predicted", {"rain_probability": RATIO, "actual": TRUTH, "y_pred": GUESS}),
        ("--score", {"label": TRUTH, ".hat": RATIO / 10, ".fitted": LOGIT}),
        ("--confidence", {"y": TRUTH, "pred": GUESS, "a_prob": SURE, "b_prob": SURE**0.5}),
        ("thousands or decimals", "actual;predicted;count\n0;0;93.125\n0;1;2.204\n1;0;2.611\n1;1;5.907"),
        (
            "summary",
            {
                "score": np.arange(8) / 8,
                "bads": [0, 4, 5, 9, 5, 14, 20, 9],
                "goods": [21, 27, 17, 9, 8, 6, 2, 1],
            },
        ),
        ("positive one", {"label": spelt(Y, "F", "M"), "score": P}),
        ("several labels", {"tags": ["a|b", "b", "c|a", "a"] * 2, "predicted": ["a", "b", "a|c", "a"] * 2}),
        ("several labels", {"y_true": ["['a', 'b']", "['b']"] * 3, "y_pred": ["['a']", "['b']"] * 3}),
        (
            "several labels",
            {"y_true": ["[1, 0, 1]", "[0, 1, 0]"] * 3, "y_pred": ["[1, 0, 0]", "[0, 1, 0]"] * 3},
        ),
        ("written like the true ones", {"species": PETS, "pred": [0, 1, 2] * 4}),
        ("written like the true ones", {"species": PETS, "knn": [0, 1, 2] * 4}),
        ("written like the true ones", {"y_true": [1, 2, 3] * 4, "y_pred": [0, 1, 2] * 4}),
        ("written like the true ones", {"y_true": spelt(Y, -1, 1), "y_pred": GUESS}),
        ('Row 2 of column "y_true" holds "#DIV/0!"', {"y_true": ["#DIV/0!", *TRUTH[1:]], "y_pred": GUESS}),
        ("summary", {"model": ["knn", "forest"], "accuracy": [0.8, 0.9], "recall": [0.6, 0.7]}),
        ("summary", {"": ["cat", "dog"], "cat": [40, 5], "dog": [10, 45]}),
        ('Row 4 of column "p.1." holds ".0.5."', {"y": [1, 0, 1], "p": ["[.1,.9]", "[.8,.2]", "[0.5]"]}),
        ("thousands or decimals", {"actual": [1, 1, 0, 0], "pred": [1, 0, 1, 0], "n": ["1,240", 3, 8, 90]}),
        ("summary", {"class": PETS[:3], "rate": [0.5, 0.7, 0.2]}),
        ("Line 2 is not valid JSON", '{"label": 1, "score": 0.5}\n{"label": 0, "sco'),
        ("do not have the same rows", '{"label": [1, 0, 1], "score": [0.9, 0.2]}'),
        ("Parquet file is damaged", FILES["Parquet"][:-40]),
    ],
    ids=range(29),
)
def test_what_cannot_be_judged_is_asked_or_refused(read, cause, data):
    with pytest.raises(Refusal, match=cause):
        read(saved(data) if isinstance(data, dict) else data)


def test_a_confidence_is_asked_about_and_can_be_taken_as_written(read):
    data, named = FILES["confidence"], {"scores": ["confidence"]}
    with pytest.raises(Ambiguous, match="--confidence or --no-confidence"):
        read(data, **named)
    assert read(data, **named, confidence=False).scores["confidence"].tolist() == SURE.tolist()
    assert read(data, **named, confidence=True).scores["confidence"].tolist() == P.tolist()
    with pytest.raises(Refusal, match="one model at a time"):
        read(saved({"y": TRUTH, "pred": GUESS, "a": SURE, "b": SURE**0.5}), scores=["a", "b"])
    high = read(saved({"y_true": TRUTH, "score": 0.5 + P / 2, "pred": GUESS}))
    assert high.choice.confidence_in is None


def test_the_header_row_and_encoding_can_be_named():
    data = ("label,score\n" + "陽性,0.9\n陰性,0.2\n" * 3).encode("cp932")
    assert choose(read_table(data, encoding="shift_jis"), positive="陽性").classes == ("陰性", "陽性")
    assert "name its encoding" in read_table(data).notes[0]
    with pytest.raises(Refusal, match="No encoding is called"):
        read_table(data, encoding="klingon")
    years = "2024,2025\n1,0.9\n0,0.2\n"
    assert [len(read_table(years, header_row=row).rows) for row in (0, 1)] == [3, 2]

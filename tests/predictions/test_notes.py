"""What is asked and said of reversed scores, and of the columns that the figures ignore."""

import numpy as np
import pytest
from sklearn.metrics import roc_auc_score

from tests.support.prediction_files import (
    AGE,
    COIN,
    FLAG,
    GUESS,
    RATIO,
    SCORED,
    SURE,
    TRUTH,
    N,
    P,
    Y,
    saved,
    spelt,
)
from threshold_lab.predictions import Ambiguous, notes, warnings
from threshold_lab.predictions.deciding.splits import split_roles


@pytest.mark.parametrize(
    ("extra", "said"),
    [
        ({"sample_weight": RATIO}, '"sample_weight" was not used'),
        ({"count": AGE}, '"count" was not used'),
        ({"pweight": 9 * RATIO}, '"pweight" was not used'),
        ({"part": spelt(COIN, "train", "test")}, '"part" splits the cases'),
        ({"_ROLE_": spelt(COIN, "TRAIN", "VALIDATE")}, '"_ROLE_" splits the cases'),
        ({"sample": spelt(COIN, "in-sample", "out-of-sample")}, '"sample" splits the cases'),
        ({"holdout": spelt(COIN)}, '"holdout" splits the cases'),
        ({"epoch": [1] * 30 + [2] * 30}, '"epoch" seems to name several'),
        ({"score": [-1, -1, *P[2:]]}, "except for -1"),
        (
            {"predicted": spelt(P > 0.8)},
            f"disagree with the scores at 0.50 in {((P > 0.8) != FLAG).sum()} cases",
        ),
        ({"label": [*spelt(Y, "no", "yes")[:-1], "NO"]}, '"no", "NO" were read as one class'),
        ({"label": GUESS}, "merely repeat the prediction"),
        ({"score": SURE}, "No score in"),
        ({"score": SCORED["classes sorted by score"]["scores"]}, "If each row's scores are sorted"),
        ({"score_old": 100 * RATIO}, '"score_old" was not used'),
        ({"model": spelt(COIN, "knn", "forest")}, '"model" seems to name several models'),
    ],
)
def test_what_the_figures_ignore_is_said(read, extra, said):
    predictions = read(saved({"label": TRUTH, "score": P} | extra), label="label", scores=["score"])
    assert said in " ".join(notes(predictions) + warnings(predictions))
    assert predictions.n == N


@pytest.mark.parametrize(
    ("extra", "role"),
    [
        ({"sample_weight": RATIO}, "weight"),
        ({"part": spelt(COIN, "train", "test")}, "split"),
        ({"model": spelt(COIN, "knn", "forest")}, "group"),
    ],
)
def test_a_column_that_would_change_the_figures_is_asked_about(read, extra, role):
    data, [name] = saved({"y_true": TRUTH, "y_score": P} | extra), extra
    with pytest.raises(Ambiguous, match=f"add --{role}=") as asked:
        read(data)
    assert getattr(read(data, **asked.value.suggestion).choice, role) == name
    assert getattr(read(data, **{role: ""}).choice, role) is None


def test_plainly_reversed_scores_are_asked_about(read):
    data = saved({"id": range(len(P)), "y_true": TRUTH, "y_score": 850 - 500 * P})
    with pytest.raises(Ambiguous, match="--no-lower-is-positive") as asked:
        read(data)
    area = roc_auc_score(Y, P)
    assert read(data, **asked.value.suggestion).sweeps["y_score"].roc_auc == pytest.approx(area)
    for answer in ({"lower_is_positive": False}, {"label": "y_true", "scores": ["y_score"]}):
        as_written = read(data, **answer)
        assert as_written.sweeps["y_score"].roc_auc == pytest.approx(1 - area)
        assert "below the 0.5 of guessing" in warnings(as_written)[0]


def test_a_file_of_two_columns_is_read_unasked_and_warned_of_its_direction(read):
    assert "say that lower is positive" in warnings(read(saved({"y_true": TRUTH, "y_score": 1 - P})))[0]


def test_a_useless_model_is_not_turned_round(read):
    noise = RATIO if roc_auc_score(Y, RATIO) < 0.5 else 1 - RATIO
    assert "below the 0.5 of guessing" in warnings(read(saved({"y_true": TRUTH, "y_score": noise})))[0]


def test_features_are_taken_for_neither_splits_nor_runs(read):
    features = {
        "test": spelt(COIN),
        "site": np.arange(N) // 30,
        "arm": np.arange(N) % 2,
    }
    features |= {"valid": spelt(~COIN, False, True), "stage": ["dev", "prod", "test"] * 20}
    assert notes(read(saved({"y_true": TRUTH, "score": P} | features))) == []


@pytest.mark.parametrize(("name", "reported"), [("is_train", "0"), ("holdout", "1")])
def test_a_flag_says_by_its_name_which_split_is_held_out(read, name, reported):
    data = saved({"label": TRUTH, "score": P, name: spelt(COIN)})
    assert read(data, split="").choice.unused == {"split": name}
    assert split_roles(read(data, split=name)).reported_on == reported

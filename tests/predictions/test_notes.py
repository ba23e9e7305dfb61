"""What is said of the columns that were guessed at or ignored."""

import numpy as np
import pytest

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
from threshold_lab.predictions import notes, warnings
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
        ({"label": spelt(COIN[:30]) * 2, "mtry": [1] * 30 + [2] * 30}, '"mtry" seems to name several'),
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
        ({"score": (P + 2 * RATIO) / 3, "forest": P}, '"forest" fits the truth better than "score"'),
        ({"model": spelt(COIN, "knn", "forest")}, '"model" seems to name several models'),
    ],
)
def test_what_the_figures_ignore_is_said(read, extra, said):
    predictions = read(saved({"label": TRUTH, "score": P} | extra))
    assert said in " ".join(notes(predictions) + warnings(predictions))
    assert predictions.n == N


@pytest.mark.parametrize(
    ("columns", "said"),
    [
        ({"is_senior": spelt(np.arange(N) < 30), "p": RATIO}, '"is_senior" no better than chance'),
        ({"is_fraud": TRUTH, "y_pred": [0] * N}, '"is_fraud" no better than chance'),
        ({"smoker": TRUTH, "churn_probability": P}, 'No name says that "smoker" is the truth'),
        ({"left": TRUTH, "label": GUESS}, 'No name says that "left" is the prediction'),
        ({"is_fraud": TRUTH, "knn": GUESS, "p": P}, '"knn" follows the scores exactly'),
    ],
)
def test_a_weak_name_is_taken_with_a_word_of_doubt(read, columns, said):
    predictions = read(saved(columns))
    assert said in " ".join(notes(predictions) + warnings(predictions))


def test_features_are_taken_for_neither_splits_nor_runs(read):
    features = {
        "test": spelt(COIN),
        "site": np.arange(N) // 30,
        "arm": np.arange(N) % 2,
    }
    features |= {"valid": spelt(~COIN, False, True), "stage": ["dev", "prod", "test"] * 20}
    assert notes(read(saved({"label": TRUTH, "score": P} | features))) == []


@pytest.mark.parametrize(("name", "reported"), [("is_train", "0"), ("holdout", "1")])
def test_a_flag_says_by_its_name_which_split_is_held_out(read, name, reported):
    data = saved({"label": TRUTH, "score": P, name: spelt(COIN)})
    assert read(data).choice.unused == {"split": name}
    assert split_roles(read(data, split=name)).reported_on == reported

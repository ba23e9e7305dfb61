"""What is said of the columns that the figures ignore."""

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


def test_the_only_possible_truth_gets_a_note_if_no_name_speaks_for_it(read):
    assert 'No name says that "late" is the truth' in notes(read(saved({"late": TRUTH, "p": P})))[0]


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
    assert read(data).choice.unused == {"split": name}
    assert split_roles(read(data, split=name)).reported_on == reported

"""A stored lesson whose `columns:` name nothing keeps the columns that it was released with."""

import numpy as np
import pytest

from tests.support.prediction_files import AGE, COIN, GUESS, RATIO, TRUTH, P, Y, saved, spelt
from threshold_lab.lesson.schema import Columns
from threshold_lab.lesson.sources import WrongColumns, file_rows


@pytest.fixture
def rows_of(tmp_path):
    def read(columns):
        data = saved(columns)
        (path := tmp_path / "cases.csv").write_bytes(data if isinstance(data, bytes) else data.encode())
        return file_rows(path, Columns(), None)

    return read


@pytest.mark.parametrize(
    "columns",
    [
        {"late": TRUTH, "level": P},
        {"default": spelt(COIN), "target": TRUTH, "p": P},
        {"member": spelt(COIN), "is_fraud": TRUTH, "score": P},
        {"score": AGE, "dropout": TRUTH, "dropout_risk": P},
        {"xgb": RATIO, "actual": TRUTH, "score": P},
        {"forest": RATIO, "y_true": TRUTH, "risk": P},
        {"level": P, "outcome": TRUTH, "forest": RATIO},
        {"label": TRUTH, "weight": RATIO, "forest": P},
        {"default": TRUTH, "level": P, "predicted": GUESS},
        {"x0": RATIO, "x1": 1 - RATIO, "label": TRUTH, "score": P},
        {"0": 9 * RATIO - 4, "1": 3 - 5 * RATIO, "label": TRUTH, "svm_score": P},
        {"topic_probs": [f"[{each}, {1 - each}]" for each in RATIO], "actual": TRUTH, "score": P},
        {"label": spelt(Y, 1, 2), "score": P, "split": spelt(COIN, "train", "test")},
    ],
    ids=",".join,
)
def test_names_choose_the_same_columns_as_ever(rows_of, columns):
    rows = rows_of(columns)
    np.testing.assert_array_equal(rows.truth, Y)
    np.testing.assert_allclose(rows.scores, P)


def test_where_names_do_not_decide_the_author_is_told_what_to_set(rows_of):
    with pytest.raises(WrongColumns, match="Under 'columns:', set label to one of"):
        rows_of({"biopsy": TRUTH, "scan": spelt(COIN), "p": P})

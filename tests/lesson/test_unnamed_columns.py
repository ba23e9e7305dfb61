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
        {"label": spelt(Y, 1, 2), "score": P, "split": spelt(COIN, "train", "test")},
    ],
    ids=",".join,
)
def test_names_choose_the_same_columns_as_ever(rows_of, columns):
    rows = rows_of(columns)
    np.testing.assert_array_equal(rows.truth, Y)
    np.testing.assert_allclose(rows.scores, P)


@pytest.mark.parametrize(
    ("columns", "field"),
    [
        ({"biopsy": TRUTH, "scan": spelt(COIN), "p": P}, "label"),
        ({"x0": RATIO, "x1": 1 - RATIO, "label": TRUTH, "score": P}, "score"),
    ],
)
def test_where_names_do_not_decide_the_author_is_told_what_to_set(rows_of, columns, field):
    with pytest.raises(WrongColumns, match=f"Under 'columns:', set {field} to one of"):
        rows_of(columns)

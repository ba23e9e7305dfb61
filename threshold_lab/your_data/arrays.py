"""What a notebook passes to `show`, checked. Each error says what to pass instead."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from itertools import combinations
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from threshold_lab.metrics._inputs import as_float64
from threshold_lab.predictions import MAX_CLASSES, MAX_MODELS, Choice, Predictions, Table

_PASS_SCORES = "Pass model.predict_proba(X_test) or model.decision_function(X_test)."
_PASS_LABELS = "Pass the true class of each case, such as y_test."


@dataclass(frozen=True, eq=False)
class Coded:
    """A column of few values: each case's position among `values`, which are sorted as scikit-learn's are."""

    codes: NDArray[np.intp]
    values: list[Any]

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(map(_name, self.values))


def _name(value: object) -> str:
    return str(value).removesuffix(".0" if isinstance(value, float | np.floating) else "")


def predictions_of(y_true: Any, y_score: Any, positive: Any, groups: Any) -> Predictions:
    classes = _classes(y_true)
    target, rows = _positive(classes, positive), np.arange(len(classes.codes))
    scores = _models(y_score, classes, target)
    models = y_score.items() if isinstance(y_score, Mapping) else [(None, y_score)]
    named = {"y_score" if key is None else f"y_score[{key!r}]": given for key, given in models}
    _check_order({"y_true": y_true, **named, "groups": groups})
    choice = Choice(
        label="y_true",
        scores=tuple(scores),
        predicted=None,
        positive=classes.names[target],
        classes=classes.names,
        group=None if groups is None else "groups",
    )
    return Predictions(
        table=Table("My predictions", {}, rows),
        choice=choice,
        actual=classes.codes,
        predicted=None,
        scores=scores,
        rows=rows,
        dropped_rows=rows[:0],
        groups={} if groups is None else _groups(groups, len(rows)),
    )


def _check_order(inputs: Mapping[str, Any]) -> None:
    """Cases are paired by position, which is wrong where two indexes list the same cases in two orders."""
    indexes = {name: it.index for name, it in inputs.items() if isinstance(it, pd.Series | pd.DataFrame)}
    for (first, ours), (second, theirs) in combinations(indexes.items(), 2):
        if not ours.equals(theirs) and ours.isin(theirs).all() and theirs.isin(ours).all():
            raise ValueError(
                f"{first} and {second} have the same index in different orders. To pair the cases by index, "
                f"pass {second}.loc[{first}.index]. To pair them by position, pass {second}.to_numpy()."
            )


def _classes(y_true: Any) -> Coded:
    classes = _coded(y_true, "y_true", _PASS_LABELS)
    if len(classes.values) < 2:
        raise ValueError(f"y_true holds only the class {classes.values[0]!r}. Pass cases of both classes.")
    if any(isinstance(value, float) and not value.is_integer() for value in classes.values):
        raise ValueError(
            "y_true holds fractions, like scores. Pass the true classes first: show(y_true, y_score)."
        )
    return classes


def _groups(groups: Any, n: int) -> dict[str, NDArray[np.intp]]:
    advice = 'Pass the group of each case, such as X_test["region"].'
    found = _coded(groups, "groups", advice)
    _check_length(found.codes, "groups", n)
    return {name: np.flatnonzero(found.codes == at) for at, name in enumerate(found.names)}


def _positive(classes: Coded, positive: Any) -> int:
    """The positive class's position. Only 0/1, -1/1 and true/false may leave it unnamed."""
    choices = ", ".join(map(repr, classes.values[:8])) + (", ..." if len(classes.values) > 8 else "")
    if positive is None and classes.values not in ([0, 1], [-1, 1]):
        raise ValueError(f"Which class is the positive one? Pass positive= with one of {choices}.")
    wanted = 1 if positive is None else positive
    if np.ndim(wanted) or wanted not in classes.values:
        raise ValueError(f"positive={positive!r} is not a class in y_true. Pass one of {choices}.")
    return classes.values.index(wanted)


def _models(y_score: Any, classes: Coded, positive: int) -> dict[str, NDArray[np.float64]]:
    if not isinstance(y_score, Mapping):
        return {"y_score": _scores(y_score, "y_score", classes, positive)}
    if not 1 <= len(y_score) <= MAX_MODELS or len(set(map(str, y_score))) < len(y_score):
        raise ValueError(
            f"y_score holds {len(y_score)} models. Pass 1 to {MAX_MODELS}, each under its own name: "
            '{"forest": forest_scores, "knn": knn_scores}.'
        )
    return {
        str(name): _scores(scores, f"y_score[{name!r}]", classes, positive)
        for name, scores in y_score.items()
    }


def _array(given: Any, name: str, advice: str) -> NDArray[Any]:
    if np.ma.is_masked(given):
        raise ValueError(f"{name} has masked values. Pass only the cases that are not masked.")
    try:
        # Beside text in a list, NumPy would turn a NaN into the word "nan".
        array = np.asarray(given, dtype=object if isinstance(given, list | tuple) else None)
    except (TypeError, ValueError, RuntimeError) as error:
        raise ValueError(f"{name} cannot be read as an array ({error}). {advice}") from None
    if not array.ndim:
        raise ValueError(f"{name} is of type {type(given).__name__}, with no value for each case. {advice}")
    if not array.size:
        raise ValueError(f"{name} is empty. {advice}")
    return array[:, 0] if array.shape[1:] == (1,) else array


def _check_length(array: NDArray[Any], name: str, n: int) -> None:
    if len(array) != n:
        raise ValueError(
            f"y_true has length {n:,} but {name} has length {len(array):,}. "
            "Pass the same cases, in the same order, to both."
        )


def _coded(given: Any, name: str, advice: str) -> Coded:
    array = _array(given, name, advice)
    if array.ndim > 1 or np.ndim(array[0]):
        hint = _table_for_labels(array) if name == "y_true" else ""
        raise ValueError(f"{name} has shape {array.shape}, but needs one value a case. {advice}{hint}")
    codes, values = pd.factorize(array, sort=True)
    if codes.min() < 0:
        raise ValueError(
            f"{name} has a missing value (NaN or None) at position {codes.argmin()}. "
            "Pass only the cases where it is known."
        )
    if len(values) > MAX_CLASSES:
        raise ValueError(f"{name} has {len(values):,} distinct values, like scores or identifiers. {advice}")
    found = Coded(codes, [value.item() if isinstance(value, np.generic) else value for value in values])
    if len(set(found.names)) < len(values):
        raise ValueError(f"{name} mixes numbers with text that reads the same. Pass values of one type.")
    return found


def _table_for_labels(array: NDArray[Any]) -> str:
    with suppress(TypeError, ValueError):
        cells = array.astype(np.float64)
        if np.isin(cells, (0, 1)).all() and (cells.sum(axis=1) == 1).all():
            return " For one-hot labels, pass y_true.argmax(axis=1)."
    return " The classes come first, and no features are needed: show(y_test, model.predict_proba(X_test))."


def _scores(given: Any, name: str, classes: Coded, positive: int) -> NDArray[np.float64]:
    n = len(classes.codes)
    array = _array(given, name, _PASS_SCORES)
    if len(array) != n and np.shape(array[0])[:1] == (n,):
        raise ValueError(
            f"{name} has {len(array):,} rows of {n:,} values, but needs a row for each case. "
            'For several models pass a dict: {"forest": forest_scores, "knn": knn_scores}. '
            "If the rows are classes, pass the transpose (.T)."
        )
    try:
        # A copy, so that a later change to the caller's array does not reach the lab.
        scores = np.where(pd.isna(array), np.nan, array) if array.dtype == object else array
        scores = as_float64(scores).copy()
    except (TypeError, ValueError):
        raise ValueError(f"{name} must hold numbers, not classes or text. {_PASS_SCORES}") from None
    _check_length(scores, name, n)
    if not (finite := np.isfinite(scores).reshape(len(scores), -1)).all():
        raise ValueError(
            f"{name} has a NaN or infinite value at position {finite.all(axis=1).argmin()}. "
            "Pass only the cases that have a score."
        )
    if scores.ndim == 1:
        return scores
    heads = [_name(head) for head in getattr(given, "columns", ())]
    return np.ascontiguousarray(scores[:, _positive_column(scores, heads, name, classes, positive)])


def _positive_column(scores: NDArray[Any], heads: list[str], name: str, classes: Coded, positive: int) -> int:
    """Which of `predict_proba`'s columns belongs to the positive class."""
    if scores.shape[1:] != (len(classes.values),):
        raise ValueError(
            f"{name} has shape {scores.shape}, but y_true has {len(classes.values)} classes. Pass the "
            "positive class's own column, such as y_score[:, 1], or a dict with the scores of each model."
        )
    if scores.min() < 0 or np.abs(scores @ np.ones(scores.shape[1]) - 1).max() > 0.02:
        raise ValueError(
            f"The columns of {name} do not add up to 1, as predict_proba's do. For two logits pass the "
            "positive class's minus the other's; for several models pass a dict with the scores of each."
        )
    if sorted(heads) == sorted(classes.names):
        return heads.index(classes.names[positive])
    if heads and heads != [str(at) for at in range(len(heads))]:
        raise ValueError(
            f"The columns of {name} ({', '.join(heads)}) are not named after the classes. "
            "Pass the positive class's own column."
        )
    return positive

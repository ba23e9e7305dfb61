"""Checks on what callers pass in, each with an error that names the fault."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[Any]


def paired(y_true: ArrayLike, other: ArrayLike, other_name: str) -> tuple[Array, Array]:
    """Both inputs as flat arrays of one length, with nothing missing."""
    columns = {"y_true": np.asarray(y_true), other_name: np.asarray(other)}
    for name, column in columns.items():
        if column.ndim != 1:
            raise ValueError(f"{name} must be one-dimensional, but its shape is {column.shape}")
    first, second = columns.values()
    if len(first) != len(second):
        raise ValueError(f"unequal lengths: y_true has {len(first)} values, {other_name} has {len(second)}")
    if len(first) == 0:
        raise ValueError(f"empty input: y_true and {other_name} hold no cases")
    for name, column in columns.items():
        missing = _missing(column)
        if missing.any():
            raise ValueError(f"{name} holds NaN or None, first at position {missing.argmax()}")
    return first, second


def _missing(column: Array) -> Array:
    if column.dtype == object:
        return np.array([value is None or (isinstance(value, float) and np.isnan(value)) for value in column])
    return np.isnan(column) if column.dtype.kind == "f" else np.zeros(0, dtype=bool)


def is_positive(labels: Array, positive: object) -> Array:
    """A mask of the positive cases. Only 0/1 and true/false labels may leave the class unnamed."""
    mask: Array = labels == (1 if positive is None else positive)
    if positive is None and not (mask | (labels == 0)).all():
        raise ValueError("labels are not 0/1 or true/false: name the positive class with positive=")
    if not mask.any() and (labels != labels[0]).any():
        raise ValueError(f"the positive class {positive!r} is not among the labels")
    return mask


def truth_and_scores(y_true: ArrayLike, y_score: ArrayLike, positive: object) -> tuple[Array, Array]:
    labels, scores = paired(y_true, y_score, "y_score")
    try:
        scores = scores.astype(np.float64, copy=False)
    except (TypeError, ValueError) as error:
        raise ValueError(f"y_score must hold numbers: {error}") from None
    finite = np.isfinite(scores)
    if not finite.all():
        raise ValueError(f"y_score holds an infinite value or NaN, first at position {finite.argmin()}")
    return is_positive(labels, positive), scores


def checked_thresholds(thresholds: ArrayLike) -> Array:
    values = np.asarray(thresholds, dtype=np.float64)
    if np.isnan(values).any():
        raise ValueError("the threshold is NaN")
    return values


def ratio(numerator: Any, denominator: Any) -> Any:
    """Division in which 0/0 is NaN; a plain float for plain numbers."""
    with np.errstate(invalid="ignore", divide="ignore"):
        result = np.true_divide(numerator, denominator, dtype=np.float64)
    return result if np.ndim(result) else float(result)

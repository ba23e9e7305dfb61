"""Checks on what callers pass in, each with an error that names the fault."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[Any]
_BLOCK = 32_000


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


def as_float64(values: ArrayLike) -> Array:
    """A float32 0.7 becomes 0.7, not 0.699999988, so that the threshold 0.7 flags it, as it does in NumPy."""
    given = np.asarray(values)
    wide = given.astype(np.float64, copy=False)
    if given.dtype not in (np.float16, np.float32):
        return wide
    with np.errstate(all="ignore"):
        # Powers of ten are exact up to 10**22.
        places = np.clip(np.finfo(given.dtype).precision - 1 - np.floor(np.log10(np.abs(wide))), 0, 22)
        scale = 10**places
        short = np.rint(wide * scale) / scale
        return np.where(short.astype(given.dtype) == given, short, wide)


def truth_and_scores(y_true: ArrayLike, y_score: ArrayLike, positive: object) -> tuple[Array, Array]:
    """A mask of the positive cases, and the scores as finite floats."""
    labels, scores = paired(y_true, y_score, "y_score")
    try:
        scores = as_float64(scores)
    except (TypeError, ValueError) as error:
        raise ValueError(f"y_score must hold numbers: {error}") from None
    finite = np.isfinite(scores)
    if not finite.all():
        raise ValueError(f"y_score holds an infinite value or NaN, first at position {finite.argmin()}")
    return is_positive(labels, positive), scores


def truth_and_probabilities(y_true: ArrayLike, y_score: ArrayLike, positive: object) -> tuple[Array, Array]:
    truth, scores = truth_and_scores(y_true, y_score, positive)
    if scores.min() < 0 or scores.max() > 1:
        raise ValueError("calibration needs probabilities between 0 and 1")
    return truth, scores


def amounts(values: ArrayLike, name: str, cases: int) -> Array:
    """One finite number for all cases, or one for each."""
    try:
        numbers = np.asarray(values, dtype=np.float64)
    except (TypeError, ValueError) as error:
        raise ValueError(f"{name} must hold numbers: {error}") from None
    if numbers.shape not in ((), (cases,)):
        raise ValueError(
            f"{name} needs one value for each of {cases} cases, but its shape is {numbers.shape}"
        )
    if not (finite := np.isfinite(numbers)).all():
        raise ValueError(f"{name} holds an infinite value or NaN, first at position {finite.argmin()}")
    return numbers


def checked_weights(sample_weight: ArrayLike | None, cases: int) -> Array:
    """A weight for each case: integers where all are whole, so that their sums are exact."""
    if sample_weight is None:
        return np.broadcast_to(np.int64(1), cases)
    weights = np.broadcast_to(amounts(sample_weight, "sample_weight", cases), cases)
    if weights.min() < 0:
        raise ValueError(f"sample_weight is negative, first at position {(weights < 0).argmax()}")
    if not weights.any():
        raise ValueError("empty input: every sample_weight is zero")
    # Past 2**53 every float is whole, and sums of them are no longer exact.
    whole = weights.sum() < 2**53 and (weights == np.rint(weights)).all()
    return weights.astype(np.int64) if whole else weights


def are_whole(weights: Array) -> bool:
    return weights.dtype.kind == "i"


def squared(weights: Array, *, are_counts: bool) -> Array:
    """The sum of squared weights that each row stands for. A count of 3 is three cases of weight 1."""
    if are_counts and (weights % 1).any():
        raise ValueError(f"counts must be whole, but sample_weight holds {weights[(weights % 1).argmax()]}")
    return weights if are_counts else np.square(weights, dtype=np.float64)


def totals(index: Array, weights: Array, size: int) -> Array:
    """The weight that falls on each index. Counts stay whole."""
    return np.bincount(index, weights, minlength=size).astype(weights.dtype)


def checked_thresholds(thresholds: ArrayLike) -> Array:
    values = as_float64(thresholds)
    if np.isnan(values).any():
        raise ValueError("the threshold is NaN")
    return values


def blocks(size: int) -> list[slice]:
    """Stretches of an array whose temporaries are small enough to stay in the processor's cache."""
    return [slice(start, min(start + _BLOCK, size)) for start in range(0, size, _BLOCK)]


def ratio(numerator: Any, denominator: Any) -> Any:
    """Division in which 0/0 is NaN; a plain float for plain numbers."""
    with np.errstate(invalid="ignore", divide="ignore"):
        result = np.true_divide(numerator, denominator, dtype=np.float64)
    return result if np.ndim(result) else float(result)

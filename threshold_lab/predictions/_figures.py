"""The figures for a set of predictions, and thresholds worth trying."""

import math
from typing import Any, Literal

import numpy as np

from ._arrow import Array
from ._predictions import Predictions

COUNT_KEYS = ("tp", "fp", "fn", "tn", "accuracy", "precision", "recall", "specificity", "fpr", "f1", "mcc")
AVERAGES: tuple[Literal["macro", "weighted", "micro"], ...] = ("macro", "weighted", "micro")
AVERAGED: tuple[Literal["precision", "recall", "f1"], ...] = ("precision", "recall", "f1")
Goal = Literal["f1", "youden", "recall", "precision", "cost"]


def default_threshold(predictions: Predictions, model: str | None = None) -> tuple[float, str]:
    """Where to start, and a phrase that says why. It never looks at the true classes."""
    name = predictions.model(model)
    scores = predictions.scores[name]
    low, high = scores.min(), scores.max()
    if low >= 0 and high <= 1:
        return 0.5, "halfway, as the scores lie between 0 and 1"
    if low < 0 < high:
        return 0.0, "zero, as the scores have both signs, like logits"
    if _are_percentages(name, low, high):
        return 50.0, "halfway, as the scores are percentages"
    return float(np.partition(scores, len(scores) // 2)[len(scores) // 2]), "the middle score"


def _are_percentages(name: str, low: float, high: float) -> bool:
    return (
        low >= 0 and high <= 100 and any(hint in name.casefold() for hint in ("%", "percent", "pct", "prob"))
    )


def probabilities(predictions: Predictions, model: str) -> Array | None:
    """The scores as chances from 0 to 1; None for logits, ratings, predicted classes and the like."""
    scores, distinct = predictions.scores[model], predictions.sweeps[model].thresholds
    low, high = distinct[[0, -1]]
    if len(distinct) <= 2 and np.isin(distinct, (0, 1)).all():
        return None
    if low >= 0 and high <= 1:
        return scores
    return scores / 100 if _are_percentages(model, low, high) else None


def figures(
    predictions: Predictions, threshold: float | None = None, model: str | None = None
) -> dict[str, Any]:
    """The public keys, ready for JSON, with None for what is undefined or does not apply."""
    found: dict[str, Any] = {"n": predictions.n, "dropped": predictions.dropped}
    if predictions.choice.positive is None:
        matrix = predictions.matrix
        found |= {"accuracy": matrix.accuracy, "mcc": matrix.mcc}
        found |= {f"{how}_{key}": matrix.average(key, how) for how in AVERAGES for key in AVERAGED}
        return {key: _defined(value) for key, value in found.items()}

    ranking: dict[str, Any] = dict.fromkeys(("roc_auc", "roc_auc_ci", "average_precision"))
    if predictions.scores:
        threshold = default_threshold(predictions, model)[0] if threshold is None else threshold
        swept = predictions.sweeps[predictions.model(model)]
        interval = [float(end) for end in swept.roc_auc_interval()]
        ranking = {
            "roc_auc": swept.roc_auc,
            "roc_auc_ci": None if math.isnan(interval[0]) else interval,
            "average_precision": swept.average_precision,
        }
    counts = predictions.counts(threshold, model)
    found |= {"positive": predictions.choice.positive, "threshold": threshold if predictions.scores else None}
    found |= {key: getattr(counts, key) for key in COUNT_KEYS} | ranking
    return {key: _defined(value) for key, value in found.items()}


def _defined(value: Any) -> Any:
    return None if isinstance(value, float) and math.isnan(value) else value


def find_threshold(
    predictions: Predictions,
    goal: Goal,
    *,
    floor: float = 0.9,
    fp_cost: float = 1,
    fn_cost: float = 1,
    model: str | None = None,
) -> float | None:
    """The best threshold for a goal, or None where none meets it.

    "recall" gives the best precision with recall at or above ``floor``, and "precision" the reverse.
    """
    swept = predictions.sweeps[predictions.model(model)]
    if other := {"recall": "precision", "precision": "recall"}.get(goal):
        best = swept.best_threshold(other, at_least={goal: floor})
    else:
        best = swept.best_threshold(goal, fp_cost=fp_cost, fn_cost=fn_cost)
    return None if math.isnan(best) else best

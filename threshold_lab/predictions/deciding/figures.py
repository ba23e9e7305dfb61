"""The figures for a set of predictions and for its groups, and thresholds worth trying."""

import math
from collections.abc import Mapping
from dataclasses import replace
from typing import Any, Literal

import numpy as np

from threshold_lab import metrics
from threshold_lab.predictions.columns.predictions import Predictions

from .scales import default_threshold, probabilities
from .stakes import NO_STAKES, Stakes, at_prevalence, cost_curve

COUNT_KEYS = ("tp", "fp", "fn", "tn", "accuracy", "precision", "recall", "specificity", "fpr", "f1", "mcc")
AVERAGES: tuple[Literal["macro", "weighted", "micro"], ...] = ("macro", "weighted", "micro")
AVERAGED: tuple[Literal["precision", "recall", "f1"], ...] = ("precision", "recall", "f1")
_WITHIN_A_CLASS: tuple[Literal["recall", "specificity", "fpr"], ...] = ("recall", "specificity", "fpr")
_ACROSS_CLASSES: tuple[Literal["accuracy", "precision"], ...] = ("accuracy", "precision")
_RANKING = ("roc_auc", "roc_auc_ci", "average_precision", "brier")
Goal = Literal["f1", "youden", "recall", "precision", "cost"]
Undefined = Literal["zero", "skip"]
# One threshold for all, one for each model or group by name, or None for the default.
Thresholds = float | Mapping[str, float] | None


def threshold_of(thresholds: Thresholds, name: str | None) -> float | None:
    return thresholds.get(name or "") if isinstance(thresholds, Mapping) else thresholds


def figures(
    predictions: Predictions,
    threshold: float | None = None,
    model: str | None = None,
    *,
    stakes: Stakes = NO_STAKES,
    undefined: Undefined = "zero",
) -> dict[str, Any]:
    """The public keys, ready for JSON, with None for what is undefined or does not apply.

    At a real prevalence the cells are those to expect among as many cases as there are.
    """
    if predictions.choice.positive is not None:
        return _two_classes(
            predictions, at_prevalence(predictions, stakes.prevalence), threshold, model, stakes
        )
    matrix = predictions.matrix
    found = {
        "n": predictions.n,
        "dropped": predictions.dropped,
        "accuracy": matrix.accuracy,
        "mcc": matrix.mcc,
    }
    found |= {
        f"{how}_{key}": matrix.average(key, how, undefined=undefined) for how in AVERAGES for key in AVERAGED
    }
    return {key: defined(value) for key, value in found.items()}


def group_figures(
    predictions: Predictions,
    threshold: Thresholds = None,
    model: str | None = None,
    *,
    stakes: Stakes = NO_STAKES,
    undefined: Undefined = "zero",
) -> dict[str, dict[str, Any]]:
    """Each group's `figures`, under one threshold or one each.

    A real prevalence is that of all groups together, so their base rates still differ.
    """
    groups = predictions.groups.items()
    if predictions.choice.positive is None:
        return {name: figures(predictions.subset(cases), undefined=undefined) for name, cases in groups}
    weighted, found = at_prevalence(predictions, stakes.prevalence), {}
    for name, cases in groups:
        observed = predictions.subset(cases)
        expected = observed if weighted is predictions else weighted.subset(cases)
        found[name] = _two_classes(observed, expected, threshold_of(threshold, name), model, stakes)
    return found


def total_figures(
    predictions: Predictions, thresholds: Mapping[str, float], model: str | None, stakes: Stakes
) -> dict[str, Any]:
    """The `figures` of all the cases, each flagged at its own group's threshold."""
    if len(lines := set(thresholds.values())) == 1:
        return figures(predictions, lines.pop(), model, stakes=stakes)
    scores, flagged = predictions.scores[predictions.model(model)], np.zeros(predictions.n, bool)
    for name, cases in predictions.groups.items():
        flagged[cases] = scores[cases] >= predictions.choice.oriented(thresholds[name])
    positive, negative = predictions.actual[[predictions.truth.argmax(), predictions.truth.argmin()]]
    decided = replace(predictions, scores={}, predicted=np.where(flagged, positive, negative))
    ranked = figures(predictions, None, model, stakes=stakes)
    return figures(decided, stakes=stakes) | {key: ranked[key] for key in _RANKING}


def _two_classes(
    observed: Predictions, expected: Predictions, threshold: float | None, model: str | None, stakes: Stakes
) -> dict[str, Any]:
    """``expected`` is ``observed`` at the real prevalence, or the same object."""
    ranking: dict[str, Any] = dict.fromkeys(_RANKING)
    if observed.scores:
        model = observed.model(model)
        threshold = default_threshold(observed, model)[0] if threshold is None else threshold
        swept, line = observed.sweeps[model], observed.choice.oriented(threshold)
        ranking |= {
            "roc_auc": swept.roc_auc,
            "roc_auc_ci": pair(swept.roc_auc_interval()),
            "average_precision": expected.sweeps[model].average_precision,
        }
        if (promised := probabilities(observed, model)) is not None:
            ranking["brier"] = metrics.brier_score(observed.truth, promised, sample_weight=expected.weights)
    else:
        swept = observed.sweep_of(observed.flagged)
        threshold, line = None, 1

    counts = expected.counts(threshold, model)
    found: dict[str, Any] = {"n": observed.n, "dropped": observed.dropped}
    if expected.weights is not None:
        found["weighted_n"] = counts.n
    found |= {"positive": observed.choice.positive, "threshold": threshold, "prevalence": counts.prevalence}
    found |= {key: getattr(counts, key) for key in COUNT_KEYS}
    # Re-weighting the classes changes these two, so the observed cases' interval would be another figure's.
    found |= {
        f"{key}_ci": pair(swept.interval(key, line)) if expected is observed else None
        for key in _ACROSS_CLASSES
    }
    found |= {f"{key}_ci": pair(swept.interval(key, line)) for key in _WITHIN_A_CLASS} | ranking
    if stakes.priced:
        found["cost"] = float(cost_curve(expected, replace(stakes, prevalence=None), model).at(line))
    return {key: defined(value) for key, value in found.items()}


def defined(value: Any) -> Any:
    return None if isinstance(value, float) and math.isnan(value) else value


def pair(interval: tuple[float, float]) -> list[float] | None:
    return None if math.isnan(interval[0]) else [float(end) for end in interval]


def find_threshold(
    predictions: Predictions,
    goal: Goal,
    *,
    floor: float = 0.9,
    fp_cost: float = 1,
    fn_cost: float = 1,
    model: str | None = None,
    prevalence: float | None = None,
    shortest: bool = False,
) -> float | None:
    """The best threshold for a goal, or None where none meets it. It is a score, unless ``shortest``.

    "recall" gives the best precision with recall at or above ``floor``, and "precision" the reverse.
    """
    swept = at_prevalence(predictions, prevalence).sweeps[predictions.model(model)]
    if other := {"recall": "precision", "precision": "recall"}.get(goal):
        best = swept.best_threshold(other, at_least={goal: floor})
    else:
        best = swept.best_threshold(goal, fp_cost=fp_cost, fn_cost=fn_cost)
    if math.isnan(best):
        return None
    return float(predictions.choice.oriented(swept.shortest(best) if shortest else best))

"""Each figure's name, the question that it answers, and how it is written as a fraction of the cells."""

from dataclasses import asdict, dataclass
from typing import Any

from threshold_lab import formatting

from .words import Words

CELLS = {"tp": "true positives", "fn": "false negatives", "fp": "false positives", "tn": "true negatives"}


@dataclass(frozen=True)
class Metric:
    """`top` and `bottom` are space-separated: names of figures, and signs to print between them."""

    name: str
    question: str
    top: str
    bottom: str
    whole: str = ""

    def worded(self, words: Words) -> "Metric":
        question, whole = (text.format_map(asdict(words)) for text in (self.question, self.whole))
        return Metric(self.name, question, self.top, self.bottom, whole)


METRICS = {
    "recall": Metric(
        "Recall", "Of the {positives}, how many did we catch?", "tp", "tp + fn", "all the {positives}"
    ),
    "precision": Metric(
        "Precision", "Of the flagged, how many were right?", "tp", "tp + fp", "all the flagged {cases}"
    ),
    "f1": Metric("F1", "High only when recall and precision both are.", "2× tp", "2× tp + fp + fn"),
    "accuracy": Metric(
        "Accuracy", "Of all the {cases}, how many did we get right?", "tp + tn", "n", "all the {cases}"
    ),
    "specificity": Metric(
        "Specificity", "Of the {negatives}, how many did we clear?", "tn", "tn + fp", "all the {negatives}"
    ),
    "fpr": Metric(
        "False positive rate",
        "Of the {negatives}, how many did we flag?",
        "fp",
        "fp + tn",
        "all the {negatives}",
    ),
    "npv": Metric("NPV", "Of the cleared, how many were right?", "tn", "tn + fn", "all the cleared {cases}"),
    "f05": Metric("F0.5", "Like F1, but a false alarm weighs more.", "5× tp", "5× tp + 4× fp + fn"),
    "f2": Metric("F2", "Like F1, but a miss weighs more.", "5× tp", "5× tp + fp + 4× fn"),
    "mcc": Metric(
        "MCC",
        "Uses all four cells: 0 is guessing, 1 is perfect.",
        "tp × tn − fp × fn",
        "√( flagged × cleared × positives × negatives )",
    ),
}

COUNTS = (*CELLS, "n", "positives", "negatives", "flagged", "cleared")
_DECIMALS = ("mcc", "roc_auc", "roc_auc_low", "roc_auc_high", "average_precision")
UNITS = (
    {"threshold": "threshold", "cost": "money"}
    | dict.fromkeys(COUNTS, "count")
    | dict.fromkeys(_DECIMALS, "decimal")
)


def unit_of(key: str) -> str:
    return UNITS.get(key, "percent")


def written(key: str, value: float, words: Words) -> str:
    """A figure as the lab shows it."""
    unit = unit_of(key)
    if unit == "money":
        return words.currency + formatting.decimal(value, 0)
    return str(getattr(formatting, unit)(value))


def glossary(words: Words) -> dict[str, Any]:
    """All that the browser needs to name and write out the figures of one story."""
    metrics = {key: asdict(metric.worded(words)) for key, metric in METRICS.items()}
    return {"words": asdict(words), "cells": CELLS, "metrics": metrics, "units": UNITS}

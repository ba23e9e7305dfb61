"""Each figure's name, the question that it answers, and how it is written as a fraction of the cells."""

from dataclasses import asdict, dataclass, replace

from threshold_lab import formatting

from .payloads import Glossary
from .words import Words

CELLS = {"tp": "true positives", "fn": "false negatives", "fp": "false positives", "tn": "true negatives"}


@dataclass(frozen=True)
class Metric:
    """`top` and `bottom` are space-separated: names of figures, and signs to print between them.

    `also` is what else a textbook calls it.
    """

    name: str
    question: str
    top: str
    bottom: str
    whole: str = ""
    also: str = ""

    def worded(self, words: Words) -> "Metric":
        named = asdict(words) | {"flagged": words.flagged.lower(), "cleared": words.cleared.lower()}
        question, whole = (text.format_map(named) for text in (self.question, self.whole))
        return replace(self, question=question, whole=whole)


METRICS = {
    "recall": Metric(
        "Recall",
        "Of the {positives}, how many did we catch?",
        "tp",
        "tp + fn",
        "all the {positives}",
        "True positive rate (TPR), or sensitivity",
    ),
    "precision": Metric(
        "Precision",
        "Of those {flagged}, how many were right?",
        "tp",
        "tp + fp",
        "all the flagged {cases}",
        "Positive predictive value (PPV)",
    ),
    "f1": Metric(
        "F1",
        "High only when recall and precision both are.",
        "2× tp",
        "2× tp + fp + fn",
        also="Harmonic mean of precision and recall",
    ),
    "accuracy": Metric(
        "Accuracy", "Of all the {cases}, how many did we get right?", "tp + tn", "n", "all the {cases}"
    ),
    "specificity": Metric(
        "Specificity",
        "Of the {negatives}, how many did we clear?",
        "tn",
        "tn + fp",
        "all the {negatives}",
        "True negative rate (TNR)",
    ),
    "fpr": Metric(
        "False positive rate",
        "Of the {negatives}, how many did we flag?",
        "fp",
        "fp + tn",
        "all the {negatives}",
        "FPR, or 1 − specificity",
    ),
    "fnr": Metric(
        "Miss rate",
        "Of the {positives}, how many did we miss?",
        "fn",
        "tp + fn",
        "all the {positives}",
        "False negative rate (FNR), or 1 − recall",
    ),
    "npv": Metric(
        "NPV",
        "Of those {cleared}, how many were right?",
        "tn",
        "tn + fn",
        "all the cleared {cases}",
        "Negative predictive value",
    ),
    "f05": Metric("F0.5", "Like F1, but a false alarm weighs more.", "5× tp", "5× tp + 4× fp + fn"),
    "f2": Metric("F2", "Like F1, but a miss weighs more.", "5× tp", "5× tp + fp + 4× fn"),
    "mcc": Metric(
        "MCC",
        "Uses all four cells: 0 is guessing, 1 is perfect.",
        "tp × tn − fp × fn",
        "√( flagged × cleared × positives × negatives )",
        also="Matthews correlation coefficient",
    ),
}

COUNTS = (*CELLS, "n", "positives", "negatives", "flagged", "cleared")
_DECIMALS = (
    "mcc",
    "roc_auc",
    "roc_auc_low",
    "roc_auc_high",
    "average_precision",
    "brier",
    "brier_baseline",
    "cost_rule",
)
UNITS = (
    {"threshold": "threshold"}
    | dict.fromkeys(("cost", "cost_nothing", "price", "miss_cost"), "money")
    | dict.fromkeys(COUNTS, "count")
    | dict.fromkeys(_DECIMALS, "decimal")
)


def unit_of(key: str) -> str:
    """A group's figure, such as "women.recall", has the unit of its last part."""
    return UNITS.get(key.rpartition(".")[2], "percent")


def written(key: str, value: float, words: Words) -> str:
    """A figure as the lab shows it."""
    unit = unit_of(key)
    if unit == "money":
        return words.currency + formatting.money(value)
    return str(getattr(formatting, unit)(value))


def glossary(words: Words) -> Glossary:
    """All that the browser needs to name and write out the figures of one story."""
    worded = {key: metric.worded(words) for key, metric in METRICS.items()}
    return {
        "words": asdict(words),
        "cells": CELLS,
        "metrics": {
            key: {
                "name": each.name,
                "question": each.question,
                "top": each.top,
                "bottom": each.bottom,
                "whole": each.whole,
                "also": each.also,
            }
            for key, each in worded.items()
        },
        "units": UNITS,
    }

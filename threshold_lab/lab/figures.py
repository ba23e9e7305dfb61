"""Every figure that follows from a confusion matrix, by the name that the browser and lesson text use."""

from typing import Any

from threshold_lab import metrics
from threshold_lab.wire import plain

from .glossary import COUNTS, glossary
from .words import Words

_RATES = (
    "accuracy",
    "balanced_accuracy",
    "f1",
    "fpr",
    "majority_accuracy",
    "mcc",
    "npv",
    "precision",
    "prevalence",
    "recall",
    "specificity",
)


def figures(counts: metrics.Counts, *, expected: bool = False) -> dict[str, Any]:
    """Counts and rates, exact. Expected counts also come as `shown_…`, rounded so that they add up."""
    rounded = counts.rounded(2) if expected else None
    return {
        **{name: getattr(counts, name) for name in COUNTS},
        **{f"shown_{name}": getattr(rounded, name) for name in COUNTS if rounded},
        **{name: getattr(counts, name) for name in _RATES},
        "f05": counts.fbeta(0.5),
        "f2": counts.fbeta(2),
        "plain_mean": (counts.precision + counts.recall) / 2,
        "false_alarm_share": 1 - counts.precision,
    }


def intervals(counts: metrics.Counts) -> dict[str, Any]:
    """The ends of each proportion's 95% Wilson interval."""
    proportions = {
        "recall": (counts.tp, counts.positives),
        "precision": (counts.tp, counts.flagged),
        "specificity": (counts.tn, counts.negatives),
        "fpr": (counts.fp, counts.negatives),
        "accuracy": (counts.tp + counts.tn, counts.n),
    }
    ends = {}
    for name, (hits, trials) in proportions.items():
        ends[f"{name}_low"], ends[f"{name}_high"] = metrics.wilson_interval(hits, trials)
    return ends


def worked(counts: metrics.Counts, words: Words) -> dict[str, Any]:
    """One fixed matrix with its metrics, as `web/lab/worked.js` draws it."""
    return {"glossary": glossary(words), "figures": plain(figures(counts) | intervals(counts))}

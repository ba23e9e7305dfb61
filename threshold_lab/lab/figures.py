"""Every figure that follows from a confusion matrix, by the name that the browser and lesson text use."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from threshold_lab import metrics
from threshold_lab.wire import plain

from .glossary import COUNTS, METRICS, glossary
from .payloads import Worked
from .words import Words

OWN_DATA_CARDS = tuple(key for key, metric in METRICS.items() if metric.for_own_data)
PROPORTIONS = tuple(key for key, metric in METRICS.items() if metric.is_proportion)
# Re-weighting the classes leaves these as they were, and so their intervals too.
WITHIN_A_CLASS = tuple(key for key in PROPORTIONS if METRICS[key].total in ("positives", "negatives"))


def figures(counts: metrics.Counts, *, expected: bool = False) -> dict[str, Any]:
    """Counts and rates, exact. Expected counts also come as `shown_…`, rounded so that they add up."""
    rounded = (
        counts.rounded(0 if np.min([counts.positives, counts.negatives]) >= 100 else 2) if expected else None
    )
    return {
        **{name: getattr(counts, name) for name in COUNTS},
        **{f"shown_{name}": getattr(rounded, name) for name in COUNTS if rounded},
        **{key: metric.of(counts) for key, metric in METRICS.items()},
        "prevalence": counts.prevalence,
        "majority_accuracy": counts.majority_accuracy,
        "plain_mean": (counts.precision + counts.recall) / 2,
        "false_alarm_share": 1 - counts.precision,
    }


def intervals(counts: metrics.Counts) -> dict[str, Any]:
    """The ends of each proportion's 95% Wilson interval."""
    return interval_ends(counts.interval, PROPORTIONS)


def interval_ends(interval: Callable[[str], tuple[Any, Any]], rates: Sequence[str]) -> dict[str, Any]:
    return {
        f"{rate}_{end}": value
        for rate in rates
        for end, value in zip(("low", "high"), interval(rate), strict=True)
    }


def worked(counts: metrics.Counts, words: Words) -> Worked:
    """One fixed matrix with its metrics, as `web/lab/worked.js` draws it."""
    return {
        "cards": list(OWN_DATA_CARDS),
        "glossary": glossary(words),
        "figures": plain(figures(counts) | intervals(counts)),
    }

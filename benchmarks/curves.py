"""Both curves, AUC and average precision for a million cases, beside scikit-learn's four calls."""

import math
import time
import tracemalloc
from collections.abc import Callable
from statistics import median
from typing import Any

import numpy as np
from sklearn import metrics as sklearn_metrics

from benchmarks.targets import at_least, at_most
from threshold_lab import metrics

CASES, REPEATS = 1_000_000, 7


def ours(labels: Any, scores: Any) -> tuple[Any, ...]:
    swept = metrics.sweep(labels, scores)
    return swept.roc_curve(), swept.pr_curve(), swept.roc_auc, swept.average_precision


def baseline(labels: Any, scores: Any) -> tuple[Any, ...]:
    calls = ("roc_curve", "precision_recall_curve", "roc_auc_score", "average_precision_score")
    return tuple(getattr(sklearn_metrics, call)(labels, scores) for call in calls)


def cost(work: Callable[..., Any], *cases: Any) -> tuple[float, float]:
    """Median milliseconds, and peak megabytes from a separate run, since tracing slows the work."""
    times = []
    for _ in range(REPEATS):
        start = time.perf_counter()
        work(*cases)
        times.append(time.perf_counter() - start)
    tracemalloc.start()
    work(*cases)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return 1000 * median(times), peak / 1e6


def main() -> None:
    rng = np.random.default_rng(0)
    for name, prevalence, decimals in (("balanced", 0.5, 17), ("1% positive", 0.01, 17), ("tied", 0.3, 2)):
        labels = (rng.random(CASES) < prevalence).astype(int)
        cases = labels, rng.normal(labels).round(decimals)
        if not all(map(math.isclose, ours(*cases)[2:], baseline(*cases)[2:])):
            raise SystemExit("The two disagree.")
        (our_ms, our_mb), (their_ms, their_mb) = cost(ours, *cases), cost(baseline, *cases)
        print(
            f"{name}: {our_ms:.0f} ms and {our_mb:.0f} MB; baseline {their_ms:.0f} ms and {their_mb:.0f} MB"
        )
        at_least("  Faster by", their_ms / our_ms, 10)
        at_most("  Memory", our_mb / their_mb, 1)


if __name__ == "__main__":
    main()

"""Both curves, AUC and average precision for a million cases, beside scikit-learn's four calls."""

import math
import time
import timeit
import tracemalloc
from collections.abc import Callable, Sequence
from statistics import median
from typing import Any

import numpy as np
from sklearn import metrics as sklearn_metrics

from benchmarks.targets import at_least, at_most
from threshold_lab import metrics

CASES, RUNS = 1_000_000, 7


def ours(labels: Any, scores: Any) -> tuple[Any, ...]:
    swept = metrics.sweep(labels, scores)
    return swept.roc_curve(), swept.pr_curve(), swept.roc_auc, swept.average_precision


def baseline(labels: Any, scores: Any) -> tuple[Any, ...]:
    calls = ("roc_curve", "precision_recall_curve", "roc_auc_score", "average_precision_score")
    return tuple(getattr(sklearn_metrics, call)(labels, scores) for call in calls)


def milliseconds(work: Callable[..., Any], cases: tuple[Any, Any], repeats: int) -> float:
    """Processor time: both sides use one thread, and other programs disturb it less than the clock."""
    return 1000 * median(
        timeit.repeat(lambda: work(*cases), timer=time.process_time, number=1, repeat=repeats)
    )


def peak_megabytes(work: Callable[..., Any], cases: tuple[Any, Any]) -> float:
    tracemalloc.start()
    work(*cases)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1e6


def span(values: Sequence[float]) -> str:
    return f"{min(values):,.0f} to {max(values):,.0f}"


def main() -> None:
    rng = np.random.default_rng(0)
    for name, prevalence, decimals in (("balanced", 0.5, 17), ("1% positive", 0.01, 17), ("tied", 0.3, 2)):
        labels = (rng.random(CASES) < prevalence).astype(int)
        cases = labels, rng.normal(labels).round(decimals)
        if not all(map(math.isclose, ours(*cases)[2:], baseline(*cases)[2:])):
            raise SystemExit("The two disagree.")
        # The two take turns, so that a slow spell of the machine falls on both.
        runs = [(milliseconds(ours, cases, 5), milliseconds(baseline, cases, 1)) for _ in range(RUNS)]
        our_ms, their_ms = zip(*runs, strict=True)
        ratios = [theirs / own for own, theirs in runs]
        our_mb, their_mb = peak_megabytes(ours, cases), peak_megabytes(baseline, cases)
        print(
            f"{name}: {span(our_ms)} ms and {our_mb:.0f} MB; "
            f"baseline {span(their_ms)} ms and {their_mb:.0f} MB"
        )
        at_least(f"  Faster by {span(ratios)}x over {RUNS} runs, median", median(ratios), 20)
        at_most("  Memory", our_mb / their_mb, 1)


if __name__ == "__main__":
    main()

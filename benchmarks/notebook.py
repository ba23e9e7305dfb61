"""`show` on a million cases, beside scikit-learn drawing its ROC, PR and confusion matrix displays."""

import io
import time
from collections.abc import Callable
from statistics import median
from typing import Any

import matplotlib.pyplot as plt
import numpy as np
from sklearn.metrics import ConfusionMatrixDisplay, PrecisionRecallDisplay, RocCurveDisplay

from benchmarks.targets import at_least
from threshold_lab import show

CASES, REPEATS = 1_000_000, 5


def ours(labels: Any, probabilities: Any) -> None:
    """Until the widget's whole state is ready to send. What the browser then does is the same at any size."""
    lab = show(labels, probabilities)
    lab.get_state()
    lab.close()


def baseline(labels: Any, probabilities: Any) -> None:
    """Until the three pictures are ready to send, as a notebook would show them."""
    scores = probabilities[:, 1]
    for display in (
        RocCurveDisplay.from_predictions(labels, scores),
        PrecisionRecallDisplay.from_predictions(labels, scores),
        ConfusionMatrixDisplay.from_predictions(labels, (scores >= 0.5).astype(int)),
    ):
        display.figure_.savefig(io.BytesIO(), format="png")
    plt.close("all")


def milliseconds(work: Callable[..., None], *cases: Any) -> list[float]:
    times = []
    for _ in range(REPEATS):
        start = time.perf_counter()
        work(*cases)
        times.append(1000 * (time.perf_counter() - start))
    return times


def main() -> None:
    plt.switch_backend("agg")
    rng = np.random.default_rng(0)
    for name, prevalence in (("balanced", 0.5), ("1% positive", 0.01)):
        labels = (rng.random(CASES) < prevalence).astype(int)
        scores = 1 / (1 + np.exp(-rng.normal(2 * labels - 1)))
        cases = labels, np.column_stack([1 - scores, scores])
        mine, theirs = milliseconds(ours, *cases), milliseconds(baseline, *cases)
        print(
            f"{name}: {median(mine):.0f} ms (first call {mine[0]:.0f}); "
            f"baseline {median(theirs):.0f} ms (first call {theirs[0]:.0f})"
        )
        at_least("  Ready sooner by", median(theirs) / median(mine), 1)


if __name__ == "__main__":
    main()

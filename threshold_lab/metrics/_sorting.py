"""Unweighted cases to the flagged counts at each distinct score: the one step whose speed matters."""

import numpy as np

from ._inputs import Array


def count_flagged(truth: Array, scores: Array) -> tuple[Array, Array, Array]:
    """The distinct scores, lowest first, and how many positives and negatives reach each."""
    # Sorting values beats sorting indices, and a stable sort then merges the two runs in one pass.
    runs = np.concatenate([scores.compress(~truth), scores.compress(truth)])
    negatives = len(truth) - np.count_nonzero(truth)
    runs[:negatives].sort()
    runs[negatives:].sort()
    order = runs.argsort(kind="stable")
    ranked, ranked_truth = runs.take(order), order >= negatives
    del runs, order

    tp = np.cumsum(ranked_truth[::-1], dtype=np.int64)[::-1]
    fp = np.arange(len(tp), 0, -1, dtype=np.int64)
    fp -= tp
    starts_a_tie = np.append(True, ranked[1:] != ranked[:-1])
    if starts_a_tie.all():
        return ranked, tp, fp
    return ranked[starts_a_tie], tp[starts_a_tie], fp[starts_a_tie]

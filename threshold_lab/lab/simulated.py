"""Populations of whole people, so that no count on screen is a fraction."""

from collections.abc import Iterable
from dataclasses import replace
from statistics import NormalDist

import numpy as np

from threshold_lab import formatting, metrics
from threshold_lab.errors import Refusal

from .cases import Cases, Rows
from .stops import Floats

ROUND_SIZES = (1_000, 10_000, 100_000)
_FEWEST_OF_A_CLASS = 10


def population_size(prevalences: Iterable[float]) -> int:
    """The smallest round size that has ten of the rarer class at each of these prevalences."""
    rarest = min((min(share, 1 - share) for share in prevalences), default=0.5)
    return next((size for size in ROUND_SIZES if round(size * rarest) >= _FEWEST_OF_A_CLASS), ROUND_SIZES[-1])


def simulated_population(cases: Cases, prevalence: float, size: int) -> Cases:
    """`size` people, with this share positive. Each class has evenly spaced quantiles of its scores."""
    positives = round(size * prevalence)
    if not 0 < positives < size:
        share = formatting.short_percent(prevalence)
        raise Refusal(f"at a prevalence of {share}, a simulated population of {size:,} has only one class")
    source = cases.larger_sample() if cases.larger_sample else cases
    if source.truth.all() or not source.truth.any():
        raise Refusal("a prevalence can only be applied to cases of both classes")
    rows = np.concatenate([_quantiles(source, True, positives), _quantiles(source, False, size - positives)])
    return replace(
        source.take(rows), weights=None, words=cases.words, credit=cases.credit, drawn_from=(source, rows)
    )


def _quantiles(cases: Cases, positive: bool, people: int) -> Rows:
    ranked = cases.ranked[cases.truth[cases.ranked] == positive]
    reached = np.arange(1, len(ranked) + 1) if cases.weights is None else cases.weights[ranked].cumsum()
    quantiles = (np.arange(people) + 0.5) / people
    return np.asarray(ranked[np.searchsorted(reached, quantiles * reached[-1], side="right")])


def worked_example(counts: metrics.Counts, threshold: float = 0.5) -> Cases:
    """Cases with invented scores, which give exactly these counts at `threshold`."""
    if not 0 < threshold < 1:
        raise Refusal("the threshold of a worked example must lie between 0 and 1")
    positives = _bell(int(counts.fn), int(counts.tp), threshold)
    negatives = _bell(int(counts.tn), int(counts.fp), threshold)
    truth = np.repeat([True, False], [len(positives), len(negatives)])
    return Cases(truth, np.concatenate([positives, negatives]), certain_score=None)


def _bell(below: int, above: int, threshold: float) -> Floats:
    """A bell curve of log-odds, placed so that exactly `below` scores fall under the threshold."""
    n = below + above
    if not n:
        return np.empty(0)
    quantile = np.vectorize(NormalDist().inv_cdf)
    distances = quantile((np.arange(n) + 0.5) / n) - quantile(np.clip(below, 0.1, n - 0.1) / n)
    odds = threshold / (1 - threshold) * np.exp(0.9 * distances)
    scores = odds / (1 + odds)
    short = scores.round(4)
    return np.asarray(np.where((short >= threshold) == (scores >= threshold), short, scores))

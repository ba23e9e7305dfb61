"""Weights, calibration, costs and the paired test, against scikit-learn and naive second methods."""

import math
from fractions import Fraction

import numpy as np
import pytest
from scipy.stats import binomtest, norm
from sklearn import metrics as sk
from sklearn.calibration import calibration_curve

from tests.support.drawn_cases import close
from threshold_lab import metrics


@pytest.fixture(params=range(6))
def drawn(request):
    """Labels, two models' chances (tied for odd seeds), counts with zeros, and sampling weights."""
    rng = np.random.default_rng(request.param)
    labels = rng.permutation(np.arange(60) < 22).astype(int)
    first, second = norm.cdf(rng.normal(labels - 0.5, size=(2, 60))).round(1 if request.param % 2 else 9)
    counts = rng.integers(0, 5, 60)
    return labels, first, second, counts, counts * rng.random(60)


def test_weighted_figures_equal_scikit_learns(drawn):
    labels, scores, other, _, weights = drawn
    weighted = {"sample_weight": weights}
    swept = metrics.sweep(labels, scores, **weighted)
    assert swept.roc_auc == close(sk.roc_auc_score(labels, scores, **weighted))
    assert swept.average_precision == close(sk.average_precision_score(labels, scores, **weighted))
    assert metrics.brier_score(labels, scores, **weighted) == close(
        sk.brier_score_loss(labels, scores, **weighted)
    )
    assert swept.thresholds.tolist() == sorted(set(scores[weights > 0]))
    cells = sk.confusion_matrix(labels, scores >= 0.5, **weighted).ravel()
    for counts in (
        swept.at(0.5),
        metrics.counts_at(labels, scores, 0.5, **weighted),
        metrics.counts_of(labels, scores >= 0.5, **weighted),
    ):
        assert [counts.tn, counts.fp, counts.fn, counts.tp] == close(list(cells))
    actual, predicted = (scores * 3).astype(int), (other * 2).astype(int)
    matrix = metrics.class_matrix(actual, predicted, **weighted)
    assert matrix.matrix == close(sk.confusion_matrix(actual, predicted, **weighted))
    assert matrix.mcc == close(sk.matthews_corrcoef(actual, predicted, **weighted))
    assert matrix.average("f1", "weighted") == close(
        sk.f1_score(actual, predicted, average="weighted", **weighted)
    )


def everything_uncertain(labels, first, second, weights=None, **kind):
    swept = metrics.sweep(labels, first, sample_weight=weights, **kind)
    compared = metrics.compare_auc(labels, first, second, sample_weight=weights, **kind)
    bins = metrics.calibration(labels, first, sample_weight=weights, **kind)
    ends = [swept.roc_auc_interval(), swept.interval("precision", 0.5), compared.interval, *bins.interval()]
    return np.concatenate([*ends, [compared.p], bins.mean_score])


def test_weights_that_are_said_to_be_counts_are_repeated_rows(drawn):
    *cases, counts, _ = drawn
    repeated = [column.repeat(counts) for column in cases]
    assert everything_uncertain(*cases, counts * 1.0, weights_are_counts=True) == close(
        everything_uncertain(*repeated)
    )
    weighted = metrics.sweep(*cases[:2], sample_weight=counts).at(0.5)
    assert repr(weighted) == repr(metrics.counts_at(*repeated[:2], 0.5))


def test_sampling_weights_add_no_certainty_by_their_size(drawn):
    *cases, whole, weights = drawn
    assert everything_uncertain(*cases, whole * 1000) == close(everything_uncertain(*cases, whole / 7))
    assert everything_uncertain(*cases, np.full(60, 1000.5)) == close(everything_uncertain(*cases))
    assert everything_uncertain(*cases, weights * 1000) == close(everything_uncertain(*cases, weights))


@pytest.mark.parametrize(
    ("weights", "message"),
    [
        ([1, -1], "negative.*position 1"),
        ([0, 0], "zero"),
        ([1, math.nan], "NaN"),
        ([1], "each of 2"),
        ("ab", "numbers"),
    ],
)
def test_bad_weights_name_their_fault(weights, message):
    with pytest.raises(ValueError, match=f"sample_weight.*{message}"):
        metrics.sweep([0, 1], [0.1, 0.9], sample_weight=weights)


def test_counts_must_be_whole():
    with pytest.raises(ValueError, match=r"counts must be whole.*2\.5"):
        metrics.sweep([0, 1], [0.1, 0.9], sample_weight=[1, 2.5], weights_are_counts=True)


def test_a_gap_with_no_variance_has_no_p():
    found = metrics.compare_auc([0, 0, 0, 1, 1, 1], [1, 2, 3, 4, 5, 6], [6, 5, 4, 3, 2, 1])
    assert found.difference == 1
    assert np.isnan([found.p, *found.interval]).all()


@pytest.mark.parametrize("kind", [np.float16, np.float32])
def test_narrow_floats_are_flagged_as_numpy_flags_them(kind):
    scores, labels = (np.arange(-100, 101) / 100).astype(kind), np.arange(201) % 2
    swept = metrics.sweep(labels, scores)
    for threshold in [*(k / 100 for k in range(-100, 101)), *scores]:
        assert swept.at(threshold).flagged == (scores >= threshold).sum()
        assert metrics.counts_at(labels, scores, threshold) == swept.at(threshold)


def test_each_rate_has_the_interval_of_its_own_fraction():
    counts = metrics.Counts(tp=6, fp=2, fn=5, tn=9)
    trials = {"accuracy": 22, "prevalence": 22, "precision": 8, "npv": 14}
    for rate, n in (trials | dict.fromkeys(("recall", "fnr", "specificity", "fpr"), 11)).items():
        expected = binomtest(round(getattr(counts, rate) * n), n).proportion_ci(method="wilson")
        assert counts.interval(rate) == close(tuple(expected))
    assert np.isnan(metrics.sweep([0, 1], [0.1, 0.9]).interval("precision", 1)).all()


def test_the_paired_test_by_counting_pairs(drawn):
    labels, *models, _, _ = drawn
    wins = np.array([(np.sign(s[labels == 1, None] - s[labels == 0]) + 1) / 2 for s in models])
    covariance = np.cov(wins.mean(2)) / wins.shape[1] + np.cov(wins.mean(1)) / wins.shape[2]
    difference, error = wins[0].mean() - wins[1].mean(), math.sqrt([1, -1] @ covariance @ [1, -1])
    found = metrics.compare_auc(labels, *models, confidence=0.9)
    assert (found.difference, found.p) == close((difference, 2 * norm.sf(abs(difference) / error)))
    assert found.interval == close(norm.interval(0.9, difference, error))


def test_the_paired_test_needs_two_of_each_class():
    found = metrics.compare_auc([0, 0, 1], [1, 2, 3], [1, 3, 2])
    assert found.difference == 0.5
    assert np.isnan([found.p, *found.interval, metrics.compare_auc([1, 1], [1, 2], [2, 1]).difference]).all()


def test_calibration_bins(drawn):
    labels, scores, *_ = drawn
    share, promised = calibration_curve(labels, scores, n_bins=7)
    bins = metrics.calibration(labels, scores, bins=7)
    assert (bins.positive_share, bins.mean_score) == (close(share), close(promised))
    distinct = metrics.calibration(labels, scores, bins="distinct")
    assert distinct.mean_score.tolist() == sorted(set(scores))
    for score, *ends in zip(distinct.mean_score, *distinct.interval(), strict=True):
        own = labels[scores == score]
        assert ends == close(list(binomtest(own.sum(), len(own)).proportion_ci(method="wilson")))


@pytest.mark.parametrize("prevalence", [None, 0.02])
def test_the_cheapest_threshold_by_trying_each(drawn, prevalence):
    labels, scores, other, counts, _ = drawn
    amounts = np.where(labels, (other * 40).round(), np.nan)
    sizes = [int(counts[labels == side].sum()) for side in (0, 1)]
    shares = [1 - Fraction("0.02"), Fraction("0.02")]
    scale = [
        share * sum(sizes) / size if prevalence else 1 for share, size in zip(shares, sizes, strict=True)
    ]

    def exact(threshold):
        missed = int((amounts * counts)[(labels == 1) & (scores < threshold)].sum())
        return scale[1] * missed + scale[0] * 3 * int(counts[(labels == 0) & (scores >= threshold)].sum())

    curve = metrics.cost_curve(
        labels, scores, fp_cost=3, fn_cost=amounts, prevalence=prevalence, sample_weight=counts
    )
    tried = [*sorted(set(scores[counts > 0]), reverse=True)]
    best = min([2, *tried], key=exact)
    assert curve.at(tried) == pytest.approx([float(exact(t)) for t in tried])
    assert (curve.flag_nothing, curve.flag_all) == pytest.approx((float(exact(2)), float(exact(0))))
    assert np.array_equal(np.array(tried) >= curve.cheapest, np.array(tried) >= best)


def test_rounding_does_not_choose_between_equal_costs():
    assert metrics.cost_curve([0, 1, 1, 1], [0.4] * 4, fp_cost=0.3, fn_cost=0.1).cheapest > 0.4


def test_the_cost_rule_is_cheapest_for_calibrated_scores():
    scores, positives = np.arange(1, 10) / 10, np.arange(1, 10)
    cases = np.repeat([1, 0], 9), np.tile(scores, 2)
    curve = metrics.cost_curve(
        *cases, fp_cost=1, fn_cost=3, sample_weight=np.append(positives, 10 - positives)
    )
    assert curve.at(metrics.cost_rule(fp_cost=1, fn_cost=3)) == curve.costs.min()

"""The metrics against scikit-learn, SciPy and naive second methods."""

import math
from fractions import Fraction
from itertools import product

import numpy as np
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st
from scipy.stats import binomtest, norm, rankdata
from sklearn import metrics as sk

from tests.support.drawn_cases import BOTH_CLASSES, CASES, SCORES, close
from threshold_lab import metrics

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning")
CONVENTIONS = {"zero": 0, "skip": np.nan}


@given(CASES, SCORES)
def test_metrics_at_a_threshold(cases, threshold):
    labels, scores = cases
    flagged = (scores >= threshold).astype(int)
    counts = metrics.counts_at(labels, scores, threshold)
    assert counts == metrics.sweep(labels, scores).at(threshold) == metrics.counts_of(labels, flagged)
    assert [counts.tn, counts.fp, counts.fn, counts.tp] == list(
        sk.confusion_matrix(labels, flagged, labels=[0, 1]).flat
    )
    precision, recall, f2, _ = sk.precision_recall_fscore_support(
        labels, flagged, beta=2, labels=[0, 1], zero_division=np.nan
    )
    assert [counts.npv, counts.precision] == close(list(precision))
    assert [counts.specificity, counts.recall] == close(list(recall))
    assert counts.fbeta(2) == close(f2[1])
    assert counts.fpr == close(1 - recall[0])
    assert counts.balanced_accuracy == close(recall.mean())
    assert counts.f1 == close(sk.f1_score(labels, flagged, zero_division=np.nan))
    assert counts.accuracy == close(sk.accuracy_score(labels, flagged))
    defined = len(set(labels)) == len(set(flagged)) == 2
    assert counts.mcc == close(sk.matthews_corrcoef(labels, flagged) if defined else math.nan)


@given(BOTH_CLASSES, SCORES)
def test_likelihood_ratios(cases, threshold):
    labels, scores = cases
    counts = metrics.counts_at(labels, scores, threshold)
    expected = sk.class_likelihood_ratios(labels, (scores >= threshold).astype(int))
    assert [counts.lr_positive, counts.lr_negative] == close(list(expected))


def test_a_likelihood_ratio_that_divides_by_zero_is_undefined_and_never_infinite():
    cells = np.array([[5, 5, 0, 9], [0, 5, 0, 9], [5, 5, 9, 0], [5, 0, 9, 0], [0, 0, 3, 9], [5, 5, 0, 0]])
    counts = metrics.Counts(**dict(zip(("tp", "fn", "fp", "tn"), cells.T, strict=True)))
    assert list(counts.lr_positive) == close([np.nan, np.nan, 0.5, 1, np.nan, np.nan])
    assert list(counts.lr_negative) == close([0.5, 1, np.nan, np.nan, np.nan, np.nan])


@given(st.tuples(*[st.integers(1, 10**10)] * 4), st.floats(0.001, 0.999))
def test_likelihood_ratios_carry_the_odds_to_any_prevalence(cells, prevalence):
    counts = metrics.Counts(**dict(zip(("tp", "fn", "fp", "tn"), np.array(cells), strict=True)))
    moved, odds = counts.at_prevalence(prevalence), prevalence / (1 - prevalence)
    assert moved.tp / moved.fp == pytest.approx(odds * counts.lr_positive)
    assert moved.fn / moved.tn == pytest.approx(odds * counts.lr_negative, rel=1e-4)


@given(BOTH_CLASSES)
def test_curves_and_summaries(cases):
    swept = metrics.sweep(*cases)
    fpr, tpr, _ = sk.roc_curve(*cases, drop_intermediate=False)
    precision, recall, thresholds = sk.precision_recall_curve(*cases)
    assert np.array_equal(swept.roc_curve(), [fpr[::-1], tpr[::-1]])
    assert np.array_equal(swept.pr_curve(), [recall[:-1], precision[:-1]])
    assert np.array_equal(swept.thresholds, thresholds)
    assert swept.roc_auc == close(sk.roc_auc_score(*cases))
    assert swept.average_precision == close(sk.average_precision_score(*cases))


@given(st.lists(SCORES, min_size=1, max_size=9))
def test_one_class_has_no_auc(scores):
    assert math.isnan(metrics.sweep([1] * len(scores), scores).roc_auc)
    assert math.isnan(metrics.sweep([0] * len(scores), scores).average_precision)


@given(BOTH_CLASSES)
def test_auc_and_delong_by_counting_pairs(cases):
    labels, scores = cases
    ranks = rankdata(scores)
    wins = (np.sign(ranks[labels == 1, None] - ranks[labels == 0]) + 1) / 2
    assume(min(wins.shape) > 1)
    variance = wins.mean(1).var(ddof=1) / wins.shape[0] + wins.mean(0).var(ddof=1) / wins.shape[1]
    expected = np.clip(wins.mean() + np.array([-1, 1]) * norm.ppf(0.975) * variance**0.5, 0, 1)
    assert metrics.sweep(labels, scores).roc_auc_interval() == close(tuple(expected))


@given(BOTH_CLASSES, st.floats(0.001, 0.999))
def test_reweighting_equals_sample_weights(cases, prevalence):
    labels, scores = cases
    weights = np.where(labels, prevalence / labels.sum(), (1 - prevalence) / (1 - labels).sum())
    swept = metrics.sweep(labels, scores).at_prevalence(prevalence, n=1000)
    assert swept.average_precision == close(sk.average_precision_score(labels, scores, sample_weight=weights))
    assert swept.roc_auc == close(sk.roc_auc_score(labels, scores))
    whole = swept.counts.rounded()
    assert set(whole.n) == {1000}
    assert np.abs(whole.tp - swept.tp).max() <= 1


@given(BOTH_CLASSES, st.integers(0, 10))
def test_best_threshold_is_the_highest_of_the_best(cases, tenths):
    def exact_youden(threshold):
        counts = metrics.counts_at(*cases, threshold)
        return Fraction(counts.tp, counts.positives) - Fraction(counts.fp, counts.negatives)

    allowed = [t for t in cases[1] if metrics.counts_at(*cases, t).recall >= tenths / 10]
    found = metrics.sweep(*cases).best_threshold("youden", at_least={"recall": tenths / 10}, among=cases[1])
    assert found == max(allowed, key=lambda t: (exact_youden(t), t))


@given(CASES, SCORES)
def test_cost_adds_up_each_mistake(cases, threshold):
    labels, scores = cases
    amounts = np.arange(len(labels)) * 1.5
    expected = (
        amounts[(labels == 1) & (scores < threshold)].sum()
        + 7 * ((labels == 0) & (scores >= threshold)).sum()
    )
    assert metrics.cost_at(labels, scores, threshold, fp_cost=7, fn_cost=amounts) == expected


@given(st.integers(1, 500).flatmap(lambda n: st.tuples(st.integers(0, n), st.just(n))))
def test_wilson(draw):
    assert metrics.wilson_interval(*draw) == close(tuple(binomtest(*draw).proportion_ci(method="wilson")))


@given(st.lists(st.tuples(st.sampled_from("abcd"), st.sampled_from("abcd")), min_size=1, max_size=30))
def test_class_averages(rows):
    labels, predicted = map(list, zip(*rows, strict=True))
    assume(set(labels) & set(predicted))
    matrix = metrics.class_matrix(labels, predicted)
    for how, (undefined, zero_division) in product(("macro", "weighted", "micro"), CONVENTIONS.items()):
        expected = sk.precision_recall_fscore_support(
            labels, predicted, average=how, zero_division=zero_division
        )
        found = [matrix.average(name, how, undefined=undefined) for name in ("precision", "recall", "f1")]
        assert found == close(list(expected[:3]))
    assert np.nan_to_num(matrix.mcc) == close(sk.matthews_corrcoef(labels, predicted))


def test_calibration_puts_an_edge_score_in_the_bin_above():
    found = metrics.calibration([0, 1, 1, 0], [0.29, 0.3, 0.39, 1.0])
    assert found.n.tolist() == [1, 2, 1]
    assert found.positive_share.tolist() == [0, 1, 0]
    assert found.mean_score == close([0.29, 0.345, 1.0])


def test_a_class_that_is_never_predicted_pulls_the_average_down():
    lazy = metrics.ClassMatrix("abcd", [[90, 0, 0, 0], [5, 0, 0, 0], [5, 0, 0, 0], [0, 0, 0, 0]])
    assert lazy.average("precision", "macro") == close(0.3)
    assert lazy.average("precision", "macro", undefined="skip") == close(0.9)
    assert (lazy.undefined("precision"), lazy.undefined("recall")) == (["b", "c"], [])


@given(CASES, SCORES)
def test_the_shortest_form_flags_the_same_cases(cases, threshold):
    swept = metrics.sweep(*cases)
    assert swept.at(swept.shortest(threshold)) == swept.at(threshold)


@pytest.mark.parametrize(
    ("scores", "threshold", "expected"),
    [
        ([0.0209, 0.021161287745198872], 0.021161287745198872, "0.021"),
        ([0.2, 0.3], 0.3, "0.3"),
        ([0.2, 0.57], 0.57, "0.5"),
        ([0.3, 0.1 + 0.2], 0.1 + 0.2, "0.30000000000000004"),
        ([0, 1], 1.0000000000000002, "1.1"),
        ([0.03, 0.93], 0.94, "1.0"),
        ([0.03, 0.93], 0.03, "0.0"),
        ([-2.71, -1.234], -1.234, "-2.0"),
        ([870, 1234.5], 1234.5, "1000.0"),
        ([1e-9, 3.4e-8], 3.4e-8, "3e-08"),
        ([0, 1.7e308], 1.75e308, "1.7976931348623157e+308"),
    ],
)
def test_the_shortest_form_has_no_needless_digit(scores, threshold, expected):
    assert repr(metrics.sweep([0, 1], scores).shortest(threshold)) == expected


@pytest.mark.parametrize("extremes", [(0, 1), (-0.0, 2), (-1.7e308, 4), (5e-324, 2), (1e-300, 1e300)])
@pytest.mark.parametrize("decimals", [2, 17])
def test_a_long_sweep_keeps_every_digit_of_every_score(extremes, decimals):
    rng = np.random.default_rng(0)
    labels = rng.integers(0, 2, 48_001)
    scores = np.append(np.tanh(rng.normal(labels[2:])).round(decimals), extremes)
    swept = metrics.sweep(labels, scores)
    assert np.array_equal(swept.thresholds, np.unique(scores))
    ranks = rankdata(scores)
    assert np.array_equal(
        swept.roc_curve(), np.flip(sk.roc_curve(labels, ranks, drop_intermediate=False)[:2], 1)
    )
    assert swept.roc_auc == close(sk.roc_auc_score(labels, ranks))
    assert swept.average_precision == close(sk.average_precision_score(labels, ranks))

"""The figures as scikit-learn gives them: the second opinion that pages are held against."""

import numpy as np
import pytest
from sklearn import metrics


def sklearn_figures(cases, threshold):
    labels, scores, weights = np.array(cases["label"]), np.array(cases["score"]), cases.get("weight")
    flagged = scores >= threshold
    tn, fp, fn, tp = metrics.confusion_matrix(labels, flagged, sample_weight=weights).ravel()
    precision = metrics.precision_score(labels, flagged, sample_weight=weights, zero_division=np.nan)
    return {
        "threshold": threshold,
        "tp": tp,
        "fp": fp,
        "fn": fn,
        "tn": tn,
        "precision": None if np.isnan(precision) else precision,
        "recall": metrics.recall_score(labels, flagged, sample_weight=weights),
        "f1": metrics.f1_score(labels, flagged, sample_weight=weights),
        "accuracy": metrics.accuracy_score(labels, flagged, sample_weight=weights),
        "roc_auc": metrics.roc_auc_score(labels, scores, sample_weight=weights),
        "average_precision": metrics.average_precision_score(labels, scores, sample_weight=weights),
    }


def assert_matches_sklearn(shown, cases):
    expected = sklearn_figures(cases, shown["threshold"])
    assert {key: shown[key] for key in expected} == pytest.approx(expected, abs=1e-9)

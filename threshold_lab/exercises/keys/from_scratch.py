"""The keys to the notebook "From scratch"."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from typing import Any, Literal

import numpy as np

from threshold_lab import metrics
from threshold_lab.exercises import reading
from threshold_lab.exercises.exercise import Case, Exercise, Mistake
from threshold_lab.exercises.reading import Floats, Function

from . import common
from .common import Array


def _of(*names: str) -> Function:
    """These figures of `y_true, y_pred`: a list, or one number for one name."""

    def figures(y_true: Array, y_pred: Array) -> Any:
        found = [float(getattr(metrics.counts_of(y_true, y_pred), name)) for name in names]
        return found if len(names) > 1 else found[0]

    return figures


def _is(metric: str, words: str) -> Mistake:
    return Mistake(
        "another-metric", words, _of(metric), own_label="computed another metric than the one asked"
    )


def _metric(name: str, title: str, step: str, *mistakes: Mistake) -> Exercise:
    return Exercise(
        title=title,
        parameters=("y_true", "y_pred"),
        returns="one number",
        step=step,
        cases=common.predictions,
        right=_of(name),
        read=reading.number,
        mistakes=[*mistakes, *common.slips_in_a_share(_of(name))],
    )


def _table(y_true: Array, y_score: Array, thresholds: Array, flag_at: Array | None = None) -> Floats:
    counts = metrics.sweep(y_true, y_score).at(thresholds if flag_at is None else flag_at)
    return np.column_stack([thresholds, counts.precision, counts.recall])


def _auc(y_true: Array, y_score: Array) -> float:
    return metrics.sweep(y_true, y_score).roc_auc


def _ties(worth: str, nudge: float) -> Mistake:
    """Nudging the positives' scores decides every tie the same way."""
    return Mistake(
        "ties-in-auc",
        f"You count a tie as {worth}. "
        "When a positive and a negative have the same score, the pair counts half.",
        lambda y_true, y_score: _auc(y_true, y_score + nudge * y_true),
        own_label="did not count a tie as half in AUC",
    )


@cache
def _three_classes() -> list[Case]:
    rng = np.random.default_rng(0)
    cases = [(np.array([0, 0, 1, 2]), np.array(y_pred)) for y_pred in ([0, 1, 1, 2], [0, 0, 1, 1])]
    for n in (5, 5, 6, 6, 7, 8, 10, 15, 40):
        y_true = np.sort([0, 1, 2, *rng.choice(3, n - 3, p=[0.6, 0.3, 0.1])])
        cases.append((y_true, np.where(rng.random(n) < 0.5, y_true, rng.integers(0, 3, n))))
    return cases


def _average(how: Literal["macro", "weighted", "micro"]) -> Function:
    return lambda y_true, y_pred: metrics.class_matrix(y_true, y_pred).average("f1", how)


def _class_f1(y_true: Array, y_pred: Array, classes: Array) -> Floats:
    return np.array([metrics.counts_of(y_true == each, y_pred == each).f1 for each in classes])


def _averaged(how: Literal["macro", "weighted"], mistakes: Sequence[Mistake]) -> Exercise:
    right = _average(how)

    def leaves_out_a_class(y_true: Array, y_pred: Array) -> float:
        classes = np.unique(y_pred)
        weights = np.bincount(y_true)[classes] if how == "weighted" else None
        return float(np.average(_class_f1(y_true, y_pred, classes), weights=weights))

    return Exercise(
        title=f"{how.capitalize()} F1",
        parameters=("y_true", "y_pred"),
        returns="one number",
        step=f"multiclass/{how}",
        cases=_three_classes,
        right=right,
        read=reading.number,
        mistakes=[
            *mistakes,
            Mistake(
                "micro-average",
                "This is the micro average, which equals accuracy. Work out each class’s F1 first.",
                _average("micro"),
                own_label="gave the micro average for another",
                step="multiclass/micro",
            ),
            Mistake(
                "ignored-class-is-free",
                "You left out a class that is never predicted. Its F1 is 0, and it still counts. "
                "Take the classes from y_true.",
                leaves_out_a_class,
                step="multiclass/never-predicted",
            ),
            Mistake(
                "undefined-spreads",
                "One class’s F1 came out as NaN, and that spoils the average. A class with no true positive "
                "has an F1 of 0.",
                fits=lambda got, *case: np.isnan(got) or np.isclose(got, right(*case)),
                own_label="let NaN spoil an average",
                step="multiclass/never-predicted",
            ),
            *common.slips_in_a_share(right),
        ],
    )


_ALSO = "The same happens if you swap the arguments y_true and y_pred, or count"

EXERCISES = {
    "counts": Exercise(
        title="The four counts",
        parameters=("y_true", "y_pred"),
        returns="four numbers: tp, fp, fn, tn",
        step="cancer/false-negative",
        cases=common.predictions,
        right=_of("tp", "fp", "fn", "tn"),
        read=reading.numbers("tp", "fp", "fn", "tn"),
        mistakes=[
            Mistake(
                "errors-swapped",
                "FP and FN are swapped. A false positive is flagged (y_pred is 1) but really negative "
                "(y_true is 0). The same happens if you swap the arguments y_true and y_pred.",
                _of("tp", "fn", "fp", "tn"),
            ),
            Mistake(
                "one-layout",
                "TP and TN are swapped. This is scikit-learn’s order, tn, fp, fn, tp. Return tp, fp, fn, tn.",
                _of("tn", "fp", "fn", "tp"),
                step="covid/read-the-labels",
            ),
            Mistake(
                "positive-is-arbitrary",
                "You took 0 for the positive class. Here 1 is positive.",
                _of("tn", "fn", "fp", "tp"),
                step="heart/positive-class",
            ),
            common.returned_early(
                "case in your counts",
                lambda y_true, y_pred: _of("tp", "fp", "fn", "tn")(y_true[:1], y_pred[:1]),
            ),
        ],
    ),
    "accuracy": _metric(
        "accuracy",
        "Accuracy",
        "cancer/do-nothing",
        Mistake(
            "negatives-left-out",
            "You left out the true negatives. A negative case that is cleared is a right answer too.",
            lambda y_true, y_pred: _of("tp")(y_true, y_pred) / len(y_true),
            own_label="left the true negatives out of accuracy",
        ),
        Mistake(
            "count-for-share",
            "This is the number of right answers. Divide it by the number of cases.",
            lambda *case: sum(_of("tp", "tn")(*case)),
            own_label="gave a count for a share",
        ),
        _is("precision", "This is precision. Accuracy is the share of all cases that were called right."),
        _is("recall", "This is recall. Accuracy is the share of all cases that were called right."),
    ),
    "precision": _metric(
        "precision",
        "Precision",
        "cancer/precision",
        Mistake(
            "precision-as-recall",
            "This is recall: you divided by the real positives. Precision divides by all that were flagged, "
            f"TP + FP. {_ALSO} FN for FP.",
            _of("recall"),
        ),
        _is("accuracy", "This is accuracy. Precision looks only at the cases that were flagged."),
    ),
    "recall": _metric(
        "recall",
        "Recall",
        "cancer/recall",
        Mistake(
            "precision-as-recall",
            "This is precision: you divided by all that were flagged. Recall divides by the real positives, "
            f"TP + FN. {_ALSO} FP for FN.",
            _of("precision"),
        ),
        _is("accuracy", "This is accuracy. Recall looks only at the real positives."),
        _is("specificity", "This is specificity, the recall of class 0. Here 1 is positive."),
        _is("fnr", "This is the miss rate, which is 1 − recall. Count the positives that were caught."),
    ),
    "specificity": _metric(
        "specificity",
        "Specificity",
        "covid/specificity",
        Mistake(
            "specificity-as-npv",
            "This is the negative predictive value (NPV): you divided by all that were cleared. Specificity "
            f"divides by the real negatives, TN + FP. {_ALSO} FN for FP.",
            _of("npv"),
        ),
        _is("fpr", "This is the false positive rate, which is 1 − specificity. Put TN on top."),
        _is("recall", "This is recall, or sensitivity. Specificity looks at the real negatives."),
        _is("precision", "This is precision. Specificity looks at the real negatives."),
    ),
    "f1": replace(
        _metric(
            "f1",
            "F1",
            "spam/work-out-f1",
            Mistake(
                "f1-plain-mean",
                "This is the arithmetic mean (the plain average) of precision and recall. F1 is their "
                "harmonic mean, which stays near the lower of the two.",
                lambda *case: sum(_of("precision", "recall")(*case)) / 2,
                step="spam/two-means",
            ),
            Mistake(
                "f1-halved",
                "This is half of F1. The factor 2 is missing.",
                lambda *case: _of("f1")(*case) / 2,
                own_label="left the 2 out of F1",
            ),
        ),
        # F1 itself is 0 ÷ 0 only when nothing is positive or flagged.
        cases=lambda: [*common.predictions(), (np.array([0, 0]), np.array([0, 0]))],
        # With no true positive, 2PR / (P + R) is 0 ÷ 0 where the counts give 0. Both are right.
        compared_by=lambda f1, y_true, y_pred: np.nan if f1 == 0 and not y_true @ y_pred else f1,
    ),
    "flag": Exercise(
        title="From scores to decisions",
        parameters=("y_score", "threshold"),
        returns="a list or array with a 0 or 1 for each score",
        step="cancer/the-line",
        cases=lambda: [(y_score, t) for _, y_score in common.scored() for t in (0.5, y_score[0])],
        right=lambda y_score, threshold: y_score >= threshold,
        read=reading.array,
        mistakes=[
            common.strictly_above(lambda y_score, threshold: y_score > threshold),
            Mistake(
                "scores-for-flags",
                "These are the scores that reach the threshold. Return a 1 or a 0 for every score.",
                lambda y_score, threshold: y_score[y_score >= threshold],
                own_label="gave scores for decisions",
            ),
            Mistake(
                "threshold-backwards",
                "You flag the low scores. A high score means more likely positive.",
                fits=lambda got, y_score, threshold: any(
                    np.array_equal(got, low) for low in (y_score < threshold, y_score <= threshold)
                ),
            ),
            Mistake(
                "half-is-right",
                "You always cut at 0.5. Use the argument `threshold`.",
                fits=lambda got, y_score, _: any(
                    np.array_equal(got, high) for high in (y_score > 0.5, y_score >= 0.5)
                ),
            ),
        ],
    ),
    "threshold_table": Exercise(
        title="A table over thresholds",
        parameters=("y_true", "y_score", "thresholds"),
        returns="a list with one row (threshold, precision, recall) for each threshold",
        step="cancer/lower-the-line",
        cases=lambda: [
            (*case, np.array(thresholds))
            for case in common.scored()[:12] + common.scored()[-2:]
            for thresholds in ([0.2, 0.6], [0.1, 0.4, 0.7, 1.0])
        ],
        right=_table,
        read=reading.rows("threshold", "precision", "recall"),
        mistakes=[
            common.strictly_above(lambda y, score, at: _table(y, score, at, common.above(at))),
            Mistake(
                "precision-as-recall",
                "Precision and recall are swapped. Each row is threshold, precision, recall.",
                lambda *case: _table(*case)[:, [0, 2, 1]],
                step="cancer/precision",
            ),
            common.returned_early("row", lambda *case: _table(*case)[:1]),
            Mistake(
                "last-row-only",
                "There is only the last row. Make the empty list before the loop, and add to it inside.",
                lambda *case: _table(*case)[-1:],
                own_label="kept only a loop’s last result",
            ),
        ],
    ),
    "roc_points": Exercise(
        title="The points of a ROC curve",
        parameters=("y_true", "y_score"),
        returns="a list of points (false positive rate, recall)",
        step="heart/roc",
        cases=common.scored,
        right=common.roc_points,
        read=reading.rows("fpr", "tpr"),
        compared_by=common.corners,
        mistakes=[
            Mistake(
                "corner-missing",
                "The point (0, 0) is missing. "
                "It comes from a threshold above every score, which flags nothing.",
                lambda *case: common.roc_points(*case)[1:],
                own_label="left a corner off the ROC curve",
            ),
            replace(
                common.strictly_above(lambda *case: common.roc_points(*case)[:-1]),
                says="The point (1, 1) is missing, as happens if you use > where >= belongs. "
                "The lowest score, "
                "taken as the threshold, must flag every case.",
            ),
            common.axes_swapped(common.roc_points, "the false positive rate first, and then recall"),
            common.hard_labels(lambda y_true, y_score: common.roc_points(y_true, y_score >= 0.5)),
            common.hard_labels(lambda y_true, y_score: common.roc_points(y_true, y_score > 0.5)),
            Mistake(
                "specificity-for-fpr",
                "Your first coordinate is specificity. The false positive rate is 1 − specificity.",
                lambda *case: np.abs([1, 0] - common.roc_points(*case)),
                own_label="took specificity for the false positive rate",
                step="covid/false-positive-rate",
            ),
        ],
    ),
    "auc": Exercise(
        title="AUC by pairs",
        parameters=("y_true", "y_score"),
        returns="one number",
        step="heart/pairs",
        cases=common.scored,
        right=_auc,
        read=reading.number,
        mistakes=[
            _ties("a loss", -0.01),
            _ties("a win", 0.01),
            common.hard_labels(lambda y_true, y_score: _auc(y_true, y_score >= 0.5)),
            common.hard_labels(lambda y_true, y_score: _auc(y_true, y_score > 0.5)),
            Mistake(
                "auc-as-accuracy",
                "This is the accuracy at a threshold of 0.5. AUC uses no threshold: it compares pairs.",
                lambda y_true, y_score: metrics.counts_at(y_true, y_score, 0.5).accuracy,
            ),
            Mistake(
                "positive-is-arbitrary",
                "This is 1 − AUC. A pair is won when the positive case has the higher score.",
                lambda *case: 1 - _auc(*case),
            ),
            *common.slips_in_a_share(_auc),
        ],
    ),
    "macro_f1": _averaged(
        "macro",
        [
            Mistake(
                "weighted-for-imbalance",
                "This is the weighted average. "
                "In the macro average each class counts the same, whatever its size.",
                _average("weighted"),
            )
        ],
    ),
    "weighted_f1": _averaged(
        "weighted",
        [
            Mistake(
                "macro-for-weighted",
                "This is the macro average. Weight each class by its number of cases in y_true.",
                _average("macro"),
                own_label="gave the macro average for the weighted one",
            ),
            Mistake(
                "arguments-swapped",
                "You weighted each class by how often it is predicted, as if the arguments were swapped. "
                "Weight it by its number of cases in y_true.",
                lambda y_true, y_pred: _average("weighted")(y_pred, y_true),
                own_label=common.SWAPPED_PARAMETERS.label,
            ),
        ],
    ),
}

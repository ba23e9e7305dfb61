"""The keys to the notebook "With scikit-learn". scikit-learn is imported late, because it is slow to load."""

from dataclasses import replace
from functools import cache
from typing import Any, NamedTuple

import numpy as np

from threshold_lab import metrics
from threshold_lab.exercises import reading
from threshold_lab.exercises.data import heart_patients
from threshold_lab.exercises.exercise import Case, Exercise, Mistake
from threshold_lab.exercises.reading import Floats, Function

from . import common
from .common import Array

_TEST_SHARE = 0.3


class _Split(NamedTuple):
    about_30_percent_in_the_test_set: bool = True
    each_patient_once_with_their_own_label: bool = True
    same_share_of_the_ill_in_both_sets: bool = True
    same_split_every_time: bool = True


def _read_split(function: Function, X: Any, y: Any) -> _Split:
    X_train, X_test, y_train, y_test = map(reading.floats, function(X, y))
    parts = [np.column_stack([X_train, y_train]), np.column_stack([X_test, y_test])]
    if not (X_train.ndim == X_test.ndim == 2 and y_train.ndim == y_test.ndim == 1):
        raise TypeError
    return _Split(
        abs(len(y_test) - _TEST_SHARE * len(y)) <= 2,
        sorted(np.vstack(parts).tolist()) == sorted(np.column_stack([X, y]).tolist()),
        bool(abs(y_test.sum() - y.mean() * len(y_test)) <= 1),
        np.array_equal(X_test, reading.floats(list(function(X, y))[1])),
    )


def _fitted(X: Any, y: Any, k: int, *, scaled: bool = True) -> Any:
    from sklearn.neighbors import KNeighborsClassifier
    from sklearn.pipeline import make_pipeline
    from sklearn.preprocessing import StandardScaler

    return make_pipeline(StandardScaler() if scaled else None, KNeighborsClassifier(k)).fit(X, y)


@cache
def _patients(start: int, stop: int) -> Case:
    X, y = heart_patients()
    return X[start:stop], y[start:stop]


def _scores(model: Any, X: Any, y: Any = None) -> Floats:
    return np.asarray(model.predict_proba(X)[:, 1])


class _Predictions(NamedTuple):
    scores_of_8_new_patients: Floats


def _on_new_patients(model: Any) -> _Predictions:
    return _Predictions(_scores(model, _patients(200, 208)[0]))


def _scaled_outside(X: Any, y: Any, k: int) -> _Predictions:
    return _on_new_patients(_fitted((X - X.mean()) / X.std(ddof=0).replace(0, 1), y, k, scaled=False))


@cache
def _model_and_patients() -> list[Case]:
    X, y = _patients(0, 200)
    model = _fitted(X, y, 10)
    return [(model, *_patients(200, 200 + n)) for n in (4, 8, 20, 97)]


def _wrong_column(gives: Function) -> Mistake:
    return Mistake(
        "wrong-column",
        "You took the wrong column of predict_proba. Column 0 is the probability of class 0, the healthy. "
        "The score for the ill is column 1: [:, 1].",
        gives,
        own_label="took the wrong column of predict_proba",
        step="heart/positive-class",
    )


def _matrix(y_true: Array, y_pred: Array) -> Floats:
    counts = metrics.counts_of(y_true, y_pred)
    return np.array([[counts.tn, counts.fp], [counts.fn, counts.tp]])


def _both_classes() -> list[Case]:
    return [case for case in common.predictions() if all(0 < part.sum() < len(part) for part in case)]


def _precision_and_recall(y_true: Array, y_pred: Array) -> list[float]:
    counts = metrics.counts_of(y_true, y_pred)
    return [counts.precision, counts.recall]


def _average_row(how: Any) -> Mistake:
    return Mistake(
        "average-for-class",
        f"This is the row “{how} avg”, which mixes both classes. Read the row of class 1.",
        lambda *case: [metrics.class_matrix(*case).average(each, how) for each in ("precision", "recall")],
        own_label="read an average for one class’s figure",
        step=f"multiclass/{how}",
    )


def _pr_points(y_true: Array, y_score: Array) -> Floats:
    return np.column_stack(metrics.sweep(y_true, y_score).pr_curve()[::-1])


def _without_end_point(points: Floats, *case: Any) -> Floats:
    """scikit-learn ends its PR curve with a precision of 1 at a recall of 0, which no threshold gives."""
    return np.unique(points[~(np.sort(points) == [0, 1]).all(axis=1)].round(7), axis=0)


def _curve(title: str, step: str, points: Function, axes: tuple[str, str], compared_by: Function) -> Exercise:
    def right(model: Any, X: Any, y: Any) -> Any:
        return points(y, _scores(model, X))

    return Exercise(
        title=title,
        parameters=("model", "X", "y"),
        returns=f"two arrays: {', '.join(axes)}",
        step=step,
        cases=lambda: _model_and_patients()[1:],
        right=right,
        read=reading.rows(*axes),
        compared_by=compared_by,
        mistakes=[
            common.hard_labels(lambda model, X, y: points(y, model.predict(X))),
            _wrong_column(lambda model, X, y: points(y, model.predict_proba(X)[:, 0])),
            common.axes_swapped(right, f"{axes[0]} first, and then {axes[1]}"),
        ],
    )


EXERCISES = {
    "split": Exercise(
        title="A training set and a test set",
        parameters=("X", "y"),
        returns="four things in this order: X_train, X_test, y_train, y_test",
        step="heart/open-the-envelope",
        cases=lambda: [_patients(0, n) for n in (40, 60, 80, 100, 130, 160, 200, 230, 260, 297)],
        right=lambda X, y: _Split(),
        read=_read_split,
        mistakes=[
            Mistake(
                "training-score-counts",
                "Some patients are in both sets, are missing or have lost their labels. A test says nothing "
                "if the model has seen its patients. Split X and y together, in one call.",
                fits=lambda got, *_: not got.each_patient_once_with_their_own_label,
                step="heart/memorising",
            ),
            Mistake(
                "test-size",
                "The test set does not hold 30% of the patients. Give test_size a share from 0 to 1: a whole "
                "number there counts patients.",
                betrayed_by=lambda got, *_: not got.about_30_percent_in_the_test_set,
                own_label="gave the test set the wrong size",
            ),
            Mistake(
                "split-not-seeded",
                "The split changes each time, so your results would too. Set random_state to a number.",
                fits=lambda got, *_: not got.same_split_every_time,
                own_label="did not fix the split’s seed",
            ),
            Mistake(
                "split-not-stratified",
                "The split is not stratified, so by luck one set has more than its share of the ill. "
                "Give stratify=y.",
                fits=lambda got, *_: got._replace(same_share_of_the_ill_in_both_sets=True) == _Split(),
                own_label="did not stratify the split",
            ),
        ],
    ),
    "fit_neighbours": Exercise(
        title="Scale and fit in a pipeline",
        parameters=("X_train", "y_train", "k"),
        returns="a pipeline on which .fit(X_train, y_train) has been called",
        step="heart/neighbours",
        cases=lambda: [(*_patients(0, n), k) for n, k in ((30, 4), (100, 10), (200, 25))],
        right=lambda *case: _on_new_patients(_fitted(*case)),
        read=lambda function, *case: _on_new_patients(function(*case)),
        mistakes=[
            Mistake(
                "scale-does-not-matter",
                "The measurements are not scaled, so those with large numbers, such as "
                "cholesterol, decide who "
                "is near. Put a StandardScaler before the classifier.",
                lambda *case: _on_new_patients(_fitted(*case, scaled=False)),
                step="heart/scaling",
            ),
            Mistake(
                "scaled-outside-pipeline",
                "You scaled the training patients outside the pipeline, so new patients reach the model "
                "unscaled. Put the scaler inside the pipeline, and fit that on X_train as it is.",
                _scaled_outside,
                own_label="scaled outside the pipeline",
                step="heart/scaling",
            ),
            Mistake(
                "k-ignored",
                "Your model always asks 5 neighbours, which is the default. Pass k to the classifier.",
                lambda X, y, k: _on_new_patients(_fitted(X, y, 5)),
                own_label="left k at its default",
            ),
        ],
    ),
    "scores": Exercise(
        title="Scores from a model",
        parameters=("model", "X"),
        returns="an array with one score for each patient",
        step="heart/neighbours",
        cases=lambda: [case[:2] for case in _model_and_patients()],
        right=_scores,
        read=reading.array,
        mistakes=[
            _wrong_column(lambda model, X: model.predict_proba(X)[:, 0]),
            replace(
                _wrong_column(lambda model, X: model.predict_proba(X)),
                says="These are both columns of predict_proba, one for each class. "
                "Keep that of the ill: [:, 1].",
            ),
            replace(
                _wrong_column(lambda model, X: model.predict_proba(X)[1]),
                says="[1] picks a row of predict_proba, which is one patient. "
                "The column of the ill is [:, 1].",
            ),
            common.hard_labels(lambda model, X: model.predict(X)),
        ],
    ),
    "matrix": Exercise(
        title="scikit-learn’s confusion matrix",
        parameters=("y_true", "y_pred"),
        returns="a 2 × 2 array",
        step="covid/read-the-labels",
        cases=common.predictions,
        right=_matrix,
        read=reading.array,
        mistakes=[
            Mistake(
                "arguments-swapped",
                "The arguments are swapped, which puts FP where FN belongs. The truth comes first: "
                "confusion_matrix(y_true, y_pred).",
                lambda y_true, y_pred: _matrix(y_pred, y_true),
                own_label=common.SWAPPED_PARAMETERS.label,
            ),
            Mistake(
                "one-layout",
                "You put class 1 first. "
                "scikit-learn sorts the classes, so class 0 has the first row and column.",
                lambda *case: _matrix(*case)[::-1, ::-1],
            ),
        ],
    ),
    "errors": Exercise(
        title="Reading the matrix",
        parameters=("table",),
        returns="two numbers: misses, false_alarms",
        step="covid/read-the-labels",
        cases=lambda: [
            (np.array(table),) for table in ([[4, 1], [2, 3]], [[40, 9], [5, 31]], [[7, 0], [8, 2]])
        ],
        right=lambda table: [table[1, 0], table[0, 1]],
        read=reading.numbers("misses", "false_alarms"),
        mistakes=[
            Mistake(
                "errors-swapped",
                "You took FP for FN. Rows are the truth, so a miss is in row 1 (ill) and column 0 (cleared).",
                lambda table: [table[0, 1], table[1, 0]],
            ),
            Mistake(
                "one-layout",
                "You read from the diagonal, which holds the right answers. The errors are off it.",
                fits=lambda got, table: bool(set(got) & set(table.diagonal())),
            ),
        ],
    ),
    "report_on_the_ill": Exercise(
        title="Reading classification_report",
        parameters=("y_true", "y_pred"),
        returns="two numbers: precision, recall",
        step="cancer/precision",
        cases=_both_classes,
        right=_precision_and_recall,
        read=reading.numbers("precision", "recall"),
        mistakes=[
            Mistake(
                "precision-as-recall",
                "Precision and recall are swapped. "
                "Either you return them in the other order, or the arguments "
                "are swapped: the truth comes first, as in classification_report(y_true, y_pred).",
                lambda y_true, y_pred: _precision_and_recall(y_pred, y_true),
            ),
            Mistake(
                "positive-is-arbitrary",
                "This is the row of class 0, the healthy. The ill are class 1.",
                lambda y_true, y_pred: _precision_and_recall(1 - y_true, 1 - y_pred),
                step="heart/positive-class",
            ),
            _average_row("macro"),
            _average_row("weighted"),
        ],
    ),
    "roc": _curve("The ROC curve", "heart/roc", common.roc_points, ("fpr", "tpr"), common.corners),
    "pr": _curve("The PR curve", "fraud/pr-curve", _pr_points, ("precision", "recall"), _without_end_point),
}

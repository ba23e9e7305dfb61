"""Functions as students write them, right and wrong. None is taken from the keys."""

import signal
import subprocess
import sys

import numpy as np
import pandas as pd
import pytest
from sklearn import metrics as sk
from sklearn.model_selection import train_test_split
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler, scale

from tests.support.server import ROOT
from threshold_lab.exercises import check, feedback
from threshold_lab.exercises.keys import EXERCISES, common

NAN = float("nan")


def cells(y, p):
    pairs = list(zip(y, p, strict=True))
    return [pairs.count(cell) for cell in [(1, 1), (0, 1), (1, 0), (0, 0)]]


def formula(text, undefined=NAN):
    """A metric from plain Python counts. With `undefined=ZeroDivisionError` it has no guard."""

    def metric(y, p):
        try:
            return eval(text, dict(zip(["tp", "fp", "fn", "tn"], cells(y, p), strict=True)))
        except ZeroDivisionError:
            if undefined is ZeroDivisionError:
                raise
            return undefined

    return metric


precision, recall, f1 = formula("tp / (tp + fp)"), formula("tp / (tp + fn)"), formula("2*tp / (2*tp+fp+fn)")
recall_or_none = formula("tp / (tp + fn)", None)
HARMONIC = "2 * (tp/(tp+fp)) * (tp/(tp+fn)) / (tp/(tp+fp) + tp/(tp+fn))"


def table(y, s, thresholds, flag=np.greater_equal):
    return [(t, precision(y, flag(s, t)), recall(y, flag(s, t))) for t in thresholds]


def points(y, s, flag=np.greater_equal, start=((0, 0),)):
    return [*start, *((flag(s[y == 0], t).mean(), flag(s[y == 1], t).mean()) for t in set(s))]


def pairs(tie):
    return lambda y, s: np.mean([tie if a == b else a > b for a in s[y == 1] for b in s[y == 0]])


def cost(y, s, t, fp_cost, fn_cost):
    return fp_cost * sum(s[y == 0] >= t) + fn_cost * sum(s[y == 1] < t)


def cheapest(y, s, *costs):
    return min(set(s), key=lambda t: cost(y, s, t, *costs))


def reaching(y, s, floor):
    return [t for t in s if np.mean(s[y == 1] >= t) >= floor]


def report(row):
    return lambda y, p: sk.classification_report(y, p, output_dict=True)[row]


def averaged(how):
    return lambda y, p: sk.f1_score(y, p, average=how)


def split(**options):
    return lambda X, y: train_test_split(
        X, y, **{"test_size": 0.3, "stratify": y, "random_state": 7} | options
    )


def neighbours(k):
    return make_pipeline(StandardScaler(), KNeighborsClassifier(k))


RIGHT = [
    ("counts", cells),
    ("counts", lambda y, p: dict(zip(["TN", "FP", "FN", "TP"], sk.confusion_matrix(y, p).flat, strict=True))),
    ("accuracy", sk.accuracy_score),
    ("precision", sk.precision_score),
    ("recall", sk.recall_score),
    ("recall", recall),
    ("recall", formula("tp / (tp + fn)", None)),
    ("recall", formula("tp / (tp + fn)", 0)),
    ("recall", lambda y, p: (y & p).sum() / y.sum()),
    ("recall", lambda y, p: pd.Series(p)[y == 1].mean()),
    ("specificity", lambda y, p: sk.recall_score(y, p, pos_label=0)),
    ("f1", sk.f1_score),
    ("f1", formula(HARMONIC)),
    ("f1", formula(HARMONIC, 0)),
    ("flag", lambda s, t: [score >= t for score in s]),
    ("threshold_table", table),
    ("threshold_table", lambda *case: pd.DataFrame(table(*case))),
    (
        "threshold_table",
        lambda *case: [{"recall": r, "precision": p, "threshold": t} for t, p, r in table(*case)],
    ),
    ("roc_points", points),
    ("roc_points", lambda y, s: set(points(y, s))),
    ("roc_points", sk.roc_curve),
    ("roc_points", lambda y, s: zip(*sk.roc_curve(y, s)[:2], strict=True)),
    ("auc", sk.roc_auc_score),
    ("auc", pairs(0.5)),
    ("macro_f1", averaged("macro")),
    ("weighted_f1", averaged("weighted")),
    ("split", lambda X, y: split()(X.to_numpy(), y.to_numpy())),
    ("fit_neighbours", lambda X, y, k: neighbours(k).fit(X.to_numpy(), list(y))),
    ("scores", lambda model, X: [ill for _, ill in model.predict_proba(X)]),
    ("matrix", lambda y, p: pd.DataFrame(sk.confusion_matrix(y, p))),
    ("report_on_the_ill", report("1")),
    ("roc", lambda m, X, y: sk.roc_curve(y, m.predict_proba(X)[:, 1], drop_intermediate=False)),
    ("pr", lambda m, X, y: sk.precision_recall_curve(y, m.predict_proba(X)[:, 1])),
    ("threshold_for_recall", lambda *case: max(reaching(*case)) - 0.01),
    ("total_cost", cost),
    ("cheapest_threshold", lambda y, s, *c: min(np.linspace(0, 1, 101), key=lambda t: cost(y, s, t, *c))),
    ("honest_cost", lambda y, s, y2, s2, *c: cost(y2, s2, cheapest(y, s, *c) - 0.01, *c)),
]

WRONG = [
    ("counts", "errors-swapped", lambda y, p: cells(p, y)),
    ("counts", "one-layout", lambda y, p: sk.confusion_matrix(y, p).ravel()),
    ("counts", "positive-is-arbitrary", lambda y, p: cells(1 - y, 1 - p)),
    ("accuracy", "negatives-left-out", formula("tp / (tp + fp + fn + tn)")),
    ("accuracy", "count-for-share", formula("tp + tn")),
    ("accuracy", "percentage", lambda y, p: 100 * np.mean(y == p)),
    ("accuracy", "rounded", lambda y, p: round(np.mean(y == p), 2)),
    ("precision", "precision-as-recall", recall),
    ("precision", "crash-on-undefined", formula("tp / (tp + fp)", ZeroDivisionError)),
    ("precision", "undefined-as-number", formula("tp / (tp + fp)", 1)),
    ("recall", "precision-as-recall", formula("tp / (tp + fp)", ZeroDivisionError)),
    ("recall", "precision-as-recall", lambda y, p: sk.recall_score(p, y)),
    ("recall", "arguments-swapped", lambda y_pred, y_true: recall(y_true, y_pred)),
    ("recall", "another-metric", formula("fn / (tp + fn)")),
    ("specificity", "specificity-as-npv", formula("tn / (tn + fn)")),
    ("f1", "f1-plain-mean", lambda y, p: (precision(y, p) + recall(y, p)) / 2),
    ("f1", "f1-plain-mean", lambda y, p: np.nansum([precision(y, p), recall(y, p)]) / 2),
    ("f1", "f1-halved", formula(HARMONIC + " / 2")),
    ("f1", "crash-on-undefined", formula(HARMONIC, ZeroDivisionError)),
    ("f1", "crash-on-undefined", formula("2*tp / (2*tp+fp+fn)", ZeroDivisionError)),
    ("flag", "strict-threshold", lambda s, t: s > t),
    ("flag", "threshold-backwards", lambda s, t: s < t),
    ("flag", "half-is-right", lambda s, t: s.round()),
    ("threshold_table", "strict-threshold", lambda *case: table(*case, np.greater)),
    ("threshold_table", "precision-as-recall", lambda *case: [(t, r, p) for t, p, r in table(*case)]),
    ("threshold_table", "returned-early", lambda *case: table(*case)[:1]),
    ("roc_points", "corner-missing", lambda y, s: points(y, s, start=())),
    ("roc_points", "strict-threshold", lambda y, s: points(y, s, np.greater)),
    ("roc_points", "axes-swapped", lambda y, s: [point[::-1] for point in points(y, s)]),
    ("roc_points", "roc-from-classes", lambda y, s: sk.roc_curve(y, s >= 0.5)),
    ("roc_points", "specificity-for-fpr", lambda y, s: [(1 - a, b) for a, b in points(y, s)]),
    ("auc", "ties-in-auc", pairs(0)),
    ("auc", "ties-in-auc", pairs(1)),
    ("auc", "roc-from-classes", lambda y, s: sk.roc_auc_score(y, s.round())),
    ("auc", "auc-as-accuracy", lambda y, s: np.mean(y == (s >= 0.5))),
    ("auc", "positive-is-arbitrary", lambda y, s: pairs(0.5)(1 - y, s)),
    ("macro_f1", "weighted-for-imbalance", averaged("weighted")),
    ("macro_f1", "micro-average", averaged("micro")),
    ("macro_f1", "ignored-class-is-free", lambda y, p: np.mean([f1(y == c, p == c) for c in set(p)])),
    (
        "macro_f1",
        "undefined-spreads",
        lambda y, p: np.mean([formula(HARMONIC)(y == c, p == c) for c in set(y)]),
    ),
    ("weighted_f1", "macro-for-weighted", averaged("macro")),
    ("weighted_f1", "arguments-swapped", lambda y, p: averaged("weighted")(p, y)),
    ("split", "training-score-counts", lambda X, y: (X, X[:30], y, y[:30])),
    ("split", "test-size", split(test_size=None)),
    ("split", "split-not-seeded", split(random_state=None)),
    ("split", "split-not-stratified", split(stratify=None)),
    ("fit_neighbours", "scale-does-not-matter", lambda X, y, k: KNeighborsClassifier(k).fit(X, y)),
    ("fit_neighbours", "scaled-outside-pipeline", lambda X, y, k: KNeighborsClassifier(k).fit(scale(X), y)),
    ("fit_neighbours", "k-ignored", lambda X, y, k: neighbours(5).fit(X, y)),
    ("scores", "wrong-column", lambda model, X: model.predict_proba(X)[:, 0]),
    ("scores", "wrong-column", lambda model, X: model.predict_proba(X)),
    ("scores", "roc-from-classes", lambda model, X: model.predict(X)),
    ("matrix", "arguments-swapped", lambda y, p: sk.confusion_matrix(p, y)),
    ("matrix", "one-layout", lambda y, p: sk.confusion_matrix(y, p, labels=[1, 0])),
    ("errors", "errors-swapped", lambda table: (table[0][1], table[1][0])),
    ("errors", "one-layout", lambda table: (table[0][0], table[1][1])),
    ("report_on_the_ill", "precision-as-recall", lambda y, p: report("1")(p, y)),
    ("report_on_the_ill", "positive-is-arbitrary", report("0")),
    ("report_on_the_ill", "average-for-class", report("weighted avg")),
    ("roc", "roc-from-classes", lambda m, X, y: sk.roc_curve(y, m.predict(X))),
    ("roc", "wrong-column", lambda m, X, y: sk.roc_curve(y, m.predict_proba(X)[:, 0])),
    ("pr", "roc-from-classes", lambda m, X, y: sk.precision_recall_curve(y, m.predict(X))),
    ("pr", "wrong-column", lambda m, X, y: sk.precision_recall_curve(y, m.predict_proba(X)[:, 0])),
    ("pr", "axes-swapped", lambda m, X, y: sk.precision_recall_curve(y, m.predict_proba(X)[:, 1])[1::-1]),
    ("threshold_for_recall", "recall-is-enough", lambda *case: min(reaching(*case))),
    ("threshold_for_recall", "strict-floor", lambda y, s, f: max(reaching(y, s, f + 1e-9), default=None)),
    (
        "threshold_for_recall",
        "strict-threshold",
        lambda y, s, floor: max((t for t in s if np.mean(s[y == 1] > t) >= floor), default=None),
    ),
    ("total_cost", "errors-swapped", lambda y, s, t, a, b: cost(y, s, t, b, a)),
    ("total_cost", "errors-cost-the-same", lambda y, s, t, a, b: sum(y != (s >= t))),
    ("total_cost", "strict-threshold", lambda y, s, t, a, b: cost(y, s, t + 1e-9, a, b)),
    ("cheapest_threshold", "half-is-right", lambda *case: 0.5),
    ("cheapest_threshold", "cost-for-threshold", lambda y, s, *c: min(cost(y, s, t, *c) for t in s)),
    ("cheapest_threshold", "errors-swapped", lambda y, s, a, b: cheapest(y, s, b, a)),
    ("cheapest_threshold", "errors-cost-the-same", lambda y, s, a, b: cheapest(y, s, 1, 1)),
    ("cheapest_threshold", "cost-rule-always-holds", lambda y, s, a, b: a / (a + b)),
    (
        "cheapest_threshold",
        "strict-threshold",
        lambda y, s, *c: min(s, key=lambda t: cost(y, s, t + 1e-9, *c)),
    ),
    ("honest_cost", "tune-on-test", lambda _, __, y, s, *c: cost(y, s, cheapest(y, s, *c), *c)),
    ("honest_cost", "tuned-score-holds", lambda y, s, _, __, *c: cost(y, s, cheapest(y, s, *c), *c)),
    ("honest_cost", "half-is-right", lambda _, __, y, s, *c: cost(y, s, 0.5, *c)),
    ("counts", "returned-early", lambda y, p: cells(y[:1], p[:1])),
    ("accuracy", "whole-division", formula("(tp + tn) // (tp + fp + fn + tn)")),
    ("accuracy", "share-above-one", formula("tp + tn / (tp + fp + fn + tn)")),
    ("precision", "share-above-one", formula("tp / tp + fp", ZeroDivisionError)),
    ("recall", "undefined-too-often", lambda y, p: recall(y, p) if p.any() else NAN),
    ("f1", "f1-plain-mean", lambda y, p: (precision(y, p) + recall_or_none(y, p)) / 2),
    ("f1", "crash-on-undefined", lambda y, p: f1(y, p) + 0 * recall_or_none(y, p)),
    ("flag", "scores-for-flags", lambda s, t: s[s >= t]),
    ("threshold_table", "last-row-only", lambda *case: table(*case)[-1:]),
    ("split", "test-size", split(test_size=30, random_state=None)),
    ("threshold_for_recall", "strict-floor", lambda y, s, f: max(reaching(y, s, f + 1e-9))),
    ("threshold_for_recall", "argument-unused", lambda y, s, floor: max(reaching(y, s, 0.8))),
    ("total_cost", "argument-unused", lambda y, s, t, fp_cost, fn_cost: cost(y, s, t, 5, 121)),
    (
        "cheapest_threshold",
        "position-for-threshold",
        lambda y, s, *c: np.argmin([cost(y, s, t, *c) for t in np.unique(s)]),
    ),
    ("recall", None, lambda y, p, spare=0: np.mean([p[i] * y[i] for i in range(len(y))])),
    ("recall", None, formula("tp / (tp + fn + 1)")),
]


@pytest.mark.parametrize(("name", "function"), RIGHT, ids=[name for name, _ in RIGHT])
def test_any_right_solution_passes(name, function):
    result = check(name, function)
    assert result.passed, result.feedback


@pytest.mark.parametrize(("name", "mistake", "function"), WRONG, ids=[f"{a}-{b}" for a, b, _ in WRONG])
def test_a_mistake_is_named(name, mistake, function):
    result = check(name, function)
    assert (result.passed, result.mistake) == (False, mistake), result.feedback


def test_every_known_mistake_is_tested_and_has_a_label_and_a_step():
    shared = [common.SWAPPED_PARAMETERS, common.CRASH_ON_UNDEFINED, common.UNDEFINED_AS_NUMBER]
    shared.append(common.argument_unused("k"))
    mistakes = [*shared, *(each for exercise in EXERCISES.values() for each in exercise.mistakes)]
    assert {each.name for each in mistakes} == {name for _, name, _ in WRONG if name}
    assert all(each.label for each in mistakes)
    for step in {each.step for each in [*mistakes, *EXERCISES.values()] if each.step}:
        assert step.replace("/", "?step=") in feedback._where_taught(step)


def test_the_feedback_has_the_mistake_the_smallest_case_and_the_step(capsys):
    result = check("recall", precision)
    assert capsys.readouterr().out == f"{result}\n"
    words = " ".join(str(result).split())
    assert "This is precision" in words
    assert "y_true [1, 1] y_pred [1, 0] you gave 1 expected 0.5" in words
    assert "/cancer?step=recall" in words


def misspelt(y_true, y_pred):
    return y_ture.mean()  # noqa: F821


@pytest.mark.parametrize(
    ("answer", "words"),
    [
        (misspelt, "NameError: name 'y_ture' is not defined in misspelt, at: return y_ture.mean()"),
        (lambda y, p: sum(y == 1 and p == 1), "write (a == 1) & (b == 1)"),
        (lambda y, p: sum(y == 0 & p == 0), "write (a == 1) & (b == 1)"),
        (lambda y, p: nan, 'Write float("nan")'),  # noqa: F821
        (lambda y, p: 2 * precision, "Call it"),
        (lambda y, p: report(1)(y, p), "different keys"),
        (lambda y, p: y[len(y)], "Positions start at 0"),
        (lambda y, p: print(recall(y, p)), "Is `return` missing"),
        (lambda y, p: str(recall(y, p)), "wrong kind of thing. It must return one number"),
        (lambda y, p: (1, 2), "(1, 2) (of type tuple)"),
        (lambda y, p: sys.exit(), "SystemExit"),
        (lambda tp, fp, fn: 0, "recall(y_true, y_pred)"),
        (0.75, "needs your function itself"),
    ],
)
def test_code_that_gives_no_answer_gets_a_clear_message(answer, words):
    result = check("recall", answer)
    assert not result.passed
    assert words in " ".join(str(result).split())


@pytest.mark.parametrize("name", EXERCISES)
def test_no_result_makes_the_check_itself_fail(name):
    for result in (
        None,
        NAN,
        np.inf,
        0,
        "text",
        [],
        [[]],
        [0, 1],
        [[NAN, 1]],
        {},
        object(),
        np.ones((2, 2, 2)),
    ):
        assert not check(name, lambda *case, result=result: result).passed


def test_a_function_that_changes_its_arguments_does_not_spoil_later_checks():
    check("recall", lambda y, p: y.fill(0))
    assert check("recall", precision).mistake == "precision-as-recall"


def test_a_share_above_one_is_shown_on_a_case_that_gives_one():
    result = check("accuracy", formula("tp + tn / (tp + fp + fn + tn)"))
    assert float(str(result).split("you gave")[1].split()[0]) > 1


def test_stopping_an_endless_loop_ends_the_check_and_shows_the_line():
    calls = []

    def endless(y_true, y_pred):
        calls.append(y_true)
        while True:
            signal.raise_signal(signal.SIGINT)

    previous = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        result = check("recall", endless)
    finally:
        signal.signal(signal.SIGINT, previous)
    assert (result.passed, len(calls)) == (False, 1)
    assert "a loop that never ends" in " ".join(str(result).split())
    assert "in endless, at: signal.raise_signal" in str(result)


def test_a_misspelt_exercise_is_refused():
    with pytest.raises(ValueError, match="Did you mean 'recall'"):
        check("recal", recall)


@pytest.mark.slow
def test_it_loads_no_heavy_library():
    probe = "import sys, threshold_lab.exercises; print({'sklearn', 'pandas', 'pydantic'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", probe], text=True, cwd=ROOT).strip() == "set()"

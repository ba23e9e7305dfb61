"""Cases and mistakes that several exercises share. Cases always run from the smallest."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache
from itertools import combinations_with_replacement
from typing import Any

import numpy as np
from numpy.typing import NDArray

from threshold_lab import metrics
from threshold_lab.exercises.exercise import Case, Mistake
from threshold_lab.exercises.reading import Floats, Function

Array = NDArray[Any]


@cache
def predictions() -> list[Case]:
    """Every confusion matrix of up to three cases, and some larger ones, as `y_true, y_pred`."""
    rng = np.random.default_rng(0)
    cells = [(1, 1), (1, 0), (0, 1), (0, 0)]
    small = [np.array(each).T for n in (1, 2, 3) for each in combinations_with_replacement(cells, n)]
    large = [rng.integers(0, 2, (2, n)) for n in (4, 5, 6, 7, 8, 10, 13, 20, 50, 300)]
    # With one label in all, scikit-learn's matrix has one cell. That is not what these exercises are about.
    return [tuple(both) for both in small + large if both.min() < both.max()]


@cache
def scored() -> list[Case]:
    """`y_true, y_score` with both classes. The scores are tenths, so that many are tied."""
    rng = np.random.default_rng(0)
    small = [([0, 1], [0.2, 0.8]), ([0, 1], [0.6, 0.9]), ([1, 0], [0.3, 0.7]), ([0, 1], [0.4, 0.4])]
    cases = [(np.array(y_true), np.array(y_score)) for y_true, y_score in small]
    for n in [3] * 6 + [4] * 6 + [5, 5, 6, 6, 7, 8, 10, 12, 20, 60]:
        y_true = rng.permutation([0, 1, *rng.integers(0, 2, n - 2)])
        cases.append((y_true, (rng.integers(1, 8, n) + 2 * y_true) / 10))
    return cases


def above(threshold: Any) -> Any:
    """The threshold at which `>=` flags what `>` flags at this one."""
    return np.nextafter(threshold, np.inf)


def roc_points(y_true: Array, y_score: Array) -> Floats:
    return np.column_stack(metrics.sweep(y_true, y_score).roc_curve())[::-1]


def corners(points: Floats, *case: Any) -> Floats:
    """A ROC curve in order, without repeated points or those that lie on a straight stretch."""
    points = np.unique(points.round(7), axis=0)
    if len(points) < 3:
        return points
    run, rise = np.diff(points, axis=0).T
    return points[np.r_[True, np.abs(run[:-1] * rise[1:] - rise[:-1] * run[1:]) > 1e-6, True]]


def strictly_above(gives: Function | None = None, fits: Function | None = None) -> Mistake:
    return Mistake(
        "strict-threshold",
        "You used > where >= belongs. A case whose score equals the threshold is flagged too.",
        gives,
        fits,
        own_label="used > for >= at the threshold",
        step="cancer/the-line",
    )


def hard_labels(gives: Function) -> Mistake:
    return Mistake(
        "roc-from-classes",
        "You used hard labels (0 or 1) in place of scores. Labels have one threshold built in, and a curve "
        "or its area needs every threshold. Use the scores themselves: in scikit-learn they come from "
        "predict_proba, and not from predict.",
        gives,
        step="heart/roc",
    )


def axes_swapped(right: Function, order: str) -> Mistake:
    return Mistake(
        "axes-swapped",
        f"The two axes are swapped. Give {order}.",
        lambda *case: right(*case)[:, ::-1],
        own_label="swapped a curve’s axes",
    )


def slips_in_a_share(right: Callable[..., float]) -> list[Mistake]:
    return [
        Mistake(
            "percentage",
            "This is a percentage. Return a share from 0 to 1.",
            lambda *case: 100 * right(*case),
            own_label="gave a percentage for a share",
        ),
        Mistake(
            "rounded",
            "Your formula looks right, but the result is rounded. Round only when you print.",
            fits=lambda got, *case: abs(got - right(*case)) < 0.00501,
            own_label="rounded a result too early",
        ),
        Mistake(
            "whole-division",
            "The result is rounded down to a whole number, as // does. Divide with a single /.",
            lambda *case: np.floor(right(*case)),
            own_label="divided with //",
        ),
        Mistake(
            "undefined-too-often",
            "You give NaN or None for a case that is not 0 ÷ 0. Test the same sum that you divide by.",
            fits=lambda got, *case: np.isnan(got) or np.isclose(got, right(*case)),
            own_label="took a defined figure for 0 ÷ 0",
            step="cancer/no-flags",
        ),
        Mistake(
            "share-above-one",
            "A share is never above 1. Check what you divide by, and your brackets: a / b + c divides by b "
            "alone, where a / (b + c) divides by the sum.",
            betrayed_by=lambda got, *case: got > 1 and not np.isclose(got, 1),
            own_label="gave a share above 1",
        ),
    ]


def returned_early(what: str, gives: Function) -> Mistake:
    return Mistake(
        "returned-early",
        f"There is only the first {what}. Is `return` inside your loop? Line it up with `for`.",
        gives,
        own_label="returned from inside a loop",
    )


# `checking.py` looks for the rest in every exercise.
def argument_unused(name: str) -> Mistake:
    return Mistake(
        "argument-unused",
        f"It never uses its argument `{name}`. The check passes in other values than the notebook’s, so a "
        "fixed number or a variable from outside the function cannot stand in for it.",
        own_label="left an argument unused",
    )


SWAPPED_PARAMETERS = Mistake(
    "arguments-swapped",
    "Your first two arguments are swapped in the `def` line. They come in the order shown below.",
    own_label="swapped the arguments",
)
CRASH_ON_UNDEFINED = Mistake(
    "crash-on-undefined",
    "It crashes on 0 ÷ 0: it divides by zero when there is nothing to count. Test the denominator first, "
    'and return float("nan") if it is 0.',
    own_label="let 0 ÷ 0 crash their code",
    step="cancer/no-flags",
)
CRASH_ON_NONE = replace(
    CRASH_ON_UNDEFINED,
    says="It computes with None. If an earlier function of yours returns None for 0 ÷ 0, test for that "
    'first, or make it return float("nan"), which arithmetic accepts.',
)
UNDEFINED_AS_NUMBER = Mistake(
    "undefined-as-number",
    'You gave 0 ÷ 0 a value. With nothing to count, the figure is undefined, so return float("nan").',
    step="cancer/no-flags",
)

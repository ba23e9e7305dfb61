"""The keys to the notebook "Choosing a threshold"."""

from functools import cache

import numpy as np

from threshold_lab import metrics
from threshold_lab.exercises import reading
from threshold_lab.exercises.exercise import Case, Exercise, Mistake

from . import common
from .common import Array

_COSTS = [(2, 7), (5, 121), (7, 3)]


def _for_recall(y_true: Array, y_score: Array, floor: float) -> float:
    swept = metrics.sweep(y_true, y_score)
    return float(max(swept.thresholds[swept.counts.recall >= floor], default=np.nan))


def _flagged(threshold: float, y_true: Array, y_score: Array, floor: float) -> float:
    """Thresholds that flag the same cases are equally right."""
    return np.nan if np.isnan(threshold) else float((y_score >= threshold).sum())


def _cost(y_true: Array, y_score: Array, threshold: float, fp_cost: float, fn_cost: float) -> float:
    return float(metrics.cost_at(y_true, y_score, threshold, fp_cost=fp_cost, fn_cost=fn_cost))


def _curve(y_true: Array, y_score: Array, fp_cost: float, fn_cost: float) -> metrics.CostCurve:
    return metrics.cost_curve(y_true, y_score, fp_cost=fp_cost, fn_cost=fn_cost)


def _cheapest(y_true: Array, y_score: Array, fp_cost: float, fn_cost: float) -> float:
    return metrics.sweep(y_true, y_score).best_threshold("cost", fp_cost=fp_cost, fn_cost=fn_cost)


def _is_cheapest(threshold: float, curve: metrics.CostCurve) -> bool:
    """Whether no score, taken as the threshold, costs less."""
    return bool(curve.at(threshold) <= curve.costs[:-1].min())


@cache
def _priced() -> list[Case]:
    """Cases with one cheapest threshold, which flags something. So no rule for ties is needed."""
    cases: list[Case] = [(*case, *costs) for case in common.scored() for costs in _COSTS]
    costs = (_curve(*case).costs for case in cases)
    return [case for case, each in zip(cases, costs, strict=True) if np.sort(each)[1] > each.min() < each[-1]]


@cache
def _two_sets() -> list[Case]:
    """Each test set has its validation set's scores, so equally cheap thresholds give one figure."""
    rng = np.random.default_rng(0)
    cases: list[Case] = [(y, score, rng.permutation(y), score, *costs) for y, score, *costs in _priced()]
    return [case for case in cases if _curve(*case[2:]).costs[:-1].min() <= _curve(*case[2:]).flag_nothing]


def _honest_cost(y_val: Array, score_val: Array, y_test: Array, score_test: Array, *costs: float) -> float:
    return _cost(y_test, score_test, _cheapest(y_val, score_val, *costs), *costs)


_ALWAYS_HALF = Mistake(
    "half-is-right",
    "You always return 0.5, which is only a default. Try each score as the threshold.",
    fits=lambda got, *case: got == 0.5,
    step="fraud/cheapest",
)

EXERCISES = {
    "threshold_for_recall": Exercise(
        title="A floor on recall",
        parameters=("y_true", "y_score", "floor"),
        returns="one number, the threshold",
        step="cancer/goal",
        cases=lambda: [(*case, floor) for case in common.scored() for floor in (0.5, 0.75, 1.0)],
        right=_for_recall,
        read=reading.number,
        compared_by=_flagged,
        mistakes=[
            Mistake(
                "recall-is-enough",
                "This is the lowest threshold. It reaches the floor by flagging everything. Take the highest "
                "threshold that reaches it, which raises the fewest false alarms.",
                lambda y_true, y_score, floor: y_score.min(),
            ),
            Mistake(
                "strict-floor",
                "You used > where >= belongs. A recall that equals the floor is enough.",
                lambda y_true, y_score, floor: _for_recall(y_true, y_score, common.above(floor)),
                own_label="used > for “at least”",
            ),
            common.strictly_above(
                lambda y_true, y_score, floor: max(
                    y_score[y_score < _for_recall(y_true, y_score, floor)], default=np.nan
                )
            ),
            _ALWAYS_HALF,
        ],
    ),
    "total_cost": Exercise(
        title="The cost of a threshold",
        parameters=("y_true", "y_score", "threshold", "fp_cost", "fn_cost"),
        returns="one number, the total cost",
        step="fraud/cheapest",
        cases=lambda: [
            (*case, t, *costs)
            for case in common.scored()
            for t, costs in zip((0.5, 0.4, 0.7), _COSTS, strict=True)
        ],
        right=_cost,
        read=reading.number,
        mistakes=[
            Mistake(
                "errors-swapped",
                "You priced FP as FN, and FN as FP. "
                "A false alarm (FP) costs fp_cost, and a miss costs fn_cost.",
                lambda y, score, t, fp_cost, fn_cost: _cost(y, score, t, fn_cost, fp_cost),
            ),
            Mistake(
                "errors-cost-the-same",
                "This is the number of mistakes. Multiply each kind by its cost.",
                lambda y, score, t, *_: _cost(y, score, t, 1, 1),
            ),
            common.strictly_above(lambda y, score, t, *costs: _cost(y, score, common.above(t), *costs)),
        ],
    ),
    "cheapest_threshold": Exercise(
        title="The cheapest threshold",
        parameters=("y_true", "y_score", "fp_cost", "fn_cost"),
        returns="one number, the threshold",
        step="fraud/cheapest",
        cases=_priced,
        right=_cheapest,
        read=reading.number,
        compared_by=lambda threshold, *case: _curve(*case).at(threshold),
        mistakes=[
            _ALWAYS_HALF,
            Mistake(
                "cost-for-threshold",
                "This is the lowest cost. Return the threshold that gives it.",
                fits=lambda got, *case: got == _curve(*case).costs.min(),
                own_label="gave the cost for the threshold",
            ),
            Mistake(
                "position-for-threshold",
                "This is the position of the cheapest threshold, as argmin gives. Return the threshold at "
                "that position.",
                fits=lambda got, y, score, *costs: (
                    got == np.sum(np.unique(score) < _cheapest(y, score, *costs))
                ),
                own_label="gave a position for the threshold",
            ),
            Mistake(
                "errors-swapped",
                "The two costs are swapped. A false alarm (FP) costs fp_cost, and a miss (FN) costs fn_cost.",
                fits=lambda got, y, score, fp_cost, fn_cost: _is_cheapest(
                    got, _curve(y, score, fn_cost, fp_cost)
                ),
            ),
            Mistake(
                "errors-cost-the-same",
                "This threshold makes the fewest mistakes, but the two kinds have different costs.",
                fits=lambda got, y, score, *_: _is_cheapest(got, _curve(y, score, 1, 1)),
            ),
            Mistake(
                "cost-rule-always-holds",
                "This is the cost rule, which holds only if the scores are calibrated probabilities. "
                "Try each score as the threshold.",
                lambda y, score, fp_cost, fn_cost: metrics.cost_rule(fp_cost=fp_cost, fn_cost=fn_cost),
                step="fraud/cost-rule",
            ),
            common.strictly_above(
                fits=lambda got, y, score, *costs: (
                    _cheapest(y, score, *costs) == score.min()
                    or _is_cheapest(common.above(got), _curve(y, score, *costs))
                )
            ),
        ],
    ),
    "honest_cost": Exercise(
        title="One honest figure",
        parameters=("y_val", "score_val", "y_test", "score_test", "fp_cost", "fn_cost"),
        returns="one number, the total cost on the test set",
        step="heart/three-sets",
        cases=_two_sets,
        right=_honest_cost,
        read=reading.number,
        mistakes=[
            Mistake(
                "tune-on-test",
                "You chose the threshold on the test set, so the figure is too good: "
                "it has been fitted to that "
                "set’s luck. Choose on the validation set, and use the test set only to measure.",
                lambda *case: _curve(*case[2:]).costs.min(),
            ),
            Mistake(
                "tuned-score-holds",
                "This is the cost on the validation set, which chose the threshold and so flatters it. "
                "Measure that threshold on the test set.",
                lambda *case: _curve(*case[:2], *case[4:]).costs.min(),
                step="spam/kept-promise",
            ),
            Mistake(
                "half-is-right",
                "This is the cost at a threshold of 0.5. "
                "Choose the cheapest one on the validation set first.",
                lambda *case: _curve(*case[2:]).at(0.5),
                step="fraud/cheapest",
            ),
        ],
    ),
}

"""Problems about scores: where to put the threshold, and how to read the two curves."""

from collections.abc import Sequence
from itertools import accumulate, pairwise
from typing import Literal

import numpy as np

from threshold_lab import formatting, metrics
from threshold_lab.formatting import short_percent
from threshold_lab.lab import HUNDREDTHS
from threshold_lab.lab.curves import curves
from threshold_lab.lab.glossary import COUNTS, METRICS
from threshold_lab.wire import plain

from .dice import Dice
from .draft import Ambiguous, Draft
from .payloads import Problem, ProblemCurve, ProblemScores

_POINTS = {"A": 0.8, "B": 0.6, "C": 0.4, "D": 0.2}
_AXES = {"roc": ("fpr", "recall"), "pr": ("recall", "precision")}


def _few_scores(draft: Draft, positives: int, negatives: int) -> tuple[metrics.Sweep, ProblemScores]:
    """A handful of cases with different scores, and the picture that shows them."""
    scores = [twentieth / 20 for twentieth in draft.dice.some(positives + negatives, range(1, 20))]
    swept = metrics.sweep([1] * positives + [0] * negatives, scores)
    if not 0.6 < swept.roc_auc < 1:
        raise Ambiguous
    words = draft.story.words
    lanes = [(words.positive, sorted(scores[:positives])), (words.negative, sorted(scores[positives:]))]
    return swept, {"kind": "scores", "lanes": lanes, "threshold": None}


def apply_threshold(draft: Draft, key: str = "") -> Problem:
    swept, picture = _few_scores(draft, draft.dice.between(4, 5), draft.dice.between(5, 6))
    # The threshold equals a score, to practise "on or above".
    threshold = float(draft.dice.pick(swept.thresholds[2:-2].tolist()))
    draft.count(swept.at(threshold))
    draft.vary(key := key or draft.dice.pick(["recall", "precision"]))
    draft.values["line"] = formatting.threshold(threshold)
    slips = {"above": getattr(swept.at(np.nextafter(threshold, 1)), key)}
    # So few cases cannot give counts that are all far apart.
    field = draft.box(key, slips=slips, same=COUNTS)
    return draft.problem(draft.number(field), picture, {**picture, "threshold": threshold})


def count_pairs(draft: Draft) -> Problem:
    positives, negatives = draft.dice.between(2, 3), draft.dice.between(4, 5)
    swept, picture = _few_scores(draft, positives, negatives)
    wins = [swept.at(score).tn for score in picture["lanes"][0][1]]
    draft.count(swept.at(0.5))
    draft.values |= {"pairs": positives * negatives, "each": " + ".join(map(str, wins)), "wins": sum(wins)}
    slips = {"reversed": 1 - swept.roc_auc, "accuracy": draft.figures["accuracy"]}
    field = draft.own_box(swept.roc_auc, formatting.decimal(swept.roc_auc), slips)
    return draft.problem(draft.number(field), picture)


def _sweep_through(tp: Sequence[int], fp: Sequence[int]) -> metrics.Sweep:
    """Cases that give these counts at the thresholds of `_POINTS`. The last counts are the class sizes."""
    levels = [*_POINTS.values(), 0]
    scores = [np.repeat(levels, np.diff([0, *flagged])) for flagged in (tp, fp)]
    return metrics.sweep(np.repeat([1, 0], [tp[-1], fp[-1]]), np.concatenate(scores))


def _tenths(dice: Dice) -> list[int]:
    """Five steps that add up to ten, smallest first."""
    return sorted(high - low for low, high in pairwise([0, *sorted(dice.some(4, range(1, 10))), 10]))


def _roc_sweep(dice: Dice) -> metrics.Sweep:
    """Every marked point lies where two grid lines cross."""
    positives, negatives = dice.pick([50, 80, 120]), dice.pick([200, 300, 500])
    swept = _sweep_through(
        [positives * tenth // 10 for tenth in accumulate(_tenths(dice)[::-1])],
        [negatives * tenth // 10 for tenth in accumulate(_tenths(dice))],
    )
    if swept.roc_auc < 0.7:
        raise Ambiguous
    return swept


def _pr_sweep(dice: Dice) -> metrics.Sweep:
    positives, n = dice.pick([100, 200, 300]), dice.pick([2000, 2500, 4000])
    tp = [positives * tenth // 10 for tenth in sorted(dice.some(4, range(2, 10)))]
    precisions = sorted(dice.some(4, range(3, 10)), reverse=True)
    fp = [caught * (10 - tenth) // tenth for caught, tenth in zip(tp, precisions, strict=True)]
    return _sweep_through([*tp, positives], [*fp, n - positives])


def _curve(swept: metrics.Sweep, kind: Literal["roc", "pr"]) -> ProblemCurve:
    x, y = _AXES[kind]
    at = {name: swept.at(threshold) for name, threshold in _POINTS.items()}
    return {
        "kind": kind,
        "axes": (METRICS[x].name, METRICS[y].name),
        "line": plain(curves(swept, HUNDREDTHS)[kind]),
        "chance": [0, 1] if kind == "roc" else [at["A"].prevalence] * 2,
        "points": [{"name": name, "x": getattr(at[name], x), "y": getattr(at[name], y)} for name in at],
    }


def read_roc(draft: Draft) -> Problem:
    swept, point = _roc_sweep(draft.dice), draft.dice.pick(list(_POINTS))
    draft.count(swept.at(_POINTS[point]))
    draft.vary(key := draft.dice.pick(["fp", "fn"]))
    draft.values["point"] = point
    return draft.problem(draft.number(draft.box(key)), _curve(swept, "roc"))


def read_pr(draft: Draft) -> Problem:
    swept, best = _pr_sweep(draft.dice), draft.dice.pick("ABC")
    # Halfway between grid lines, so that the eye can tell which points pass.
    draft.values["floor"] = short_percent(round(swept.at(_POINTS[best]).precision, 1) - 0.05)
    options = []
    for name, threshold in _POINTS.items():
        draft.count(swept.at(threshold))
        kind = "best" if name == best else "timid" if name < best else "below"
        options.append(draft.option(kind, name == best, name))
    return draft.problem(draft.choice(options), _curve(swept, "pr"))


def pr_chance(draft: Draft) -> Problem:
    swept = _pr_sweep(draft.dice)
    draft.count(everyone := swept.at(0))
    slips = {"half": 0.5, "negatives": everyone.majority_accuracy}
    field = draft.own_box(everyone.prevalence, formatting.percent(everyone.prevalence), slips)
    worked: ProblemCurve = {**_curve(swept, "pr"), "points": []}
    return draft.problem(draft.number(field), {**worked, "chance": []}, worked)


def cheapest(draft: Draft) -> Problem:
    swept = _roc_sweep(draft.dice)
    miss, alarm = draft.dice.pick([5, 10, 20, 30, 50]), draft.dice.pick([1, 2, 3, 4])
    at = {formatting.threshold(threshold): swept.at(threshold) for threshold in sorted(_POINTS.values())}
    costs = {name: counts.cost(fp_cost=alarm, fn_cost=miss) for name, counts in at.items()}
    best, second = sorted(costs, key=costs.__getitem__)[:2]
    if costs[best] == costs[second]:
        raise Ambiguous
    fewest = max(at, key=lambda name: at[name].accuracy)
    draft.values |= {"miss": miss, "alarm": alarm, "second": second, "second_total": costs[second]}
    options = []
    for name, counts in at.items():
        draft.count(counts)
        draft.values["total"] = costs[name]
        kind = "best" if name == best else "fewest" if name == fewest else "costlier"
        options.append(draft.option(kind, name == best, name))
    return draft.problem(draft.choice(options), draft.table([name, at[name].fn, at[name].fp] for name in at))


def cost_rule(draft: Draft) -> Problem:
    # Whole percents, so that the threshold is one that a slider has.
    share, unit = draft.dice.pick([10, 15, 20, 25, 30, 40, 60, 75, 80, 90]), draft.dice.pick([1, 2, 4])
    alarm, miss = share * unit // 5, (100 - share) * unit // 5
    draft.values |= {"miss": miss, "alarm": alarm}
    rule = metrics.cost_rule(fp_cost=alarm, fn_cost=miss)
    slips = {"backwards": metrics.cost_rule(fp_cost=miss, fn_cost=alarm), "half": 0.5, "ratio": alarm / miss}
    return draft.problem(draft.number(draft.own_box(rule, formatting.decimal(rule, 2), slips)))


def move_threshold(draft: Draft) -> Problem:
    start, end = (tenth / 10 for tenth in draft.dice.some(2, range(1, 10)))
    draft.values |= {"start": formatting.threshold(start), "end": formatting.threshold(end)}
    draft.vary(right := "more" if end < start else "fewer")
    return draft.problem(draft.choice(draft.dice.shuffled(draft.options(right))))

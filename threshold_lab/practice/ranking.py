"""Problems about scores: where to put the threshold, and how to read the two curves."""

from collections.abc import Sequence
from itertools import accumulate, pairwise

import numpy as np

from threshold_lab import formatting, metrics
from threshold_lab.formatting import short_percent
from threshold_lab.lab import HUNDREDTHS
from threshold_lab.lab.curves import curves
from threshold_lab.lab.glossary import METRICS
from threshold_lab.tasks.answers import spoken

from .dice import Dice
from .scene import Ambiguous, Json, Scene, field, table

_POINTS = {"A": 0.8, "B": 0.6, "C": 0.4, "D": 0.2}
_AXES = {"roc": ("fpr", "recall"), "pr": ("recall", "precision")}


def _few_scores(scene: Scene, positives: int, negatives: int) -> tuple[metrics.Sweep, Json]:
    """A handful of cases with different scores, and the figure that shows them."""
    size = positives + negatives
    scores = [twentieth / 20 for twentieth in scene.dice.some(size, range(1, 20))]
    swept = metrics.sweep([1] * positives + [0] * negatives, scores)
    if not 0.6 < swept.roc_auc < 1:
        raise Ambiguous
    words = scene.story.words
    lanes = [(words.positive, sorted(scores[:positives])), (words.negative, sorted(scores[positives:]))]
    return swept, {"kind": "scores", "lanes": lanes, "threshold": None}


def apply_threshold(scene: Scene) -> Json:
    swept, figure = _few_scores(scene, scene.dice.between(4, 5), scene.dice.between(5, 6))
    # The threshold equals a score, to practise "on or above".
    threshold = float(scene.dice.pick(swept.thresholds[2:-2].tolist()))
    scene, key = scene.having(swept.at(threshold)), scene.dice.pick(["recall", "precision"])
    shown = formatting.threshold(threshold)
    task = scene.number(
        f"With the threshold at {shown}, what is the {spoken(key)}?",
        scene.box(key),
        hint="A score on or above the threshold is flagged. Count the flagged in each row.",
        solution=f"Scores of {shown} or more flag {{tp}} of the {{positives}} {{w.positives}} and {{fp}} of "
        f"the {{negatives}} {{w.negatives}}. {METRICS[key].name} is {{tp}} out of "
        f"{'{positives}' if key == 'recall' else '{flagged}'}: {{{key}}}.",
    )
    text = "It gives each of {n} {w.cases} a score. The higher the score, the more it suspects."
    return scene.problem("Draw the line", text, task, figure=figure, worked=figure | {"threshold": threshold})


def count_pairs(scene: Scene) -> Json:
    positives, negatives = scene.dice.between(2, 3), scene.dice.between(4, 5)
    swept, figure = _few_scores(scene, positives, negatives)
    wins = [swept.at(score).tn for score in figure["lanes"][0][1]]
    slips = {
        "That is the share of pairs in the <em>wrong</em> order.": 1 - swept.roc_auc,
        "That is the accuracy at threshold 0.5. AUC uses no threshold.": swept.at(0.5).accuracy,
    }
    auc = formatting.decimal(swept.roc_auc)
    task = scene.number(
        "What is the AUC, the area under its ROC curve?",
        field(swept.roc_auc, slips) | {"shown": auc},
        hint="Pair each orange dot with each blue dot. In what share of the pairs is orange the higher?",
        solution=f"There are {positives} × {negatives} = {positives * negatives} pairs. From left to right, "
        f"the {{w.positives}} outscore {' + '.join(map(str, wins))} = {sum(wins)} {{w.negatives}}. "
        f"So the AUC is {sum(wins)} ÷ {positives * negatives} = {auc}.",
    )
    text = f"It gives a score to {positives} {{w.positives}} and {negatives} {{w.negatives}}."
    return scene.problem("AUC by counting pairs", text, task, figure=figure)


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


def _curve(swept: metrics.Sweep, kind: str, *, chance: bool = True) -> Json:
    x, y = _AXES[kind]
    at = {name: swept.at(threshold) for name, threshold in _POINTS.items()}
    return {
        "kind": "curve",
        "title": f"{kind.upper()} curve",
        "axes": [METRICS[x].name, METRICS[y].name],
        "line": curves(swept, HUNDREDTHS)[kind],
        "steps": kind == "pr",
        "chance": chance and ([0, 1] if kind == "roc" else [at["A"].prevalence] * 2),
        "points": [{"name": name, "x": getattr(at[name], x), "y": getattr(at[name], y)} for name in at],
    }


def read_roc(scene: Scene) -> Json:
    swept, point = _roc_sweep(scene.dice), scene.dice.pick(list(_POINTS))
    scene, key = scene.having(swept.at(_POINTS[point])), scene.dice.pick(["fp", "fn"])
    question, solution = {
        "fp": (
            "how many false alarms are there?",
            "its false positive rate is {fpr}. {fpr} of the {negatives} {w.negatives} is {fp}.",
        ),
        "fn": (
            "how many {w.positives} are missed?",
            "its recall is {recall}. So {tp} of the {positives} are caught, and {fn} are missed.",
        ),
    }[key]
    task = scene.number(
        f"At point {point}, {question}",
        scene.box(key),
        hint="Across is the share of {w.negatives} flagged. Up is the share of {w.positives} flagged.",
        solution=f"Read off point {point}: {solution}",
    )
    text = (
        "It is tried on {positives} {w.positives} and {negatives} {w.negatives}. Each letter is a threshold."
    )
    return scene.problem("Read a ROC curve", text, task, figure=_curve(swept, "roc"))


def read_pr(scene: Scene) -> Json:
    swept, place = _pr_sweep(scene.dice), scene.dice.between(0, 2)
    at = {name: swept.at(threshold) for name, threshold in _POINTS.items()}
    best = list(at)[place]
    # Halfway between grid lines, so that the eye can tell which points pass.
    floor = short_percent(round(at[best].precision, 1) - 0.05)
    options = {}
    for index, (name, counts) in enumerate(at.items()):
        verdict = (
            f"That is below the floor of {floor}."
            if index > place
            else "It passes, but another point that passes lies further right."
            if index < place
            else f"Of the points above {floor}, it lies furthest right, so it catches the most."
        )
        reading = f"precision {short_percent(counts.precision)} and recall {short_percent(counts.recall)}"
        options[f"point {name}"] = f"{name} has {reading}. {verdict}"
    text = f"Each letter is a threshold. The owner insists that at least {floor} of the flags be right."
    question = "Which point obeys that rule and misses the fewest {w.positives}?"
    task = scene.choice(question, options, f"point {best}", shuffle=False)
    return scene.problem("Read a PR curve", text, task, figure=_curve(swept, "pr"))


def pr_chance(scene: Scene) -> Json:
    swept = _pr_sweep(scene.dice)
    scene = scene.having(swept.at(0))
    slips = {
        "Chance is 0.5 for the area under a ROC curve. On a PR curve it depends on the data.": 0.5,
        scene.say("That is the share of {w.negatives}."): scene.figures["majority_accuracy"],
    }
    task = scene.number(
        "At what precision does the chance line lie?",
        field(scene.figures["prevalence"], slips),
        hint="Flag some {w.cases} blindfold. What share of them would you expect to be {positive}?",
        solution="Blind flags are right as often as {w.positives} occur: {positives} of {n} is {prevalence}.",
    )
    text = (
        "Its PR curve comes from {n} {w.cases}, of which {positives} are {positive}. "
        "The chance line, for flagging at random, has been left off."
    )
    figure: Json = _curve(swept, "pr", chance=False) | {"points": []}
    return scene.problem(
        "Better than chance?", text, task, figure=figure, worked=_curve(swept, "pr") | {"points": []}
    )


def cheapest(scene: Scene) -> Json:
    swept = _roc_sweep(scene.dice)
    miss, alarm = scene.dice.pick([5, 10, 20, 30, 50]), scene.dice.pick([1, 2, 3, 4])
    at = {formatting.threshold(threshold): swept.at(threshold) for threshold in sorted(_POINTS.values())}
    costs = {name: counts.cost(fp_cost=alarm, fn_cost=miss) for name, counts in at.items()}
    best, second = sorted(costs, key=costs.__getitem__)[:2]
    if costs[best] == costs[second]:
        raise Ambiguous
    options = {
        f"threshold {name}": f"It costs {counts.fn} × £{miss} + {counts.fp} × £{alarm} = £{costs[name]:,}. "
        + (f"The next best, {second}, costs £{costs[second]:,}." if name == best else "Another costs less.")
        for name, counts in at.items()
    }
    rows = ([name, counts.fn, counts.fp] for name, counts in at.items())
    return scene.problem(
        "Count the cost",
        f"Each miss costs £{miss}, and each false alarm costs £{alarm}.",
        scene.choice("Which threshold is the cheapest?", options, f"threshold {best}", shuffle=False),
        figure=table("Mistakes at four thresholds", ["Threshold", "Missed", "False alarms"], rows),
    )


def move_threshold(scene: Scene) -> Json:
    start, end = (tenth / 10 for tenth in scene.dice.some(2, range(1, 10)))
    lowered = end < start
    effect = (
        "A lower threshold is easier to reach, so it can only add flags, in both groups."
        if lowered
        else "A higher threshold is harder to reach, so it can only remove flags, in both groups."
    )
    more, fewer = "more caught, and more false alarms", "fewer caught, and fewer false alarms"
    one_way = "Both counts are counts of flags, so they cannot move in opposite directions."
    options = {
        more: effect if lowered else "That is what lowering the threshold does.",
        fewer: "That is what raising the threshold does." if lowered else effect,
        "more caught, and fewer false alarms": f"{one_way} That would take a better {{tool}}.",
        "fewer caught, and more false alarms": one_way,
    }
    text = (
        "It flags any score on or above its threshold. "
        f"Someone moves the threshold from {formatting.threshold(start)} to {formatting.threshold(end)}."
    )
    task = scene.choice("What should they expect?", options, more if lowered else fewer)
    return scene.problem("Move the line", text, task)

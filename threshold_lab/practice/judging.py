"""Problems of judgement: which metric, which data to tune on, and which average."""

from typing import Literal

import numpy as np

from threshold_lab import metrics
from threshold_lab.formatting import percent, short_percent

from .draft import Draft
from .payloads import Problem, ProblemTable
from .wording import WORDING

_AVERAGES: tuple[Literal["macro", "weighted"], ...] = ("macro", "weighted")
# The range of the best accuracy on each part of the data, in per cent.
_PARTS = {"training": (97, 100), "validation": (87, 91), "test": (82, 86)}


def choose_metric(draft: Draft, right: str = "") -> Problem:
    choices = draft.wording["metrics"]
    if right:
        others = choices[right]["rivals"]
    else:
        right = draft.dice.pick(list(choices))
        others = draft.dice.some(2, (name for name in choices if name != right))
    draft.wording |= {"options": draft.wording["options"] | choices, "because": choices[right]["fits"]}
    names = draft.dice.shuffled([right, "accuracy", *others])
    draft.wording["text"] = draft.dice.pick(choices[right]["situations"])
    return draft.problem(draft.choice([draft.option(name, name == right) for name in names]))


def judge(draft: Draft, variant: str) -> Problem:
    """A question that is all wording."""
    draft.vary(variant)
    if "stories" in draft.wording:
        draft.tell(draft.wording["stories"])
    right = next(iter(draft.wording["options"]))
    return draft.problem(draft.choice(draft.dice.shuffled(draft.options(right))))


def _three_versions(draft: Draft) -> tuple[dict[str, str], dict[str, dict[str, str]], ProblemTable]:
    """A different version wins on each part of the data: the winners, the accuracies, and their table."""
    dice = draft.dice
    draft.wording |= WORDING["versions"]
    winners = dict(zip(_PARTS, dice.shuffled("ABC"), strict=True))
    tops = {part: dice.between(*span) for part, span in _PARTS.items()}
    scores = {
        version: {
            part: f"{top - (0 if winners[part] == version else dice.between(2, 5))}%"
            for part, top in tops.items()
        }
        for version in "ABC"
    }
    rows = ([draft.wording["row"].format(name=name), *row.values()] for name, row in scores.items())
    return winners, scores, draft.table(rows)


def pick_version(draft: Draft) -> Problem:
    winners, _, picture = _three_versions(draft)
    parts = sorted(winners, key=winners.__getitem__)
    options = [draft.option(part, part == "validation", winners[part]) for part in parts]
    return draft.problem(draft.choice(options), picture)


def report_fairly(draft: Draft) -> Problem:
    winners, scores, picture = _three_versions(draft)
    version = winners["validation"]
    draft.values |= {"version": version, "chosen": scores[version], "best": scores[winners["test"]]}
    # A figure that stands twice in the table is offered once, for its later reason.
    distinct = {option["text"]: option for option in draft.options("test")}
    return draft.problem(draft.choice(draft.dice.shuffled(distinct.values())), picture)


def _three_classes(draft: Draft) -> tuple[metrics.ClassMatrix, ProblemTable]:
    """Two common classes done well, and a rare one done badly."""
    dice = draft.dice
    draft.tell("sorters")
    sizes = [dice.pick([100, 200]), dice.pick([50, 80]), dice.pick([10, 20])]
    tenths = [dice.between(8, 9), dice.between(7, 9), dice.between(1, 4)]
    rows = []
    for index, (size, tenth) in enumerate(zip(sizes, tenths, strict=True)):
        right = size * tenth // 10
        stray = dice.between(0, size - right)
        row = [stray, size - right - stray]
        row.insert(index, right)
        rows.append(row)
    names = tuple(draft.story.names)
    matrix = metrics.ClassMatrix(names, np.array(rows))
    draft.wording |= WORDING["classes"]
    draft.values |= {how: short_percent(matrix.average("recall", how)) for how in _AVERAGES} | {
        "micro": short_percent(matrix.accuracy),
        "size": sizes,
        "total": sum(sizes),
        "r": [short_percent(recall) for recall in matrix.per_class.recall],
        "fractions": ", ".join(f"{tp}/{size}" for tp, size in zip(matrix.per_class.tp, sizes, strict=True)),
    }
    lines = ([name, *row, sum(row)] for name, row in zip(names, rows, strict=True))
    return matrix, draft.table(lines, ["", *names, draft.wording["all"]])


def average_recall(draft: Draft) -> Problem:
    matrix, picture = _three_classes(draft)
    draft.vary(how := draft.dice.pick(_AVERAGES))
    slips: dict[str, float] = {other: matrix.average("recall", other) for other in _AVERAGES if other != how}
    if how == "macro":
        slips["precision"] = matrix.average("precision", "macro")
    answer = matrix.average("recall", how)
    return draft.problem(draft.number(draft.own_box(answer, percent(answer), slips)), picture)


def expose_rare_class(draft: Draft) -> Problem:
    _, picture = _three_classes(draft)
    return draft.problem(draft.choice(draft.dice.shuffled(draft.options("macro"))), picture)

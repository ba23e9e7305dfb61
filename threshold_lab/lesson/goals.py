"""Answer keys for "find a threshold": a verdict for every position that the learner can reach."""

from dataclasses import dataclass
from functools import partial
from html import escape
from typing import Any

import numpy as np

from threshold_lab.errors import Refusal
from threshold_lab.lab import Lab
from threshold_lab.lab.controls import combinations, complete, view_key
from threshold_lab.lab.glossary import CELLS, written
from threshold_lab.tasks.answers import spoken

from .lesson_file import unknown
from .lesson_lab import Place
from .schema import Goal

MET = 0


@dataclass(frozen=True)
class GoalKey:
    """`verdicts[view][row]` is `MET`, or the number of the message in `shortfalls` (from 1) to show."""

    verdicts: dict[str, list[int]]
    shortfalls: list[str]
    opening: dict[str, str]
    best: Place


def solve(goal: Goal, lab: Lab, opening: Place) -> GoalKey:
    """Grade every position in advance. Refuses a goal that cannot be met, or is met from the start."""
    for name in goal.free:
        if name not in opening.settings:
            raise unknown("control", name, list(opening.settings))
    fixed = {name: value for name, value in opening.settings.items() if name not in goal.free}
    allowed = [
        settings
        for settings in combinations(lab.controls)
        if all(fixed.get(name, value) == value for name, value in settings.items())
    ]

    def column(key: str) -> Any:
        tables = [lab.view(settings).table for settings in allowed]
        if any(key not in table for table in tables):
            raise unknown("figure", key, list(tables[0]))
        return np.array([table[key] for table in tables], dtype=float)

    verdicts = np.full((len(allowed), len(lab.stops.thresholds)), MET)
    shortfalls: list[str] = []

    def require(passes: Any, message: str) -> None:
        shortfalls.append(
            message
            + "".join(f" You may also change {escape(lab.control(name).label)}." for name in goal.free)
        )
        verdicts[(verdicts == MET) & ~passes] = len(shortfalls)

    for sign, side, bounds in ((1, "at least", goal.at_least), (-1, "at most", goal.at_most)):
        for key, bound in bounds.items():
            values, standing = column(key), verdicts == MET
            wanted = f"{side} {written(key, bound, lab.words)}"
            passes = sign * values >= sign * bound
            shown = np.vectorize(partial(written, key, words=lab.words), otypes=[str])
            needs = f"the goal needs {escape(wanted)}."
            require(
                passes | (shown(values) != shown(bound)),
                f"{_state(key, lab)} only after rounding, and {needs}",
            )
            require(passes, f"{_state(key, lab)}, and {needs}")
            if not (verdicts == MET).any():
                nearest = written(key, sign * np.fmax.reduce(sign * values[standing]), lab.words)
                raise Refusal(
                    f"no position of the slider gives {key} {wanted}: the nearest is {nearest}. Ease the goal"
                )

    merit = np.zeros(verdicts.shape)
    if aim := goal.highest or goal.lowest:
        merit = np.nan_to_num(column(aim) * (1 if goal.highest else -1), nan=-np.inf)
        so_far = "You are inside the limit, but there is a better position. " if shortfalls else ""
        direction = "higher" if goal.highest else "lower"
        require(
            merit >= merit[verdicts == MET].max() - goal.within,
            f"{so_far}{_state(aim, lab)}, and it can go {direction}.",
        )

    keyed = {view_key(settings): row.tolist() for settings, row in zip(allowed, verdicts, strict=True)}
    if keyed[view_key(complete(lab.controls, opening.settings))][opening.row] == MET:
        raise Refusal(
            "the step opens on a position that already meets the goal. Give it another 'set: {t: ...}'"
        )
    view, row = max(zip(*np.nonzero(verdicts == MET), strict=True), key=lambda at: (merit[at], at[1]))
    return GoalKey(keyed, shortfalls, opening.settings, Place(int(row), opening.settings | allowed[view]))


def _state(key: str, lab: Lab) -> str:
    name = f"number of {getattr(lab.words, key)}" if key in CELLS else spoken(key)
    return f'Here the {escape(name)} is <span data-live="{key}"></span>'

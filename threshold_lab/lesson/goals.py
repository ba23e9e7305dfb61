"""Answer keys for "find a threshold": a verdict for every position that the learner can reach."""

from functools import partial
from html import escape
from typing import Any

import numpy as np

from threshold_lab.errors import Refusal, unknown
from threshold_lab.lab import Variant, Words
from threshold_lab.lab.controls import combinations, variant_key
from threshold_lab.lab.glossary import CELLS, SYNONYMS, written
from threshold_lab.lab.payloads import Place
from threshold_lab.tasks.answers import spoken
from threshold_lab.tasks.kinds.find import MET, Goal, GoalKey
from threshold_lab.tasks.slider_vote import POSITION_LIMIT

from .lab_stage import GAP, LabStage
from .sources import Floats


def solve(goal: Goal, stage: LabStage, opening: Place) -> GoalKey:
    """Grade every position in advance. Refuses a goal that cannot be met."""
    lab, words, groups = stage.lab, stage.words(opening), list(opening.get("rows") or ())
    adjustable = [control.name for control in lab.controls if control.name in stage.controls(opening)]
    for name in set(goal.free) - set(adjustable):
        raise unknown("control", name, adjustable)
    fixed = {name: value for name, value in opening["settings"].items() if name not in goal.free}
    allowed = [
        settings
        for settings in combinations(lab.controls)
        if all(fixed.get(name, value) == value for name, value in settings.items())
    ]
    grid = (len(lab.stops.thresholds),) * (len(groups) or 1)
    if len(allowed) * grid[0] ** len(grid) > POSITION_LIMIT:
        raise Refusal(
            f"this goal has more than {POSITION_LIMIT:,} positions to grade. Use fewer groups or scores"
        )
    variants = [lab.variant(settings) for settings in allowed]
    tables = [_table(variant, grid if groups else None) for variant in variants]
    column = partial(_column, tables, list(variants[0].groups))
    state = partial(_state, words=words, groups=list(variants[0].groups))

    verdicts = np.full((len(allowed), int(np.prod(grid))), MET)
    shortfalls: list[str] = []
    also_free = "".join(f" “{escape(lab.control(name).label)}” is yours to set, too." for name in goal.free)

    def require(passes: Any, message: str) -> None:
        shortfalls.append(message + also_free)
        verdicts[(verdicts == MET) & ~passes] = len(shortfalls)

    for sign, side, bounds in ((1, "at least", goal.at_least), (-1, "at most", goal.at_most)):
        for key, bound in bounds.items():
            values, standing, shown = column(key), verdicts == MET, written(key, bound, words)
            passes = sign * values >= sign * bound
            is_gap = key.startswith(f"{GAP}.")
            wanted = f"a gap of {side} {shown.replace('%', ' points')}" if is_gap else f"{side} {shown}"
            needs = f"the goal needs {escape(wanted)}."
            if key in CELLS and sign < 0 and bound == 0:
                needs = "the goal allows none."
            alike = [value for value in np.unique(values[~passes]) if written(key, value, words) == shown]
            require(~np.isin(values, alike), f"{state(key)} only after rounding, and {needs}")
            require(passes, f"{state(key)}, and {needs}")
            if not (verdicts == MET).any():
                nearest = written(key, sign * np.fmax.reduce(sign * values[standing]), words)
                raise Refusal(
                    f"no position of the slider gives {key} {side} {shown}: the nearest is {nearest}. "
                    "Ease the goal"
                )

    merit = np.zeros(verdicts.shape)
    if aim := goal.highest or goal.lowest:
        merit = np.nan_to_num(column(aim) * (1 if goal.highest else -1), nan=-np.inf)
        so_far = "That meets the demand, but there is a better position. " if shortfalls else ""
        subject = "the gap" if aim.startswith(f"{GAP}.") else "it"
        require(
            merit >= merit[verdicts == MET].max() - goal.within,
            f"{so_far}{state(aim)}, and {subject} can go {'higher' if goal.highest else 'lower'}.",
        )

    keyed = {variant_key(settings): row.tolist() for settings, row in zip(allowed, verdicts, strict=True)}
    opens_at = np.ravel_multi_index(list((opening.get("rows") or {"": opening["row"]}).values()), grid)
    # Of equally good places: the least change to the controls, and then the highest threshold.
    opens_with = list(keyed).index(variant_key(stage.lab_settings(opening)))
    variant, position = max(
        zip(*np.nonzero(verdicts == MET), strict=True),
        key=lambda at: (merit[at], -abs(at[0] - opens_with), at[1]),
    )
    rows = [int(row) for row in np.unravel_index(position, grid)]
    best: Place = {
        "row": opening["row"] if groups else rows[0],
        "settings": opening["settings"] | allowed[variant],
        "rows": dict(zip(groups, rows, strict=True)) if groups else None,
    }
    return GoalKey(keyed, shortfalls, groups, best, bool(verdicts[opens_with, opens_at] == MET))


def _table(variant: Variant, grid: tuple[int, ...] | None) -> dict[str, Floats]:
    """Each figure at every position. On a grid each group stands at its own row, and there are no totals."""
    thresholds = {"threshold": variant.stops.thresholds}
    rows: Any = np.indices(grid).reshape(len(grid), -1) if grid else [slice(None)] * len(variant.groups)
    table = {
        f"{name}.{key}": np.asarray(values)[at]
        for (name, group), at in zip(variant.groups.items(), rows, strict=True)
        for key, values in (group.table | thresholds).items()
    }
    return table if grid else variant.table | thresholds | table


def _column(tables: list[dict[str, Floats]], groups: list[str], key: str) -> Floats:
    if groups and key.startswith(f"{GAP}."):
        each = [_column(tables, groups, f"{group}{key.removeprefix(GAP)}") for group in groups]
        return np.asarray(np.ptp(each, axis=0))
    if any(key not in table for table in tables):
        raise unknown("figure", key, tables[0], SYNONYMS)
    return np.array([table[key] for table in tables], dtype=float)


def _state(key: str, words: Words, groups: list[str]) -> str:
    """The start of a sentence, whose figures the browser fills in."""
    group, _, figure = key.rpartition(".")
    counted = {cell: f"number of {getattr(words, cell)}" for cell in CELLS}
    counted |= {side: f"number {getattr(words, side).lower()}" for side in ("flagged", "cleared")}
    name = counted.get(figure) or spoken(figure, words)
    values = [
        f'<span data-live="{escape(f"{each}.{figure}")}"></span> for {escape(each)}'
        for each in (groups if group == GAP else [group])
    ]
    return f"Here the {escape(name)} is " + (
        " and ".join(values) if group else f'<span data-live="{key}"></span>'
    )

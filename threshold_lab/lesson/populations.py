"""The cases that the lab shows for each population and setting of the controls."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from threshold_lab.errors import Refusal, unknown
from threshold_lab.lab import Cases, Groups, Settings, Words, population_size, simulated_population
from threshold_lab.lab.controls import PREVALENCE, PRICE

from .invented import CASE_LIMIT, invented_rows
from .schema import MAIN, Change, Columns, LessonSpec, Population
from .sources import MODEL_FUNCTION, Floats, Model, Rows, arguments, data_file, file_rows

POPULATION = "population"

_INVENTED = "A worked example: its scores are invented."
_SIMULATED = "The cases on show are simulated from these."
_PARTNERS = {"positive": "negative", "positives": "negatives", "flagged": "cleared", "tp": "tn", "fp": "fn"}


def swapped(words: Words) -> Words:
    """Each cell keeps its people and its story name, and takes the other class's textbook role."""
    partners = _PARTNERS | {second: first for first, second in _PARTNERS.items()}
    changes = {name: getattr(words, partner) for name, partner in partners.items()}
    return words.changed(changes)


@dataclass(frozen=True)
class Plan:
    """How one set of cases is made: a source, the model's arguments, and then each change in turn."""

    source: Population
    given: dict[str, Any]
    changes: Sequence[Change]

    def last(self, field: str) -> Any:
        return next(filter(None, (getattr(change, field, None) for change in self.changes[::-1])), None)


class Populations:
    def __init__(self, folder: Path, spec: LessonSpec) -> None:
        self._folder, self.spec, self._model = folder, spec, Model(folder)
        self._file_rows = cache(
            lambda name, columns, score: file_rows(name, Columns.model_validate_json(columns), score)
        )
        has_own_cases = spec.data or self._model.path.exists() or not spec.populations
        self.specs = ({MAIN: Population()} if has_own_cases else {}) | spec.populations

    def lineage(self, name: str) -> list[Population]:
        """The population, after those that it is `like`."""
        names = [name]
        while like := self.specs[names[0]].like:
            if like not in self.specs:
                raise unknown("population", like, list(self.specs))
            if like in names:
                raise Refusal(f"'{like}' is like itself. Give it a source of its own")
            names.insert(0, like)
        return [self.specs[name] for name in names]

    def threshold(self, name: str) -> float | None:
        """Where the population opens, if it says. Counts hold at 0.5 unless it does."""
        lineage = self.lineage(name)
        said = [each.threshold for each in lineage if each.threshold is not None]
        return said[-1] if said else 0.5 if lineage[0].invented else None

    def plan(self, settings: Settings) -> Plan:
        name = settings.get(POPULATION, MAIN)
        lineage = self.lineage(name)
        source, controls = lineage[0], self.spec.lab.controls
        values = {key: value for each in lineage for key, value in each.fixed.items()}
        values |= {key: value for key, value in settings.items() if key != POPULATION}
        if name != MAIN and not (source.invented or source.data or source.function):
            values = self._with_defaults(values)
        worked = [key for key in values if key in controls and controls[key].changes_cases]
        options = []
        for key in filter(controls.__contains__, values):
            if values[key] not in controls[key].options:
                raise unknown(f"option of '{key}' called", values[key], list(controls[key].options))
            options.append(controls[key].options[values[key]])
        given = arguments({key: value for key, value in values.items() if key not in worked})
        return Plan(source, given, [*lineage, *options])

    def _with_defaults(self, values: dict[str, str]) -> dict[str, str]:
        """A population made from the lesson's own cases takes them as the lab first shows them."""
        found = dict(values)
        for name, control in self.spec.lab.controls.items():
            applies = all(found.get(other) in allowed for other, allowed in control.when.items())
            if MAIN in control.populations and applies and name not in (PREVALENCE, PRICE):
                found.setdefault(name, control.default or next(iter(control.options)))
        return found

    def model_call(self, settings: Settings) -> str | None:
        """The Python call that returns exactly these cases, where there is one."""
        plan = self.plan(settings)
        columns = plan.source.columns or self.spec.columns
        changed = any(map(plan.last, ("score", "where", "swap", "prevalence"))) or columns.count
        if changed or not self._runs_model(plan.source):
            return None
        given = ", ".join(f"{name}={value!r}" for name, value in plan.given.items())
        return f"{plan.source.function or MODEL_FUNCTION}({given})"

    def credit(self, settings: Settings) -> str | None:
        """As Markdown; None where the lesson's own credit says it all. Invented scores always say so."""
        plan = self.plan(settings)
        credit: str | None = plan.last("credit")
        if plan.source.invented:
            return credit if credit and "invent" in credit.lower() else f"{credit or ''} {_INVENTED}".strip()
        return credit or (f"{self.spec.credit} {_SIMULATED}" if plan.last("prevalence") else None)

    def cases(self, settings: Settings) -> Cases:
        plan, sampler = self.plan(settings), self.spec.lab.towns_from
        cases = self._made(plan, settings)
        if sampler and self._runs_model(plan.source) and not plan.source.function:
            source = Population(function=sampler, data=self.spec.data, columns=self.spec.columns)
            cases = replace(
                cases, larger_sample=cache(lambda: self._made(replace(plan, source=source), settings))
            )
        if prevalence := plan.last("prevalence"):
            return _simulated(cases, prevalence, plan.last("size") or population_size([prevalence]))
        return cases

    def _made(self, plan: Plan, settings: Settings) -> Cases:
        own_columns = self.spec.columns if not (plan.source.invented or plan.source.data) else Columns()
        columns = plan.source.columns or own_columns
        rows = self._rows(plan, columns)
        taken = _taken(rows, plan, columns.count)
        truth, scores, words = rows.truth[taken], rows.scores[taken], self.spec.words
        if truth.all() or not truth.any():
            raise Refusal("'where' and 'count' must leave cases of both classes")
        certain = self.spec.lab.certain_score
        are_probabilities = scores.min() >= 0 and scores.max() <= certain
        for change in plan.changes:
            if change.swap:
                truth, words = ~truth, swapped(words)
                scores = (certain - scores).round(12) if are_probabilities else 0 - scores
            words = words.changed(change.words)
        group = plan.last("group") or columns.group
        unlisted = {columns.count, "score", *self._score_columns()}
        weights = rows.numbers(columns.weight)[taken] if columns.weight else None
        is_made_up = plan.source.counts or plan.source.messages
        return Cases(
            truth,
            scores,
            lambda at: {name: it for name, it in rows.features(taken[at]).items() if name not in unlisted},
            self._miss_cost(rows, taken, settings),
            weights=weights,
            # The lesson format reads weights that are all whole as counts of cases.
            weights_are_counts=weights is not None and not (weights % 1).any(),
            groups=Groups.of(rows.texts(group)[taken]) if group else None,
            certain_score=certain if are_probabilities and not is_made_up else None,
            words=words,
        )

    def _runs_model(self, source: Population) -> bool:
        return bool(source.function) or (self._model.path.exists() and not (source.invented or source.data))

    def _rows(self, plan: Plan, columns: Columns) -> Rows:
        source, score = plan.source, plan.last("score")
        data = data_file(self._folder, source.data or self.spec.data)
        if self._runs_model(source):
            gets_data = data and (source.data or not source.function)
            given = plan.given | ({"data": str(data)} if gets_data else {})
            return self._model.rows(source.function or MODEL_FUNCTION, given, score)
        if plan.given:
            raise Refusal(
                f"'{next(iter(plan.given))}' would change nothing, as no model.py makes these cases. "
                "Give its options a 'score', 'where', 'group' or 'swap'"
            )
        if source.invented:
            return invented_rows(source)
        if data is None:
            raise Refusal(
                "the lesson has no cases. Name a file of predictions with 'data:', or add a model.py"
            )
        return self._file_rows(data, columns.model_dump_json(), score)

    def _score_columns(self) -> set[str | None]:
        options = [
            option for control in self.spec.lab.controls.values() for option in control.options.values()
        ]
        return {self.spec.columns.score, *(change.score for change in (*options, *self.specs.values()))}

    def _miss_cost(self, rows: Rows, taken: NDArray[np.intp], settings: Settings) -> float | Floats:
        """One price for all, or a column. A population that has no price control needs no such column."""
        price, control = self.spec.lab.miss_cost, self.spec.lab.controls.get(PRICE)
        if price is None:
            return 1.0
        if isinstance(number := arguments({"price": price})["price"], int | float):
            return float(number)
        is_priced = settings.get(POPULATION, MAIN) in (control.populations if control else [MAIN])
        return rows.numbers(price)[taken] if is_priced else 1.0


def _taken(rows: Rows, plan: Plan, count: str | None) -> NDArray[np.intp]:
    """The source's row for each case: those that pass the filters, as often as their count says."""
    times = rows.numbers(count) if count else np.ones(len(rows.truth))
    if (times % 1).any():
        raise Refusal(f"the column '{count}' must hold whole numbers. For shares of a case, call it 'weight'")
    filters = {name: wanted for change in plan.changes for name, wanted in change.where.items()}
    for name, wanted in filters.items():
        held = rows.texts(name)
        for value in np.setdiff1d(wanted, held):
            raise unknown(f"value in the column '{name}' like", value, np.unique(held)[:20].tolist())
        times = times * np.isin(held, wanted)
    if times.sum() > CASE_LIMIT:
        raise Refusal(f"a population may have at most {CASE_LIMIT:,} cases. Use a random sample of yours")
    return np.repeat(np.arange(len(times)), times.astype(int))


def _simulated(cases: Cases, prevalence: float, size: int) -> Cases:
    if size > CASE_LIMIT:
        raise Refusal(
            f"a simulated population may have at most {CASE_LIMIT:,} people. Make its 'size' smaller"
        )
    return simulated_population(cases, prevalence, size)

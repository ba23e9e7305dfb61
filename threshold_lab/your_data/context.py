"""Predictions under one set of stakes, splits and words: all that no threshold changes."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import Any

import numpy as np
from numpy.typing import NDArray

from threshold_lab import predictions as reader
from threshold_lab.errors import Refusal
from threshold_lab.lab import Cases, Control, Groups, Lab, Option, Stops, Words, stops_for
from threshold_lab.lab.figures import OWN_DATA_CARDS
from threshold_lab.lab.parts import Extra
from threshold_lab.lab.payloads import LabData
from threshold_lab.predictions import Decision, Predictions, Stakes

from .wording import shortened, told_apart

MAX_GROUPS = 12
_MODEL = "model"
_LISTED_COLUMNS = 6
_LISTED_LETTERS = 40


def _listed(predictions: Predictions, rows: NDArray[np.intp]) -> dict[str, list[Any]]:
    """What identifies a case in the list behind a cell of the matrix."""
    others = predictions.features(rows, _LISTED_COLUMNS).items()
    cells = {name: [shortened(cell, _LISTED_LETTERS) for cell in column] for name, column in others}
    place = "row in the file" if predictions.table.columns else "position"
    return {place: predictions.rows[rows].tolist(), **cells}


@dataclass(frozen=True, eq=False)
class EvaluationContext:
    predictions: Predictions
    stakes: Stakes
    choose_on: str | None
    report_on: str | None
    words: Words

    @cached_property
    def decision(self) -> Decision:
        if (groups := len(self.predictions.groups)) > MAX_GROUPS:
            raise Refusal(
                f"There are {groups} groups, and at most {MAX_GROUPS} fit side by side. Merge the small ones."
            )
        decide = partial(
            reader.decide, self.predictions, self.stakes, cases=self.words.cases, currency=self.words.currency
        )
        try:
            return decide(choose_on=self.choose_on, report_on=self.report_on)
        except reader.HalfNamed as waiting:
            # The page names the two splits one at a time.
            pooled = reader.decide(replace(self.predictions, splits={}), self.stakes, **decide.keywords)
            caution = f"The figures still pool all the splits. {waiting}"
            return replace(pooled, cautions=[caution, *pooled.cautions])

    @property
    def reporting(self) -> Predictions:
        return self.decision.reporting

    @property
    def models(self) -> tuple[str, ...]:
        return self.predictions.choice.scores

    @cached_property
    def comparisons(self) -> list[str]:
        """The first model against each other. All the pairs of eight would be a wall of text."""
        tested = reader.comparisons(self.reporting, cases=self.words.cases)
        return [
            each["sentence"] for each in tested if len(self.models) <= 3 or self.models[0] in each["models"]
        ]

    @cached_property
    def axes(self) -> list[list[str]]:
        """The models that share each axis. One that would be squeezed into a corner of it gets its own."""
        ranges = {model: self.reporting.score_range(model) for model in self.models}

        def fit_together(models: list[str]) -> bool:
            lows, highs = zip(*map(ranges.__getitem__, models), strict=True)
            narrowest = min(high - low for low, high in zip(lows, highs, strict=True))
            return bool(0 <= min(lows) <= max(highs) <= 1 or 3 * narrowest >= max(highs) - min(lows))

        axes: list[list[str]] = []
        for model in self.models:
            if shared := next((each for each in axes if fit_together([*each, model])), None):
                shared.append(model)
            else:
                axes.append([model])
        return axes

    @cached_property
    def _plain_stops(self) -> list[Stops]:
        return [stops_for([self.reporting.sweeps[model] for model in models]) for models in self.axes]

    def stops(self, in_use: Sequence[tuple[str, float]]) -> list[Stops]:
        """Each axis's stops, among which are its models' cheapest thresholds and those ``in_use``."""
        choice = self.predictions.choice
        wanted = [*in_use, *((model, each["threshold"]) for model, each in self.decision.cheapest.items())]
        return [
            replace(
                stops.including(choice.oriented(threshold) for model, threshold in wanted if model in models),
                sign=int(choice.oriented(1)),
            )
            for models, stops in zip(self.axes, self._plain_stops, strict=True)
        ]

    @cached_property
    def cases(self) -> list[Cases]:
        shown, stakes = self.reporting, self.stakes
        alarm_cost, miss_cost = reader.case_costs(shown, stakes)
        index = np.zeros(len(shown.truth), np.int8)
        for at, members in enumerate(shown.groups.values()):
            index[members] = at
        observed = [
            Cases(
                shown.truth,
                scores,
                partial(_listed, shown),
                miss_cost,
                shown.sweeps[model],
                alarm_cost=alarm_cost if stakes.priced else None,
                weights=shown.weights,
                weights_are_counts=shown.choice.counted,
                groups=Groups(list(shown.groups), index) if shown.groups else None,
                certain_score=self._certain_score(model),
            )
            for model, scores in shown.scores.items()
        ]
        return [cases.at_prevalence(stakes.prevalence) if stakes.prevalence else cases for cases in observed]

    def _certain_score(self, model: str) -> float | None:
        if reader.probabilities(self.reporting, model) is None:
            return None
        return 100 if self.predictions.scores[model].max() > 1 else 1

    def lab(self, stops: Stops, *, scores_only: bool) -> LabData:
        """With ``scores_only``, nothing of the file's other columns is in it."""
        cases = (
            [replace(each, features=lambda rows: {}) for each in self.cases] if scores_only else self.cases
        )
        options = [Option(str(at), label) for at, label in enumerate(told_apart(self.models))]
        several = len(options) > 1
        extras: dict[Extra, object] = {
            "intervals": True,
            "metrics": True,
            "cost": self.stakes.priced,
            "calibration": any(each.certain_score for each in cases),
            "groups": self.reporting.groups,
        }
        return Lab(
            load=lambda settings: cases[int(settings.get(_MODEL, 0))],
            words=self.words,
            controls=[Control(_MODEL, "Model", options, "0")] if several else [],
            compare=_MODEL if several else None,
            stops=stops,
            cards=OWN_DATA_CARDS,
            extras=[extra for extra, wanted in extras.items() if wanted],
        ).payload()

    @property
    def captions(self) -> dict[str, str]:
        """What a scene needs said, where no lesson stands beside it."""
        chosen, reported, cases = self.decision.chosen_on, self.decision.reported_on, self.words.cases
        found = {
            "calibration": "The bars are 95% intervals. The Brier score is the mean squared gap between the "
            "probability given and what happened: lower is better."
        }
        real, seen = self.stakes.prevalence, self.reporting.counts(0).prevalence
        if real is not None and real != seen:
            rarer, wrong = ("rarer", "overstate") if real < seen else ("commoner", "understate")
            found["calibration"] += (
                f" Positives are {rarer} at your prevalence, so even a model that is calibrated on these "
                f"{cases} will {wrong} the probabilities."
            )
        if chosen != reported:
            found["cost"] = (
                f"This is the curve of “{reported}”. The cheapest threshold was chosen on “{chosen}”, so it "
                "need not be the lowest point here. Moving it there would be tuning on the test."
            )
        return found

    @property
    def setting(self) -> str:
        """Which cases these are, for a picture that leaves the page."""
        split, real = self.decision.reported_on, self.stakes.prevalence
        return (
            f"{self.reporting.n:,} {self.words.cases}"
            + (f" of the split “{split}”" if split else "")
            + (f", weighted to a prevalence of {real * 100:.6g}%" if real else "")
        )

    @property
    def file_suffix(self) -> str:
        """For the name of a download that holds one split's cases."""
        split = self.decision.reported_on
        return "-" + re.sub(r"\W+", "-", split)[:40].strip("-") if split else ""

    def where_chosen(self, model: str, stops: Stops) -> dict[str, Any] | None:
        """A few figures at each stop, on the split that chooses the threshold, if that is another."""
        if self.decision.chosen_on == self.decision.reported_on:
            return None
        swept, prevalence = self.decision.choosing.sweeps[model], self.stakes.prevalence
        counts = (swept.at_prevalence(prevalence) if prevalence else swept).at(stops.thresholds)
        return {key: getattr(counts, key) for key in ("recall", "precision", "f1")}

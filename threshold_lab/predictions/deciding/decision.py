"""From predictions and stakes to a threshold for each model, chosen on one split and judged on another."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import ArrayLike
from typing_extensions import TypedDict

from threshold_lab import formatting
from threshold_lab.errors import Refusal
from threshold_lab.predictions.columns.predictions import Predictions
from threshold_lab.predictions.wording import counted, listed, quoted

from .figures import Thresholds, threshold_of
from .scales import default_threshold
from .splits import SplitRoles, is_training, split_roles
from .stakes import NO_STAKES, Stakes, cost_curve

_FEW_FALSE_ALARMS = 10


class Cheapest(TypedDict):
    """The threshold that is cheapest where it was chosen. The totals are those of the reported cases."""

    threshold: float
    cost: float
    cost_per_case: float
    flag_nothing: float
    flag_all: float
    sentence: str


@dataclass(frozen=True, kw_only=True)
class Decision(SplitRoles):
    """``thresholds`` and ``cheapest`` are by model.

    ``cautions`` say how the figures may flatter at any threshold, and ``terms`` what they rest on.
    """

    stakes: Stakes
    thresholds: dict[str, float]
    cheapest: dict[str, Cheapest]
    cautions: list[str]
    terms: list[str]

    @property
    def notes(self) -> list[str]:
        """All that there is to say at these thresholds, the gravest first."""
        thin = [
            f"{quoted(model)}: {text}" if len(self.thresholds) > 1 else text
            for model, threshold in self.thresholds.items()
            for text in self.few_false_alarms(model, [threshold])
            if text
        ]
        return [*thin, *self.cautions, *self.terms]

    def few_false_alarms(self, model: str, thresholds: ArrayLike) -> list[str]:
        """For each threshold, a caution if a rare prevalence magnifies a handful of false alarms, or ""."""
        cases, real = self.reporting, self.stakes.prevalence
        if real is None or 2 * real > cases.counts(0, model).prevalence:
            return [""] * np.size(thresholds)
        # Sampling weights are no more evidence than their rows.
        seen = replace(cases, weights=None) if cases.sweeps[model].squares else cases
        counts = seen.sweeps[model].at(cases.choice.oriented(np.asarray(thresholds)))
        return [
            f"At this threshold the figures rest on {counted(int(fp), 'false alarm')} among "
            f"{counted(int(negatives), 'negative')}: too few to trust the precision"
            f"{' or the cost' if self.stakes.priced else ''} at a prevalence of {_exact_percent(real)}."
            if flagged and fp < _FEW_FALSE_ALARMS
            else ""
            for fp, flagged, negatives in zip(counts.fp, counts.flagged, counts.negatives, strict=True)
        ]


def decide(
    predictions: Predictions,
    stakes: Stakes = NO_STAKES,
    thresholds: Thresholds = None,
    *,
    choose_on: str | None = None,
    report_on: str | None = None,
    cases: str = "cases",
    currency: str = "",
) -> Decision:
    """Give each model the threshold given, else the cheapest if there are costs, else the default.

    The sentences use ``cases`` as the word for them, and put ``currency`` before each amount.
    """
    if predictions.choice.positive is None and stakes != NO_STAKES:
        raise Refusal("A prevalence and costs are about one class against the rest. Choose a positive class.")
    roles = split_roles(predictions, choose_on, report_on)
    cheapest = {
        model: _cheapest(roles, stakes, model, cases, currency)
        for model in predictions.scores
        if stakes.priced
    }

    def threshold(model: str) -> float:
        if (given := threshold_of(thresholds, model)) is not None:
            return given
        return cheapest[model]["threshold"] if cheapest else default_threshold(predictions, model)[0]

    return Decision(
        **vars(roles),
        thresholds={model: threshold(model) for model in predictions.scores},
        cheapest=cheapest,
        stakes=stakes,
        cautions=list(_cautions(predictions, roles, stakes, cases)),
        terms=list(_terms(roles, stakes, cases, currency)),
    )


def _cheapest(roles: SplitRoles, stakes: Stakes, model: str, cases: str, currency: str) -> Cheapest:
    choosing = cost_curve(roles.choosing, stakes, model)
    same_cases = roles.chosen_on == roles.reported_on
    curve = choosing if same_cases else cost_curve(roles.reporting, stakes, model)
    threshold = choosing.cheapest
    cost = float(curve.at(threshold))

    written = roles.choosing.choice.oriented(threshold)
    advice = f"is {formatting.threshold(written)}"
    if threshold > choosing.thresholds[-1]:
        advice += ", which flags no case"
    elif threshold <= choosing.thresholds[0]:
        advice += ", which flags every case"
    where, there = (
        ("", "")
        if same_cases
        else (f" on {quoted(roles.chosen_on or '')}", f" of {quoted(roles.reported_on or '')}")
    )
    total, nothing, everything = (
        currency + money(amount) for amount in (cost, curve.flag_nothing, curve.flag_all)
    )
    sentence = (
        f"The cheapest threshold{where} {advice}. Over the {formatting.count(curve.n)} {cases}{there} "
        f"it costs {total} in all, against {nothing} for doing nothing "
        f"and {everything} for flagging them all."
    )
    return Cheapest(
        threshold=written,
        cost=cost,
        cost_per_case=cost / curve.n,
        flag_nothing=curve.flag_nothing,
        flag_all=curve.flag_all,
        sentence=sentence,
    )


def money(amount: float) -> str:
    """A total as the lab writes it, but never 0 for an amount that is not."""
    return f"{amount:.3g}" if amount < 0.01 or amount >= 1e21 else formatting.money(round(amount, 9))


def _exact_percent(share: float) -> str:
    return f"{share * 100:.6g}%"


def _cautions(predictions: Predictions, roles: SplitRoles, stakes: Stakes, cases: str) -> Iterator[str]:
    if predictions.splits and not roles.reported_on:
        needed = "one to choose on and one to report on" if predictions.scores else "one to report on"
        yield (
            f"The figures pool the splits {listed(list(predictions.splits))}, whose names do not say which "
            f"is held out. Name {needed}."
        )
    if not predictions.scores:
        return
    if roles.chosen_on and roles.chosen_on == roles.reported_on:
        yield (
            f"The split {quoted(roles.chosen_on)} both chooses and judges the threshold, so it looks better "
            f"than it will be on new {cases}."
        )
    elif stakes.priced and not roles.chosen_on:
        yield f"The same {cases} choose and judge the cheapest threshold: expect new ones to cost more."
    if roles.chosen_on and is_training(predictions, roles.chosen_on):
        yield (
            f"A model scores the {cases} that it was trained on too well, so a threshold chosen on them may "
            "not suit new ones. A validation split, or cross-validated scores, would be a safer guide."
        )


def _terms(roles: SplitRoles, stakes: Stakes, cases: str, currency: str) -> Iterator[str]:
    shown = roles.reporting
    if roles.chosen_on and roles.reported_on:
        apart = shown.scores and roles.chosen_on != roles.reported_on
        chosen = f" Thresholds are chosen on {quoted(roles.chosen_on)}." if apart else ""
        yield f"The figures are those of the split {quoted(roles.reported_on)} alone.{chosen}"
    if stakes.priced:
        alarm, miss = (
            f"its {quoted(cost)}" if isinstance(cost, str) else f"{currency}{cost:,.15g}"
            for cost in stakes.costs
        )
        yield f"A false alarm costs {alarm}, and a miss costs {miss}."
    if stakes.prevalence is not None:
        seen = shown.counts(0)
        yield (
            f"Positives are weighted from {formatting.short_percent(seen.prevalence)} to a prevalence of "
            f"{_exact_percent(stakes.prevalence)}: counts are averages to expect among "
            f"{formatting.count(seen.n)} {cases}, so they need not be whole."
        )
    if shown.weights is not None and not shown.choice.counted:
        yield (
            "The intervals rest on the rows, not on the weights' sum. If each weight is a number of cases "
            "that were observed, choose the column as the count."
        )

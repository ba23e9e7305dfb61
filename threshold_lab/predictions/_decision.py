"""From predictions and stakes to a threshold for each model, chosen on one split and judged on another."""

from collections.abc import Iterator
from dataclasses import dataclass

from typing_extensions import TypedDict

from threshold_lab import formatting
from threshold_lab.errors import Refusal

from ._figures import Thresholds, threshold_of
from ._predictions import Predictions
from ._scales import default_threshold
from ._splits import SplitRoles, is_training, split_roles
from ._stakes import NO_STAKES, Stakes, cost_curve
from ._wording import listed, quoted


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
    """``thresholds`` and ``cheapest`` are by model. ``notes`` say what the figures rest on."""

    thresholds: dict[str, float]
    cheapest: dict[str, Cheapest]
    notes: list[str]


def decide(
    predictions: Predictions,
    stakes: Stakes = NO_STAKES,
    thresholds: Thresholds = None,
    *,
    choose_on: str | None = None,
    report_on: str | None = None,
) -> Decision:
    """Give each model the threshold given, else the cheapest if there are costs, else the default."""
    if predictions.choice.positive is None and stakes != NO_STAKES:
        raise Refusal("A prevalence and costs are about one class against the rest. Choose a positive class.")
    roles = split_roles(predictions, choose_on, report_on)
    cheapest = {model: _cheapest(roles, stakes, model) for model in predictions.scores if stakes.priced}

    def threshold(model: str) -> float:
        if (given := threshold_of(thresholds, model)) is not None:
            return given
        return cheapest[model]["threshold"] if cheapest else default_threshold(predictions, model)[0]

    return Decision(
        **vars(roles),
        thresholds={model: threshold(model) for model in predictions.scores},
        cheapest=cheapest,
        notes=list(_notes(predictions, roles, stakes)),
    )


def _cheapest(roles: SplitRoles, stakes: Stakes, model: str) -> Cheapest:
    choosing = cost_curve(roles.choosing, stakes, model)
    same_cases = roles.chosen_on == roles.reported_on
    curve = choosing if same_cases else cost_curve(roles.reporting, stakes, model)
    threshold = choosing.cheapest
    cost = float(curve.at(threshold))

    advice = f"is {formatting.threshold(threshold)}"
    if threshold > choosing.thresholds[-1]:
        advice += ", which flags no case"
    elif threshold <= choosing.thresholds[0]:
        advice += ", which flags every case"
    where, there = (
        ("", "It")
        if same_cases
        else (f" on {quoted(roles.chosen_on or '')}", f"On {quoted(roles.reported_on or '')} it")
    )
    sentence = (
        f"The cheapest threshold{where} {advice}. {there} costs {money(cost)}, against "
        f"{money(curve.flag_nothing)} for doing nothing and {money(curve.flag_all)} for flagging every case."
    )
    return Cheapest(
        threshold=threshold,
        cost=cost,
        cost_per_case=cost / curve.n,
        flag_nothing=curve.flag_nothing,
        flag_all=curve.flag_all,
        sentence=sentence,
    )


def money(amount: float) -> str:
    """Up to two decimals, but never 0 for an amount that is not."""
    return f"{amount:.3g}" if amount < 1 or amount >= 1e21 else formatting.count(amount)


def _notes(predictions: Predictions, roles: SplitRoles, stakes: Stakes) -> Iterator[str]:
    if roles.chosen_on and roles.reported_on:
        chosen = f" Thresholds are chosen on {quoted(roles.chosen_on)}." if predictions.scores else ""
        yield f"The figures are those of the split {quoted(roles.reported_on)} alone.{chosen}"
        if predictions.scores and is_training(roles.chosen_on):
            yield (
                "A model scores the cases that it was trained on too well, so a threshold chosen on them may "
                "not suit new ones. A validation split, or cross-validated scores, would be a safer guide."
            )
    elif predictions.splits:
        yield (
            f"The figures pool the splits {listed(list(predictions.splits))}, whose names do not say which "
            "is held out. Name one to choose on and one to report on."
        )
    if stakes.prevalence is not None:
        seen = roles.reporting.counts(0).prevalence
        yield (
            f"Positives are {formatting.short_percent(seen)} of these cases. The counts, figures and costs "
            f"are those to expect among as many cases at a prevalence of {stakes.prevalence * 100:.6g}%."
        )
    if stakes.priced:
        alarm, miss = (
            f"its {quoted(cost)}" if isinstance(cost, str) else money(cost) for cost in stakes.costs
        )
        yield f"A false alarm costs {alarm}, and a miss costs {miss}."
        if predictions.scores and roles.chosen_on == roles.reported_on:
            yield "The same cases choose and judge the cheapest threshold: expect new ones to cost more."
    if predictions.weights is not None:
        yield "Weights say how much each row counts. The intervals rest on the rows, not on the weights' sum."

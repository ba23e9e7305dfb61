"""What a decision needs beyond the file: how common positives really are, and what each mistake costs."""

import re
import unicodedata
from dataclasses import dataclass, replace

from threshold_lab import metrics
from threshold_lab.errors import Refusal
from threshold_lab.predictions.columns.predictions import Predictions
from threshold_lab.predictions.parsing.arrow import Array
from threshold_lab.predictions.parsing.numbers import parse_threshold
from threshold_lab.predictions.wording import quoted

_LARGEST_COST = 1e15


@dataclass(frozen=True)
class Stakes:
    """Each may be left out. A cost is a number or a column's name; beside the other, a missing one is 1."""

    prevalence: float | None = None
    fp_cost: float | str | None = None
    fn_cost: float | str | None = None

    def __post_init__(self) -> None:
        if self.prevalence is not None and not 0 < self.prevalence < 1:
            raise Refusal(
                "The prevalence must be above 0 and below 1, such as 0.0017, or have its sign: 0.17%."
            )
        for cost in self.costs:
            if isinstance(cost, str) or 0 <= cost <= _LARGEST_COST:
                continue
            if cost < 0:
                raise Refusal(f"A cost cannot be negative. For a loss of {-cost:g}, write {-cost:g}.")
            raise Refusal(f"A cost of {cost:g} is too large. Give both costs in a larger unit.")
        if self.costs == (0, 0):
            raise Refusal("If neither mistake costs anything, no threshold is cheapest. Give one a cost.")

    @property
    def priced(self) -> bool:
        return self.fp_cost is not None or self.fn_cost is not None

    @property
    def costs(self) -> tuple[float | str, float | str]:
        """Of a false alarm, and of a miss."""
        return 1 if self.fp_cost is None else self.fp_cost, 1 if self.fn_cost is None else self.fn_cost


NO_STAKES = Stakes()


def parse_stakes(
    *, prevalence: str | None = None, fp_cost: str | None = None, fn_cost: str | None = None
) -> Stakes:
    """Stakes from what the user typed, such as "0.17%", "$2.50" and "Amount". A blank is left out."""
    return Stakes(
        parse_threshold(prevalence, "prevalence") if prevalence and prevalence.strip() else None,
        _cost(fp_cost or "", "cost of a false alarm"),
        _cost(fn_cost or "", "cost of a miss"),
    )


def _cost(typed: str, what: str) -> float | str | None:
    """A number, with or without a currency sign, or else a column's name."""
    number = "".join(letter for letter in typed if unicodedata.category(letter) != "Sc").strip()
    if not re.fullmatch(r"[-+−]?[\d.,][\d.,\s'’]*(?:[eE][-+]?\d+)?", number):
        return typed.strip() or None
    # Half the world writes a thousand as 1.000. Neither way out that is offered may be in doubt itself.
    if doubtful := re.fullmatch(r"([1-9]\d{0,2})(?:,|\.(?=\d\d0))(\d{3})", number):
        whole, rest = doubtful.groups()
        small = f"{whole}.{rest}".rstrip("0").rstrip(".")
        raise Refusal(
            f"The {what} {quoted(number)} can be read in two ways. "
            f"Write {whole}{rest}, or {small} if you mean that."
        )
    return parse_threshold(number, what)


def case_costs(predictions: Predictions, stakes: Stakes) -> tuple[float | Array, float | Array]:
    """The price of a false alarm and of a miss: a number, or one for each case."""

    def prices(cost: float | str, payable: Array) -> float | Array:
        return predictions.amounts(cost, payable) if isinstance(cost, str) else cost

    fp_cost, fn_cost = stakes.costs
    return prices(fp_cost, ~predictions.truth), prices(fn_cost, predictions.truth)


def at_prevalence(predictions: Predictions, prevalence: float | None) -> Predictions:
    """The same cases, weighted to this share of positives. Take intervals from the cases as observed."""
    if prevalence is None:
        return predictions
    if predictions.truth.all() or not predictions.truth.any():
        raise Refusal("A prevalence needs cases of both classes in every split, but one has a single class.")
    weights = metrics.prevalence_weights(predictions.truth, prevalence, sample_weight=predictions.weights)
    return replace(predictions, weights=weights, choice=replace(predictions.choice, counted=False))


def cost_curve(predictions: Predictions, stakes: Stakes, model: str | None = None) -> metrics.CostCurve:
    """One model's total cost at every threshold. Predicted classes count as scores of 0 and 1."""
    fp_cost, fn_cost = case_costs(predictions, stakes)
    return metrics.cost_curve(
        predictions.truth,
        predictions.scores[predictions.model(model)] if predictions.scores else predictions.flagged,
        fp_cost=fp_cost,
        fn_cost=fn_cost,
        sample_weight=at_prevalence(predictions, stakes.prevalence).weights,
    )

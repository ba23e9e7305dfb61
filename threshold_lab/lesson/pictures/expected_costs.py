"""What one case is expected to cost if it is flagged and if it is cleared, for each probability."""

import numpy as np
from typing_extensions import TypedDict

from threshold_lab import metrics
from threshold_lab.errors import Refusal
from threshold_lab.lab.controls import PRICE

from .context import BaseSpec, Context


class Spec(BaseSpec):
    blank: bool = False


class ExpectedCosts(TypedDict):
    """At each stop of the slider, for one price of a false alarm. They are equal at the score `crossing`."""

    flagged: list[float]
    cleared: list[float]
    crossing: float
    price: float


class ExpectedCostsPicture(TypedDict):
    """`risks` are each decision's probability of a mistake. Until the step's question is answered, the lines
    start at the row `drawn_from`, and only the crossing of the price `opening` has its number.
    """

    risks: dict[str, list[float]]
    miss_cost: float
    prices: dict[str, ExpectedCosts]
    drawn_from: int
    opening: str


def build(spec: Spec, context: Context) -> ExpectedCostsPicture:
    stage, cases = context.require_lab(), context.cases
    miss_cost = stage.figures(context.place).get("miss_cost")
    if not miss_cost or cases.probabilities is None or cases.certain_score is None:
        raise Refusal("this needs a 'price' control, a 'miss_cost' and scores that are probabilities")
    probability = np.clip(stage.lab.stops.thresholds / cases.certain_score, 0, 1)
    none = np.zeros_like(probability)
    flagged = metrics.Counts(tp=probability, fp=1 - probability, fn=none, tn=none)
    cleared = metrics.Counts(tp=none, fp=none, fn=probability, tn=1 - probability)

    def at(price: float, certain: float) -> ExpectedCosts:
        prices = {"fp_cost": price, "fn_cost": miss_cost}
        return {
            "flagged": np.asarray(flagged.cost(**prices)).round(4).tolist(),
            "cleared": np.asarray(cleared.cost(**prices)).round(4).tolist(),
            "price": price,
            "crossing": certain * metrics.cost_rule(**prices),
        }

    options = stage.lab.control(PRICE).options
    return {
        "risks": {"flagged": (1 - probability).round(6).tolist(), "cleared": probability.tolist()},
        "miss_cost": miss_cost,
        "prices": {option.value: at(float(option.value), cases.certain_score) for option in options},
        "drawn_from": context.place["row"] if spec.blank else 0,
        "opening": context.place["settings"][PRICE],
    }

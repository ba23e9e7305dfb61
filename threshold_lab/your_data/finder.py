"""The threshold finder: a goal as the visitor typed it, to a threshold and a sentence about it."""

from collections.abc import Mapping
from typing import Any

from threshold_lab import formatting
from threshold_lab import predictions as reader
from threshold_lab.errors import Refusal
from threshold_lab.predictions import Predictions

_DEAREST = 1e12


def find(predictions: Predictions, model: str, request: Mapping[str, Any]) -> tuple[float, str]:
    goal = request.get("goal")
    if goal not in ("f1", "youden", "recall", "precision", "cost"):
        raise Refusal("Choose what the threshold should achieve.")
    floor = _floor(request.get("floor")) if goal in ("recall", "precision") else 0
    fp_cost, fn_cost = (_cost(request.get(name)) if goal == "cost" else 1 for name in ("alarm", "miss"))
    if fp_cost == fn_cost == 0:
        raise Refusal("If neither mistake costs anything, every threshold is as good as any other.")
    best = reader.find_threshold(
        predictions, goal, floor=floor, fp_cost=fp_cost, fn_cost=fn_cost, model=model
    )
    if best is None:
        raise Refusal(f"No threshold reaches a {goal} of {formatting.percent(floor)}. Try a lower floor.")

    counts = predictions.counts(best, model)
    rates = f"recall {formatting.percent(counts.recall)} and precision {formatting.percent(counts.precision)}"
    outcome = {
        "f1": f"the best F1, {formatting.percent(counts.f1)}",
        "youden": f"the highest recall minus false positive rate, {formatting.decimal(counts.youden)}",
        "cost": f"the lowest total cost, {formatting.count(counts.cost(fp_cost=fp_cost, fn_cost=fn_cost))}",
    }.get(goal, rates)
    return best, f"{formatting.threshold(best)} gives {outcome}."


def _floor(typed: Any) -> float:
    """The box is in per cent, with or without the sign."""
    floor = reader.parse_threshold(f"{str(typed).strip().removesuffix('%')}%", "floor")
    if not 0 <= floor <= 1:
        raise Refusal("The floor must be between 0% and 100%.")
    return floor


def _cost(typed: Any) -> float:
    cost = reader.parse_threshold(str(typed), "cost")
    if not 0 <= cost <= _DEAREST:
        raise Refusal(f"A cost must be between 0 and {_DEAREST:,.0f}.")
    return cost

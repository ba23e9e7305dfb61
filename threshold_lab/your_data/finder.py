"""Where each model's threshold stands: where the user put it, or at whatever meets their goal."""

import math
from contextlib import suppress

from threshold_lab import formatting
from threshold_lab import predictions as reader
from threshold_lab.errors import Refusal

from .context import EvaluationContext
from .payloads import DecisionSettings, ThresholdGoal


def settled(
    context: EvaluationContext, settings: DecisionSettings
) -> tuple[DecisionSettings, dict[str, str]]:
    """The settings with nothing left open, and for each model that meets a goal, a sentence that says so."""
    decision = context.decision
    resolved = settings.copy()
    resolved["choose_on"] = decision.chosen_on or context.choose_on
    resolved["report_on"] = decision.reported_on or context.report_on
    if not context.models:
        # With no threshold to choose, the page has no box for that split.
        resolved["choose_on"] = None
    typed, opening = resolved.pop("typed", None), resolved.pop("opening", "")
    if not context.models:
        return resolved, {}

    thresholds = dict(decision.thresholds)
    with suppress(Refusal):
        thresholds = dict.fromkeys(thresholds, reader.parse_threshold(opening))
    given = settings.get("thresholds", {})
    thresholds |= {name: given[name] for name in thresholds if _is_finite(given.get(name))}
    model = resolved["model"] = (
        settings["model"] if settings.get("model") in thresholds else context.models[0]
    )
    if typed is not None:
        thresholds[model] = reader.parse_threshold(typed)
    if typed is not None or (settings.get("goal") == "cost" and not context.stakes.priced):
        resolved["goal"] = None

    reasons = {}
    if goal := resolved.get("goal"):
        for name in context.models:
            try:
                thresholds[name], reasons[name] = _find(context, name, goal, settings.get("floor", ""))
            except Refusal as refusal:
                if name == model:
                    raise
                reasons[name] = str(refusal)

    resolved["group_thresholds"] = {
        name: each
        for name, each in (settings.get("group_thresholds") or {}).items()
        if name in thresholds and each.keys() == context.reporting.groups.keys()
        if all(map(_is_finite, each.values()))
        if not goal and (typed is None or name != model)
    }
    resolved["thresholds"] = thresholds
    return resolved, reasons


def _is_finite(threshold: object) -> bool:
    """JSON writes NaN as null."""
    return isinstance(threshold, int | float) and math.isfinite(threshold)


def _find(context: EvaluationContext, model: str, goal: ThresholdGoal, typed_floor: str) -> tuple[float, str]:
    decision = context.decision
    if goal == "cost":
        return decision.cheapest[model]["threshold"], ""
    floor = _floor(typed_floor) if goal in ("recall", "precision") else 0
    at_least = f"a {goal} of at least {floor * 100:.6g}%"
    choosing = reader.at_prevalence(decision.choosing, context.stakes.prevalence)
    best = reader.find_threshold(choosing, goal, floor=floor, model=model, shortest=True)
    if best is None:
        raise Refusal(f"No threshold reaches {at_least}. Try a lower floor.")

    counts = choosing.counts(best, model)
    recall, precision = formatting.percent(counts.recall), formatting.percent(counts.precision)
    outcome = {
        "f1": f"the best F1, {formatting.percent(counts.f1)}",
        "youden": f"the highest recall minus false positive rate, {formatting.decimal(counts.youden)}",
        "recall": f"the best precision, {precision}, with {at_least} ({recall})",
        "precision": f"the best recall, {recall}, with {at_least} ({precision})",
    }[goal]
    where = f"On “{decision.chosen_on}”, " if decision.chosen_on else ""
    return best, f"{where}{formatting.threshold(best)} gives {outcome}."


def _floor(typed: str) -> float:
    """90%, 90 and 0.9 are the same floor."""
    floor = reader.parse_threshold(typed, "floor")
    if floor > 1 and "%" not in typed:
        floor = reader.parse_threshold(f"{typed.strip()}%", "floor")
    if not 0 <= floor <= 1:
        raise Refusal("The floor must be between 0% and 100%.")
    return floor

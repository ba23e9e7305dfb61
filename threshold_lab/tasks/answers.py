"""Answer keys for numbers that a learner works out, with the likely slips recognised.

The browser only compares a typed number with these values: see `web/tasks/grade.js`.
"""

import math
from html import escape
from typing import Any

from threshold_lab.errors import Refusal
from threshold_lab.lab import Words
from threshold_lab.lab.glossary import CELLS, METRICS, unit_of, written
from threshold_lab.tasks.text import Figures

_TWO_DECIMALS, _THREE_DECIMALS = 0.00501, 0.000501


def answer_field(figures: Figures, key: str, words: Words, label: str = "Your answer") -> dict[str, Any]:
    """One box to fill in, whose answer is the figure `key`."""
    value = figures[key]
    if math.isnan(value):
        raise Refusal(f"{key} is undefined here, so no number is right. Ask it as a 'choose' task")
    is_count = unit_of(key) in ("count", "money")
    slips = _count_slips(key, words) if is_count else _rate_slips(key, words)
    return {
        "name": key,
        "label": label,
        "unit": "count" if is_count else "decimal" if unit_of(key) == "threshold" else "share",
        "answer": value,
        "shown": written(key, value, words),
        "tolerance": _tolerance(value, is_count),
        "mistakes": [
            {"value": figures[other], "tolerance": _tolerance(figures[other], is_count), "why": escape(why)}
            for other, why in slips.items()
            if other != key and not math.isnan(figures[other])
        ],
    }


def _tolerance(value: float, is_count: bool) -> float:
    """Rounding to a whole count or a whole percent is fine, except where 0% or 100% would pass."""
    if is_count:
        return 0.5
    return min(_TWO_DECIMALS, max(_THREE_DECIMALS, min(abs(value), abs(1 - value)) / 2))


def _count_slips(key: str, words: Words) -> dict[str, str]:
    meanings = {cell: f"“{getattr(words, cell)}” ({term})" for cell, term in CELLS.items()} | {
        "positives": f"all the {words.positives}",
        "negatives": f"all the {words.negatives}",
        "flagged": f"all the flagged {words.cases}",
    }
    if key not in meanings:
        return {}
    return {
        other: f"That counts {meaning}. This box asks for {meanings[key]}."
        for other, meaning in meanings.items()
    }


def _rate_slips(key: str, words: Words) -> dict[str, str]:
    if key not in METRICS:
        return {}
    wanted = METRICS[key].worded(words)
    slips = {}
    for other in ("recall", "precision", "accuracy", "specificity", "fpr", "npv", "f1"):
        found = METRICS[other].worded(words)
        if found.top == wanted.top and found.whole and wanted.whole:
            slips[other] = f"That is {spoken(other)}: you divided by {found.whole}, not by {wanted.whole}."
        else:
            slips[other] = f"That is {spoken(other)}, not {spoken(key)}. {wanted.name}: {wanted.question}"
    if key == "f1":
        slips = {"plain_mean": "That is the plain average. F1 leans towards the smaller of the two.", **slips}
    if key == "fpr":
        slips["false_alarm_share"] = (
            f"That is the share of alarms that are false: "
            f"you divided by all the flagged {words.cases}, not by {wanted.whole}."
        )
    return slips


def spoken(key: str) -> str:
    """A figure's name as it reads in the middle of a sentence."""
    name = METRICS[key].name if key in METRICS else CELLS.get(key, key.replace("_", " "))
    return name.lower() if name[1:2].islower() else name


def tree_fields(figures: Figures, words: Words) -> dict[str, Any]:
    """A frequency tree: split the crowd by truth, then by result, then ask what a flag is worth."""
    labels = {
        "positives": words.positive,
        "negatives": words.negative,
        "tp": words.tp,
        "fp": words.fp,
        "precision": "Share of the flagged who really are " + words.positive.lower(),
    }
    return {
        "layout": "tree",
        "root": f"{written('n', figures['n'], words)} {words.cases}",
        "fields": [answer_field(figures, key, words, label) for key, label in labels.items()],
    }

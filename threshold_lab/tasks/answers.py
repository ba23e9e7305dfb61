"""Answer keys for numbers that a learner works out, with the likely mistakes recognised.

The browser only compares a typed number with these values: see `web/tasks/grade.js`.
"""

import math
from collections.abc import Iterable
from html import escape
from typing import Literal

from threshold_lab.errors import Refusal
from threshold_lab.lab import Words
from threshold_lab.lab.glossary import unit_of, written
from threshold_lab.wire import Html

from .arithmetic import Quantity
from .ideas import BUILT_IN, Named
from .payloads import Diagnosis, Field, Mistake
from .slips import method, slips, spoken
from .text import Figures

__all__ = [
    "answer_field",
    "computed_field",
    "diagnosis",
    "mistake",
    "number_field",
    "spoken",
    "tree_fields",
    "tree_root",
]

Unit = Literal["count", "share", "decimal"]

_TWO_DECIMALS, _THREE_DECIMALS = 0.00501, 0.000501


def diagnosis(why: Html, misconception: Named | str | None = None, label: str | None = None) -> Diagnosis:
    """A misconception that is given by name is a built-in one."""
    known = BUILT_IN[misconception] if isinstance(misconception, str) else misconception
    return {
        "why": why,
        "label": label or (known.label if known else None),
        "misconception": known.name if known else None,
        "idea": known.idea if known else None,
    }


def mistake(
    value: float, why: Html, misconception: Named | str | None = None, label: str | None = None
) -> Mistake:
    """A wrong answer to expect. The field that takes it sets its tolerance."""
    return {"value": float(value), "tolerance": 0, **diagnosis(why, misconception, label)}


def tolerance(value: float, unit: Unit) -> float:
    """Rounding to a whole count or a whole percent is fine, except where 0% or 100% would pass."""
    if unit == "count":
        return 0.5
    if unit == "decimal" and abs(value) > 1:  # A ratio is shown with three significant digits.
        return _TWO_DECIMALS * 10.0 ** min(2, math.floor(math.log10(abs(value))))
    return min(_TWO_DECIMALS, max(_THREE_DECIMALS, min(abs(value), abs(1 - value)) / 2))


def number_field(
    answer: float,
    shown: str,
    *,
    unit: Unit = "share",
    name: str = "share",
    label: str = "Your answer",
    mistakes: Iterable[Mistake] = (),
    method: Html = "",
) -> Field:
    """One box to fill in. Of mistakes that give the same number, the first is kept."""
    answer = float(answer)
    kept: list[Mistake] = []
    for each in mistakes:
        value = each["value"]
        is_new = not any(math.isclose(value, other["value"]) for other in kept)
        if is_new and abs(value - answer) > tolerance(answer, unit):
            kept.append({**each, "tolerance": tolerance(value, unit)})
    return {
        "name": name,
        "label": label,
        "unit": unit,
        "answer": answer,
        "shown": shown,
        "tolerance": tolerance(answer, unit),
        "mistakes": kept,
        "method": method,
    }


def answer_field(
    figures: Figures, key: str, words: Words, label: str = "Your answer", mistakes: Iterable[Mistake] = ()
) -> Field:
    """A box whose answer is the figure `key`. An author's own `mistakes` go before the usual ones."""
    if math.isnan(figures[key]):
        raise Refusal(f"{key} is undefined here, so no number is right. Ask it as a 'choose' task")
    units: dict[str, Unit] = {"count": "count", "money": "count", "threshold": "decimal", "ratio": "decimal"}
    unit = "decimal" if key == "cost_rule" else units.get(unit_of(key), "share")
    usual = slips(figures, key, words) if "tp" in figures else ()
    return number_field(
        figures[key],
        written(key, figures[key], words),
        unit=unit,
        name=key,
        label=label,
        mistakes=[*mistakes, *(mistake(s.value, escape(s.why), s.misconception, s.label) for s in usual)],
        method=escape(method(key, words)),
    )


def computed_field(result: Quantity, words: Words, name: str, mistakes: Iterable[Mistake]) -> Field:
    """A box whose answer is arithmetic. A count need not come out whole, and then keeps its decimals."""
    value, written_as = result
    is_whole = written_as in ("count", "money") and value >= 0 and value.is_integer()
    unit: Unit = (
        "share" if written_as == "percent" and abs(value) <= 1 else "count" if is_whole else "decimal"
    )
    return number_field(value, result.written(words), unit=unit, name=name, mistakes=mistakes)


def tree_root(figures: Figures, words: Words) -> str:
    return f"{written('n', figures['n'], words)} {words.cases}"


def tree_fields(figures: Figures, words: Words) -> list[Field]:
    """A frequency tree: split the crowd by truth, then by result, then ask what a flag is worth."""
    before = "That is the share before anyone is tested. Start from all the flagged instead."
    untested = mistake(figures["prevalence"], before, label="gave the prevalence")
    labels = {"positives": words.positive, "negatives": words.negative, "tp": words.tp, "fp": words.fp}
    why = escape(
        f"That is the share of the {words.positives} that get flagged. Start from all the flagged instead."
    )
    base_rate = mistake(figures["recall"], why, "sensitivity-as-ppv", "gave the sensitivity")
    # With one decimal, a share of a large branch would not lead to its count.
    shares = {
        key: f"{100 * figures[key]:.{4 if figures[key] >= 0.1 else 3}g}%"
        for key in ("prevalence", "recall", "fpr")
    }
    methods = {
        "positives": f"Take {shares['prevalence']} of everyone.",
        "negatives": "Count everyone else.",
        "tp": f"Take {shares['recall']} of the {words.positives}.",
        "fp": f"Take {shares['fpr']} of the {words.negatives}.",
    }
    branches = [answer_field(figures, key, words, label) for key, label in labels.items()]
    for branch in branches:
        branch["method"] = escape(methods[branch["name"]])
    return [
        *branches,
        answer_field(figures, "precision", words, "Share of the flags that are right", [base_rate, untested]),
    ]

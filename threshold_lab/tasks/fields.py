"""The kinds of value that the sections of a lesson share. Each says how to fix a wrong one."""

import re
from collections.abc import Collection
from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, StringConstraints

from threshold_lab.lab.glossary import METRICS, SYNONYMS


class Section(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False)


def one_of(allowed: Collection[str]) -> AfterValidator:
    def check(value: str) -> str:
        if value not in allowed:
            # A near spelling is no guide here: 'fdr' is not 'fpr'.
            meant = SYNONYMS.get(value.casefold(), "")
            fix = f"Did you mean '{meant}'?" if meant in allowed else f"Use one of: {', '.join(allowed)}"
            raise ValueError(f"'{value}' is not known here. {fix}")
        return value

    return AfterValidator(check)


def like(pattern: str, fix: str) -> AfterValidator:
    def check(value: str) -> str:
        if not re.fullmatch(pattern, value):
            raise ValueError(fix)
        return value

    return AfterValidator(check)


def _as_position(value: Any) -> Any:
    if isinstance(value, str):
        raise ValueError(f"write a position as {{t: {value or 0.3}}}, where t is the threshold")
    return value


def _without_braces(value: Any) -> Any:
    if isinstance(value, dict) or str(value).startswith("{"):
        raise ValueError("write this without braces, like start.recall. Only text needs them")
    return value


NAME = r"[a-z0-9][a-z0-9_-]*"
_FIGURE_FIX = "name a figure, like start.recall, or calculate, like start.fp / start.tp. Do not type a result"

Name = Annotated[str, like(NAME, "use only lower-case letters, digits, - and _")]
Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]
Texts = Annotated[list[Text], BeforeValidator(lambda value: [value] if isinstance(value, str) else value)]
Count = Annotated[int, Field(ge=0)]
Share = Annotated[float, Field(gt=0, lt=1)]
MetricName = Annotated[str, one_of(METRICS)]
# A figure's name, or arithmetic on figures. `Writer` reads it, once the figures are known.
FigureOrArithmetic = Annotated[
    Text, like(r"(?s).*\.[^\W\d].*", _FIGURE_FIX), BeforeValidator(_without_braces)
]
Position = Annotated[dict[str, str], BeforeValidator(_as_position)]

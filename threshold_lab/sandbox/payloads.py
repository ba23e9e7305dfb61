"""What the sandbox shows and asks."""

from typing import Annotated, Literal

from pydantic import Field
from typing_extensions import TypedDict

LARGEST_COUNT = 1_000_000_000

KnobName = Literal["separation", "spread", "prevalence"]

_Count = Annotated[int, Field(ge=0, le=LARGEST_COUNT)]
_Share = Annotated[float, Field(ge=0, le=1)]


class TypedCounts(TypedDict):
    tp: _Count
    fn: _Count
    fp: _Count
    tn: _Count


class BrochureRates(TypedDict):
    sensitivity: _Share
    specificity: _Share
    prevalence: _Share


class SandboxKnob(TypedDict):
    """`options` pairs each value with its label."""

    name: KnobName
    label: str
    about: str
    options: list[tuple[str, str]]
    default: str


class SandboxData(TypedDict):
    cards: list[str]
    largestCount: int
    examples: dict[str, TypedCounts]
    brochure: BrochureRates
    knobs: list[SandboxKnob]

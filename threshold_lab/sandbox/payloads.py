"""What the sandbox shows and asks."""

from typing import Annotated

from pydantic import Field
from typing_extensions import TypedDict

LARGEST_COUNT = 1_000_000_000

_Count = Annotated[int, Field(ge=0, le=LARGEST_COUNT)]


class TypedCounts(TypedDict):
    tp: _Count
    fn: _Count
    fp: _Count
    tn: _Count


class ScoreShape(TypedDict):
    separation: str
    spread: str
    prevalence: str


class SandboxKnob(TypedDict):
    """`options` pairs each value with its label."""

    name: str
    label: str
    about: str
    options: list[tuple[str, str]]
    default: str


class SandboxData(TypedDict):
    cards: list[str]
    largestCount: int
    examples: dict[str, TypedCounts]
    knobs: list[SandboxKnob]

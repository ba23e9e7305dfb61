"""Which cases a lesson shows: its populations, and the controls that change them."""

# ruff: noqa: RUF012  (Pydantic copies a default for each instance.)

from typing import Annotated, Any, Self

from pydantic import BeforeValidator, Field, model_validator

from threshold_lab.lab import Words
from threshold_lab.tasks.fields import Count, Name, Section, Share, Text, Texts, one_of

MAIN = "main"

SomeWords = dict[Annotated[str, one_of(list(Words().of_the_story()))], str]


class Columns(Section):
    """How to read a file. `group`, `count` and `weight` also name columns that a `model.py` returns."""

    sheet: Text | None = None
    header_row: Count | None = None
    encoding: Text | None = None
    label: Text | None = None
    score: Text | None = None
    predicted: Text | None = None
    positive: Texts | None = None
    leave_out: Texts = []
    keep: Texts = []
    confidence: bool | None = None
    group: Text | None = None
    count: Text | None = None
    weight: Text | None = None


class CountsSpec(Section):
    tp: Count
    fp: Count
    fn: Count
    tn: Count


class Message(Section):
    subject: Text
    body: Text
    positive: bool = False
    flagged: bool = False
    score: float | None = None


class ScoresSpec(Section):
    positive: Annotated[list[float], Field(min_length=1)]
    negative: Annotated[list[float], Field(min_length=1)]


class Story(Section):
    words: SomeWords = {}
    credit: Text | None = None


class Change(Story):
    """What a population, or an option of a control, does to the cases that it starts from."""

    score: Text | None = None
    where: dict[str, Texts] = {}
    group: Text | None = None
    swap: bool = False


class Population(Change):
    """With no source of its own, it starts from the lesson's cases."""

    counts: CountsSpec | None = None
    messages: Annotated[list[Message], Field(min_length=2)] | None = None
    scores: ScoresSpec | None = None
    data: Text | None = None
    columns: Columns | None = None
    function: Text | None = None
    like: Name | None = None

    fixed: dict[Name, str] = {}
    size: Annotated[int, Field(ge=2)] | None = None
    prevalence: Share | None = None
    threshold: float | None = None

    @property
    def invented(self) -> bool:
        return bool(self.counts or self.messages or self.scores)

    @model_validator(mode="after")
    def _one_source(self) -> Self:
        if (
            sum(map(bool, (self.counts, self.messages, self.scores, self.data or self.function, self.like)))
            > 1
        ):
            raise ValueError("give only one of: counts, messages, scores, data, function, like")
        if self.size and not self.prevalence:
            raise ValueError(
                "'size' goes with 'prevalence'. For a prevalence control, set the lab's 'town_size'"
            )
        return self


class OptionSpec(Change):
    label: Text | None = None

    @property
    def changes_cases(self) -> bool:
        return bool(self.score or self.where or self.group or self.swap)


def _as_options(options: Any) -> Any:
    """A list of values, or a label for each, is short for a group of fields for each."""
    if isinstance(options, list) and all(isinstance(value, str) for value in options):
        return {value: {} for value in options}
    if isinstance(options, dict):
        return {value: {"label": it} if isinstance(it, str) else it for value, it in options.items()}
    return options


class ControlSpec(Section):
    label: Text
    options: Annotated[dict[str, OptionSpec], Field(min_length=2), BeforeValidator(_as_options)]
    default: str | None = None
    slider: bool = False
    when: dict[str, Texts] = {}
    sealed_until: dict[str, Name] = {}
    populations: Annotated[Texts, Field(alias="for")] = [MAIN]

    @property
    def changes_cases(self) -> bool:
        """Such a control is worked by the lesson itself. Any other is an argument of the model."""
        return any(option.changes_cases for option in self.options.values())

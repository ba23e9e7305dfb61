"""The lesson format, version 1. `docs/writing-a-lesson.md` describes it for authors."""

from collections.abc import Collection
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, StringConstraints, model_validator

from threshold_lab.lab import Words
from threshold_lab.lab.glossary import CELLS, METRICS
from threshold_lab.lab.lab import STANDARD_CARDS, Extra
from threshold_lab.tasks.ideas import IDEAS, MISCONCEPTIONS

VERSION = 1
NAME_PATTERN = r"^[a-z0-9][a-z0-9_-]*$"


def _one_of(allowed: Collection[str]) -> AfterValidator:
    def check(value: str) -> str:
        if value not in allowed:
            raise ValueError(f"'{value}' is not known here. Use one of: {', '.join(allowed)}")
        return value

    return AfterValidator(check)


Name = Annotated[str, StringConstraints(pattern=NAME_PATTERN)]
Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]
MetricName = Annotated[str, _one_of(METRICS)]
Part = Annotated[str, _one_of(["cases", "matrix", "roc", "pr", "controls", "figure", *CELLS, *METRICS])]
Position = dict[str, str]


class Section(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False)


class ControlSpec(Section):
    label: Text
    options: Annotated[dict[str, Text] | list[Text], Field(min_length=2)]
    default: str | None = None
    slider: bool = False
    when: Position = {}
    sealed_until: dict[str, Name] = {}


class Tuning(Section):
    along: Name
    lines: Name


class LabSpec(Section):
    threshold: float | None = None
    cards: Annotated[list[MetricName], Field(min_length=1, max_length=6)] = list(STANDARD_CARDS)
    extras: list[Extra] = []
    controls: dict[Name, ControlSpec] = {}
    compare: Name | None = None
    tuning: Tuning | None = None
    miss_cost: Text | None = None


class Columns(Section):
    sheet: Text | None = None
    label: Text | None = None
    score: Text | None = None
    positive: Text | None = None


class CountsSpec(Section):
    tp: Annotated[int, Field(ge=0)]
    fp: Annotated[int, Field(ge=0)]
    fn: Annotated[int, Field(ge=0)]
    tn: Annotated[int, Field(ge=0)]


class Message(Section):
    subject: Text
    body: Text
    positive: bool = False
    flagged: bool = False


class Fact(Section):
    """Where a named set of figures comes from. Exactly one source is given."""

    at: Position | None = None
    counts: CountsSpec | None = None
    messages: Annotated[list[Message], Field(min_length=1)] | None = None
    swap: Name | None = None
    prevalence: Annotated[float, Field(gt=0, lt=1)] | None = None

    @model_validator(mode="after")
    def _one_source(self) -> Self:
        if sum(source is not None for source in (self.at, self.counts, self.messages, self.swap)) != 1:
            raise ValueError("give exactly one of: at, counts, messages, swap")
        return self


class Figure(Section):
    kind: Literal["matrix", "inbox", "means", "pairs"]
    of: Name | None = None
    caption: Text | None = None
    metrics: list[MetricName] = []
    swap: bool = False
    opens_swapped: bool = False


class Choice(Section):
    text: Text
    why: Text
    correct: bool = False
    misconception: Annotated[str, _one_of(MISCONCEPTIONS)] | None = None


class Question(Section):
    question: Text
    conceal: list[Part] = []


class See(Section):
    text: Text
    set: Position


class Choose(Question):
    kind: Literal["choose", "predict"]
    options: Annotated[list[Choice], Field(min_length=2)]
    see: See | None = None

    @model_validator(mode="after")
    def _one_right_option(self) -> Self:
        if sum(option.correct for option in self.options) != 1:
            raise ValueError("mark exactly one option with 'correct: true'")
        if self.see and self.kind != "predict":
            raise ValueError("only a task of kind 'predict' can have 'see'")
        return self


class Number(Question):
    kind: Literal["number"]
    answer: Annotated[str, StringConstraints(pattern=r"^[\w-]+\.\w+$")]
    hint: Text | None = None
    solution: Text


class Tree(Question):
    kind: Literal["tree"]
    of: Name
    hint: Text | None = None
    solution: Text


class Goal(Section):
    at_least: dict[str, float] = {}
    at_most: dict[str, float] = {}
    lowest: str | None = None
    highest: str | None = None
    within: Annotated[float, Field(ge=0)] = 0
    free: list[Name] = []

    @model_validator(mode="after")
    def _asks_for_something(self) -> Self:
        if self.lowest and self.highest:
            raise ValueError("give either lowest or highest, not both")
        if not (self.at_least or self.at_most or self.lowest or self.highest):
            raise ValueError("give at least one of: at_least, at_most, lowest, highest")
        return self


class Find(Question):
    kind: Literal["find"]
    goal: Goal
    hint: Text
    solution: Text


Task = Annotated[Choose | Number | Tree | Find, Field(discriminator="kind")]


class Step(Section):
    name: Name
    title: Text
    text: Text
    teaches: Annotated[str, _one_of(IDEAS)] | None = None
    set: Position | None = None
    keep: list[str] = []
    show: Literal["cases", "metrics", "table", "cost", "people", "tuning"] = "cases"
    highlight: list[Part] = []
    figure: Figure | None = None
    task: Task | None = None


class Notes(Section):
    goals: list[Text] = []
    timing: list[Text] = []
    mistakes: list[Text] = []
    prompts: list[Text] = []


class LessonSpec(Section):
    version: int
    title: Text
    short: Text | None = None
    order: int = 100
    minutes: Annotated[int, Field(gt=0)] = 12
    summary: Text
    credit: Text
    data: Text | None = None
    columns: Columns = Columns()
    words: Words = Words()
    lab: LabSpec = LabSpec()
    facts: dict[Name, Fact] = {}
    steps: Annotated[list[Step], Field(min_length=1)]
    takeaways: list[Text] = []
    notes: Notes = Notes()

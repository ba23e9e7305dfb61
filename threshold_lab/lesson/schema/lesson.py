"""A whole `lesson.yaml`: its lab, its facts and its steps."""

# ruff: noqa: RUF012  (Pydantic copies a default for each instance.)

from typing import Annotated, Literal, Self

from pydantic import AfterValidator, ConfigDict, Field, model_validator

from threshold_lab.lab.glossary import METRICS
from threshold_lab.lab.lab import STANDARD_CARDS
from threshold_lab.lab.parts import Extra
from threshold_lab.lab.words import ROC_RECALL, Words
from threshold_lab.tasks.fields import (
    NAME,
    MetricName,
    Name,
    Position,
    Section,
    Share,
    Text,
    like,
    one_of,
)
from threshold_lab.tasks.ideas import IDEAS
from threshold_lab.tasks.kinds import TaskSpec
from threshold_lab.tasks.kinds.find import Goal

from .cases import Columns, ControlSpec, CountsSpec, Message, Population

FormerName = Annotated[str, like(f"({NAME}/)?{NAME}", "write a step's former name, or lesson/step")]


class Tuning(Section):
    along: Name
    lines: Name


class LabSpec(Section):
    threshold: float | None = None
    cards: Annotated[list[MetricName], Field(min_length=1, max_length=7)] = list(STANDARD_CARDS)
    extras: list[Extra] = []
    controls: dict[Name, ControlSpec] = {}
    compare: Name | None = None
    tuning: Tuning | None = None
    miss_cost: Text | None = None
    towns_from: Text | None = None
    town_size: Annotated[int, Field(ge=100)] | None = None
    certain_score: Annotated[float, Field(gt=0)] = 1


class BoardSpec(Section):
    """In place of `lab`, for predictions of many classes."""

    controls: Annotated[dict[Name, ControlSpec], Field(max_length=1)] = {}


class Fact(Section):
    """Where a named set of figures comes from. Exactly one source is given."""

    at: Position | None = None
    counts: CountsSpec | None = None
    messages: Annotated[list[Message], Field(min_length=1)] | None = None
    swap: Name | None = None
    prevalence: Share | None = None
    goal: Goal | None = None
    bin: Annotated[float, Field(ge=0, le=1)] | None = None

    @model_validator(mode="after")
    def _one_source(self) -> Self:
        if sum(source is not None for source in (self.at, self.counts, self.messages, self.swap)) != 1:
            raise ValueError("give exactly one of: at, counts, messages, swap")
        if self.at is None and (self.goal or self.bin is not None):
            raise ValueError("'goal' and 'bin' go with 'at'. For the lab's defaults, write 'at: {}'")
        return self


class PictureSpec(Section):
    """The fields that all pictures have. Each kind's module in `pictures/` checks its own."""

    model_config = ConfigDict(extra="allow")

    kind: Name
    of: Name | None = None
    caption: Text | None = None

    @model_validator(mode="before")
    @classmethod
    def _has_fields(cls, written: object) -> object:
        if isinstance(written, str):
            raise ValueError("write it like {kind: tree}, or {kind: image, file: a.png, alt: What it shows}")
        return written


class StepSpec(Section):
    name: Name
    formerly: list[FormerName] = []
    title: Text
    text: Text
    takeaway: Text | None = None
    teaches: Annotated[str, one_of(IDEAS)] | None = None
    population: Name | None = None
    set: Position | None = None
    keep: list[str] = []
    show: str = "cases"
    focus: list[str] = []
    introduces: list[str] = []
    controls: list[Name] | None = None
    cards: list[MetricName] | None = None
    notation: Literal["story", "textbook"] = "story"
    trace: list[Literal["roc", "pr", "calibration"]] = []
    picture: PictureSpec | None = None
    paper_thresholds: list[str] = []
    paper_positions: list[Position] = []
    task: TaskSpec | None = None


class PartSpec(Section):
    title: Text
    first_step: Annotated[Name, Field(alias="from")]
    minutes: Annotated[int, Field(gt=0)] | None = None


class Notes(Section):
    goals: list[Text] = []
    timing: list[Text] = []
    mistakes: list[Text] = []
    prompts: list[Text] = []


class OwnMisconception(Section):
    label: Annotated[Text, Field(max_length=120)]
    idea: Annotated[str, one_of(IDEAS)] | None = None


def _names_known_metrics(words: Words) -> Words:
    known = [*METRICS, ROC_RECALL]
    for key, name in words.metric_names.items():
        if key not in known:
            raise ValueError(f"'metric_names' has no metric '{key}'. Use one of: {', '.join(known)}")
        if not name.strip():
            raise ValueError(f"'metric_names' gives '{key}' an empty name")
    return words


class LessonSpec(Section):
    version: int
    title: Text
    short: Text | None = None
    order: int = 100
    further: bool = False
    intro: bool = False
    minutes: Annotated[int, Field(gt=0)] = 12
    summary: Text
    credit: Text
    data: Text | None = None
    columns: Columns = Columns()
    words: Annotated[Words, AfterValidator(_names_known_metrics)] = Words()
    lab: LabSpec = LabSpec()
    board: BoardSpec | None = None
    populations: dict[Name, Population] = {}
    known: list[str] | None = None
    facts: dict[Name, Fact] = {}
    misconceptions: dict[Annotated[Name, Field(max_length=60)], OwnMisconception] = {}
    parts: list[PartSpec] = []
    steps: Annotated[list[StepSpec], Field(min_length=1)]
    takeaways: list[Text] = []
    takeaways_focus: list[Name] = []
    notes: Notes = Notes()

"""What a step can ask."""

# ruff: noqa: RUF012  (Pydantic copies a default for each instance.)

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from threshold_lab.tasks.fields import FigureName, FigureOrRatio, Name, Part, Position, Section, Text, one_of
from threshold_lab.tasks.ideas import MISCONCEPTIONS

Misconception = Annotated[str, one_of(MISCONCEPTIONS)]


class Question(Section):
    question: Text
    conceal: list[Part] = []
    needs_lab: bool = False


class View(Section):
    """An option that is neither right nor wrong."""

    name: Name | None = None
    text: Text
    why: Text


class Choice(View):
    correct: bool = False
    misconception: Misconception | None = None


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
            raise ValueError("mark exactly one option with 'correct: true', or make the kind 'open'")
        if self.see and self.kind != "predict":
            raise ValueError("only a task of kind 'predict' can have 'see'")
        return self


class Open(Question):
    """Without options, the answer is where the learner puts the threshold."""

    kind: Literal["open"]
    options: list[View] = []
    solution: Text | None = None


class Mistake(Section):
    value: FigureOrRatio
    why: Text
    misconception: Misconception | None = None


class Number(Question):
    kind: Literal["number"]
    answer: FigureName
    mistakes: list[Mistake] = []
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
    missed: Text | None = None
    hint: Text
    solution: Text


class Trace(Question):
    kind: Literal["trace"]
    curve: Literal["roc", "pr", "calibration"]
    hint: Text | None = None
    solution: Text


TaskSpec = Annotated[Choose | Open | Number | Tree | Find | Trace, Field(discriminator="kind")]

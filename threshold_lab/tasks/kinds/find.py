"""Find a position of the lab that meets a goal. `lesson/goals.py` grades every position in advance."""

# ruff: noqa: RUF012  (Pydantic copies a default for each instance.)

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from threshold_lab.errors import Refusal
from threshold_lab.lab.payloads import Place
from threshold_lab.tasks.fields import Name, Section, Text
from threshold_lab.tasks.kind import StepContext, TaskKind
from threshold_lab.tasks.payloads import Answer, Ballot, BallotForm, PhoneSlider, Task
from threshold_lab.tasks.slider_vote import slider_ballot, stored_position
from threshold_lab.wire import Html

MET = 0


class FindTask(Task):
    """See `GoalKey`. `opening` has the settings that the step opens with."""

    verdicts: dict[str, list[int]]
    shortfalls: list[Html]
    groups: list[str]
    best: Place
    opening: dict[str, str]


@dataclass(frozen=True)
class GoalKey:
    """`verdicts[variant][position]` is `MET`, or the number of the message in `shortfalls` (from 1).

    A position is a row of the slider. With a threshold for each of `groups`, it counts through every
    combination of their rows, the last group's fastest.
    """

    verdicts: dict[str, list[int]]
    shortfalls: list[str]
    groups: list[str]
    best: Place
    met_at_opening: bool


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


class Find(TaskKind):
    kind: Literal["find"]
    goal: Goal
    missed: Text | None = None
    hint: Text
    solution: Text

    main_field = "goal"

    def compile(self, step: StepContext) -> FindTask:
        question, key = step.writer.inline(self.question), step.solve(self.goal)
        writer = step.writer_with_best(key.best)
        extras = self.extras(step, writer)
        if key.met_at_opening:
            raise Refusal(
                "the step opens on a position that already meets the goal. Give it another 'set: {t: ...}'"
            )
        met = {
            variant: [at for at, verdict in enumerate(verdicts) if verdict == MET]
            for variant, verdicts in key.verdicts.items()
        }
        return {
            **self.common(self.kind, question, met, **extras),
            "verdicts": key.verdicts,
            "shortfalls": [writer.inline(self.missed) if self.missed else own for own in key.shortfalls],
            "groups": key.groups,
            "best": key.best,
            "opening": step.place["settings"],
        }

    def moves_the_lab(self) -> bool:
        return True

    def needs_opening_place(self) -> bool:
        return True

    def controls_needed(self, place: Place) -> Sequence[str]:
        return self.goal.free

    @classmethod
    def ballot(cls, task: FindTask, slider: PhoneSlider | None) -> BallotForm:
        return slider_ballot(slider)

    @classmethod
    def stored_vote(cls, task: FindTask, ballot: Ballot, sent: Answer) -> Answer:
        return stored_position(ballot, sent)

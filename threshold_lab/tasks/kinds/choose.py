"""Pick the one right option."""

from collections.abc import Sequence
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator
from typing_extensions import Unpack

from threshold_lab.tasks.kind import Extras, StepContext, TaskKind
from threshold_lab.tasks.options import Choice, compile_options, distinct, options_ballot, stored_option
from threshold_lab.tasks.payloads import Answer, Ballot, BallotForm, ChoiceOption, PhoneSlider, Task
from threshold_lab.wire import Html


class ChoiceTask(Task):
    options: list[ChoiceOption]


def choice_task(question: Html, options: Sequence[ChoiceOption], **extras: Unpack[Extras]) -> ChoiceTask:
    key = [each["name"] for each in options if each["correct"]]
    return {**Choose.common("choose", question, key, **extras), "options": distinct(options)}


class OneRightOption(TaskKind):
    options: Annotated[list[Choice], Field(min_length=2)]

    @model_validator(mode="after")
    def _one_right_option(self) -> Self:
        if sum(option.correct for option in self.options) != 1:
            raise ValueError("mark exactly one option with 'correct: true', or make the kind 'open'")
        return self

    def compile(self, step: StepContext) -> ChoiceTask:
        question = step.writer.inline(self.question)
        return choice_task(question, compile_options(self.options, step.writer), **self.extras(step))

    @classmethod
    def ballot(cls, task: ChoiceTask, slider: PhoneSlider | None) -> BallotForm:
        return options_ballot(task["options"])

    @classmethod
    def stored_vote(cls, task: ChoiceTask, ballot: Ballot, sent: Answer) -> Answer:
        return stored_option(task["options"], sent)


class Choose(OneRightOption):
    kind: Literal["choose"]

    visits_quoted_place = True

    @model_validator(mode="before")
    @classmethod
    def _nothing_to_see(cls, written: object) -> object:
        if isinstance(written, dict) and "see" in written:
            raise ValueError("only a task of kind 'predict' can have 'see'")
        return written

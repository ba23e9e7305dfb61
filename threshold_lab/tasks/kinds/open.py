"""A judgement, with no key. Without options, the answer is where the learner puts the threshold."""

# ruff: noqa: RUF012  (Pydantic copies a default for each instance.)

from collections.abc import Sequence
from typing import Literal

from typing_extensions import Unpack

from threshold_lab.tasks.fields import Text
from threshold_lab.tasks.kind import Extras, StepContext, TaskKind
from threshold_lab.tasks.options import View, compile_options, distinct, options_ballot, stored_option
from threshold_lab.tasks.payloads import Answer, Ballot, BallotForm, ChoiceOption, PhoneSlider, Task
from threshold_lab.tasks.slider_vote import slider_ballot, stored_position
from threshold_lab.wire import Html


class OpenTask(Task):
    options: list[ChoiceOption]


def open_task(question: Html, options: Sequence[ChoiceOption] = (), **extras: Unpack[Extras]) -> OpenTask:
    return {**Open.common("open", question, None, **extras), "options": distinct(options)}


class Open(TaskKind):
    kind: Literal["open"]
    options: list[View] = []
    solution: Text | None = None

    keyed = False
    scored = False

    def compile(self, step: StepContext) -> OpenTask:
        if not self.options:
            step.require_threshold("an open question without options")
        question = step.writer.inline(self.question)
        return open_task(question, compile_options(self.options, step.writer), **self.extras(step))

    def moves_the_lab(self) -> bool:
        return not self.options

    @classmethod
    def is_read_by_instructor(cls, task: OpenTask) -> bool:
        return not task["options"]

    @classmethod
    def ballot(cls, task: OpenTask, slider: PhoneSlider | None) -> BallotForm:
        return options_ballot(task["options"]) if task["options"] else slider_ballot(slider)

    @classmethod
    def stored_vote(cls, task: OpenTask, ballot: Ballot, sent: Answer) -> Answer:
        return stored_option(task["options"], sent) if task["options"] else stored_position(ballot, sent)

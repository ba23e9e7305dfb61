"""Choose all that apply."""

from string import ascii_uppercase
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from threshold_lab.errors import Refusal
from threshold_lab.tasks.fields import Text
from threshold_lab.tasks.kind import StepContext, TaskKind
from threshold_lab.tasks.options import Choice, compile_options, distinct, options_ballot, stored_option
from threshold_lab.tasks.payloads import Answer, Ballot, BallotForm, PhoneSlider

from .choose import ChoiceTask


class Several(TaskKind):
    kind: Literal["several"]
    options: Annotated[list[Choice], Field(min_length=2, max_length=len(ascii_uppercase))]
    hint: Text | None = None
    solution: Text | None = None

    visits_quoted_place = True

    @model_validator(mode="after")
    def _some_right_option(self) -> Self:
        if not any(option.correct for option in self.options):
            raise ValueError("mark at least one option with 'correct: true'")
        return self

    def compile(self, step: StepContext) -> ChoiceTask:
        options = distinct(compile_options(self.options, step.writer))
        key = {each["name"]: each["correct"] for each in options}
        common = self.common(self.kind, step.writer.inline(self.question), key, **self.extras(step))
        return {**common, "options": options}

    @classmethod
    def ballot(cls, task: ChoiceTask, slider: PhoneSlider | None) -> BallotForm:
        return options_ballot(task["options"])

    @classmethod
    def stored_vote(cls, task: ChoiceTask, ballot: Ballot, sent: Answer) -> Answer:
        letters = sent.get("letters")
        if not (isinstance(letters, str) and letters):
            raise Refusal("This vote takes one or more letters.")
        ticked = (stored_option(task["options"], {"letter": letter})["option"] for letter in set(letters))
        return {"options": sorted(ticked)}

"""A few sentences. They are not marked: the learner compares them with a model answer, and hands them in."""

from typing import Annotated, Literal

from pydantic import Field

from threshold_lab.tasks.fields import Text, Texts
from threshold_lab.tasks.kind import StepContext, TaskKind
from threshold_lab.tasks.payloads import Task
from threshold_lab.wire import Html

MOST_CHARACTERS = 600


class WriteTask(Task):
    """The `solution` is the model answer, and `limit` is in characters."""

    mentions: list[Html]
    with_threshold: bool
    limit: int


class Write(TaskKind):
    kind: Literal["write"]
    solution: Text
    mentions: Annotated[Texts, Field(min_length=1)]
    with_threshold: bool = False

    keyed = False
    scored = False

    def compile(self, step: StepContext) -> WriteTask:
        if self.with_threshold:
            step.require_threshold("'with_threshold'")
        return {
            **self.common(self.kind, step.writer.inline(self.question), self.kind, **self.extras(step)),
            "mentions": [step.writer.inline(point) for point in self.mentions],
            "with_threshold": self.with_threshold,
            "limit": MOST_CHARACTERS,
        }

    def moves_the_lab(self) -> bool:
        return self.with_threshold

    @classmethod
    def is_read_by_instructor(cls, task: WriteTask) -> bool:
        return True

"""Commit to an option in one try, and perhaps then move the lab to see what really happens."""

from collections.abc import Sequence
from typing import Literal

from typing_extensions import TypedDict

from threshold_lab.lab.payloads import Place
from threshold_lab.tasks.fields import Position, Section, Text
from threshold_lab.tasks.kind import StepContext
from threshold_lab.wire import Html

from .choose import ChoiceTask, OneRightOption

# Where the lab starts, and where the learner is asked to take it.
See = TypedDict("See", {"text": Html, "from": Place, "to": Place})


class PredictTask(ChoiceTask):
    see: See | None


class SeeSpec(Section):
    text: Text
    set: Position
    from_defaults: bool = False


class Predict(OneRightOption):
    kind: Literal["predict"]
    see: SeeSpec | None = None

    def compile(self, step: StepContext) -> PredictTask:
        see: See | None = None
        if self.see:
            to = step.locate(self.see.set, from_defaults=self.see.from_defaults)
            see = {"text": step.writer.inline(self.see.text), "from": step.place, "to": to}
        return {**super().compile(step), "kind": self.kind, "see": see}

    def moves_the_lab(self) -> bool:
        return self.see is not None

    def needs_opening_place(self) -> bool:
        return self.see is not None

    def controls_needed(self, place: Place) -> Sequence[str]:
        changes = self.see.set if self.see else {}
        return [name for name, value in changes.items() if value != place["settings"].get(name)]

    @classmethod
    def places_visited(cls, task: PredictTask) -> Sequence[Place]:
        return [task["see"]["to"]] if task["see"] else []

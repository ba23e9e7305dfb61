"""Drag the slider until a curve is drawn."""

from collections.abc import Sequence
from typing import Literal

from threshold_lab.tasks.fields import Text
from threshold_lab.tasks.kind import StepContext, TaskKind
from threshold_lab.tasks.payloads import Task


class TraceTask(Task):
    curve: Literal["roc", "pr", "calibration"]


class Trace(TaskKind):
    kind: Literal["trace"]
    curve: Literal["roc", "pr", "calibration"]
    hint: Text | None = None
    solution: Text

    scored = False

    def compile(self, step: StepContext) -> TraceTask:
        step.require_threshold("tracing a curve")
        common = self.common(self.kind, step.writer.inline(self.question), self.curve, **self.extras(step))
        return {**common, "curve": self.curve}

    def moves_the_lab(self) -> bool:
        return True

    def needs_opening_place(self) -> bool:
        return True

    def curves_traced(self) -> Sequence[str]:
        return [self.curve]

"""What every kind of picture is built from."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from pydantic import ConfigDict

from threshold_lab import metrics
from threshold_lab.errors import unknown
from threshold_lab.lab import Cases
from threshold_lab.lab.payloads import Place
from threshold_lab.lab.variant import Variant
from threshold_lab.lesson.facts import counts_of_fact, lab_of
from threshold_lab.lesson.lab_stage import LabStage
from threshold_lab.lesson.lesson_file import LessonFile
from threshold_lab.lesson.schema import PictureSpec
from threshold_lab.lesson.stage import Stage
from threshold_lab.tasks.text import Writer


class BaseSpec(PictureSpec):
    """A kind's `Spec` adds its own fields to this. Any other field is a mistake."""

    model_config = ConfigDict(extra="forbid")


@dataclass(frozen=True)
class Context:
    """The step that a picture belongs to. `place` is where it opens, and `writer` knows its facts."""

    file: LessonFile
    stage: Stage
    place: Place
    writer: Writer

    def require_lab(self) -> LabStage:
        return lab_of(self.stage, "this picture")

    @property
    def variant(self) -> Variant:
        return self.require_lab().lab.variant(self.place["settings"])

    @property
    def cases(self) -> Cases:
        return self.variant.cases

    def column(self, name: str) -> list[Any]:
        """What the cases on show hold in one of their other columns."""
        columns = self.cases.features(np.arange(len(self.cases.scores)))
        if name not in columns:
            raise unknown("column called", name, list(columns))
        return list(columns[name])

    def counts(self, fact: str | None) -> metrics.Counts:
        return counts_of_fact(self.writer.facts, fact)

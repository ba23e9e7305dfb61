"""The lesson format. `docs/writing-a-lesson.md` describes it for authors.

Version 2 only adds fields to version 1, so one model reads both. Two things go by the version: `see`
starts from the lab's defaults in 1 and from its step's position in 2, and `LessonFile.doubt`.
"""

from threshold_lab.tasks.fields import Position

from .cases import MAIN, Change, Columns, ControlSpec, CountsSpec, Message, OptionSpec, Population, Story
from .lesson import VERSIONS, Fact, LessonSpec, PictureSpec, StepSpec

__all__ = [
    "MAIN",
    "VERSIONS",
    "Change",
    "Columns",
    "ControlSpec",
    "CountsSpec",
    "Fact",
    "LessonSpec",
    "Message",
    "OptionSpec",
    "PictureSpec",
    "Population",
    "Position",
    "StepSpec",
    "Story",
]

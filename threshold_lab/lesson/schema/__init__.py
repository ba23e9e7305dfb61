"""The lesson format, in its latest version. `docs/lesson-reference.md` describes it for authors."""

from threshold_lab.tasks.fields import Position

from .cases import MAIN, Change, Columns, ControlSpec, CountsSpec, Message, OptionSpec, Population, Story
from .lesson import Fact, LessonSpec, PictureSpec, StepSpec

__all__ = [
    "MAIN",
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

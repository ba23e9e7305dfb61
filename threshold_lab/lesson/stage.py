"""What the compiler needs of the thing that a lesson drives: the lab, or the class board."""

from collections.abc import Collection, Sequence
from typing import Protocol

from threshold_lab.lab import Words
from threshold_lab.lab.payloads import Place
from threshold_lab.tasks.text import Figures

from .schema import Position


class Stage(Protocol):
    @property
    def parts(self) -> Collection[str]:
        """What a step can focus on, introduce or conceal."""

    @property
    def scenes(self) -> Sequence[str]: ...

    def locate(self, position: Position) -> Place:
        """The place that a lesson names. What it leaves out takes its default."""

    def figures(self, place: Place) -> Figures: ...

    def live_figures(self, place: Place) -> Figures:
        """The figures that the browser can keep up to date as the learner moves."""

    def words(self, place: Place) -> Words: ...

    def controls(self, place: Place) -> Sequence[str]:
        """The controls that a step at this place can show."""

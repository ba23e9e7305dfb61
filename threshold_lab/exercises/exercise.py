"""What an exercise's key is made of: cases, the right answer and the known mistakes."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from threshold_lab.tasks.ideas import MISCONCEPTIONS

# The arguments of one call of the student's function.
Case = tuple[Any, ...]


@dataclass(frozen=True)
class Mistake:
    """A wrong solution that we can name.

    It is recognised if the student's function returns what `gives(*case)` does on every case, if
    `fits(returned, *case)` always holds, or if `betrayed_by(returned, *case)` holds even once. `name` is a
    misconception of `tasks/ideas.toml`, or else the mistake has its `own_label`. `step` is the "lesson/step"
    that teaches it, if that is not the exercise's own.
    """

    name: str
    says: str
    gives: Callable[..., Any] | None = None
    fits: Callable[..., Any] | None = None
    betrayed_by: Callable[..., Any] | None = None
    own_label: str = ""
    step: str = ""

    @property
    def label(self) -> str:
        """The gradebook's words for it, which read after a count of students."""
        return self.own_label or MISCONCEPTIONS[self.name].label


@dataclass(frozen=True, kw_only=True)
class Exercise:
    """The key to one function that a student writes.

    `read(function, *case)` calls the student's function and puts its result in the form that `right(*case)`
    gives. `returns` describes that form to the student. Where different results are equally right,
    `compared_by(result, *case)` gives what they have in common.
    """

    title: str
    parameters: tuple[str, ...]
    returns: str
    step: str
    cases: Callable[[], Sequence[Case]]
    right: Callable[..., Any]
    read: Callable[..., Any]
    mistakes: Sequence[Mistake]
    compared_by: Callable[..., Any] = lambda result, *case: result

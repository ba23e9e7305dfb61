"""What the page "In Python" shows."""

from typing_extensions import TypedDict

from threshold_lab.exercises.payloads import ExerciseNotebook
from threshold_lab.wire import Html


class CodeExample(TypedDict):
    name: str
    title: str
    before: Html
    code: Html
    output: str
    after: Html


class InPythonData(TypedDict):
    notebooks: list[ExerciseNotebook]
    examples: list[CodeExample]

"""The notebooks, as the page "In Python" and the command offer them."""

from typing_extensions import TypedDict


class NotebookFile(TypedDict):
    name: str
    content: str


class ExerciseNotebook(TypedDict):
    title: str
    summary: str
    exercises: NotebookFile
    solutions: NotebookFile

"""The gradebook's end of the class page. The files are read and forgotten."""

import threading
from typing import BinaryIO

from pydantic import TypeAdapter, ValidationError

from threshold_lab.errors import Refusal
from threshold_lab.lesson.catalogue import Catalogue

from .gradebook import gradebook
from .payloads import GradebookAnswer, GradebookLimits
from .submissions import LIMITS, MOST_FILES, TOTAL_LIMIT, from_upload
from .table import gradebook_csv

GRADEBOOK_LIMITS: GradebookLimits = {"files": MOST_FILES, "bytes": TOTAL_LIMIT, "wording": LIMITS}

_GROUPS, _GROUPS_LIMIT = TypeAdapter(list[list[str]]), 5_000_000

# The others wait on disk, so that many uploads cost the memory of one.
_one_at_a_time = threading.Lock()


def read_hand_ins(catalogue: Catalogue, file: BinaryIO) -> GradebookAnswer:
    """The upload starts with a line for the rows that the instructor made, which can outgrow an address."""
    steps = {(lesson["slug"], step["name"]) for lesson in catalogue.outline() for step in lesson["steps"]}
    with _one_at_a_time:
        try:
            groups = _GROUPS.validate_json(file.readline(_GROUPS_LIMIT))
        except ValidationError:
            raise Refusal(
                "The server could not read which rows you joined and parted. Reload the page."
            ) from None
        book = gradebook(from_upload(file), steps, groups)
    return {**book, "csv": gradebook_csv(book)}

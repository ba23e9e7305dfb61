"""The gradebook's end of the class page. The files are read and forgotten."""

import threading
from typing import BinaryIO

from threshold_lab.lesson.catalogue import Catalogue

from .gradebook import gradebook
from .payloads import GradebookAnswer, GradebookChoices, GradebookLimits
from .submissions import LIMITS, MOST_FILES, TOTAL_LIMIT, from_upload
from .table import gradebook_csv

GRADEBOOK_LIMITS: GradebookLimits = {"files": MOST_FILES, "bytes": TOTAL_LIMIT, "wording": LIMITS}

# The others wait on disk, so that many uploads cost the memory of one.
_one_at_a_time = threading.Lock()


def read_hand_ins(params: GradebookChoices, catalogue: Catalogue, file: BinaryIO) -> GradebookAnswer:
    steps = {(lesson["slug"], step["name"]) for lesson in catalogue.outline() for step in lesson["steps"]}
    with _one_at_a_time:
        book = gradebook(from_upload(file), steps, params["groups"])
    return {**book, "csv": gradebook_csv(book)}

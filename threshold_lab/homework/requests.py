"""The gradebook's end of the class page. The files are read and forgotten."""

import threading
from typing import BinaryIO

from threshold_lab.lesson.catalogue import Catalogue

from .gradebook import gradebook, gradebook_csv
from .payloads import GradebookAnswer, GradebookLimits
from .submissions import LIMITS, MOST_FILES, TOTAL_LIMIT, from_upload

GRADEBOOK_LIMITS: GradebookLimits = {"files": MOST_FILES, "bytes": TOTAL_LIMIT, "wording": LIMITS}

# The others wait on disk, so that many uploads cost the memory of one.
_one_at_a_time = threading.Lock()


def read_hand_ins(catalogue: Catalogue, file: BinaryIO) -> GradebookAnswer:
    steps = {(lesson["slug"], step["name"]) for lesson in catalogue.outline() for step in lesson["steps"]}
    with _one_at_a_time:
        book = gradebook(from_upload(file), steps)
    return {**book, "csv": gradebook_csv(book)}

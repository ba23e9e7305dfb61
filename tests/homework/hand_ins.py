"""Small hand-ins, and reading a gradebook from them."""

import io
import json
import zipfile

from threshold_lab.homework.gradebook import gradebook
from threshold_lab.homework.submissions import from_upload

SWAPPED, BACKWARDS = "errors-swapped", "threshold-backwards"


def answer(first, at=None, question=None):
    """`first` is "right", a misconception that was then put right, "shown", or None for no answer."""
    outcome = first if first in ("right", "shown") else "wrong"
    tried = {"outcome": outcome, "misconception": first if outcome == "wrong" else None}
    return first and {
        "first": tried | {"at": at, "question": question},
        "right": first != "shown",
        "done": True,
    }


def lesson_work(lesson, firsts, **when):
    questions = [
        {"name": f"q{number}", "title": f"Q{number}", "answer": answer(first, **when)}
        for number, first in enumerate(firsts)
    ]
    return {"address": lesson, "title": lesson.title(), "questions": questions}


def hand_in(name, *firsts, browser=None, day=1, lesson="loans", work=None, **when):
    """Of version 1, unless its first tries have a time or a fingerprint."""
    fields = {"name": name, "browser": browser or name, "saved": f"2026-03-{day:02}T10:00:00Z"}
    fields["work"] = work or [lesson_work(lesson, firsts, **when)]
    return json.dumps(
        {"format": "threshold-lab-hand-in", "version": 2 if when or work else 1} | fields
    ).encode()


def zipped(files, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(stream := io.BytesIO(), "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return stream.getvalue()


def book_of(files, steps=(), groups=()):
    listed = json.dumps([[name, len(content)] for name, content in files.items()]).encode()
    return gradebook(from_upload(io.BytesIO(listed + b"\n" + b"".join(files.values()))), steps, groups)


def totals(book):
    """Each row's name, answered, right first time and right in the end."""
    return sorted((row["name"], *row["total"].values()) for row in book["rows"])


def remarks(book):
    return {file: note["remark"] for note in book["notes"] for file in note["files"]}

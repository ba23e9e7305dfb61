"""Older lesson files are converted once, when they are read."""

import re
import shutil
from pathlib import Path

import pytest

from threshold_lab.lesson.lesson import load_lesson
from threshold_lab.lesson.lesson_file import BrokenLesson
from threshold_lab.lesson.upgrade import upgraded
from threshold_lab.paths import PACKAGE

LOANS = Path(__file__).parent / "version-1" / "loans"

STEP = """
  - name: look
    title: Look
    text: Look.
    set: {t: 0.3}
    notation: textbook
    highlight: [roc, figure]
    task:
      kind: predict
      question: What happens?
      options: [{text: More, why: So., correct: true}, {text: Less, why: No.}]
      see: {text: Raise the price., set: {price: "2000"}}
"""


def loans(tmp_path, version, steps):
    folder = shutil.copytree(LOANS, tmp_path / "loans")
    start = (folder / "lesson.yaml").read_text("utf-8").partition("\nsteps:")[0]
    start = start.replace("version: 1", f"version: {version}")
    (folder / "lesson.yaml").write_text(f"{start}\nsteps:{steps}", "utf-8")
    return folder


@pytest.mark.parametrize(("version", "threshold"), [(1, 0.5), (2, 0.3)])
def test_an_old_step_keeps_its_meaning(tmp_path, version, threshold):
    lab = (page := load_lesson(loans(tmp_path, version, STEP)).page)["lab"]
    [step] = page["steps"]
    assert step["focus"] == ["roc"]
    assert lab["stops"]["thresholds"][step["task"]["see"]["to"]["row"]] == threshold
    axes = lab["stories"][0]["glossary"]["axes"]
    assert (axes["roc"][1], axes["pr"][0]) == ("True positive rate", "Recall")


def test_todays_version_names_the_field_that_replaced_an_old_one(tmp_path):
    with pytest.raises(BrokenLesson, match=r"highlight: no such field here. Did you mean 'focus'"):
        load_lesson(loans(tmp_path, 3, STEP))


@pytest.mark.parametrize("steps", ["text", ["text"], [{"task": "text", "highlight": "text"}]])
def test_a_malformed_old_file_reaches_the_schema(steps):
    assert upgraded({"version": "1", "steps": steps, "known": "text"})["known"] == "text"


def test_no_later_code_asks_for_the_version():
    asking = [
        path.name
        for folder in ("lesson", "tasks", "lab")
        for path in (PACKAGE / folder).rglob("*.py")
        if re.search(r"(spec|lesson)\.version", path.read_text("utf-8"))
    ]
    # A course file is another format, with versions of its own.
    assert set(asking) <= {"course_file.py"}

"""A picture that does not fit its lesson's cases is refused with the way to fix it."""

import shutil
from pathlib import Path

import pytest

from threshold_lab.lesson.lesson import load_lesson
from threshold_lab.lesson.lesson_file import BrokenLesson

ORCHARD = Path(__file__).parent / "version-3" / "orchard"


@pytest.mark.parametrize(
    ("right", "wrong", "expected"),
    [
        ("Held back: held-back}", "Held back: held-bak}", "held-back"),
        ("Ours: start,", "Ours: start.North,", "group"),
        ("column: fold,", "column: weight_g,", "must name from 2 to 6 folds"),
        ("column: softness,", "column: softnes,", "softness"),
        ("start: 5, step: 0.5", "start: 5, step: 0.0000001", "larger 'step'"),
        ("start: 5, step: 0.5", "start: 5, step: 0.5, range: [9, 1]", "from low to high"),
        ("figure: recall,", "figure: tp,", "run from 0 to 1"),
        ("peaks: [f1]", "peaks: [recall]", "no line for 'recall'"),
        ("population: six\n    text: AUC", "population: main\n    text: AUC", "at most 8 of each class"),
    ],
)
def test_the_mistake_is_named_at_its_line(tmp_path, right, wrong, expected):
    file = shutil.copytree(ORCHARD, tmp_path / "orchard") / "lesson.yaml"
    text = file.read_text("utf-8")
    assert right in text
    file.write_text(text.replace(right, wrong), "utf-8")
    with pytest.raises(BrokenLesson, match=rf"line \d+.*{expected}"):
        load_lesson(file.parent)

"""What version 3 adds. `version-3/` is a released folder: it must open, unchanged, in every release."""

import shutil
from pathlib import Path

import pandas as pd
import pytest
from sklearn import metrics

from threshold_lab.lesson.lesson import load_lesson
from threshold_lab.lesson.lesson_file import BrokenLesson

ORCHARD = Path(__file__).parent / "version-3" / "orchard"


@pytest.fixture(scope="module")
def orchard():
    return load_lesson(ORCHARD)


def test_a_version_3_folder_opens_whole(orchard):
    steps = {step["name"]: step for step in orchard.page["steps"]}
    apples = pd.read_csv(ORCHARD / "apples.csv")
    balanced = metrics.balanced_accuracy_score(apples["bruised"], apples["risk"] >= 0.3)
    assert steps["named"]["text"] == f"<p>Balanced accuracy is {balanced:.1%}.</p>\n"
    assert orchard.lab.stops.thresholds[steps["named"]["task"]["see"]["to"]["row"]] == 0.5
    pictured = list(steps)[2:]
    assert [steps[name]["picture"]["kind"] for name in pictured] == [
        name.replace("-", "_") for name in pictured
    ]
    assert steps["pairgrid"]["picture"]["total"] == 7.5
    assert orchard.outline["intro"]
    assert orchard.details["doubts"] == []


def test_a_renamed_metric_has_that_name_on_its_card_its_axes_and_in_feedback(orchard):
    for story in orchard.page["lab"]["stories"]:
        glossary = story["glossary"]
        card = glossary["metrics"]["recall"]
        assert (card["name"], card["also"]) == ("Sensitivity", "Recall, or true positive rate (TPR)")
        assert glossary["axes"] == {
            "roc": ["1 − specificity", "True positive rate"],
            "pr": ["Sensitivity", "Precision"],
        }
    assert orchard.page["steps"][1]["task"]["shortfalls"][-1].startswith("Here the sensitivity is")


@pytest.mark.parametrize(
    ("written", "expected"),
    [("recal: Sensitivity", "has no metric 'recal'. Use one of: recall"), ("recall: ' '", "an empty name")],
)
def test_a_wrong_metric_name_is_explained(tmp_path, written, expected):
    file = shutil.copytree(ORCHARD, tmp_path / "orchard") / "lesson.yaml"
    file.write_text(file.read_text("utf-8").replace("recall: Sensitivity", written), "utf-8")
    with pytest.raises(BrokenLesson, match=expected):
        load_lesson(file.parent)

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
    pictured = list(steps)[3:]
    assert [steps[name]["picture"]["kind"] for name in pictured] == [
        name.replace("-", "_") for name in pictured
    ]
    assert steps["pairgrid"]["picture"]["total"] == 7.5
    assert orchard.outline["intro"]
    assert orchard.details["doubts"] == []


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ("{at_least: {recall: 1}}", "{at_least: {recall: 1}, at_most: {fpr: 20}}", "write 20% as 0.2"),
        ("set: {}\n    text: With intervals", "set: {threshold: 0.3}\n    text: With", "is called 't' here"),
    ],
)
def test_one_slip_is_reported_once(tmp_path, old, new, expected):
    file = shutil.copytree(ORCHARD, tmp_path / "orchard") / "lesson.yaml"
    file.write_text(file.read_text("utf-8").replace(old, new), "utf-8")
    with pytest.raises(BrokenLesson) as broken:
        load_lesson(file.parent)
    [mistake] = broken.value.mistakes
    assert expected in mistake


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


def test_a_computed_answer_ties_its_step_to_where_it_opens(orchard):
    step = orchard.page["steps"][2]
    apples = pd.read_csv(ORCHARD / "apples.csv")
    ratio, _ = metrics.class_likelihood_ratios(apples["bruised"], apples["risk"] >= 0.5)
    assert step["task"]["fields"][0]["answer"] == pytest.approx(ratio)
    assert "55.0% apart" in step["task"]["solution"]
    assert not step["stays"]
    assert set(step["about"]["figures"]) == {"recall", "fpr"}


def test_a_lessons_own_misconception_travels_with_its_label(orchard):
    number, choice = (step["task"] for step in orchard.page["steps"][2:4])
    wrong = [number["fields"][0]["mistakes"][0], choice["options"][1]]
    assert [(each["misconception"], each["label"], each["idea"]) for each in wrong] == [
        ("orchard/upside-down", "turned the ratio upside down", "base-rates"),
        ("orchard/looks-decide", "judged an apple by its looks", None),
    ]


def test_an_unknown_misconception_is_explained(tmp_path):
    file = shutil.copytree(ORCHARD, tmp_path / "orchard") / "lesson.yaml"
    file.write_text(file.read_text("utf-8").replace(": looks-decide", ": look-decide"), "utf-8")
    with pytest.raises(BrokenLesson, match="Did you mean 'looks-decide'"):
        load_lesson(file.parent)

import pytest
from pydantic import TypeAdapter, ValidationError

from threshold_lab.errors import Refusal
from threshold_lab.lesson.lesson import load_lesson
from threshold_lab.multiclass.requests import TypedCounts, class_board

RELEASED_STEPS = [
    "three-species",
    "mix-ups",
    "one-against-the-rest",
    "macro",
    "weighted",
    "micro",
    "your-turn",
]


def typed(cells):
    return class_board(
        TypeAdapter(TypedCounts).validate_python({"classes": [*"abc"], "cells": cells, "cases": "x"})
    )


def test_the_forests_bear_the_story_out(lessons):
    perfect, sepals, rare, unseen = lessons["multiclass"].stage.matrices.values()
    assert perfect.accuracy == 1
    assert sepals.per_class.f1[0] == 1
    assert min(sepals.matrix[1, 2], sepals.matrix[2, 1]) > 1
    assert rare.per_class.recall[2] < 0.5
    assert rare.average("recall", "weighted") > 0.9 > 0.8 > rare.average("recall", "macro")
    assert rare.average("f1", "micro") == pytest.approx(rare.accuracy)
    assert unseen.per_class.flagged[2] == 0
    assert unseen.per_class.precision[:2].mean() > 0.85, "leaving the species out would hide it"
    assert unseen.average("precision", "macro") < rare.average("precision", "macro") - 0.1


def test_its_released_steps_keep_their_names(lessons):
    assert set(RELEASED_STEPS) <= {step["name"] for step in lessons["multiclass"].page["steps"]}


def test_a_board_needs_no_model(tmp_path):
    (tmp_path / "pets.csv").write_text("label,predicted\n" + "cat,cat\ndog,cat\ndog,dog\nrat,dog\n" * 3)
    (tmp_path / "lesson.yaml").write_text(
        "version: 2\ntitle: Pets\nsummary: S\ncredit: C\ndata: pets.csv\nboard: {}\n"
        "steps: [{name: a, title: A, set: {class: dog}, text: '{start.dog.recall} and {start.macro_recall}'}]"
    )
    assert load_lesson(tmp_path).page["steps"][0]["text"] == "<p>50.0% and 50.0%</p>\n"


@pytest.mark.parametrize(
    "sent", [None, "123456789", [1] * 8, [-1] + [1] * 8, [1.5] * 9, [True] * 9, [10**30] * 9, {"a": 1}]
)
def test_only_nine_whole_counts_are_taken(sent):
    with pytest.raises((ValidationError, Refusal)):
        typed(sent)


def test_a_class_that_is_never_predicted_counts_as_zero():
    board = typed([90, 0, 0, 5, 0, 0, 5, 0, 0])
    assert board["overall"]["macro_precision"] == pytest.approx(0.3)
    assert board["workings"]["precision"]["macro"]["top"] == "90.0% + 0.0% + 0.0%"


def test_an_empty_matrix_has_no_accuracy():
    overall = typed([0] * 9)["overall"]
    assert overall["accuracy"] is overall["micro_recall"] is None

import pytest

from threshold_lab.multiclass import story as multiclass
from threshold_lab.multiclass.iris import forests


def test_the_forests_bear_the_story_out():
    perfect, sepals, rare = (forests()[name] for name in ("all", "sepals", "rare"))
    assert perfect.accuracy == 1
    assert sepals.per_class.f1[0] == 1
    assert min(sepals.matrix[1, 2], sepals.matrix[2, 1]) > 1
    assert rare.per_class.recall[2] < 0.5
    assert rare.average("recall", "weighted") > 0.9 > 0.8 > rare.average("recall", "macro")
    assert rare.average("f1", "micro") == pytest.approx(rare.accuracy)


def test_every_question_is_asked_with_its_figures_filled_in():
    steps = multiclass.story()["steps"]
    assert [step["name"] for step in steps if step["task"]] == list(multiclass.QUESTIONS)
    texts = [step["text"] for step in steps]
    texts += [option["why"] for step in steps if step["task"] for option in step["task"]["options"]]
    assert not any("{" in text for text in texts)
    assert multiclass.QUESTIONS["weighted"].options[0].misconception == "weighted-for-imbalance"


@pytest.mark.parametrize(
    "sent", [None, "123456789", [1] * 8, [-1] + [1] * 8, [1.5] * 9, [True] * 9, [10**30] * 9, {"a": 1}]
)
def test_only_nine_whole_counts_are_taken(sent):
    assert multiclass.edited(sent) is None


def test_an_empty_matrix_is_undefined_not_zero():
    overall = multiclass.edited([0] * 9)["overall"]
    assert overall["accuracy"] is overall["macro_f1"] is overall["micro_recall"] is None

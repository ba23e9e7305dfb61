"""Files with a score for each of several classes."""

import numpy as np
import pytest

from tests.support.prediction_files import GUESSED, PETS, RANDOM, SCORED, SHIFT, YES, N, P, chances, saved
from threshold_lab.predictions import Ambiguous, candidates, notes, read_table


def test_one_of_three_logits_ranks_as_its_softmax_does(read):
    logits = (RANDOM.normal(0, 1, (12, 3)) + SHIFT[:12, None]).round(3)
    data = saved({"y": [0, 1, 2] * 4} | {f"logit_{at}": logits[:, at] for at in range(3)})
    odds = np.exp(read(data, positive="2").scores["logit_2"])
    assert odds / (1 + odds) == pytest.approx(np.exp(logits[:, 2]) / np.exp(logits).sum(axis=1))
    unnamed = data.replace("logit", "score")
    with pytest.raises(Ambiguous, match="--logits or --no-logits"):
        read(unnamed, positive="2")
    assert np.exp(read(unnamed, positive="2", logits=True).scores["score_2"]) == pytest.approx(odds)
    assert read(unnamed, positive="2", logits=False).scores["score_2"].tolist() == logits[:, 2].tolist()


def test_the_places_of_one_vector_are_not_compared_as_models(read):
    vectors = zip(*chances(["eel", "cat", "dog"], "{}").values(), strict=True)
    with pytest.raises(Ambiguous, match="--score"):
        read(saved({"true": PETS, "probs": list(map(list, vectors))}), positive="cat")


def test_a_vector_of_only_the_top_classes_is_not_read_by_position(read):
    runner_up = {"cat": "dog", "dog": "eel", "eel": "cat"}
    top = {"top": [[pet, runner_up[pet]] for pet in GUESSED], "probs": ["[0.6, 0.3]"] * 12}
    predictions = read(saved({"true": PETS, "pred": GUESSED} | top))
    assert list(predictions.table.columns) == ["true", "pred", "top", "probs"]
    assert "only each row's top classes" in notes(predictions)[0]


@pytest.mark.parametrize("odd", ["['ham', None]", "['spam']", "['eggs', 'ham']", ""])
def test_an_odd_list_of_classes_costs_only_its_own_row(read, odd):
    columns = SCORED["classes sorted by score"]
    predictions = read(saved(columns | {"labels": [odd, *columns["labels"][1:]]}))
    assert predictions.dropped_rows.tolist() == [2]
    assert predictions.scores["scores[spam]"].tolist() == P[1:].tolist()


def test_a_column_called_label_may_be_the_prediction(read):
    with pytest.raises(Ambiguous, match="--label") as asked:
        read(saved({"species": PETS, "label": GUESSED} | chances(PETS[:3], "{}")))
    assert asked.value.candidates == ("species", "label")


def test_numbered_classes_are_found_by_their_columns(agree):
    data = saved({"is_wild": [0, 1] * 6, "kind": PETS} | chances(PETS[:3], "class_{}_prob"))
    numbered = data.replace("cat", "0").replace("dog", "1").replace("eel", "2")
    assert agree(numbered, label="kind").matrix.accuracy == 10 / 12


def test_numbered_columns_belong_to_the_classes_in_the_order_given(read):
    eel, cat, dog = chances(["eel", "cat", "dog"], "{}").values()
    data = saved({"true": PETS, "p0": eel, "p1": cat, "p2": dog})
    with pytest.raises(Ambiguous, match="sorted order"):
        read(data)
    assert read(data, scores=["p1", "p2", "p0"]).matrix.accuracy == 10 / 12
    assert read(data, scores=["p1", "p2", "p0"], positive="cat").choice.scores == ("p1",)


@pytest.mark.parametrize("pattern", ["{}", "P({})", "{}_score"])
def test_a_class_without_cases_can_still_be_predicted(read, pattern):
    truth = [pet.replace("eel", "cat") for pet in PETS]
    predictions = read(saved({"truth": truth} | chances(PETS[:3], pattern)))
    assert (predictions.choice.classes, predictions.matrix.accuracy) == (("cat", "dog", "eel"), 8 / 12)


def test_grades_with_signs_have_their_own_columns(read):
    data = saved({"true": PETS} | chances(PETS[:3], "prob_{}"))
    assert read(data.replace("cat", "A").replace("dog", "A-").replace("eel", "B+")).matrix.accuracy == 10 / 12


def test_classes_can_be_joined_left_out_and_kept(read):
    data = saved({"true": PETS} | chances(PETS[:3], "p_{}"))
    joined = read(data, positive=["cat", "eel"])
    assert (joined.truth.sum(), joined.scores["p_cat"][:3].tolist()) == (8, [0.85, 0.3, 0.85])
    assert '"p_cat" plus "p_eel"' in joined.choice.sentence

    unsure = read(saved({"label": ["unsure", *YES[1:]], "score": P}), leave_out=["unsure"])
    assert (unsure.n, unsure.choice.positive) == (N - 1, "yes")
    assert notes(unsure) == ['Left out as asked: 1 row of "unsure".']

    regions = saved({"true": PETS, "pred": GUESSED}).replace("eel", "NA")
    assert candidates(read_table(regions), "true").missing == ("NA",)
    assert (read(regions, positive="cat").n, read(regions, keep=["NA"]).n) == (8, 12)

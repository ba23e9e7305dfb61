import pytest

from threshold_lab.errors import Refusal
from threshold_lab.predictions import Ambiguous, Candidates, candidates, choose, read_table

BITS = [1, 0, 1, 0, 0, 1]
GUESSES = [1, 0, 0, 1, 0, 1]
HIGH = [0.9, 0.2, 0.4, 0.6, 0.1, 0.8]
LOW = [0.1, 0.8, 0.6, 0.4, 0.9, 0.2]
SIMILAR = [0.7, 0.3, 0.5, 0.55, 0.2, 0.95]
LEVELS = [140, 90, 110, 120, 85, 133]
PETS = ["cat", "dog", "eel", "cat", "dog", "eel"]


def named(no, yes, bits=BITS):
    return [yes if bit else no for bit in bits]


def text(**columns):
    return "\n".join(",".join(map(str, row)) for row in [columns, *zip(*columns.values(), strict=True)])


@pytest.mark.parametrize(
    ("columns", "label", "scores", "predicted"),
    [
        ({"y_pred": GUESSES, "y_true": BITS, "y_prob": HIGH}, "y_true", ("y_prob",), None),
        ({"predictions": HIGH, "labels": BITS}, "labels", ("predictions",), None),
        ({"n": range(6), "fold": [1, 2, 3] * 2, "died": BITS, "risk": LEVELS}, "died", ("risk",), None),
        ({"id": LEVELS, "actual": BITS, "model": GUESSES}, "actual", (), "model"),
        ({"label": BITS, "age": LEVELS, "predicted": GUESSES}, "label", (), "predicted"),
        ({"y_true": BITS, "sex": GUESSES, "ratio": SIMILAR, "y_score": HIGH}, "y_true", ("y_score",), None),
        ({"ill": BITS, "mmol": LEVELS}, "ill", ("mmol",), None),
        ({"churned": BITS, "p": HIGH}, "churned", ("p",), None),
        ({"label": BITS, "p0": LOW, "p1": HIGH}, "label", ("p1",), None),
        ({"label": BITS, "0": LOW, "1": HIGH}, "label", ("1",), None),
        (
            {"predict": named("No", "Yes", GUESSES), "No": LOW, "Yes": HIGH, "Churn": named("No", "Yes")},
            "Churn",
            ("Yes",),
            None,
        ),
        (
            {"label": named("ham", "not ham"), "P(not ham)": HIGH, "P(ham)": LOW},
            "label",
            ("P(ham)",),
            None,
        ),
        ({"obs": PETS, "pred": PETS[::-1], "confidence": HIGH}, "obs", (), "pred"),
    ],
)
def test_ordinary_files_need_no_options(columns, label, scores, predicted):
    choice = choose(read_table(text(**columns)))
    assert (choice.label, choice.scores, choice.predicted) == (label, scores, predicted)


@pytest.mark.parametrize(
    ("no", "yes"),
    [(-1, 1), ("no", "Yes"), ("<=50K", ">50K"), ("None", "Mild"), ("norm", "abnorm"), ("-", "+")],
)
def test_the_conventional_class_is_positive(read, no, yes):
    predictions = read(text(label=named(no, yes), score=HIGH))
    assert (predictions.choice.positive, predictions.truth.tolist()) == (str(yes), BITS)


@pytest.mark.parametrize(
    ("columns", "role", "options"),
    [
        ({"truth": named("A", "B"), "A": LOW, "B": HIGH}, "positive", ("A", "B")),
        ({"label": PETS, "score": HIGH}, "positive", ("cat", "dog", "eel")),
        ({"biopsy": BITS, "scan": GUESSES}, "label", ("biopsy", "scan")),
        ({"label": BITS, "left": LOW, "right": HIGH}, "score", ("left", "right")),
        ({"label": BITS, "age": LEVELS, "sugar": LEVELS[::-1]}, "score", ("age", "sugar")),
        ({"label": BITS, "pred_a": GUESSES, "pred_b": BITS}, "predicted", ("pred_a", "pred_b")),
    ],
)
def test_an_open_choice_is_asked_and_the_answer_settles_it(columns, role, options):
    table = read_table(text(**columns))
    with pytest.raises(Ambiguous, match=f"--{role}") as asked:
        choose(table)
    assert (asked.value.role, asked.value.candidates) == (role, options)
    key, answer = ("scores", options[1:]) if role == "score" else (role, options[1])
    assert getattr(choose(table, **{key: answer}), key) == answer


@pytest.mark.parametrize(
    ("columns", "suggested"),
    [
        ({"label": BITS, "credit_score": LEVELS, "prob": HIGH}, {"scores": ["prob"]}),
        ({"label": BITS, "weight": SIMILAR, "forest": HIGH}, {"scores": ["forest"]}),
        ({"label": BITS, "p_value": SIMILAR, "xgb": HIGH}, {"scores": ["xgb"]}),
        ({"label": BITS, "shock_index": LEVELS, "age": LEVELS[::-1]}, {"label": "label"}),
        ({"label": BITS, "score_1": HIGH, "score_2": SIMILAR}, {"scores": ["score_1", "score_2"]}),
        ({"label": BITS, "forest": HIGH, "knn": SIMILAR}, {"scores": ["forest", "knn"]}),
        ({"label": named(1, 2), "score": HIGH}, {"positive": ["2"]}),
        ({"label": BITS, "prob_0": LOW}, {"positive": ["0"]}),
        ({"label": [*named("no", "yes")[:5], "unsure"], "score": HIGH}, {"positive": ["yes"]}),
        ({"y": named("legit", "fraud"), "p0": HIGH, "p1": LOW}, {"scores": ["p0"], "positive": ["fraud"]}),
        ({"target": GUESSES, "converted": BITS, "score": HIGH}, {"label": "converted"}),
        ({"route_risk": SIMILAR, "is_late": BITS, "proba_late": HIGH}, {"scores": ["proba_late"]}),
        ({"id": range(6), "has_card": BITS, "score": HIGH}, {"label": "has_card"}),
        ({"id": range(6), "outcome": BITS, "age": LEVELS}, {"scores": ["age"]}),
        ({"id": range(6), "actual": BITS, "smoker": GUESSES}, {"predicted": "smoker"}),
        ({"sex": BITS, "score": HIGH}, {"label": "sex"}),
        ({"label": BITS, "score": SIMILAR, "net": [2, -1.5, 0.1, 0.4, -3, 1]}, {"label": "label"}),
        ({"outcome_id": BITS, "member": GUESSES, "score": HIGH}, {"label": "outcome_id"}),
        ({"cases": BITS, "urban": GUESSES, "prob": HIGH}, {"label": "cases"}),
        ({"y": [0, 1, 2, 3, 4, 1], "burnt": BITS, "p": HIGH}, {"label": "burnt"}),
        ({"label": BITS * 5, "score": [0.5 + each / 2 for each in SIMILAR] * 5}, {"label": "label"}),
    ],
)
def test_what_is_only_likely_is_suggested_and_not_taken(columns, suggested):
    table = read_table(text(**columns))
    with pytest.raises(Ambiguous) as asked:
        choose(table)
    assert asked.value.suggestion.items() >= suggested.items()
    assert choose(table, **asked.value.suggestion).suggestion.items() <= asked.value.suggestion.items()


@pytest.mark.parametrize("name", ["label", "y", "target", "class", "outcome", "observed", "gold"])
def test_a_common_name_settles_nothing_beside_another_possible_truth(name):
    suggestions = []
    for first, second in ((BITS, GUESSES), (GUESSES, BITS)):
        with pytest.raises(Ambiguous, match="may have no such column") as asked:
            choose(read_table(text(**{name: first, "late": second, "score": HIGH})))
        assert asked.value.candidates == (name, "late")
        suggestions.append(asked.value.suggestion)
    assert suggestions[0] == suggestions[1], "which column fits the scores must not matter"


@pytest.mark.parametrize("named_one", [{"label": "ill"}, {"scores": ["mmol"]}])
def test_naming_one_of_two_candidates_settles_the_other(named_one):
    choice = choose(read_table(text(id=range(6), ill=BITS, mmol=LEVELS)), **named_one)
    assert (choice.label, choice.scores) == ("ill", ("mmol",))


def test_class_columns_are_matched_by_name(read):
    data = text(label=PETS, p_eel=[0.1, 0.1, 0.8] * 2, p_cat=[0.7, 0.2, 0.1] * 2, p_dog=[0.2, 0.7, 0.1] * 2)
    assert read(data).matrix.accuracy == 1
    assert read(data, positive="Dog").choice.scores == ("p_dog",)
    assert read(data, scores=["P_EEL"]).choice.positive == "eel"


@pytest.mark.parametrize(
    ("labels", "classes"),
    [
        (["Yes", "yes ", "Yes", "no", "NA", "None"], ("no", "Yes")),
        (["None", "Mild", "Severe", "NA", "", "Mild"], ("Mild", "None", "Severe")),
        (["NA", "EU"] * 3, ("EU", "NA")),
        (["10", "2", "2.0", "1", "NaN", "2"], ("1", "2", "10")),
    ],
)
def test_classes_against_missing_values(labels, classes):
    table = read_table(text(label=labels, score=HIGH))
    assert choose(table, positive=classes[0]).classes == classes


def test_true_and_false_predictions_match_ones_and_zeros(read):
    counts = read(text(y_true=BITS, y_pred=named(False, True, GUESSES))).counts()
    assert (counts.tp, counts.fp, counts.fn, counts.tn) == (2, 1, 1, 2)


def test_columns_of_the_same_name_are_both_kept():
    table = read_table("label,score,score\n1,0.9,0.8\n0,0.1,0.3\n")
    assert candidates(table, "label").score == ("score", "score (column 3)")


@pytest.mark.parametrize(
    ("chosen", "cause"),
    [
        ({"label": "lable"}, 'No column is called "lable"'),
        ({"positive": "2"}, 'classes are "0", "1"'),
        ({"predicted": "score"}, "If these are scores"),
        ({"label": "label", "scores": ["label"]}, "cannot be both"),
    ],
)
def test_a_wrong_choice_is_refused(chosen, cause):
    with pytest.raises(Refusal, match=cause):
        choose(read_table(text(label=BITS, score=HIGH)), **chosen)


def test_a_header_alone_is_refused_without_a_question():
    with pytest.raises(Refusal, match="only one row"):
        choose(read_table(",y_test,y_pred,y_proba\n"))


def test_candidates_for_drop_down_lists():
    table = read_table(text(label=named("no", "yes"), guess=named("no", "yes", GUESSES), score=HIGH))
    assert candidates(table, "label") == Candidates(("label", "guess"), ("score",), ("guess",), ("no", "yes"))

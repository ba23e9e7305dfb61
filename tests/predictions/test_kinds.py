"""Files in the shapes that tools write, made from the same cases under other names and in other orders."""

import csv
import io
import json

import numpy as np
import pyarrow as pa
import pyarrow.parquet
import pytest
import xlsxwriter

from threshold_lab.errors import Refusal
from threshold_lab.predictions import Ambiguous, candidates, choose, figures, notes, read_table, warnings
from threshold_lab.predictions._splits import split_roles

RANDOM = np.random.default_rng(3)
N = 60
Y = np.arange(N) % 3 == 0
P = (1 / (1 + np.exp(-RANDOM.normal(2.4 * Y - 1.2, 1.3)))).round(3)
Q, FLAG = (1 - P).round(3), P >= 0.5
SURE = np.maximum(P, Q)
LOGIT, SHIFT = np.log(P / Q).round(3), RANDOM.normal(0, 4, N).round(3)
COIN, RATIO, AGE = RANDOM.random(N) < 0.5, RANDOM.random(N).round(2), RANDOM.integers(18, 90, N)
CELLS = {"tp": (Y & FLAG).sum(), "fp": (~Y & FLAG).sum(), "fn": (Y & ~FLAG).sum(), "tn": (~Y & ~FLAG).sum()}
TALLY = np.array([CELLS[key] for key in ("tp", "fn", "fp", "tn")])
AUC = np.mean(np.sign(P[Y, None] - P[~Y])) / 2 + 0.5
PETS = ["cat", "dog", "eel"] * 4
GUESSED = ["cat", "dog", "eel"] * 3 + ["dog", "dog", "cat"]


def spelt(mask, no=0, yes=1):
    return [yes if bit else no for bit in mask]


def saved(columns, *extra_rows, separator=","):
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(
        [columns, *extra_rows, *zip(*columns.values(), strict=True)]
    )
    return text.getvalue()


def parquet(columns):
    pyarrow.parquet.write_table(pa.table(columns), stream := io.BytesIO())
    return stream.getvalue()


def wrapped(pattern):
    return [pattern.format(p=p, q=q) for p, q in zip(P, Q, strict=True)]


TRUTH, GUESS, YES = spelt(Y), spelt(FLAG), spelt(Y, "no", "yes")
VECTORS = np.column_stack([Q, P]).tolist()
RECORDS = [{"gold": bool(y), "out": {"probs": vector}} for y, vector in zip(Y, VECTORS, strict=True)]
TOPICS = [f"[{share}, {1 - share:.2f}]" for share in RATIO]
MOODS = [
    {"label": mood, "score": 0.5 + share / 2}
    for mood, share in zip(spelt(COIN, "NEG", "POS"), RATIO.tolist(), strict=True)
]
SCORED = {
    "scored labels": {"Scored Probabilities": P, "Scored Labels": GUESS, "income": TRUTH},
    "in German": {
        "Vorhersage": spelt(FLAG, "nein", "ja"),
        "Kündigung": spelt(Y, "nein", "ja"),
        "Wahrscheinlichkeit": P,
    },
    "a weak name that fits": {"smoker": spelt(COIN), "is_fraud": TRUTH, "score": P},
    "a plain name beside a feature that fits better": {
        "label": TRUTH,
        "smoker": spelt(P + RATIO / 5 > 0.6),
        "score": P,
    },
    "confidence": {"text": AGE, "expected_label": YES, "pred": spelt(FLAG, "no", "yes"), "confidence": SURE},
    "confidence in percent": {"actual": TRUTH, "conf": (100 * SURE).round(1), "predicted": GUESS},
    "confidence in other words": {"label": spelt(FLAG, "NEGATIVE", "POSITIVE"), "score": SURE, "gold": TRUTH},
    "a prediction's score": {
        "default": YES,
        "prediction_label": spelt(FLAG, "no", "yes"),
        "prediction_score": SURE,
    },
    "logits that move together": {"logits_1": (SHIFT + LOGIT).round(3), "logits_0": SHIFT, "target": TRUTH},
    "logits by name": {"y": spelt(Y, "ham", "spam"), "ham": SHIFT, "spam": (SHIFT + LOGIT).round(3)},
    "numbered logits": {"label": YES, "logit0": SHIFT, "logit1": (SHIFT + LOGIT).round(3)},
    "a vector of logits": {
        "label": TRUTH,
        "outputs": [f"[{a} {a + b:.3f}]" for a, b in zip(SHIFT, LOGIT, strict=True)],
    },
    "numbered features": {"f_0": RATIO, "f_1": (1 - RATIO / 2).round(2), "y": TRUTH, "proba": P},
    "numbered shares": {"x0": RATIO, "x1": (1 - RATIO).round(2), "label": TRUTH, "score": P},
    "a feature called a score": {"credit_score": AGE, "actual": TRUTH, "forest": P, "predicted": GUESS},
    "a truth that names the score": {"senior": spelt(COIN), "age": AGE, "Churn": YES, "churn_probability": P},
    "a truth written like the predictions": {
        "smoker": spelt(COIN),
        "deposit": YES,
        "prediction_label": spelt(FLAG, "no", "yes"),
        "prediction_score": SURE,
    },
    "a prediction named after its model": {"knn": GUESS, "is_fraud": TRUTH, "score": P},
    "the class inside a name": {"ill": TRUTH, "ill_0_PREDICTION": Q, "ill_1_PREDICTION": P},
    "features without names": {"0": SHIFT, "1": -SHIFT + RATIO, "label": TRUTH, "svm_score": LOGIT},
    "logits in a bare table": {"0": SHIFT, "1": (SHIFT + LOGIT).round(3), "label": TRUTH},
    "a pipeline's records": {
        "label": TRUTH,
        "prediction": [f"{{'label': 'LABEL_{f}', 'score': {s}}}" for f, s in zip(GUESS, SURE, strict=True)],
    },
    "tensors": {"label": [f"tensor({y})" for y in TRUTH], "prob": wrapped("tensor([{p}], device='cuda:0')")},
    "NumPy's scalars": {"label": spelt(Y, "np.False_", "np.True_"), "score": wrapped("np.float32({p})")},
    "spaced vectors": {"y_test": YES, "y_proba": wrapped("[{q}  {p} ]")},
    "one-hot labels": {
        "y_true": spelt(Y, "[1. 0.]", "[0. 1.]"),
        "y_pred": wrapped("array([{q}, {p}], dtype=float32)"),
    },
    "classes sorted by score": {
        "gold": spelt(Y, "ham", "spam"),
        "labels": spelt(FLAG, "['ham', 'spam']", "['spam', 'ham']"),
        "scores": [f"[{sure}, {1 - sure:.3f}]" for sure in SURE],
    },
    "classes in their own order": {
        "y": TRUTH,
        "classes": ["['1', '0']"] * N,
        "scores": wrapped("[{p}, {q}]"),
    },
    "a one-hot prediction": {
        "y": TRUTH,
        "prediction": spelt(FLAG, "[1, 0]", "[0, 1]"),
        "p": wrapped("[{q}, {p}]"),
    },
    "a record for each class": {
        "label": TRUTH,
        "output": [
            sorted(
                [{"label": "NEGATIVE", "score": q}, {"label": "POSITIVE", "score": p}],
                key=lambda r: -r["score"],
            )
            for q, p in np.column_stack([Q, P]).tolist()
        ],
    },
    "confidence at another threshold": {
        "default": TRUTH,
        "prediction_label": spelt(P >= 0.3),
        "prediction_score": np.where(P >= 0.3, P, Q),
    },
    "outputs that move together": {"label": TRUTH, "output_0": SHIFT, "output_1": (SHIFT + LOGIT).round(3)},
    "classes after the truth's name": {"sex": spelt(COIN, "F", "M"), "late": TRUTH, "late.0": Q, "late.1": P},
    "a vector that is a feature": {"topic_probs": TOPICS, "actual": TRUTH, "score": P},
    "a record that is a feature": {"mood": MOODS, "is_fraud": TRUTH, "fraud_prob": P},
    "classes in a tuple": {
        "gold": spelt(Y, "ham", "spam"),
        "labels": spelt(FLAG, "('__label__ham', '__label__spam')", "('__label__spam', '__label__ham')"),
        "probs": [f"[{sure} {1 - sure:.3f}]" for sure in SURE],
    },
    "raw and probability": {
        "label": TRUTH,
        "rawPrediction": wrapped("[-{p},{p}]"),
        "probability": wrapped("DenseVector([{q}, {p}])"),
    },
}
FILES = {name: saved(columns) for name, columns in SCORED.items()} | {
    "a row of types": saved({"id": AGE, "ill": YES, "marker": P}, ["int64", "object", "float64"]),
    "descriptions": saved({"actual": YES, "score": P}, ["What happened", "Model output"], ["Q1", "Q2"]),
    "a block on the right": saved({"actual": TRUTH, "score": P})
    .replace("\r\n", ",,cutoff,0.5\n", 1)
    .replace("\r\n", ",,by,Ann\n", 1),
    "JSON Lines": "\n".join(map(json.dumps, RECORDS)).encode("utf-8-sig"),
    "fenced JSON Lines": "\r".join(["```json", *map(json.dumps, RECORDS), "```"]),
    "a JSON list": json.dumps(RECORDS, indent=1),
    "JSON columns": json.dumps({"model": "knn", "y_true": TRUTH, "y_score": P.tolist()}, indent=1),
    "JSON from pandas": json.dumps({"y": dict(enumerate(TRUTH)), "p": dict(enumerate(P.tolist()))}),
    "JSON by index": json.dumps(dict(enumerate(RECORDS))),
    "JSON as rows": json.dumps({"columns": ["y", "p"], "data": np.column_stack([Y, P]).tolist()}),
    "JSON with a schema": json.dumps({"schema": {"fields": []}, "data": RECORDS}),
    "JSON under one key": json.dumps({"predictions": RECORDS}),
    "Parquet": parquet({"label": Y, "score": P.astype("float32"), "photo": [b"\xff"] * N}),
    "Parquet records": parquet({"label": TRUTH, "output": SCORED["a record for each class"]["output"]}),
    "Parquet vectors": parquet({"label": TRUTH, "probability": [{"type": 1, "values": v} for v in VECTORS]}),
}


@pytest.mark.parametrize("data", FILES.values(), ids=FILES)
def test_the_same_cases_give_the_same_figures(read, data):
    found = figures(read(data))
    assert {key: found[key] for key in CELLS} == CELLS
    assert found["roc_auc"] == pytest.approx(AUC)


@pytest.mark.parametrize(
    ("columns", "truth"),
    [
        ({"marital_status": spelt(COIN, "single", "married"), "left": TRUTH, "p": P}, "left"),
        ({"class": AGE % 3 + 1, "survived": TRUTH, "probability": P}, "survived"),
        ({"target_group": spelt(COIN), "score": P, "kauf": TRUTH}, "kauf"),
        ({"actual_sex": spelt(COIN, "F", "M"), "label": TRUTH, "score": P}, "label"),
        ({"member": spelt(COIN), "at_risk": YES, "model": P}, "at_risk"),
        ({"previous_outcome": spelt(Y ^ (RATIO < 0.3)), "subscribed": TRUTH, "score": P}, "subscribed"),
        ({"target": spelt(COIN), "bought": TRUTH, "prob": P}, "bought"),
        ({"left": TRUTH, "label": spelt(P + RATIO / 5 > 0.6), "prob": P}, "left"),
        ({"relapse": TRUTH, "label": GUESS, "probability": P}, "relapse"),
        ({"sentiment": TRUTH, "label": spelt(FLAG, "LABEL_0", "LABEL_1"), "score": SURE}, "sentiment"),
    ],
)
def test_a_name_does_not_hide_a_column_that_fits_better(read, columns, truth):
    with pytest.raises(Ambiguous, match="--label") as asked:
        read(saved(columns))
    assert truth in asked.value.candidates
    assert figures(read(saved(columns), label=truth))["roc_auc"] == pytest.approx(AUC)


@pytest.mark.parametrize(
    "columns",
    [
        {"ratio": RATIO, "credit_score": AGE, "y_true": TRUTH, "y_pred": GUESS},
        {"attendance": 0.5 + RATIO / 2, "label": TRUTH, "pred": GUESS},
        {"credit_score": AGE - 30 * Y, "class": TRUTH, "flagged": GUESS},
        {"reference standard": TRUTH, "index test": GUESS},
        {"y": [1, 1, 0, 0], "pred": [1, 0, 1, 0], "size": list(map(CELLS.get, ("tp", "fn", "fp", "tn")))},
        {"y": [1, 1, 0, 0], "pred": [1, 0, 1, 0], "0": list(map(CELLS.get, ("tp", "fn", "fp", "tn")))},
        {"y": [1, 1, 0, 0], "pred": [1, 0, 1, 0], "n_obs": list(map(CELLS.get, ("tp", "fn", "fp", "tn")))},
        {"y": [1, 1, 0, 0], "pred": [1, 0, 1, 0], "COUNT": TALLY, "PERCENT": (100 * TALLY / N).round(2)},
        {"topic_probs": TOPICS, "actual": TRUTH, "predicted": GUESS},
        {"mood": MOODS, "actual": TRUTH, "predicted": GUESS},
        {"sex": spelt(COIN), "true_risk": YES, "predicted_risk": GUESS},
        {
            "truth": [1, 1, 0, 0],
            "pred": [1, 0, 1, 0],
            "Freq": [CELLS[key] for key in ("tp", "fn", "fp", "tn")],
        },
    ],
)
def test_predicted_classes_and_their_counts(read, columns):
    assert figures(read(saved(columns))).items() >= (CELLS | {"n": N, "roc_auc": None}).items()


@pytest.mark.parametrize(
    ("cause", "data"),
    [
        ("No column holds the true", {"pred_label": GUESS, "score": P}),
        ("No column seems to hold the true", {"is_senior": spelt(COIN), "prediction": GUESS, "prob": P}),
        ("Which column holds the scores", {"label": TRUTH, "ratio": RATIO, "forest": P}),
        ("Which column holds the scores", {"label": TRUTH, "credit_score": AGE, "forest": P}),
        ("follow from no other", {"label": TRUTH, "svm_score": LOGIT, "knn_pred": spelt(COIN)}),
        ("does not rise", {"engagement_score": RATIO, "y_true": TRUTH, "xgb": P}),
        ("does not rise", {"credit_score": 700 - 50 * LOGIT, "default": TRUTH, "pd": P}),
        ("does not rise", {"rain_probability": RATIO, "actual": TRUTH, "y_pred": GUESS}),
        ("does not rise", {"label": TRUTH, ".hat": RATIO / 10, ".fitted": LOGIT}),
        ("one model at a time", {"y": TRUTH, "pred": GUESS, "a_prob": SURE, "b_prob": SURE**0.5}),
        ("thousands or decimals", "actual;predicted;count\n0;0;93.125\n0;1;2.204\n1;0;2.611\n1;1;5.907"),
        (
            "summary",
            {
                "score": np.arange(8) / 8,
                "bads": [0, 4, 5, 9, 5, 14, 20, 9],
                "goods": [21, 27, 17, 9, 8, 6, 2, 1],
            },
        ),
        ("positive one", {"label": spelt(Y, "F", "M"), "score": P}),
        ("several labels", {"tags": ["a|b", "b", "c|a", "a"] * 2, "predicted": ["a", "b", "a|c", "a"] * 2}),
        ("several labels", {"y_true": ["['a', 'b']", "['b']"] * 3, "y_pred": ["['a']", "['b']"] * 3}),
        (
            "several labels",
            {"y_true": ["[1, 0, 1]", "[0, 1, 0]"] * 3, "y_pred": ["[1, 0, 0]", "[0, 1, 0]"] * 3},
        ),
        ("written like the true ones", {"species": PETS, "pred": [0, 1, 2] * 4}),
        ("written like the true ones", {"species": PETS, "knn": [0, 1, 2] * 4}),
        ("summary", {"model": ["knn", "forest"], "accuracy": [0.8, 0.9], "recall": [0.6, 0.7]}),
        ("summary", {"": ["cat", "dog"], "cat": [40, 5], "dog": [10, 45]}),
        ('Row 4 of column "p.1." holds ".0.5."', {"y": [1, 0, 1], "p": ["[.1,.9]", "[.8,.2]", "[0.5]"]}),
        ("thousands or decimals", {"actual": [1, 1, 0, 0], "pred": [1, 0, 1, 0], "n": ["1,240", 3, 8, 90]}),
        ("summary", {"class": PETS[:3], "rate": [0.5, 0.7, 0.2]}),
        ("Line 2 is not valid JSON", '{"label": 1, "score": 0.5}\n{"label": 0, "sco'),
        ("do not have the same rows", '{"label": [1, 0, 1], "score": [0.9, 0.2]}'),
        ("Parquet file is damaged", FILES["Parquet"][:-40]),
    ],
    ids=range(26),
)
def test_what_cannot_be_judged_is_asked_or_refused(read, cause, data):
    with pytest.raises(Refusal, match=cause):
        read(saved(data) if isinstance(data, dict) else data)


@pytest.mark.parametrize(
    ("extra", "said"),
    [
        ({"sample_weight": RATIO}, '"sample_weight" was not used'),
        ({"count": AGE}, '"count" was not used'),
        ({"pweight": 9 * RATIO}, '"pweight" was not used'),
        ({"part": spelt(COIN, "train", "test")}, '"part" splits the cases'),
        ({"_ROLE_": spelt(COIN, "TRAIN", "VALIDATE")}, '"_ROLE_" splits the cases'),
        ({"sample": spelt(COIN, "in-sample", "out-of-sample")}, '"sample" splits the cases'),
        ({"holdout": spelt(COIN)}, '"holdout" splits the cases'),
        ({"label": spelt(COIN[:30]) * 2, "mtry": [1] * 30 + [2] * 30}, '"mtry" seems to name several'),
        ({"epoch": [1] * 30 + [2] * 30}, '"epoch" seems to name several'),
        ({"score": [-1, -1, *P[2:]]}, "except for -1"),
        (
            {"predicted": spelt(P > 0.8)},
            f"disagree with the scores at 0.50 in {((P > 0.8) != FLAG).sum()} cases",
        ),
        ({"label": [*spelt(Y, "no", "yes")[:-1], "NO"]}, '"no", "NO" were read as one class'),
        ({"label": GUESS}, "merely repeat the prediction"),
        ({"score": SURE}, "No score in"),
        ({"score": SCORED["classes sorted by score"]["scores"]}, "If each row's scores are sorted"),
        ({"score": (P + 2 * RATIO) / 3, "forest": P}, '"forest" fits the truth better than "score"'),
        ({"model": spelt(COIN, "knn", "forest")}, '"model" seems to name several models'),
    ],
)
def test_what_the_figures_ignore_is_said(read, extra, said):
    predictions = read(saved({"label": TRUTH, "score": P} | extra))
    assert said in " ".join(notes(predictions) + warnings(predictions))
    assert predictions.n == N


@pytest.mark.parametrize(
    ("columns", "said"),
    [
        ({"is_senior": spelt(np.arange(N) < 30), "p": RATIO}, '"is_senior" no better than chance'),
        ({"is_fraud": TRUTH, "y_pred": [0] * N}, '"is_fraud" no better than chance'),
        ({"smoker": TRUTH, "churn_probability": P}, 'No name says that "smoker" is the truth'),
        ({"left": TRUTH, "label": GUESS}, 'No name says that "left" is the prediction'),
        ({"is_fraud": TRUTH, "knn": GUESS, "p": P}, '"knn" follows the scores exactly'),
    ],
)
def test_a_weak_name_is_taken_with_a_word_of_doubt(read, columns, said):
    predictions = read(saved(columns))
    assert said in " ".join(notes(predictions) + warnings(predictions))


@pytest.mark.parametrize(
    "data",
    [
        "class,smoker,p\nno,0,.32\nyes,0,.71\nyes,0,.31\nno,1,.07\nyes,1,.19\nno,1,.53\nno,0,.43\nno,1,.2",
        "is_ill,sex,p\n1,F,.84\n0,M,.27\n0,M,.43\n1,F,.76\n1,F,.87\n0,F,.6\n0,M,.03\n0,M,.05",
    ],
)
def test_luck_in_a_few_rows_raises_no_question(read, data):
    assert read(data).choice.label == data.split(",")[0]


def test_features_are_taken_for_neither_splits_nor_runs(read):
    features = {
        "test": spelt(COIN),
        "site": np.arange(N) // 30,
        "arm": np.arange(N) % 2,
    }
    features |= {"valid": spelt(~COIN, False, True), "stage": ["dev", "prod", "test"] * 20}
    assert notes(read(saved({"label": TRUTH, "score": P} | features))) == []


@pytest.mark.parametrize(("name", "reported"), [("is_train", "0"), ("holdout", "1")])
def test_a_flag_says_by_its_name_which_split_is_held_out(read, name, reported):
    data = saved({"label": TRUTH, "score": P, name: spelt(COIN)})
    assert read(data).choice.unused == {"split": name}
    assert split_roles(read(data, split=name)).reported_on == reported


def test_one_of_three_logits_ranks_as_its_softmax_does(read):
    logits = (RANDOM.normal(0, 1, (12, 3)) + SHIFT[:12, None]).round(3)
    data = saved({"y": [0, 1, 2] * 4} | {f"logit_{at}": logits[:, at] for at in range(3)})
    odds = np.exp(read(data, positive="2").scores["logit_2"])
    assert odds / (1 + odds) == pytest.approx(np.exp(logits[:, 2]) / np.exp(logits).sum(axis=1))
    assert "taken as written" in " ".join(notes(read(data.replace("logit", "score"), positive="2")))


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


def test_a_class_that_is_written_once_for_several_rows(read):
    rows = [["actual", "predicted", "count"], [1, 1, 30], ["", 0, 10], [0, 1, 5], ["", 0, 55]]
    assert "pivot table" in warnings(read("\n".join(",".join(map(str, row)) for row in rows)))[0]
    with xlsxwriter.Workbook(stream := io.BytesIO()) as book:
        sheet = book.add_worksheet()
        for top in (1, 3):
            sheet.merge_range(top, 0, top + 1, 0, "")
        for down, row in enumerate(rows):
            sheet.write_row(down, 0, row)
    assert figures(read(stream.getvalue())).items() >= {"tp": 30, "fn": 10, "fp": 5, "tn": 55}.items()


@pytest.mark.parametrize("amounts", [["$2,923.40", "$5"], ["2.923,40 €", "5 €"]])
def test_amounts_may_have_a_currency(read, amounts):
    predictions = read(saved({"y": [1, 0], "p": [0.9, 0.2], "paid": amounts}))
    assert predictions.amounts("paid").tolist() == [2923.4, 5]
    assert "paid" in candidates(predictions.table).weight


def test_a_feature_of_a_few_rows_is_not_taken_for_counts(read):
    assert read("score,income,label\n.2,52,0\n.2,31,1\n.5,78,0\n.5,44,1\n.8,25,1\n").n == 5


def test_a_table_of_scores_and_classes_is_counted_by_its_whole_numbers(read):
    predictions = read("score,customers,label\n.2,90,0\n.2,3,1\n.5,20,0\n.5,12,1\n.8,25,1\n")
    assert (predictions.choice.weight, figures(predictions)["n"]) == ("customers", 150)
    assert 'No name says that "customers" counts cases' in notes(predictions)[-1]


def test_a_label_that_names_the_highest_score_may_be_the_prediction(read):
    with pytest.raises(Ambiguous, match="highest score") as asked:
        read(saved({"species": PETS, "label": GUESSED} | chances(PETS[:3], "{}")))
    assert asked.value.candidates == ("species", "label")


def test_numbered_classes_are_found_by_their_columns(read):
    data = saved({"is_wild": [0, 1] * 6, "kind": PETS} | chances(PETS[:3], "class_{}_prob"))
    assert read(data.replace("cat", "0").replace("dog", "1").replace("eel", "2")).matrix.accuracy == 10 / 12


def chances(classes, pattern):
    return {
        pattern.format(name): [0.7 if pet == name else 0.3 / (len(classes) - 1) for pet in GUESSED]
        for name in classes
    }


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


def test_a_confidence_can_be_taken_as_written(read):
    data = FILES["confidence"]
    assert read(data, confidence=False).scores["confidence"].tolist() == SURE.tolist()
    assert read(data, scores=["confidence"]).scores["confidence"].tolist() == P.tolist()
    high = read(saved({"label": TRUTH, "score": 0.5 + P / 2, "pred": GUESS}))
    assert high.choice.confidence_in is None


def test_rows_of_no_weight_are_no_cases(read):
    predictions = read("y,p,w,site\n1,.9,1.5,a\n0,.2,2,a\n1,.4,0,b\n", weight="w", group="site")
    assert (predictions.weights.tolist(), list(predictions.groups)) == ([1.5, 2], ["a"])


def test_the_header_row_and_encoding_can_be_named():
    data = ("label,score\n" + "陽性,0.9\n陰性,0.2\n" * 3).encode("cp932")
    assert choose(read_table(data, encoding="shift_jis"), positive="陽性").classes == ("陰性", "陽性")
    assert "name its encoding" in read_table(data).notes[0]
    with pytest.raises(Refusal, match="No encoding is called"):
        read_table(data, encoding="klingon")
    years = "2024,2025\n1,0.9\n0,0.2\n"
    assert [len(read_table(years, header_row=row).rows) for row in (0, 1)] == [3, 2]

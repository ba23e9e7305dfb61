"""The same cases in the shapes that tools write, under other names and in other orders."""

import csv
import io
import json

import numpy as np
import pyarrow as pa
import pyarrow.parquet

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


def chances(classes, pattern):
    return {
        pattern.format(name): [0.7 if pet == name else 0.3 / (len(classes) - 1) for pet in GUESSED]
        for name in classes
    }

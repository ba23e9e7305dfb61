import base64
import gzip
import json
import subprocess
import sys

import numpy as np
import pandas as pd
import pytest

import threshold_lab
from threshold_lab.lab import Words
from threshold_lab.your_data.arrays import predictions_of

LABELS, SCORES = [0, 1, 1, 0], [0.1, 0.8, 0.4, 0.6]
TRUTH = [False, True, True, False]
PROBA = np.column_stack([1 - np.array(SCORES), SCORES])
NAMES = ["legit", "fraud", "fraud", "legit"]


@pytest.mark.parametrize(
    ("y_true", "y_score", "positive"),
    [
        (LABELS, SCORES, None),
        (TRUTH, PROBA, None),
        (np.array(LABELS, float)[:, None], np.array(SCORES)[:, None], None),
        ([-1, 1, 1, -1], PROBA.tolist(), None),
        (pd.Series(LABELS, index=[9, 3, 5, 1], dtype="Int64"), pd.Series(SCORES, dtype="Float64"), None),
        (pd.DataFrame({"y": LABELS}), pd.DataFrame(PROBA), None),
        (NAMES, PROBA[:, ::-1], "fraud"),
        (pd.Series(pd.Categorical(NAMES, ["legit", "fraud"])), PROBA[:, ::-1], "fraud"),
        (NAMES, pd.DataFrame(PROBA, columns=["legit", "fraud"]), "fraud"),
        ([1, 0, 0, 1], PROBA[:, ::-1], 0),
        (["a", "b", "b", "c"], np.column_stack([PROBA[:, 0] / 2, SCORES, PROBA[:, 0] / 2]), "b"),
        (LABELS, {"only": PROBA}, None),
        (LABELS, np.float32(SCORES), None),
        (np.array(LABELS, float), pd.DataFrame(PROBA[:, ::-1], columns=[1.0, 0.0]), None),
    ],
)
def test_every_usual_form_gives_the_same_cases(y_true, y_score, positive):
    found = predictions_of(y_true, y_score, positive, None)
    assert (found.truth.tolist(), [scores.tolist() for scores in found.scores.values()]) == (TRUTH, [SCORES])


@pytest.mark.parametrize(
    ("y_true", "y_score", "more", "advice"),
    [
        (SCORES, LABELS, {}, "true classes first"),
        (NAMES, SCORES, {}, "positive= with one of 'fraud', 'legit'"),
        (NAMES, SCORES, {"positive": "Fraud"}, "one of 'fraud', 'legit'"),
        (LABELS, NAMES, {}, "predict_proba"),
        (LABELS, object(), {}, "predict_proba"),
        (LABELS, SCORES[:3], {}, "length 4 but y_score has length 3"),
        (LABELS, [0.1, None, 0.4, 0.6], {}, "position 1"),
        (LABELS, {"a": SCORES, "b": [0, 0, np.inf, 0]}, {}, r"y_score\['b'\].*position 2"),
        (["a", "b", float("nan"), "a"], SCORES, {"positive": "a"}, "position 2"),
        ([1, 1, 1, 1], SCORES, {}, "both classes"),
        ([], [], {}, "empty"),
        (np.eye(2)[LABELS], PROBA, {}, "argmax"),
        (PROBA * 9, LABELS, {}, "no features are needed"),
        (pd.DataFrame({"age": SCORES, "name": NAMES}), LABELS, {}, "no features are needed"),
        (LABELS, [SCORES, SCORES], {}, "pass a dict"),
        (LABELS, [PROBA, PROBA], {}, "pass a dict"),
        (LABELS, PROBA.T, {}, "transpose"),
        (LABELS, np.log(PROBA), {}, "two logits"),
        (LABELS, np.ones((4, 3)) / 3, {}, "own column"),
        (LABELS, pd.DataFrame(PROBA, columns=["yes", "no"]), {}, "own column"),
        (pd.Series(LABELS), pd.Series(SCORES)[::-1], {}, r"same index.*y_score.loc\[y_true.index\]"),
        (pd.Series(LABELS), {"a": pd.DataFrame(PROBA)[::-1]}, {}, "same index in different orders"),
        (LABELS, pd.Series(SCORES), {"groups": pd.Series(NAMES)[::-1]}, "y_score and groups have the same"),
        (LABELS, {}, {}, "Pass 1 to 8"),
        (LABELS, SCORES, {"groups": ["a"]}, "groups has length 1"),
        ([0, 1] * 13, [0.5] * 26, {"groups": range(26)}, "at most 12"),
        (LABELS, SCORES, {"words": {"case": "loans"}}, "unknown key 'case'. The keys are cases, positive"),
        (LABELS, SCORES, {"words": {"cases": 3}}, "Pass text"),
        (LABELS, SCORES, {"words": "loans"}, "Pass a dict"),
        (LABELS, SCORES, {"words": {"metric_names": {"recal": "Hits"}}}, "unknown key 'recal'"),
        (LABELS, SCORES, {"title": 3}, "Pass text"),
        (LABELS, SCORES, {"threshold": "high"}, "finite number"),
        (LABELS, SCORES, {"threshold": np.nan}, "finite number"),
        (LABELS, np.ma.masked_less([0.1, 0.9, 0.8, 0.4], 0.2), {}, "has masked values"),
    ],
)
def test_bad_input_says_what_to_pass(y_true, y_score, more, advice):
    with pytest.raises(ValueError, match=advice):
        threshold_lab.show(y_true, y_score, **more)


def test_the_threshold_can_be_given_and_set_and_is_an_exact_stop():
    assert threshold_lab.show(LABELS, [-2, 3, 1, 0.5]).threshold == 0
    lab = threshold_lab.show(LABELS, SCORES, threshold=np.float32(0.25))
    assert lab.threshold == 0.25
    lab.threshold = 0.123456
    _, findings = json.loads(gzip.decompress(base64.b64decode(lab._findings)))
    assert lab.threshold == 0.123456
    assert 0.123456 in findings["scores"]["lab"]["stops"]["thresholds"]


def test_a_title_and_every_word_of_a_lesson_reach_the_lab_and_its_copy(tmp_path):
    words = {key: f"my {key}" for key in Words().of_the_story()}
    lab = threshold_lab.show(LABELS, SCORES, title="Loans & <b>risk</b>", words=words)
    _, findings = json.loads(gzip.decompress(base64.b64decode(lab._findings)))
    assert findings["title"] == "Loans & <b>risk</b>"
    assert findings["scores"]["lab"]["stories"][0]["glossary"]["words"] == words
    lab.save(tmp_path / "lab.html")
    assert "<title>Loans &amp; &lt;b&gt;risk" in (tmp_path / "lab.html").read_text(encoding="utf-8")


def test_words_can_rename_a_metric():
    lab = threshold_lab.show(LABELS, SCORES, words={"metric_names": {"recall": "Sensitivity"}})
    _, findings = json.loads(gzip.decompress(base64.b64decode(lab._findings)))
    assert findings["scores"]["lab"]["stories"][0]["glossary"]["metrics"]["recall"]["name"] == "Sensitivity"


def test_only_a_threshold_on_another_scale_is_warned_of(recwarn):
    lab = threshold_lab.show(LABELS, np.array(SCORES) / 100, threshold=0.5)
    assert not recwarn
    with pytest.warns(UserWarning, match="50 flags no case"):
        threshold_lab.show(LABELS, SCORES, threshold=50)
    with pytest.warns(UserWarning, match="-3 flags every case"):
        lab.threshold = -3


def test_predicted_codes_of_three_classes_are_warned_of():
    lab = threshold_lab.show([0, 1, 2] * 4, [0, 1, 2, 1] * 3, positive=2)
    _, findings = json.loads(gzip.decompress(base64.b64decode(lab._findings)))
    assert "looks like predicted classes" in " ".join(findings["scores"]["models"][0]["warnings"])


def test_saving_into_a_missing_folder_says_so(tmp_path):
    with pytest.raises(FileNotFoundError, match=r"no folder .*nowhere"):
        threshold_lab.show(LABELS, SCORES).save(tmp_path / "nowhere" / "lab.html")


@pytest.mark.slow
def test_importing_the_metrics_loads_only_numpy():
    script = (
        "import sys, numpy; before = set(sys.modules); import threshold_lab.metrics;"
        "print(*{name.split('.')[0] for name in set(sys.modules) - before} - sys.stdlib_module_names)"
    )
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout
    assert set(loaded.split()) - {"numpy"} == {"threshold_lab"}

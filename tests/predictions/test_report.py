import csv
import json
import subprocess
import sys

import pytest

from threshold_lab.cli import main
from threshold_lab.predictions import default_threshold, find_threshold, threshold_csv, warnings

SCORED = "label,score\n1,0.9\n0,0.6\n1,0.57\n0,0.2\n0,0.1\n1,\n"


@pytest.fixture
def report(tmp_path, capsys):
    def run(text, *flags):
        path = tmp_path / "predictions.csv"
        path.write_text(text, encoding="utf-8")
        main(["report", str(path), *flags])
        printed = capsys.readouterr().out
        return json.loads(printed) if "--json" in flags else printed

    return run


def test_json_for_scores(report):
    expected = {"n": 5, "dropped": 1, "positive": "1", "threshold": 0.57, "tp": 2, "fp": 1, "fn": 0, "tn": 2}
    found = report(SCORED, "--threshold", "57%", "--json")
    assert found.items() >= expected.items()
    assert (found["f1"], found["roc_auc"]) == pytest.approx((0.8, 5 / 6))


def test_undefined_is_null_in_json_and_a_word_in_text(report):
    assert report(SCORED, "--threshold", "2", "--json")["precision"] is None
    assert "Precision undefined" in " ".join(report(SCORED, "--threshold", "2").split())


def test_predicted_classes_have_no_curve_and_take_no_threshold(report):
    hard = "actual,predicted\nyes,yes\nno,yes\nno,no\n"
    assert report(hard, "--json").items() >= {"fp": 1, "threshold": None, "roc_auc": None}.items()
    assert "no curve" in report(hard)
    with pytest.raises(SystemExit, match="A threshold needs scores"):
        report(hard, "--threshold", "0.5")


def test_many_classes(report):
    pets = "obs,pred\ncat,cat\ndog,cat\ndog,dog\neel,eel\n"
    found = report(pets, "--json")
    assert found["matrix"] == [[1, 0, 0], [1, 1, 0], [0, 0, 1]]
    assert (found["accuracy"], found["macro_recall"]) == pytest.approx((0.75, 2.5 / 3))
    assert "Macro average 83.3% 83.3% 77.8%" in " ".join(report(pets).split())
    assert report(pets, "--positive", "cat", "--json")["fp"] == 1


def test_several_models_and_a_negative_threshold(report):
    logits = "label,a,b\n1,2,-3\n0,-1,1\n0,-2,0\n"
    models = report(logits, "--score", "a", "--score", "b", "--threshold", "-1.5", "--json")["models"]
    assert [(each["roc_auc"], each["fp"]) for each in models.values()] == [(1, 1), (0, 2)]


def test_names_cannot_steer_the_terminal(report):
    text = "label,score\n" + "\x1b[2Jred,0.91234567\nblue,0.11234567\n"
    assert "\\x1b[2Jred" in report(text, "--positive", "\x1b[2Jred")
    with pytest.raises(SystemExit) as refused:
        report(text)
    assert all(map(str.isprintable, str(refused.value).split("\n")))


@pytest.mark.parametrize(("name", "cause"), [("absent.csv", "Cannot read"), ("", "is a folder")])
def test_a_path_that_is_no_file(tmp_path, name, cause):
    with pytest.raises(SystemExit, match=cause):
        main(["report", str(tmp_path / name)])


@pytest.mark.slow
def test_the_command_loads_no_heavy_library(tmp_path):
    path = tmp_path / "predictions.csv"
    path.write_text(SCORED + "\n", encoding="utf-8")
    script = "import sys, threshold_lab.cli as cli; cli.main(sys.argv[1:]); print(*sys.modules)"
    printed = subprocess.check_output([sys.executable, "-c", script, "report", path], text=True).split()
    assert {"pandas", "sklearn", "streamlit", "numpy"} & set(printed) == {"numpy"}


@pytest.mark.parametrize(
    ("name", "scores", "expected"),
    [
        ("p", (0.1, 0.2, 0.3), 0.5),
        ("logit", (-3, 1, 2), 0),
        ("prob", (3, 9, 80), 50),
        ("mmol", (3, 9, 80), 9),
    ],
)
def test_the_default_threshold_suits_the_scale(read, name, scores, expected):
    assert (
        default_threshold(read("label,{}\n0,{}\n1,{}\n1,{}\n".format(name, *scores), label="label"))[0]
        == expected
    )


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        ("1,0.9\n1,0.8\n0,0.1\n" * 10, []),
        ("1,0.1\n1,0.2\n0,0.9\n" * 10, ["below the 0.5"]),
        ("1,0.9\n" + "0,0.1\n0,0.2\n" * 10, ["Very few positives"]),
        ("1,1\n0,0\n" * 10, ["looks like predicted classes"]),
        ("1,0.3\n0,0.1\n0,0.2\n" * 10, ["flags no case"]),
        ("1,0.9\n1,0.6\n" * 5 + "0,0.7\n0,0.1\n0,0.2\n0,0.3\n" * 50, []),
        ("".join(f"{int(k >= 50)},{k / 100}\n" for k in range(100)), ["may merely repeat the prediction"]),
    ],
    ids=range(7),
)
def test_warnings_appear_only_where_they_apply(read, rows, expected):
    found = warnings(read("label,score\n" + rows, label="label", scores=["score"]))
    assert all(phrase in warning for phrase, warning in zip(expected, found, strict=True))


def test_the_threshold_finder(read):
    predictions = read(SCORED)
    assert find_threshold(predictions, "f1") == find_threshold(predictions, "youden") == 0.57
    assert find_threshold(predictions, "recall", floor=0.5) == 0.9
    assert find_threshold(predictions, "precision", floor=0.6) == 0.57
    assert find_threshold(predictions, "cost", fp_cost=10) == 0.9
    assert find_threshold(read(SCORED, positive="0"), "precision", floor=1) is None


def test_the_threshold_table_is_exact_and_holds_no_formula(read):
    predictions = read("label,=SUM(A1)\n@x,0.57\ny,-0.1\ny,0.3\n", label="label", positive="@x")
    rows = list(csv.DictReader(threshold_csv(predictions).splitlines()))
    assert [(row["threshold"], row["fp"]) for row in rows] == [("-0.1", "2"), ("0.3", "1"), ("0.57", "0")]
    assert (rows[0]["model"], rows[0]["positive"], rows[0]["mcc"]) == ("'=SUM(A1)", "'@x", "")
    assert len(threshold_csv(predictions, most=2).splitlines()) == 3


@pytest.mark.slow
def test_a_reader_that_has_left_causes_no_traceback(tmp_path):
    (path := tmp_path / "cases.csv").write_text("label,score\n1,0.9\n0,0.2\n")
    command = [sys.executable, "-m", "threshold_lab", "report", path]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.close()
        assert process.stderr.read() == b""

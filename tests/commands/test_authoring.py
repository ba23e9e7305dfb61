"""`new` and `check`."""

import io
import json
import re
import sys

import numpy as np
import pytest

from threshold_lab.cli import main
from threshold_lab.lesson.catalogue import load_catalogue
from threshold_lab.lesson.lesson import load_lesson

RNG = np.random.default_rng(0)
LABELS = RNG.random(200) < 0.3
LOGITS = RNG.normal(2.0 * LABELS - 1)


def predictions_file(folder, scores, labels=LABELS):
    rows = (
        f"{int(label)},{score!r}" for label, score in zip(labels, np.asarray(scores).tolist(), strict=True)
    )
    (folder / "mine.csv").write_text("\n".join(["label,score", *rows]))
    return str(folder / "mine.csv")


@pytest.mark.parametrize(
    "scores",
    [
        1 / (1 + np.exp(-LOGITS)),
        1 / (1 + np.exp(LOGITS)),
        LOGITS,
        np.exp(LOGITS) * 1e-9,
        LOGITS.round().clip(-2, 2) + 3,
        0.05 + 0.8 * LABELS + RNG.random(200) / 10,
    ],
    ids=["probabilities", "backwards", "logits", "tiny", "ratings", "perfect"],
)
def test_a_new_lesson_passes_its_check(tmp_path, capsys, scores):
    main(
        [
            "new",
            str(tmp_path / "own" / "demo"),
            "--from",
            predictions_file(tmp_path, scores),
            "--no-lower-is-positive",
            "--score",
            "score",
        ]
    )
    for folder in ("own", "own/demo"):
        main(["check", str(tmp_path / folder)])
        assert capsys.readouterr().out.endswith("demo: no mistakes (steps: 3, tasks: 3)\n")
    assert load_lesson(tmp_path / "own" / "demo").lab.variant({}).cases.scores.tolist() == scores.tolist()


def test_new_opens_at_the_exact_threshold_asked_for(tmp_path):
    file = predictions_file(tmp_path, 1 / (1 + np.exp(-LOGITS)))
    main(["new", str(tmp_path / "demo"), "--from", file, "--threshold", "0.357"])
    assert load_lesson(tmp_path / "demo").spec.lab.threshold == 0.357


def test_new_opens_among_the_scores(tmp_path):
    scores = 0.02 / (1 + np.exp(-LOGITS))
    main(["new", str(tmp_path / "demo"), "--from", predictions_file(tmp_path, scores)])
    assert (scores >= load_lesson(tmp_path / "demo").spec.lab.threshold).mean() == 0.5


def test_each_score_is_a_model_to_compare(tmp_path):
    rows = (f"{int(label)},{logit},{logit**3}" for label, logit in zip(LABELS, LOGITS.round(2), strict=True))
    (file := tmp_path / "two.csv").write_text("\n".join(["label,old: #1,new", *rows]))
    main(["new", str(tmp_path / "demo"), "--from", str(file), "--score", "old: #1", "--score", "new"])
    lab = load_lesson(tmp_path / "demo").lab
    assert lab.variant({"model": "model-1"}).cases.scores.tolist() == LOGITS.round(2).tolist()
    assert lab.variant({"model": "model-2"}).cases.scores.tolist() == pytest.approx(LOGITS.round(2) ** 3)


def test_the_lesson_reads_its_file_as_the_flags_did_on_any_pipe(tmp_path, monkeypatch):
    classes = np.resize(["рак", "киста", "норма", "брак"], len(LOGITS))
    rows = (f"{name},{logit}" for name, logit in zip(classes, LOGITS, strict=True))
    (file := tmp_path / "ru.csv").write_text("\n".join(["label,score", *rows]), encoding="koi8_r")
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(io.BytesIO(), encoding="cp1252"))
    flags = ["--encoding=koi8_r", "--positive=рак", "--positive=киста", "--leave-out=брак", "--score=score"]
    main(["new", str(tmp_path / "demo"), "--from", str(file), *flags])
    labels = load_lesson(tmp_path / "demo").lab.variant({}).cases.truth
    assert (len(labels), labels.sum()) == (150, 100)


def test_a_copy_stands_in_the_originals_place(tmp_path, catalogue):
    main(["new", str(tmp_path / "covid"), "--like", "covid"])
    assert (tmp_path / "covid" / "SOURCE.md").exists()
    file = tmp_path / "covid" / "lesson.yaml"
    file.write_text(re.sub(r"(?m)^title: .*", "title: Ours", file.read_text("utf-8")), "utf-8")
    adapted = load_catalogue(tmp_path)
    assert [lesson.slug for lesson in adapted.lessons] == [lesson.slug for lesson in catalogue.lessons]
    assert adapted.lesson("covid").outline["title"] == "Ours"


def test_a_named_sheet_is_the_one_reported_and_taught(tmp_path, capsys, workbook):
    rows = [["label", "score"], *zip(LABELS.tolist(), LOGITS.tolist(), strict=True)]
    file = tmp_path / "book.xlsx"
    file.write_bytes(workbook(Train=rows, Test=rows[:51]))
    main(["report", str(file), "--sheet", "test", "--json"])
    assert json.loads(capsys.readouterr().out)["n"] == 50
    main(["new", str(tmp_path / "demo"), "--from", str(file), "--sheet", "test"])
    assert len(load_lesson(tmp_path / "demo").lab.variant({}).cases.scores) == 50
    with pytest.raises(SystemExit, match='The sheets are "Train", "Test"'):
        main(["report", str(file), "--sheet", "Results"])
    with pytest.raises(SystemExit, match="not a workbook"):
        main(["report", predictions_file(tmp_path, LOGITS), "--sheet", "Test"])


def test_new_overwrites_nothing_and_leaves_nothing_half_written(tmp_path):
    file = predictions_file(tmp_path, LOGITS)
    with pytest.raises(SystemExit, match="already exists and is not empty"):
        main(["new", str(tmp_path), "--from", file])
    with pytest.raises(SystemExit, match="/practice is already in use"):
        main(["new", str(tmp_path / "practice"), "--from", file])
    with pytest.raises(SystemExit, match="7 lies outside the scores"):
        main(["new", str(tmp_path / "demo"), "--from", file, "--threshold", "7"])
    with pytest.raises(SystemExit, match="Did you mean 'cancer'"):
        main(["new", str(tmp_path / "demo"), "--like", "cancr"])
    with pytest.raises(SystemExit, match="--score goes with --from"):
        main(["new", str(tmp_path / "demo"), "--like", "cancer", "--score", "x"])
    with pytest.raises(SystemExit, match="needs scores"):
        main(
            [
                "new",
                str(tmp_path / "demo"),
                "--from",
                predictions_file(tmp_path, (LOGITS > 0) * 1),
                "--predicted",
                "score",
            ]
        )
    assert [path.name for path in tmp_path.iterdir()] == ["mine.csv"]


def test_check_fails_and_names_the_mistake(tmp_path):
    main(["new", str(tmp_path / "demo"), "--from", predictions_file(tmp_path, LOGITS)])
    file = tmp_path / "demo" / "lesson.yaml"
    file.write_text(file.read_text("utf-8").replace("highest: f1", "at_least: {f1: 0.999}"), "utf-8")
    with pytest.raises(SystemExit, match=r"demo/lesson.yaml, line \d+, steps > 3 > task > goal: no position"):
        main(["check", str(tmp_path)])
    with pytest.raises(SystemExit, match="is not a folder"):
        main(["check", str(tmp_path / "absent")])

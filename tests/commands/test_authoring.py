"""`new` and `check`."""

import json

import numpy as np
import pytest

from threshold_lab.cli import main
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
            "--score",
            "score",
        ]
    )
    for folder in ("own", "own/demo"):
        main(["check", str(tmp_path / folder)])
        assert capsys.readouterr().out.endswith("demo: no mistakes (steps: 3, tasks: 3)\n")
    assert load_lesson(tmp_path / "own" / "demo").lab.view({}).cases.scores.tolist() == scores.tolist()


def test_new_opens_at_the_exact_threshold_asked_for(tmp_path):
    file = predictions_file(tmp_path, 1 / (1 + np.exp(-LOGITS)))
    main(["new", str(tmp_path / "demo"), "--from", file, "--threshold", "0.357"])
    lab = load_lesson(tmp_path / "demo").page["lab"]
    assert lab["stops"]["thresholds"][lab["row"]] == 0.357


def test_a_named_sheet_is_the_one_reported_and_taught(tmp_path, capsys, workbook):
    rows = [["label", "score"], *zip(LABELS.tolist(), LOGITS.tolist(), strict=True)]
    file = tmp_path / "book.xlsx"
    file.write_bytes(workbook(Train=rows, Test=rows[:51]))
    main(["report", str(file), "--sheet", "test", "--json"])
    assert json.loads(capsys.readouterr().out)["n"] == 50
    main(["new", str(tmp_path / "demo"), "--from", str(file), "--sheet", "test"])
    assert len(load_lesson(tmp_path / "demo").lab.view({}).cases.scores) == 50
    with pytest.raises(SystemExit, match='The sheets are "Train", "Test"'):
        main(["report", str(file), "--sheet", "Results"])
    with pytest.raises(SystemExit, match="not a workbook"):
        main(["report", predictions_file(tmp_path, LOGITS), "--sheet", "Test"])


def test_new_overwrites_nothing_and_leaves_nothing_half_written(tmp_path):
    file = predictions_file(tmp_path, LOGITS)
    with pytest.raises(SystemExit, match="already exists and is not empty"):
        main(["new", str(tmp_path), "--from", file])
    with pytest.raises(SystemExit, match="/spam is already in use"):
        main(["new", str(tmp_path / "spam"), "--from", file])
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

"""`report` and `new` on a file that leaves its columns open, with and without a terminal."""

import io
import json
import shlex
import sys

import pytest
from ruamel.yaml import YAML

from tests.support.prediction_files import CELLS, COIN, FILES, TRUTH, P, Y, saved, spelt
from threshold_lab.cli import main

CAMPAIGN = saved({"target": spelt(COIN), "converted": TRUTH, "score": P})


@pytest.fixture
def file(tmp_path):
    def write(data):
        path = tmp_path / "my predictions.csv"
        path.write_bytes(data if isinstance(data, bytes) else data.encode())
        return str(path)

    return write


@pytest.fixture
def terminal(monkeypatch):
    class Terminal(io.StringIO):
        def isatty(self):
            return True

    def typing(keys):
        monkeypatch.setattr(sys, "stdin", Terminal(keys))
        monkeypatch.setattr(sys, "stderr", screen := Terminal())
        return screen

    return typing


def suggested(words):
    with pytest.raises(SystemExit) as asked:
        main(words)
    program, *rest = shlex.split(asked.value.code.splitlines()[-1])
    assert (program, rest[: len(words)]) == ("threshold-lab", words)
    return rest


@pytest.mark.parametrize(
    "data",
    [
        CAMPAIGN,
        saved({"it's so": spelt(Y, "-", "+"), "sex": spelt(COIN), "-p $x": P}),
        saved({"label": spelt(Y, "a", "-\x1bb"), "score": P}),
        FILES["confidence"],
        FILES["a vector of logits"],
    ],
    ids=range(5),
)
def test_without_a_terminal_the_last_line_is_the_command_to_run(file, capsys, data):
    main(suggested(["report", file(data), "--json"]))
    assert json.loads(capsys.readouterr().out).items() >= CELLS.items()


def test_enter_accepts_and_leaves_the_json_alone(file, capsys, terminal):
    screen = terminal("\n")
    main(["report", file(CAMPAIGN), "--json"])
    assert json.loads(capsys.readouterr().out).items() >= CELLS.items()
    for said in ("target  converted  score", "may have no such column", "--label converted --score score"):
        assert said in screen.getvalue()


@pytest.mark.parametrize("keys", ["1\n1\n\n", "target\n\n", "9\n1\nnonsense\ntarget\n\n"])
def test_another_column_can_be_chosen(file, capsys, terminal, keys):
    terminal(keys)
    main(["report", file(CAMPAIGN), "--json"])
    assert json.loads(capsys.readouterr().out)["label"] == "target"


def test_a_score_that_is_named_after_a_class_follows_the_positive_class(file, capsys, terminal):
    terminal("3\nA\n\n")
    main(["report", file(saved({"truth": spelt(Y, "A", "B"), "A": 1 - P, "B": P})), "--json"])
    assert json.loads(capsys.readouterr().out).items() >= {"positive": "A", "score": "A"}.items()


REVERSED = saved({"default": TRUTH, "score": 1 - P, "split": spelt(COIN, "train", "test")})


@pytest.mark.parametrize(
    ("keys", "lower", "split"),
    [("\n", True, "test"), ("4\n\n", False, "test"), ("5\n(none)\n\n", True, None)],
)
def test_the_direction_and_the_split_can_be_declined(file, capsys, terminal, keys, lower, split):
    terminal(keys)
    main(["report", file(REVERSED), "--json"])
    found = json.loads(capsys.readouterr().out)
    assert (found.get("lower_is_positive", False), found.get("reported_on")) == (lower, split)


def test_new_refuses_scores_where_lower_is_positive(file, tmp_path):
    with pytest.raises(SystemExit, match="A lesson flags the higher scores"):
        main(suggested(["new", str(tmp_path / "mine"), "--from", file(REVERSED)]))


@pytest.mark.parametrize("keys", ["", "q\n"])
def test_no_answer_gives_no_figures(file, capsys, terminal, keys):
    terminal(keys)
    with pytest.raises(SystemExit, match="no columns chosen"):
        main(["report", file(CAMPAIGN)])
    assert capsys.readouterr().out == ""


def test_new_asks_too_and_writes_the_answer_into_the_lesson(file, tmp_path):
    words = ["new", str(tmp_path / "mine"), "--from", file(FILES["confidence"])]
    command = suggested(words)
    assert not (tmp_path / "mine").exists()
    main(command)
    columns = YAML(typ="safe").load((tmp_path / "mine/lesson.yaml").read_text(encoding="utf-8"))["columns"]
    assert columns.items() >= {"label": "expected_label", "predicted": "pred", "confidence": True}.items()

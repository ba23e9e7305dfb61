import json
import re

import nbformat
import pytest

from threshold_lab.cli import main
from threshold_lab.exercises.keys import NOTEBOOKS
from threshold_lab.exercises.notebooks import notebooks

each_notebook = pytest.mark.parametrize(
    ("notebook", "names"),
    [(built, set(keys)) for built, (_, keys) in zip(notebooks(), NOTEBOOKS.values(), strict=True)],
    ids=list(NOTEBOOKS),
)


def run_all(text):
    nbformat.validate(json.loads(text))
    variables = {"display": lambda shown: None}
    for cell in json.loads(text)["cells"]:
        if cell["cell_type"] == "code":
            exec(cell["source"], variables)


@each_notebook
def test_the_solutions_pass_and_are_not_recorded(notebook, names, folder, capsys):
    run_all(notebook["solutions"]["content"])
    marks = re.findall(r"^([✓✗○]) (\w+)", capsys.readouterr().out, re.M)
    assert set(marks) == {("✓", name) for name in names}
    assert list(folder.iterdir()) == []


@each_notebook
def test_an_untouched_notebook_runs_to_its_end_with_nothing_passed(notebook, names, folder, capsys):
    run_all(notebook["exercises"]["content"])
    printed = capsys.readouterr().out
    assert set(re.findall(r"^([✓✗○]) (\w+)", printed, re.M)) == {("○", name) for name in names}
    assert "Put your name" in printed
    assert list(folder.iterdir()) == []


def test_the_command_keeps_a_students_work(folder, capsys):
    main(["exercises", "mine"])
    first, second, _ = sorted((folder / "mine").glob("*.ipynb"))
    assert len(list((folder / "mine/solutions").iterdir())) == 3
    first.write_text("my work")
    second.unlink()
    main(["exercises", "mine"])
    assert (first.read_text(), second.read_text()) == ("my work", notebooks()[1]["exercises"]["content"])
    assert f"Kept {first.relative_to(folder)}" in capsys.readouterr().out
    with pytest.raises(SystemExit, match="cannot write"):
        main(["exercises", str(first)])

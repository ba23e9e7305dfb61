import html
import re
import subprocess
import sys

import pytest

from threshold_lab.in_python.page import EXAMPLES, examples, run


def shown(name):
    return next(example for example in examples() if example["name"] == name)


@pytest.mark.parametrize("script", sorted(EXAMPLES.glob("*.py")), ids=lambda script: script.stem)
@pytest.mark.slow
def test_the_code_on_show_runs_alone_and_prints_the_output_on_show(script, tmp_path):
    example = shown(script.stem)
    code = html.unescape(re.sub(r"<[^>]+>", "", example["code"]))
    assert code == script.read_text(encoding="utf-8")
    assert ("threshold_lab" in code) == (script.stem == "in_a_notebook")
    result = subprocess.run([sys.executable, "-c", code], cwd=tmp_path, capture_output=True, text=True)
    assert (result.stdout.rstrip(), result.stderr) == (example["output"], "")


def test_the_known_results():
    assert shown("from_scratch")["output"].count(" 0.6") == 4
    recipe = shown("rare_positives")
    for line in ("156 positives", "tn 1445  fp 524  fn 10  tp 21", "AUC       0.788"):
        assert line in recipe["output"]
    assert "21 of 545 flags" in recipe["after"]
    assert "156 positives" in recipe["after"]


def test_the_prose_agrees_with_scikit_learn():
    tuned = shown("tuned_threshold")
    (fn, fp), (tuned_fn, tuned_fp) = re.findall(r"(\d+) missed, (\d+) false", tuned["output"])
    assert f"from {fn} to {tuned_fn}, and false alarms from {fp} to {tuned_fp}" in tuned["after"]
    sweep = shown("threshold_sweep")
    auc, average_precision = sweep["output"].splitlines()[-1].split()[1::3]
    assert f"AUC ({auc}) and average precision ({average_precision})" in sweep["after"]


def test_running_an_example_leaves_standard_output_alone(tmp_path, capsys):
    script = tmp_path / "example.py"
    script.write_text("import sys\nprint('mine')\nsys.stdout.write('theirs')\n", encoding="utf-8")
    assert run(script)[0] == "mine\n"
    assert capsys.readouterr().out == "theirs"

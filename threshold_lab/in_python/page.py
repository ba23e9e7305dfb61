"""The "In Python" page: the exercise notebooks, and each example's code with what it prints when run."""

import io
import runpy
import tomllib
from collections.abc import Mapping
from functools import cache, partial
from pathlib import Path
from typing import Any

from threshold_lab import metrics
from threshold_lab.exercises.notebooks import notebooks
from threshold_lab.highlight import highlighted
from threshold_lab.lab import Words
from threshold_lab.lab.figures import figures
from threshold_lab.page import Page
from threshold_lab.tasks.text import Figures, Writer

from .payloads import CodeExample, InPythonData

EXAMPLES = Path(__file__).with_name("examples")


def run(script: Path) -> tuple[str, dict[str, Any]]:
    """What a script prints, and its variables. It gets its own `print`: all threads share `sys.stdout`."""
    printed = io.StringIO()
    variables = runpy.run_path(str(script), {"print": partial(print, file=printed)})
    return printed.getvalue(), variables


def _facts(variables: Mapping[str, Any], positive: str | None) -> dict[str, Figures]:
    truth = variables["y_true"]
    if "y_score" not in variables:
        return {"it": figures(metrics.counts_of(truth, variables["y_pred"], positive=positive))}
    swept = metrics.sweep(truth, variables["y_score"])
    summary = {"roc_auc": swept.roc_auc, "average_precision": swept.average_precision}
    facts: dict[str, Figures] = {"it": figures(swept.at(0.5)) | summary}
    if "tuned" in variables:
        facts["tuned"] = figures(swept.at(variables["tuned"].best_threshold_))
    if "y" in variables:
        facts["data"] = {"positives": metrics.counts_of(variables["y"], variables["y"]).positives}
    return facts


def _example(entry: Mapping[str, str]) -> CodeExample:
    script = EXAMPLES / f"{entry['name']}.py"
    printed, variables = run(script)
    writer = Writer(_facts(variables, entry.get("positive")), Words())
    return {
        "name": entry["name"],
        "title": entry["title"],
        "before": writer.block(entry["before"]),
        "code": highlighted(script.read_text(encoding="utf-8")),
        "output": printed.rstrip(),
        "after": writer.block(entry["after"]),
    }


@cache
def examples() -> list[CodeExample]:
    """Runs every example, once for each process."""
    content = tomllib.loads((EXAMPLES / "examples.toml").read_text(encoding="utf-8"))
    return [_example(entry) for entry in content["examples"]]


PAGE = Page(
    slug="python",
    title="In Python",
    module="in_python",
    menu="more",
    summary="Exercises that name your mistakes, and examples from scratch and with scikit-learn.",
    data=lambda _: InPythonData(notebooks=notebooks(), examples=examples()),
)

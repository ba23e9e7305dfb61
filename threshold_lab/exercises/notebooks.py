"""Builds the notebooks, and their solutions, from the Markdown files in `content/`.

Each block of Python there becomes a code cell. In a function, the lines from `# Solution` on are the ones
that the student has to write.
"""

import json
import re
from pathlib import Path

from .keys import NOTEBOOKS
from .payloads import ExerciseNotebook

CONTENT = Path(__file__).with_name("content")

_CODE = re.compile(r"^```python\n(.*?)^```$", re.M | re.S)
_MARK = "    # Solution\n"
_SOLUTION = re.compile(_MARK + r"(?:\n*    .*\n)+")
_KEEP_TRIES = re.compile(r"^exercises\.keep_tries\(.*\n", re.M)
_METADATA = {
    "kernelspec": {"name": "python3", "display_name": "Python 3", "language": "python"},
    "language_info": {"name": "python"},
}


def notebooks() -> list[ExerciseNotebook]:
    return [_notebook(number, slug) for number, slug in enumerate(NOTEBOOKS, 1)]


def _content(name: str) -> str:
    return (CONTENT / f"{name}.md").read_text(encoding="utf-8")


def _notebook(number: int, slug: str) -> ExerciseNotebook:
    title = NOTEBOOKS[slug][0]
    summary, body = _content(slug).split("\n\n", 1)
    blank = _SOLUTION.sub("    return ...\n", body)
    # Running the solutions must not count as the student's own tries.
    solved = _KEEP_TRIES.sub("", body.replace(_MARK, ""))
    return {
        "title": title,
        "summary": " ".join(summary.split()),
        "exercises": {
            "name": f"{number}-{slug}.ipynb",
            "content": _ipynb(f"# {title}", summary, _content("opening"), blank, _content("closing")),
        },
        "solutions": {
            "name": f"{number}-{slug}-solutions.ipynb",
            "content": _ipynb(
                f"# {title}: solutions", summary, "Nothing that you run here is recorded.", solved
            ),
        },
    }


def _ipynb(*parts: str) -> str:
    cells: list[dict[str, object]] = []
    for place, source in enumerate(_CODE.split("\n\n".join(parts))):
        code: dict[str, object] = {"cell_type": "code", "outputs": [], "execution_count": None}
        if source.strip():
            kind = code if place % 2 else {"cell_type": "markdown"}
            cells.append({**kind, "id": f"cell-{place}", "metadata": {}, "source": source.strip()})
    return json.dumps({"cells": cells, "metadata": _METADATA, "nbformat": 4, "nbformat_minor": 5}, indent=1)

"""The ideas that the course teaches, and the misconceptions that its questions look for.

Saved progress and instructors' lessons use these names, so a name is never changed or removed.
"""

import tomllib
from pathlib import Path
from typing import NamedTuple


class Misconception(NamedTuple):
    idea: str
    belief: str
    label: str


_CONTENT = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))

IDEAS: dict[str, str] = _CONTENT["ideas"]
MISCONCEPTIONS = {name: Misconception(**fields) for name, fields in _CONTENT["misconceptions"].items()}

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


class Named(NamedTuple):
    """A misconception as an answer records it. A lesson's own is stored as "lesson/name"."""

    name: str
    label: str
    idea: str | None


_CONTENT = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))

IDEAS: dict[str, str] = _CONTENT["ideas"]
MISCONCEPTIONS = {name: Misconception(**fields) for name, fields in _CONTENT["misconceptions"].items()}
BUILT_IN = {name: Named(name, each.label, each.idea) for name, each in MISCONCEPTIONS.items()}

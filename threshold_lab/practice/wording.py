"""The content files: the stories, the wording of each kind of problem, and the editions."""

import tomllib
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from threshold_lab.lab import Words


@dataclass(frozen=True)
class Story:
    """`names` are those of its classes or groups, where it has them."""

    opening: str
    words: Words
    tool: str = ""
    names: tuple[str, ...] = ()


def _read(name: str) -> dict[str, Any]:
    return tomllib.loads((Path(__file__).with_name("content") / f"{name}.toml").read_text(encoding="utf-8"))


STORIES = {
    family: [Story(**story | {"words": Words(**story["words"])}) for story in stories]
    for family, stories in _read("stories").items()
}
EDITIONS: dict[int, dict[str, list[str]]] = {
    int(number): kinds for number, kinds in _read("editions").items()
}
WORDING = _read("counting") | _read("ranking") | _read("judging") | _read("trusting")
TERMS: dict[str, list[str]] = _read("terms")

"""A lesson with only the tables that its opening step needs, for a quicker start on a slow line."""

from collections.abc import Iterator, Mapping
from typing import Any

from .lesson import settings_visited
from .payloads import LessonData


def for_one_step(lesson: LessonData, query: Mapping[str, str]) -> LessonData:
    """The browser then asks for `lesson_tables`. A lesson stays whole if the query needs more than a step."""
    wanted = query.get("step") if query else lesson["steps"][0]["name"]
    step = next((step for step in lesson["steps"] if step["name"] == wanted), None)
    if not (lab := lesson["lab"]) or not step or query.keys() & {"read", "present"}:
        return lesson
    defaults = {control["name"]: control["default"] for control in lab["controls"]}
    needed = [
        defaults | each for each in ({}, *settings_visited([step]), {**step["place"]["settings"], **query})
    ]

    def is_needed(key: str) -> bool:
        pairs = [pair.partition("=")[::2] for pair in key.split("&") if pair]
        return any(all(settings.get(name) == value for name, value in pairs) for settings in needed)

    variants = {key: variant for key, variant in lab["variants"].items() if is_needed(key)}
    used = {column for variant in variants.values() for column in _columns_of(variant)}
    columns = [column if position in used else [] for position, column in enumerate(lab["columns"])]
    return {**lesson, "lab": {**lab, "variants": variants, "columns": columns}, "only_step": step["name"]}


def _columns_of(tables: Mapping[str, Any]) -> Iterator[int]:
    """The positions in the lab's `columns` that a variant, or one of its groups, refers to."""
    yield from tables["lanes"]
    for part in ("table", "roc", "pr", "calibration"):
        yield from (tables.get(part) or {}).values()
    for group in tables.get("groups", ()):
        yield from _columns_of(group)

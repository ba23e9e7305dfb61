"""Converts the content of an older `lesson.yaml` to today's version. No other module knows of versions.

Version 2 renamed two fields of a step, and made a prediction's `see` start from its step's position.
Version 3 added fields and pictures, and gave each axis one name through a lesson.
"""

from typing import Any

from threshold_lab.lab.words import ROC_RECALL

VERSIONS = (1, 2, 3)
# Today's name of a step's field, and the name that version 1 gave it. Version 2 read both.
FORMER_NAMES = {"focus": "highlight", "picture": "figure"}


def upgraded(content: dict[str, Any]) -> dict[str, Any]:
    """Changes `content` in place. What has the wrong shape is left for the schema to refuse."""
    version = int(content["version"])
    if version == VERSIONS[-1]:
        return content
    steps = [step for step in _list(content.get("steps")) if isinstance(step, dict)]
    for step in steps:
        _rename(step)
        see = _group(step.get("task")).get("see")
        if version == 1 and isinstance(see, dict):
            see["from_defaults"] = True
    _rename_picture(content, "known")
    # These steps used to rename the ROC curve's vertical axis while they were on show.
    if any(step.get("notation") == "textbook" and "roc" in _list(step.get("focus")) for step in steps):
        names = _group(content.setdefault("words", {})).setdefault("metric_names", {})
        _group(names).setdefault(ROC_RECALL, "True positive rate")
    return content


def forgives_slips(content: dict[str, Any]) -> bool:
    """Version 1 did not look for some slips, such as an unclosed brace. Its lessons still open with them."""
    return bool(content["version"] == "1")


def forgives_flaws(content: dict[str, Any]) -> bool:
    """Before version 3, nothing looked for a formula, a missing picture or a goal's share above 1."""
    return content["version"] in ("1", "2")


def _rename(step: dict[str, Any]) -> None:
    for name, former in FORMER_NAMES.items():
        if former in step and name not in step:
            step[name] = step.pop(former)
    for section, field in ((step, "focus"), (step, "introduces"), (_group(step.get("task")), "conceal")):
        _rename_picture(section, field)
    if not step.get("picture") and "picture" in _list(step.get("focus")):
        step["focus"] = [part for part in step["focus"] if part != "picture"]


def _rename_picture(section: dict[str, Any], field: str) -> None:
    if parts := _list(section.get(field)):
        section[field] = ["picture" if part == FORMER_NAMES["picture"] else part for part in parts]


def _list(value: Any) -> list[Any]:
    return value if isinstance(value, list) else []


def _group(value: Any) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}

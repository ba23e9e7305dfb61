"""The reference page: a metric chooser, a table of the metrics, and the takeaways."""

import tomllib
from collections.abc import Mapping, Sequence
from pathlib import Path

from threshold_lab.lab import Words
from threshold_lab.lab.glossary import CELLS, METRICS
from threshold_lab.lesson.catalogue import Catalogue
from threshold_lab.lesson.payloads import LessonOutline
from threshold_lab.page import Page
from threshold_lab.tasks.text import Writer

from .payloads import ReferenceData, ReferenceRow, StepLink

CONTENT = tomllib.loads(Path(__file__).with_name("reference.toml").read_text(encoding="utf-8"))


def _link(entry: Mapping[str, str], outline: Sequence[LessonOutline]) -> StepLink | None:
    """The entry's own step if the course has it, or else the first that teaches its idea."""
    steps = [(lesson["slug"], step) for lesson in outline for step in lesson["steps"]]
    named = (
        (slug, step)
        for slug, step in steps
        for name in (step["name"], *step["formerly"])
        if entry.get("step") in (name, f"{slug}/{name}")
    )
    teaching = ((slug, step) for slug, step in steps if step["teaches"] == entry.get("idea", ""))
    found = next(named, None) or next(teaching, None)
    return {"slug": found[0], "step": found[1]["name"]} if found else None


def _row(key: str, entry: Mapping[str, str], outline: Sequence[LessonOutline]) -> ReferenceRow:
    card = METRICS.get(key)
    return {
        "name": entry.get("name", card.name if card else ""),
        "top": entry.get("top", card.top if card else ""),
        "bottom": entry.get("bottom", card.bottom if card else ""),
        "in_words": entry.get("in_words", ""),
        "question": entry["question"],
        "serves": entry["serves"],
        "misleads": entry["misleads"],
        "also": entry["also"],
        "link": _link(entry, outline),
    }


def reference_data(catalogue: Catalogue) -> ReferenceData:
    outline, words = catalogue.outline(), Words()
    inline = Writer({}, words).inline
    return {
        "cells": {cell: f"{term} ({getattr(words, cell)})" for cell, term in CELLS.items()},
        "questions": CONTENT["questions"],
        "advice": {
            name: {"title": advice["title"], "text": inline(advice["text"]), "link": _link(advice, outline)}
            for name, advice in CONTENT["advice"].items()
        },
        "metrics": {key: _row(key, entry, outline) for key, entry in CONTENT["metrics"].items()},
        "contrast": {key: inline(text) for key, text in CONTENT["contrast"].items()},
        "takeaways": [inline(takeaway) for takeaway in CONTENT["takeaways"]],
    }


PAGE = Page(
    slug="reference",
    title="Reference",
    module="reference",
    menu="more",
    summary="Which metric to use, and every formula on one sheet.",
    data=reference_data,
)

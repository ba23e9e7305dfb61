"""The reference page: a metric chooser, a table of the metrics, and the takeaways."""

import tomllib
from collections.abc import Mapping, Sequence
from pathlib import Path

from threshold_lab.lab import Words
from threshold_lab.lab.glossary import CELLS
from threshold_lab.lesson.catalogue import Catalogue
from threshold_lab.lesson.payloads import LessonOutline
from threshold_lab.metrics.definitions import METRICS, SUMMARIES, Metric, Summary
from threshold_lab.page import Page
from threshold_lab.tasks.text import Writer

from .payloads import ReferenceData, ReferenceRow, StepLink

CONTENT = tomllib.loads(Path(__file__).with_name("reference.toml").read_text(encoding="utf-8"))
_GENERAL_WORDS = Words(
    positives="positives", negatives="negatives", flagged="flagged", cleared="cleared"
).of_the_story()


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


def _described(metric: Metric | Summary) -> dict[str, str]:
    formula = (
        {"top": metric.top, "bottom": metric.bottom}
        if isinstance(metric, Metric)
        else {"in_words": metric.in_words}
    )
    return formula | {
        "name": metric.name,
        "also": ", ".join(metric.names[1:]),
        "question": metric.question.format_map(_GENERAL_WORDS),
        "serves": metric.serves,
        "misleads": metric.misleads,
    }


def _rows(outline: Sequence[LessonOutline]) -> dict[str, ReferenceRow]:
    """A row for each metric's record, and those that `reference.toml` adds."""
    own = CONTENT["rows"]
    row_of = {key: name for name, row in own.items() for key in row.get("covers", ())}
    records: dict[str, Metric | Summary] = {**METRICS, **SUMMARIES}
    rows = {row_of.get(key, key): _described(metric) for key, metric in records.items()}
    rows |= {key: rows.get(key, {}) | row for key, row in own.items()}
    return {
        key: {
            "name": row["name"],
            "top": row.get("top", ""),
            "bottom": row.get("bottom", ""),
            "in_words": row.get("in_words", ""),
            "question": row["question"],
            "serves": row["serves"],
            "misleads": row["misleads"],
            "also": row["also"],
            "link": _link(CONTENT["links"].get(key, {}), outline),
        }
        for key, row in rows.items()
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
        "metrics": _rows(outline),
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

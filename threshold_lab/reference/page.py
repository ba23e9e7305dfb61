"""The reference page: a metric chooser, a table of the metrics, and the takeaways."""

import tomllib
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

from threshold_lab.lab import Words
from threshold_lab.lab.glossary import CELLS, METRICS
from threshold_lab.tasks.text import Writer


def _link(address: str) -> dict[str, Any]:
    slug, _, step = address.partition("/")
    return {"slug": slug, "query": {"step": step} if step else {}}


def _row(key: str, entry: Mapping[str, str]) -> dict[str, Any]:
    card = METRICS.get(key)
    from_lab = {"name": card.name, "top": card.top, "bottom": card.bottom} if card else {}
    return {"key": key, **from_lab, **entry, "link": _link(entry["link"]) if "link" in entry else None}


@cache
def reference(content_file: Path) -> dict[str, Any]:
    """What `web/reference/page.js` shows."""
    content = tomllib.loads(content_file.read_text(encoding="utf-8"))
    words = Words()
    inline = Writer({}, words).inline
    return {
        "cells": {cell: f"{term} ({getattr(words, cell)})" for cell, term in CELLS.items()},
        "questions": content["questions"],
        "advice": {
            name: {"title": advice["title"], "text": inline(advice["text"]), "link": _link(advice["link"])}
            for name, advice in content["advice"].items()
        },
        "metrics": [_row(key, entry) for key, entry in content["metrics"].items()],
        "contrast": [{**entry, "text": inline(entry["text"])} for entry in content["contrast"]],
        "takeaways": [inline(takeaway) for takeaway in content["takeaways"]],
    }

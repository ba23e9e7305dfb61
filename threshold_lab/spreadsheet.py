"""CSV for people who will open it in a spreadsheet."""

import csv
import io
from collections.abc import Iterable, Sequence
from itertools import chain


def csv_text(heads: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows(chain([heads], rows))
    return text.getvalue()


def inert(name: str) -> str:
    """A name that a spreadsheet will not run as a formula, even one that splits rows at semicolons."""
    name = name.replace(";", ",").replace("\t", " ").replace("\r", " ").replace("\n", " ")
    return f"'{name}" if name.lstrip().startswith(("=", "+", "-", "@")) else name

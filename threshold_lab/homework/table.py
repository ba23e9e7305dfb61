"""The gradebook as CSV."""

from collections.abc import Iterator
from typing import Literal, get_args

from threshold_lab.spreadsheet import csv_text, inert

from .payloads import Comparison, Gradebook, WrittenQuestion

_WrittenPart = Literal["text", "threshold", "settings"]
_MEASURES = ("questions", "answered", "right_first_time", "right_in_the_end")


def gradebook_csv(book: Gradebook) -> str:
    """A row for each student: the totals, the same four columns for each piece of work, and then the rest."""
    sizes = [book["questions"], *(part["questions"] for part in book["work"])]
    written = [(question, part) for question in book["written"] for part in _written_parts(question)]
    heads = [
        "name",
        *_MEASURES,
        *(inert(f"{part['title']}: {measure}") for part in book["work"] for measure in _MEASURES),
        *("misconceptions", "saved", "file", "account", "doubts"),
        *(inert(head) for comparison in book["comparisons"] for head in _gain_heads(comparison)),
        *(inert(f"{question['place']['title']}: {part}") for question, part in written),
    ]

    def cells(number: int) -> Iterator[object]:
        row = book["rows"][number]
        yield inert(row["name"])
        for size, score in zip(sizes, [row["total"], *row["scores"]], strict=True):
            yield from (size, score["answered"], score["first_time"], score["in_the_end"])
        yield inert(" | ".join(row["misconceptions"]))
        yield row["saved"] or ""
        for texts in ([file["path"] for file in row["files"]], row["accounts"], row["doubts"]):
            yield inert(" | ".join(texts))
        for comparison in book["comparisons"]:
            yield from _gain_cells(comparison, number)
        for question, part in written:
            answer = question["answers"][number]
            yield inert(answer[part]) if answer else ""

    return csv_text(heads, (list(cells(number)) for number in range(len(book["rows"]))))


def _written_parts(question: WrittenQuestion) -> list[_WrittenPart]:
    parts: tuple[_WrittenPart, ...] = get_args(_WrittenPart)
    return [part for part in parts if any(each and each[part] for each in question["answers"])]


def _gain_heads(comparison: Comparison) -> list[str]:
    measures = ["before", "after", "gain", *(f"gain in {idea['name']}" for idea in comparison["ideas"])]
    return [f"{comparison['before']} to {comparison['after']}: {measure}" for measure in measures]


def _gain_cells(comparison: Comparison, number: int) -> list[int | str]:
    """In whole percentage points, since a decimal point does not survive every spreadsheet."""
    row = comparison["rows"][number]
    if row is None:
        return [""] * (3 + len(comparison["ideas"]))
    shares = [row["overall"]["before"], row["overall"]["after"], row["overall"]["gain"], *row["ideas"]]
    return ["" if share is None else round(100 * share) for share in shares]

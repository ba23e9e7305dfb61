"""From a grid of cells, whichever kind of file it came from, to a table."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from threshold_lab.errors import Refusal
from threshold_lab.predictions.limits import check_grid, check_rows
from threshold_lab.predictions.wording import counted, quoted

from .arrow import Array, Cells, equals, kept
from .header import Header, Row
from .named_scores import spread_out
from .table import Column, Table

_FOOTER_ROWS = 10


def columns_of(rows: Iterable[Row], width: int, start: int) -> tuple[list[Cells], list[str]]:
    """Rows of any length as columns, with a note if some were short. ``start`` rows came before them."""
    short: list[int] = []

    def evened() -> Iterator[Row]:
        for number, row in enumerate(rows, start + 1):
            if len(row) > width and "".join(row[width:]).strip():
                raise Refusal(
                    f"Row {number} has {len(row)} cells, but the table has {width} columns. "
                    "If a value holds the separator, as a decimal comma may, put it in quotation marks."
                )
            if len(row) < width and "".join(row).strip():
                short.append(number)
            yield row if len(row) == width else [*row[:width], *[""] * (width - len(row))]

    chunks: list[list[Cells]] = [[] for _ in range(width)]
    remaining = evened()
    while batch := list(islice(remaining, max(100_000 // width, 200))):
        for column, cells in zip(chunks, zip(*batch, strict=True), strict=True):
            column.append(pc.utf8_trim_whitespace(pa.array(cells, pa.string())))
    notes = [
        f"{counted(len(short), 'row')} had too few cells, first row {number}. The rest were left blank."
        for number in short[:1]
    ]
    return [pa.chunked_array(column, pa.string()) for column in chunks], notes


def build_table(
    name: str,
    header: Header,
    columns: Sequence[Cells],
    notes: Sequence[str] = (),
    *,
    semicolons: bool = False,
) -> Table:
    """Name the columns, and leave out blank rows and columns, repeated headers and closing remarks."""
    titles = [*header.names, *[""] * (len(columns) - len(header.names))]
    used = [
        (at, title, cells)
        for at, (title, cells) in enumerate(zip(titles, columns, strict=True))
        if title or not equals(cells, "").all()
    ]
    filled = np.zeros(len(columns[0]), dtype=np.int16)
    repeats_header = np.full(len(filled), any(title and not title.isdecimal() for title in titles))
    for _, title, cells in used:
        filled += ~equals(cells, "")
        if repeats_header.any():
            repeats_header &= equals(cells, title)
        elif (filled > 1).all():
            # No row is blank, a remark or a header, whatever the other columns hold.
            break
    keep = (filled > 0) & ~repeats_header
    remarks = _closing_remarks(used[0][2], filled) if used else []
    keep[remarks] = False
    if not keep.any():
        raise Refusal("The file has column names but no rows of data below them.")
    check_rows(int(np.count_nonzero(keep)))

    notes = [*header.notes, *notes]
    if not header.names:
        notes.append("The file has no row of column names, so its columns are numbered from the left.")
    elif header.row and "".join(header.names).isdecimal():
        notes.append(f"Row {header.row} counts 0, 1 and so on, so it was read as the column names.")
    notes += [f"Row {header.start + 1 + at} was left out as a closing remark." for at in remarks]
    rows = np.flatnonzero(keep).astype(np.int32) + np.int32(header.start + 1)
    named: dict[str, Column] = {}
    whole = {
        at: (" ".join(title.split()) or f"column {at + 1}", kept(cells, keep)) for at, title, cells in used
    }
    parts, about_vectors = spread_out(whole.values())
    notes += about_vectors
    for (at, (title, _)), own in zip(whole.items(), parts, strict=True):
        nest = title if len(own) > 1 else None
        for part, values in own:
            unique = part
            while unique in named:
                unique += f" (column {at + 1})"
                notes.append(
                    f"Two columns have the same name. The later one is called {quoted(unique)} here."
                )
            named[unique] = Column(unique, values, rows, semicolons, nest)
    check_grid(len(rows), len(named))
    return Table(name, named, rows, tuple(notes), header_row=header.row)


def table_of_records(name: str, columns: dict[str, Cells]) -> Table:
    """For files whose columns come with their names. Rows are numbered from 1."""
    if not columns:
        raise Refusal("The file is empty.")
    return build_table(name, Header(list(columns), 0, row=None), list(columns.values()))


def _closing_remarks(first: Cells, filled: Array) -> list[int]:
    """The last rows that are a total, or a phrase alone in the first column and found nowhere above."""
    remarks: list[int] = []
    for at in np.flatnonzero(filled)[: -_FOOTER_ROWS - 1 : -1].tolist():
        text = first[at].as_py()
        is_total = text.casefold().rstrip(":") in ("total", "totals", "grand total", "sum", "mean", "average")
        is_phrase = text.startswith(("# ", "```")) or (filled[at] == 1 and " " in text)
        if not (is_total or is_phrase) or np.count_nonzero(equals(first, text)) > 1:
            break
        remarks.insert(0, at)
    return remarks

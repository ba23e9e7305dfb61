"""Reading text in which commas, semicolons, tabs, bars or spaces separate the cells."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import islice

import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.csv

from threshold_lab.errors import Refusal
from threshold_lab.predictions.limits import check_grid

from .arrow import Cells
from .grid import build_table, columns_of
from .header import HEAD_ROWS, Header, Row, find_header
from .numbers import is_number
from .table import Table

_SEPARATORS = "\t;,| "
_SEPARATOR_INSIDE = re.compile(r"[\t;,|]")
_EXCEL_HINT = re.compile(rb'"?sep=([\t;,| ])"?[\t;,]*\n', re.IGNORECASE)


def read_delimited(utf8: bytes, name: str, header_row: int | None) -> Table:
    if b"\r" in utf8:
        utf8 = utf8.replace(b"\r\n", b"\n").replace(b"\r", b"\n")
    lines = utf8.count(b"\n") + (not utf8.endswith(b"\n"))
    check_grid(lines, 1)
    if hint := _EXCEL_HINT.match(utf8):
        utf8 = utf8[hint.end() - 1 :]
    separator = hint[1].decode() if hint else max(_SEPARATORS, key=lambda each: _fit(utf8, each))
    head = list(islice(_rows(utf8, separator), HEAD_ROWS))
    check_grid(lines, max(map(len, head), default=0))
    header = find_header(head, header_row)
    body = [row for row in head[header.start :] if "".join(row).strip()]
    usual_width = Counter(map(len, body)).most_common(1)[0][0] if body else 0
    if _has_row_names(header, body, usual_width):
        header = replace(header, names=["", *header.names])
    width = len(header.names) or usual_width

    notes: list[str] = []
    columns = _regular_columns(utf8, separator, width, header.start, lines)
    if columns is None:
        # A quotation mark that is never closed would swallow the rows below it without a word.
        strict = b'"' in utf8 and any(line.count(b'"') % 2 for line in io.BytesIO(utf8))
        rows = islice(_rows(utf8, separator, strict=strict), header.start, None)
        columns, notes = columns_of(rows, width, header.start)
    return build_table(name, header, columns, notes, semicolons=separator == ";")


def _rows(utf8: bytes, separator: str, *, strict: bool = False) -> Iterator[list[str]]:
    lines = (line.decode() for line in io.BytesIO(utf8))
    if separator == " ":
        lines = (line.strip().removeprefix("# ") for line in lines)
    done = 0
    try:
        for row in csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=strict):
            yield row
            done += 1
    except csv.Error:
        raise Refusal(
            f'Row {done + 1} has a quotation mark (") that is not closed at the end of its cell, or a cell '
            f"of more than {csv.field_size_limit():,} characters."
        ) from None


def _fit(utf8: bytes, separator: str) -> float:
    """How well a separator splits the first rows: into equally many cells, with no other separator left."""
    by_width: dict[int, float] = {}
    start = utf8[:1_000_000].decode(errors="ignore").encode()
    with suppress(Refusal):
        for row in islice(_rows(start, separator), HEAD_ROWS):
            if len(row) > 1:
                clean = sum(
                    not _SEPARATOR_INSIDE.search(cell) or is_number(cell.strip()) for cell in row[:50]
                )
                by_width[len(row)] = by_width.get(len(row), 0) + (1 + clean / len(row[:50]))
    best = max(by_width.values(), default=0)
    # Spaces also stand between words, so they count for less, and only where the first row has one too.
    return best if separator != " " else 0.7 * best * (b" " in utf8[:1000].lstrip().partition(b"\n")[0])


def _has_row_names(header: Header, body: Sequence[Row], width: int) -> bool:
    """Whether the header is one cell short because, as R writes it, the row names have no title."""
    if not header.names or width != len(header.names) + 1 or not any(row[-1].strip() for row in body):
        return False
    first_cells = [row[0] for row in body]
    # Labels 0 and 1 beside unquoted decimal commas also make a row one cell too long.
    return len(set(first_cells)) == len(first_cells) > 2


def _regular_columns(utf8: bytes, separator: str, width: int, start: int, lines: int) -> list[Cells] | None:
    """The columns, quickly, where each line is one whole row; otherwise None."""
    if separator == " " or (b'"' in utf8 and f'{separator} "'.encode() in utf8):
        return None
    if utf8[utf8.rfind(b"\n", 0, -1) + 1 :].count(b'"') % 2:
        return None
    names = [str(at) for at in range(width)]
    # Each block costs a little for every column, so a wide file gets larger blocks.
    block = 2**20 * (1 + width // 200)
    chunks: list[list[Cells]] = [[] for _ in names]
    may_be_padded = not utf8.isascii() or any(gap.encode() in utf8 for gap in ' \t"' if gap != separator)
    try:
        for batch in pyarrow.csv.open_csv(
            pa.BufferReader(utf8),
            pyarrow.csv.ReadOptions(
                column_names=names, skip_rows_after_names=start, use_threads=False, block_size=block
            ),
            pyarrow.csv.ParseOptions(delimiter=separator, ignore_empty_lines=False),
            pyarrow.csv.ConvertOptions(column_types=dict.fromkeys(names, pa.string())),
        ):
            for column, cells in zip(chunks, batch.columns, strict=True):
                column.append(pc.utf8_trim_whitespace(cells) if may_be_padded else cells)
    except pa.ArrowInvalid:
        return None
    columns = [pa.chunked_array(column, pa.string()) for column in chunks]
    return columns if len(columns[0]) == lines - start else None

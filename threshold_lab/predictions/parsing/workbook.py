"""Reading one sheet of an xlsx workbook."""

import io
import re
import zipfile
import zlib
from dataclasses import replace
from itertools import islice
from typing import Any

from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from threshold_lab.errors import Refusal
from threshold_lab.predictions.limits import check_bytes, check_grid
from threshold_lab.predictions.wording import listed, quoted

from . import names
from .grid import build_table, columns_of
from .header import HEAD_ROWS, find_header
from .table import Table

_DAMAGE = (
    CalamineError,
    zipfile.BadZipFile,
    zlib.error,
    EOFError,
    OSError,
    RuntimeError,
    ValueError,
    OverflowError,
)
_CELL_COLUMN = re.compile(rb"""\sr=["']([A-Za-z]{1,9})[0-9]""")
_CELL_ROW = re.compile(rb"""\sr=["'][A-Za-z]{0,9}([0-9]{1,12})""")
_BLANK_CELL, _BLANK_ROW = (
    re.compile(rb"<(?:\w+:)?%b\s[^<>]*(?:/>|></(?:\w+:)?%b>)" % (tag, tag)) for tag in (b"c", b"row")
)
_ERROR_TYPE = re.compile(rb""" t=["']e["'](?=[^<>]*>)""")
_STYLE_OF_NO_DATE = re.compile(
    rb""" s=["'][0-9]+["'](?=[^<>]*>(?:<f[^<>]*(?:/>|>[^<]*</f>))?<v>(?:-|[0-9]{7}|[0-9.]+[eE]\+?[0-9]))"""
)


def workbook_size(data: bytes) -> int:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            return sum(part.file_size for part in archive.infolist())
    except _DAMAGE:
        return len(data)


def read_workbook(data: bytes, name: str, sheet: str | None, header_row: int | None) -> Table:
    """The named sheet, or else the first visible one that looks like predictions."""
    try:
        workbook = CalamineWorkbook.from_filelike(_checked(data))
        sheets = [
            each.name
            for each in workbook.sheets_metadata
            if each.typ == SheetTypeEnum.WorkSheet and each.visible == SheetVisibleEnum.Visible
        ]
        # Excel, too, ignores letter case in a sheet's name.
        wanted = [each for each in sheets if sheet is None or each.casefold() == sheet.casefold()]
        if sheet is not None and not wanted:
            raise Refusal(f"No sheet is called {quoted(sheet)}. The sheets are {listed(sheets)}.")
        table = _best_sheet(workbook, name, wanted, header_row)
    except _DAMAGE:
        raise Refusal("The workbook is damaged. Save it again as xlsx or CSV.") from None
    if len(sheets) > 1:
        note = f"The sheet {quoted(table.sheet or '')} was read, of the workbook's {len(sheets)}."
        table = replace(table, notes=(note, *table.notes))
    return replace(table, sheets=tuple(sheets))


def _checked(data: bytes) -> io.BytesIO:
    """The workbook packed afresh from parts of a checked size, whatever its own directory claims."""
    repacked = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as source, zipfile.ZipFile(repacked, "w") as target:
        if "xl/workbook.xml" not in source.namelist():
            raise Refusal("The file is a zip archive or document, not an xlsx workbook. Use CSV or xlsx.")
        check_bytes(sum(part.file_size for part in source.infolist()), "Unpacked, the workbook")
        for part in {part.filename: part for part in source.infolist()}.values():
            with source.open(part) as stream:
                content = stream.read(part.file_size)
            if b"sheetData" in content:
                try:
                    _check_span(content)
                except Refusal:
                    # Formatting alone can reach the far corner of a sheet, and takes no memory.
                    _check_span(_BLANK_ROW.sub(b"", _BLANK_CELL.sub(b"", content)))
                # Calamine reads an error cell as blank, which would hide a #DIV/0! among the scores.
                content = _ERROR_TYPE.sub(b' t="str"', content)
                # It also fails on a number that is out of range for its cell's date format.
                content = _STYLE_OF_NO_DATE.sub(b"", content)
            target.writestr(part.filename or "unnamed", content)
    repacked.seek(0)
    return repacked


def _check_span(sheet: bytes) -> None:
    """Calamine allocates the whole rectangle around the cells, so one far-off cell could use all memory."""
    width = 0
    for letter in max(set(_CELL_COLUMN.findall(sheet)), key=lambda name: (len(name), name), default=b""):
        width = 26 * width + letter % 32
    check_grid(max(map(int, _CELL_ROW.findall(sheet)), default=0), width)


def _best_sheet(workbook: CalamineWorkbook, name: str, sheets: list[str], header_row: int | None) -> Table:
    tables, refusals = [], []
    for sheet in sheets:
        try:
            table = _read_sheet(workbook, name, sheet, header_row)
        except Refusal as refusal:
            refusals.append(refusal)
            continue
        if any(names.suggests_truth(column.words) and column.classes for column in table.columns.values()):
            return table
        tables.append(table)
    if not tables:
        raise refusals[0] if refusals else Refusal("The workbook has no visible sheet of cells.")
    return max(tables, key=lambda table: len(table.rows))


def _read_sheet(workbook: CalamineWorkbook, name: str, sheet: str, header_row: int | None) -> Table:
    found = workbook.get_sheet_by_name(sheet, load_merged_cells=True)
    values = found.to_python(skip_empty_area=False)
    header = find_header([list(map(_text, row)) for row in values[:HEAD_ROWS]], header_row)
    merged = found.merged_cell_ranges
    assert merged is not None, "only other formats than xlsx have no list of merged cells"
    for (top, left), (bottom, right) in merged:
        if left == right < len(values[0]) and top >= header.start:
            _fill_down(values, left, top, bottom)
    rows = (list(map(_text, row)) for row in islice(values, header.start, None))
    columns, notes = columns_of(rows, len(values[0]), header.start)
    return replace(build_table(name, header, columns, notes), sheet=sheet)


def _fill_down(values: list[list[Any]], column: int, top: int, bottom: int) -> None:
    """A cell that is merged down a column stands in each of its rows."""
    for row in range(top + 1, min(bottom + 1, len(values))):
        if values[row][column] != "" or values[top][column] == "":
            return
        values[row][column] = values[top][column]


def _text(value: object) -> str:
    if isinstance(value, float):
        # The shortest digits that give the same float back.
        return repr(value).removesuffix(".0")
    return str(value).upper() if isinstance(value, bool) else str(value)

"""Stage one: a file, its bytes or pasted text to a table."""

import codecs
import re
from dataclasses import replace
from pathlib import Path

import chardet
import pyarrow as pa

from threshold_lab.errors import Refusal
from threshold_lab.predictions.limits import MAX_BYTES, check_bytes
from threshold_lab.predictions.wording import listed, printable, quoted

from .delimited import read_delimited
from .records import parquet_size, read_json, read_parquet
from .table import Table
from .workbook import read_workbook, workbook_size

ENCODINGS = {
    "utf-8": "UTF-8",
    "utf-16": "UTF-16",
    "cp1252": "Western European (Windows-1252)",
    "cp1250": "Central European (Windows-1250)",
    "cp1251": "Cyrillic (Windows-1251)",
    "cp1253": "Greek (Windows-1253)",
    "cp1254": "Turkish (Windows-1254)",
    "cp1255": "Hebrew (Windows-1255)",
    "cp1256": "Arabic (Windows-1256)",
    "cp932": "Japanese (Shift JIS)",
    "gb18030": "Simplified Chinese (GB18030)",
    "cp950": "Traditional Chinese (Big5)",
    "cp949": "Korean (Windows-949)",
    "mac-roman": "Mac Roman",
}
_GUESSED = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252", "cp1251", "cp932")
_ZIP, _PARQUET = (b"PK\x03\x04", b"PK\x05\x06"), b"PAR1\x15"
_JSON = re.compile(rb'\s*((```|//)[^\r\n]*\s+)?(\[\s*)?\{\s*"|\[\s*\[')
_OTHER_FORMATS = {
    "a PDF": (b"%PDF",),
    "an old or password-protected Excel workbook": (b"\xd0\xcf\x11\xe0",),
    "a compressed archive": (b"\x1f\x8b", b"\xfd7zXZ", b"7z\xbc\xaf"),
    "a picture": (b"\x89PNG", b"\xff\xd8\xff", b"GIF89a"),
    "a web page or XML": (b"<!DOCTYPE", b"<!doctype", b"<html", b"<?xml"),
}


def read_table(
    data: bytes | str,
    name: str = "pasted text",
    *,
    sheet: str | None = None,
    header_row: int | None = None,
    encoding: str | None = None,
) -> Table:
    """The table in a CSV, TSV, xlsx, Parquet or JSON Lines file, or in pasted text. The content says which.

    ``header_row`` counts from 1, and is 0 for a file without column names.
    """
    if isinstance(data, str):
        data, encoding = data.encode(errors="replace"), "utf-8"
    check_bytes(len(data))
    if data.startswith(_ZIP):
        return read_workbook(data, name, sheet, header_row)
    for kind, signatures in _OTHER_FORMATS.items():
        if data.startswith(signatures):
            raise Refusal(f"The file is {kind}. Save the predictions as CSV, xlsx, Parquet or JSON Lines.")
    if sheet is not None:
        raise Refusal("A sheet was named, but the file is not a workbook. Leave the sheet out.")
    table = (
        read_parquet(data, name)
        if data.startswith(_PARQUET)
        else _read_text(data, name, header_row, encoding)
    )
    # Arrow would otherwise hold on to the parser's working memory.
    pa.default_memory_pool().release_unused()
    return table


def unpacked_size(data: bytes) -> int:
    """About how many bytes the file holds once unpacked, found without reading its cells."""
    if data.startswith(_PARQUET):
        return parquet_size(data)
    return workbook_size(data) if data.startswith(_ZIP) else len(data)


def read_file(
    path: Path, *, sheet: str | None = None, header_row: int | None = None, encoding: str | None = None
) -> Table:
    """`read_table` for a file on disk."""
    shown = printable(str(path))
    try:
        if path.is_dir():
            raise Refusal(f"{shown} is a folder. Name a file of predictions in it.")
        check_bytes(path.stat().st_size)
        with path.open("rb") as stream:
            # A pipe has no size to check beforehand.
            data = stream.read(MAX_BYTES + 1)
        return read_table(data, path.name, sheet=sheet, header_row=header_row, encoding=encoding)
    except OSError as error:
        raise Refusal(f"Cannot read {shown}: {error.strerror}.") from None


def _read_text(data: bytes, name: str, header_row: int | None, named: str | None) -> Table:
    found = named or chardet.detect(data, max_bytes=len(data) + 1, include_encodings=_GUESSED)["encoding"]
    encoding = found or "utf-8"
    utf8 = _as_utf8(data, encoding)
    table = read_json(utf8, name) if _JSON.match(utf8) else read_delimited(utf8, name, header_row)
    encoding = "utf-8" if utf8 is data and not named else codecs.lookup(encoding).name
    if not named and not encoding.startswith("utf"):
        title = ENCODINGS.get(encoding, encoding)
        note = f"The text was read as {title}. If names look wrong, name its encoding."
        table = replace(table, notes=(note, *table.notes))
    return replace(table, encoding=encoding)


def _as_utf8(data: bytes, encoding: str) -> bytes:
    try:
        utf8 = data.decode(encoding).lstrip("\ufeff").rstrip("\x1a").encode()
    except UnicodeError:
        utf8 = b"\0"
    except (LookupError, ValueError):
        raise Refusal(
            f"No encoding is called {quoted(encoding)}. Try one of {listed(list(ENCODINGS))}."
        ) from None
    if b"\0" in utf8:
        raise Refusal(
            f"The file is not readable text in the encoding {quoted(encoding)}, or holds NUL characters. "
            "Name its encoding, or save it as CSV (UTF-8) or xlsx."
        )
    # One copy of a large file in memory is enough.
    return data if utf8 == data else utf8

"""Stage one: a file, its bytes or pasted text to a table."""

from pathlib import Path

import chardet
import pyarrow as pa

from threshold_lab.errors import Refusal

from ._delimited import read_delimited
from ._limits import MAX_BYTES, check_bytes
from ._table import Table
from ._wording import printable
from ._workbook import read_workbook

_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252", "cp1251", "cp932")
_OTHER_FORMATS = {
    "a PDF": (b"%PDF",),
    "an old or password-protected Excel workbook": (b"\xd0\xcf\x11\xe0",),
    "a compressed archive": (b"\x1f\x8b", b"\xfd7zXZ", b"7z\xbc\xaf"),
    "a picture": (b"\x89PNG", b"\xff\xd8\xff", b"GIF89a"),
    "a Parquet file": (b"PAR1\x15",),
    "a web page or XML": (b"<!DOCTYPE", b"<!doctype", b"<html", b"<?xml"),
    "JSON": (b'{"', b"[{", b"[[", b"{\n", b"[\n", b"{\r", b"[\r"),
}


def read_table(
    data: bytes | str,
    name: str = "pasted text",
    *,
    sheet: str | None = None,
    header_row: int | None = None,
    encoding: str | None = None,
) -> Table:
    """The table in a CSV, TSV or xlsx file, or in pasted text. The content decides which, not the name."""
    if isinstance(data, str):
        data, encoding = data.encode(errors="replace"), "utf-8"
    check_bytes(len(data))
    if data.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        return read_workbook(data, name, sheet, header_row)
    for kind, signatures in _OTHER_FORMATS.items():
        if data.startswith(signatures):
            raise Refusal(f"The file is {kind}. Save the predictions as CSV or xlsx.")
    if sheet is not None:
        raise Refusal("A sheet was named, but the file is not a workbook. Leave the sheet out.")
    table = read_delimited(_as_utf8(data, encoding), name, header_row)
    # Arrow would otherwise hold on to the parser's working memory.
    pa.default_memory_pool().release_unused()
    return table


def read_file(
    path: Path, *, sheet: str | None = None, header_row: int | None = None, encoding: str | None = None
) -> Table:
    """`read_table` for a file on disk."""
    shown = printable(str(path))
    try:
        if path.is_dir():
            raise Refusal(f"{shown} is a folder. Name a CSV, TSV or xlsx file.")
        check_bytes(path.stat().st_size)
        with path.open("rb") as stream:
            # A pipe has no size to check beforehand.
            data = stream.read(MAX_BYTES + 1)
        return read_table(data, path.name, sheet=sheet, header_row=header_row, encoding=encoding)
    except OSError as error:
        raise Refusal(f"Cannot read {shown}: {error.strerror}.") from None


def _as_utf8(data: bytes, named: str | None) -> bytes:
    encoding = (
        named or chardet.detect(data, max_bytes=len(data) + 1, include_encodings=_ENCODINGS)["encoding"]
    )
    try:
        text = data.decode(encoding or "utf-8")
    except (UnicodeError, LookupError):
        text = None
    if text is None or "\0" in text:
        raise Refusal("The file is not readable text or an xlsx workbook. Save it as CSV (UTF-8) or xlsx.")
    utf8 = text.lstrip("\ufeff").rstrip("\x1a").encode()
    # One copy of a large file in memory is enough.
    return data if utf8 == data else utf8

"""Reading Parquet and JSON Lines, whose columns have their names already."""

import io
import json
import re
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Any

import pyarrow as pa
import pyarrow.compute as pc

from threshold_lab.errors import Refusal
from threshold_lab.predictions.limits import check_bytes, check_grid, check_rows
from threshold_lab.predictions.wording import listed

from .arrow import Cells
from .grid import table_of_records
from .table import Table

_BATCH = 10_000
_DAMAGED_PARQUET = "The Parquet file is damaged. Write it again, or save it as CSV."


def _open_parquet(data: bytes) -> Any:
    # Loading it would slow down every other kind of file.
    import pyarrow.parquet

    try:
        return pyarrow.parquet.ParquetFile(pa.BufferReader(data))
    except (pa.ArrowException, OSError, ValueError):
        raise Refusal(_DAMAGED_PARQUET) from None


def parquet_size(data: bytes) -> int:
    """About how many bytes the file's cells take as text."""
    about = _open_parquet(data).metadata
    stored = sum(about.row_group(at).total_byte_size for at in range(about.num_row_groups))
    return int(max(2 * stored, 4 * about.num_rows * about.num_columns))


def read_parquet(data: bytes, name: str) -> Table:
    file = _open_parquet(data)
    check_rows(file.metadata.num_rows)
    check_grid(file.metadata.num_rows, file.metadata.num_columns)
    check_bytes(parquet_size(data) // 2, "Unpacked, the file")
    chunks: dict[str, list[Any]] = {}
    size = 0
    try:
        for batch in file.iter_batches(_BATCH, use_threads=False):
            # A text that is stored once may stand in every row.
            size += batch.nbytes
            check_bytes(size // 4, "Unpacked, the file")
            flat = pa.Table.from_batches([batch]).flatten().flatten()
            for title, values in dict(zip(flat.column_names, flat.columns, strict=True)).items():
                chunks.setdefault(title, []).extend(_as_text(values).chunks)
    except (pa.ArrowException, OSError, ValueError):
        raise Refusal(_DAMAGED_PARQUET) from None
    # Spark stores a vector as a record, of which only the values matter.
    for title in [title.removesuffix(".values") for title in chunks if title.endswith(".values")]:
        chunks[title] = chunks[f"{title}.values"]
        for part in ("type", "size", "indices", "values"):
            chunks.pop(f"{title}.{part}", None)
    return table_of_records(name, {title: pa.chunked_array(parts) for title, parts in chunks.items()})


def _as_text(values: Cells) -> Cells:
    """Numbers get the shortest digits that give them back. What has no text, such as a picture, is blank."""
    try:
        if hasattr(values.type, "value_field") and _is_small_record(values.type.value_type):
            return pa.chunked_array([[str(cell or "") for cell in values.to_pylist()]], pa.string())
        if hasattr(values.type, "value_field"):
            joined = pc.binary_join(values.cast(pa.list_(pa.string())), ",")
            text = pc.binary_join_element_wise("[", joined, "]", "")
        else:
            text = pc.utf8_trim_whitespace(values.cast(pa.string()))
    except (pa.ArrowNotImplementedError, pa.ArrowInvalid):
        return pa.chunked_array([pa.repeat("", len(values))])
    return text.fill_null("") if text.null_count else text


def _is_small_record(kind: Any) -> bool:
    """As a class and its score are."""
    return (
        pa.types.is_struct(kind) and len(kind) == 2 and any(pa.types.is_floating(each.type) for each in kind)
    )


def read_json(utf8: bytes, name: str) -> Table:
    """JSON Lines, a list of records or a record of columns. Numbers keep their digits."""
    records = map(_flat, _json_records(utf8))
    chunks: dict[str, list[Any]] = {}
    count = 0
    while batch := list(islice(records, _BATCH)):
        titles = dict.fromkeys(title for record in batch for title in record)
        check_rows(count + len(batch))
        check_grid(count + len(batch), len(titles.keys() | chunks.keys()))
        for title in titles:
            chunks.setdefault(title, [pa.repeat("", count)])
        for title, parts in chunks.items():
            parts.append(pa.array([record.get(title, "") for record in batch], pa.string()))
        count += len(batch)
    return table_of_records(name, {title: pa.chunked_array(parts) for title, parts in chunks.items()})


def _json_records(utf8: bytes) -> Iterator[dict[str, Any]]:
    decoder = json.JSONDecoder(parse_float=str, parse_int=str, parse_constant=str)
    # A comment, or the fence around code that was copied from a page, becomes a blank line.
    utf8 = re.sub(rb"(?m)^(```|//).*", b"", utf8.replace(b"\r\n", b"\n").replace(b"\r", b"\n"))
    is_whole = utf8.lstrip()[:1] == b"[" or not re.search(rb"\}\s*\{|\S\s*\n\{", utf8)
    for number, line in enumerate([utf8] if is_whole else io.BytesIO(utf8), 1):
        try:
            found = decoder.decode(line.decode()) if line.strip() else {}
        except (ValueError, RecursionError) as error:
            at = getattr(error, "lineno", 1) if is_whole else number
            raise Refusal(
                f"Line {at} is not valid JSON. Write one record for each case, on one line."
            ) from None
        if is_whole and isinstance(found, dict):
            found = _rows_of(found)
        for record in found if is_whole and not isinstance(found, str | bool | None) else [found]:
            if not isinstance(record, dict):
                raise Refusal('The JSON needs a record for each case, such as {"label": 1, "score": 0.9}.')
            yield record


def _rows_of(record: dict[str, Any]) -> Iterable[Any]:
    """The rows in a record of columns, whether they are lists or, as pandas writes them, keyed by row."""
    match record:
        case {"columns": [*titles], "data": [*rows]} if all(isinstance(row, list) for row in rows):
            return (dict(zip(map(str, titles), row, strict=False)) for row in rows)
        case {"schema": dict(), "data": [*rows]}:
            return rows
    columns = {
        title: values if isinstance(values, dict) else dict(enumerate(values))
        for title, values in record.items()
        if isinstance(values, dict | list)
    }
    if not columns:
        return [record]
    first, *others = columns.values()
    if all(map(str.isdecimal, columns)) and not all(str(key).isdecimal() for key in first):
        return columns.values()
    if any(each.keys() != first.keys() for each in others):
        raise Refusal(f"The JSON's columns {listed(list(columns))} do not have the same rows.")
    return (
        ({title: values[row] for title, values in columns.items()} for row in first)
        if others
        else first.values()
    )


def _flat(record: dict[str, Any], prefix: str = "", depth: int = 3) -> dict[str, str]:
    """A record's values as text, with those of inner records under names like `output.score`."""
    flat: dict[str, str] = {}
    for key, value in record.items():
        title = (prefix + key).encode(errors="replace").decode()
        inner = value[0] if isinstance(value, list) and len(value) == 1 else value
        if isinstance(inner, dict) and depth:
            flat |= _flat(inner, f"{title}.", depth - 1)
        elif inner is not None:
            flat[title] = str(inner).strip().encode(errors="replace").decode()
    return flat

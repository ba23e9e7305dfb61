"""Numbers as people write them. Each is parsed from its decimal digits, so 0.57 and 57% are exactly 0.57."""

import re
from collections.abc import Callable
from contextlib import suppress

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from threshold_lab.errors import Refusal
from threshold_lab.predictions.wording import quoted

from .arrow import Array, Cells, has_byte, kept, matches, to_numpy

MISSING = r"|na|n/a|n\.a\.|-?nan|null|none|missing|#n/a|#nv|<na>|\\n|[-.?–—]"
_SPACES = " \u00a0\u202f\u2009"
_GAPS = f"{_SPACES}'’"


def _number_pattern(point: str, group: str) -> str:
    whole = rf"[0-9]+|[1-9][0-9]{{0,2}}(?:[{group}{_GAPS}][0-9]{{3}})+"
    digits = rf"(?:{whole})(?:[{point}][0-9]*)?|[{point}][0-9]+"
    return rf"[-+−]?(?:{digits})(?:e[-+−]?[0-9]+|[{_SPACES}]?%)?"


_WITH_POINT, _WITH_COMMA = _number_pattern(".", ","), _number_pattern(",", ".")
_NUMBER = re.compile(f"{_WITH_POINT}|{_WITH_COMMA}", re.IGNORECASE)
_MISSING = re.compile(MISSING, re.IGNORECASE)


def is_number(text: str) -> bool:
    return (text.isascii() and text.isdecimal()) or bool(_NUMBER.fullmatch(text))


def is_fraction(text: str) -> bool:
    return loose_number(text) % 1 > 0


def is_missing(text: str) -> bool:
    return not text[:1].isdecimal() and bool(_MISSING.fullmatch(text))


def _rewrites(decimal_comma: bool) -> list[tuple[str, str]]:
    """The replacements that turn a written number into one that a float parser takes."""
    group = "." if decimal_comma else ","
    return [(f"[{group}{_GAPS}]", ""), (",", "."), ("−", "-"), ("%", "e-2")]


def loose_number(text: str) -> float:
    """One cell's value, taking a lone comma as the decimal mark; NaN for anything else."""
    if not is_number(text):
        return np.nan
    if text.replace(".", "", 1).isdecimal():
        return float(text)
    decimal_comma = text.count(".") > 1 or (text.count(",") == 1 and text.rfind(",") > text.rfind("."))
    for pattern, replacement in _rewrites(decimal_comma):
        text = re.sub(pattern, replacement, text)
    return float(text)


def loose_numbers(cells: Cells) -> Array:
    """`loose_number` for each of a few cells."""
    with suppress(pa.ArrowInvalid):
        return to_numpy(pc.replace_substring(cells, ",", ".").cast(pa.float64()))
    texts = cells.to_pylist()
    values = {text: loose_number(text) for text in set(texts)}
    return np.array([values[text] for text in texts])


def parse_threshold(text: str, what: str = "threshold") -> float:
    """A typed threshold, such as 0.57, 0,57, 57% or -1.5. ``what`` names it in a refusal."""
    text = text.strip()
    if re.fullmatch(r"[-+−]?[1-9][0-9]{0,2},[0-9]{3}", text):
        raise Refusal(
            f"The {what} {quoted(text)} can be read in two ways. "
            f"Write {text.replace(',', '.')} or {text.replace(',', '')}."
        )
    value = loose_number(text)
    if not np.isfinite(value):
        raise Refusal(f"The {what} must be a number, such as 0.5 or 50%, but it is {quoted(text)}.")
    return value


def parse_numbers(cells: Cells, place: Callable[[int], str], *, semicolons: bool) -> Array:
    """A column as floats, with NaN where a value is missing. ``place`` names a cell for a refusal."""
    values = _plain_numbers(cells, semicolons)
    if values is None:
        present = ~matches(cells, MISSING)
        values = np.full(len(cells), np.nan)
        if present.any():
            values[present] = _written_numbers(
                kept(cells, present), lambda at: place(int(np.flatnonzero(present)[at])), semicolons
            )
    if (infinite := np.isinf(values)).any():
        raise Refusal(f"{place(int(infinite.argmax()))}, which is infinite. Correct it or leave it blank.")
    return values


def _plain_numbers(cells: Cells, semicolons: bool) -> Array | None:
    """The column, quickly, where every cell is bare digits with one kind of decimal mark."""
    points, commas = (has_byte(cells, mark) for mark in ".,")
    if points and commas:
        return None
    # 1.234 between semicolons, or 1,234 elsewhere, may be a thousand and more. A leading "0," settles it.
    doubtful = points if semicolons else commas
    if doubtful and not pc.any(pc.starts_with(cells, "0." if points else "0,")).as_py():
        return None
    with suppress(pa.ArrowInvalid):
        return to_numpy((pc.replace_substring(cells, ",", ".") if commas else cells).cast(pa.float64()))
    return None


def _written_numbers(cells: Cells, place: Callable[[int], str], semicolons: bool) -> Array:
    if (values := _plain_numbers(cells, semicolons)) is not None:
        return values
    plain = cells
    for pattern, replacement in _rewrites(_has_decimal_comma(cells, place, semicolons)):
        if pc.any(pc.match_substring_regex(plain, pattern)).as_py():
            plain = pc.replace_substring_regex(plain, pattern, replacement)
    values = to_numpy(plain.cast(pa.float64()))
    percent = to_numpy(pc.ends_with(cells, "%"))
    if percent.any() and (bare := ~percent & (np.abs(values) > 1)).any():
        raise Refusal(
            f"{place(int(bare.argmax()))}, but other scores there have a % sign. Write them all the same way."
        )
    return values


def _has_decimal_comma(cells: Cells, place: Callable[[int], str], semicolons: bool) -> bool:
    """Which decimal mark fits the whole column. Refuses where neither does, or where both could."""
    point, comma = (matches(cells, f"{pattern}|[-+]?inf(?:inity)?") for pattern in (_WITH_POINT, _WITH_COMMA))
    if not (either := point | comma).all():
        raise Refusal(f"{place(int(either.argmin()))}, which is not a number. Correct it or leave it blank.")
    if not point.all() and not comma.all():
        odd = point.argmin() if point.sum() >= comma.sum() else comma.argmin()
        raise Refusal(
            f"{place(int(odd))}, but that column mixes decimal points and decimal commas. Use one of the two."
        )
    if not point.all() or not comma.all():
        return bool(comma.all())
    # Left: whole numbers, and those like 1,234 or 1.234. The habit that goes with the separator may decide.
    commas, points = (to_numpy(pc.match_substring(cells, mark)) for mark in ",.")
    doubtful = points if semicolons else commas
    # Between semicolons, a column with a point in every cell has no bare hundreds to go with thousands.
    if semicolons and points.all():
        return False
    if doubtful.any():
        raise unclear_mark(place(int(doubtful.argmax())))
    return semicolons


def unclear_mark(place: str) -> Refusal:
    return Refusal(
        f"{place}, where the mark could separate thousands or decimals. Save the "
        "numbers without thousands separators, or with a fourth decimal place."
    )

"""Finding the row of column names, below any title."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import zip_longest
from statistics import median_low

import numpy as np

from threshold_lab.errors import Refusal
from threshold_lab.predictions.wording import quoted

from . import names
from .numbers import is_fraction, is_missing, is_number

HEAD_ROWS = 200
Row = Sequence[str]
_UNIT_OR_RULE = re.compile(
    r"\([^0-9]*\)|\[[^0-9'\"]*\]|<[a-z]+>|%|[-:=]+"
    r"|(int|float|uint)[0-9]*|[if](32|64)|integer|double|numeric|continuous|discrete|nominal|str|string|object|bool(ean)?"
)


@dataclass(frozen=True)
class Header:
    """``names`` is empty where the file has none; ``start`` is how many rows precede the data.

    ``row`` is the names' row number: 0 without names, and None where they come from no row.
    """

    names: Row
    start: int
    notes: tuple[str, ...] = ()
    row: int | None = 0


def find_header(head: Sequence[Row], header_row: int | None) -> Header:
    """Of the rows above the data, the one that looks least like data. ``head`` is the file's first rows."""
    columns = _main_columns(head)
    if header_row is not None:
        if not 0 <= header_row <= len(head):
            raise Refusal(f"The header row must be from 1 to {len(head)}, or 0 if the file has none.")
        return _header_at(head, header_row - 1, columns) if header_row else Header((), 0)
    rows = {
        index: cells
        for index, row in enumerate(head)
        if sum(map(bool, cells := _cells(row, [at for at in columns if at < len(row)]))) > 1
    }
    if not rows:
        raise _too_narrow(head)
    strangeness = _strangeness(rows)
    numbers = list(rows)
    usual = median_low(strangeness.values())
    settled = (at for at in range(len(numbers)) if all(strangeness[n] <= usual for n in numbers[at : at + 5]))
    first_data = next(settled, len(numbers))
    if unusual := [n for n in numbers[:first_data] if strangeness[n] > usual]:
        best, *later = unusual
        for index in later:
            best = index if _outranks(index, best, rows, strangeness) else best
        # Below a row of data, a row with only some text in it holds a typo, not the names.
        if best == numbers[0] or _all_words(rows[best]) or strangeness[numbers[0]] > usual:
            return _header_at(head, best, columns)
    first, *others = rows.values()
    if strangeness[numbers[0]] == len(first) or _is_numbered(first, others):
        return _header_at(head, numbers[0], columns)
    # A first case with a blank cell is still a case.
    start = next(n for n, row in enumerate(head) if n in rows or any(is_number(cell.strip()) for cell in row))
    return Header((), start, _skipped(head[:start]))


def _all_words(row: Row) -> bool:
    return not any(map(is_number, row))


def _outranks(later: int, earlier: int, rows: dict[int, list[str]], strangeness: dict[int, int]) -> bool:
    """Whether the earlier row is a title and the later one the header, not the header and an odd case."""
    if rows[later] == rows[earlier]:
        return False
    if rows[earlier][0].startswith("# ") and _all_words(rows[later]):
        return True
    if all(_UNIT_OR_RULE.fullmatch(cell) for cell in rows[later] if cell):
        return False
    if strangeness[later] == strangeness[earlier] and _roles_named(rows[earlier]) > _roles_named(rows[later]):
        return False
    if strangeness[later] != strangeness[earlier]:
        return strangeness[later] > strangeness[earlier]
    if later - 1 not in rows:
        return len(set(rows[later])) > 1
    return later - 1 == earlier and not _all_words(rows.get(later + 1, []))


def _header_at(head: Sequence[Row], index: int, columns: Sequence[int]) -> Header:
    first, *others = (cell.strip() for cell in head[index] or [""])
    below = [_cells(row, columns) for row in head[index + 1 :]]
    extra = 0
    while extra < min(3, len(below)) and _describes_columns(below[extra], below[extra + 1 :]):
        extra += 1
    notes = _skipped(head[:index])
    notes += tuple(f"Row {index + 2 + at} was read as part of the header." for at in range(extra))
    return Header([first.removeprefix("# "), *others], index + 1 + extra, notes, index + 1)


def _describes_columns(row: Row, below: Sequence[Row]) -> bool:
    """Whether the row holds units, types or descriptions: only words, of which some stand above numbers."""
    cells = [(at, cell) for at, cell in enumerate(row) if cell]
    if cells and all(_UNIT_OR_RULE.fullmatch(cell) for _, cell in cells):
        return True
    words = [(at, cell) for at, cell in cells if not is_missing(cell)]
    if len(words) < 2 or len(below) < 3 or not _all_words(row):
        return False
    if any(other[at].casefold() == cell.casefold() for other in below for at, cell in words):
        return False
    return any(2 * sum(is_number(other[at]) for other in below) >= len(below) for at, _ in words)


def _main_columns(head: Sequence[Row]) -> list[int]:
    """Enough of the well-filled columns to find the header by, which leaves out a block beside the table."""
    by_column = enumerate(zip_longest(*head, fillvalue=""))
    filled = Counter({at: sum(map(bool, map(str.strip, cells))) for at, cells in by_column})
    most = max(filled.values(), default=0)
    dense = sorted(at for at, count in filled.items() if 2 * count > most)
    columns = range(dense[-1] + 1) if len(dense) > 1 else range(max(map(len, head), default=0))
    if len(dense) > 1 and (gaps := [at for at in columns if not filled[at]]):
        # A blank column parts the table from a block on either side.
        blocks = np.split(np.array(columns), gaps)
        block = max(blocks, key=lambda block: sum(filled[at] for at in block))
        columns = range(block[0], block[-1] + 1) if sum(at in dense for at in block) > 1 else columns
    return list(columns) if len(columns) <= 60 else [*columns[:40], *columns[-20:]]


def _cells(row: Row, columns: Sequence[int]) -> list[str]:
    return [row[at].strip() if at < len(row) else "" for at in columns]


def _roles_named(row: Row) -> int:
    kinds = f"{names.TRUE}|{names.LABEL}|{names.ANSWER}"
    return sum(names.says_only(names.words_of(cell), kinds) for cell in row)


def _skipped(rows: Sequence[Row]) -> tuple[str, ...]:
    has_text = any(cell.strip() for row in rows for cell in row)
    return (f"The text above row {len(rows) + 1} was skipped as a title.",) if has_text else ()


def _too_narrow(head: Sequence[Row]) -> Refusal:
    cells = [cell.strip() for row in head for cell in row if cell.strip()]
    if not cells:
        return Refusal("The file is empty.")
    return Refusal(
        f"The file has only one column, starting with {quoted(cells[0])}. It needs one of true classes and "
        "one of scores or predicted classes, separated by commas, semicolons or tabs."
    )


def _strangeness(rows: dict[int, list[str]]) -> dict[int, int]:
    """For each row, how many cells could be names: text among numbers, or text that no other row has."""
    seen = Counter(cell.casefold() for row in rows.values() for cell in set(row))
    lead: Counter[int] = Counter()
    for row in rows.values():
        for at, cell in enumerate(row):
            lead[at] += 1 if is_number(cell) else 0 if is_missing(cell) else -1
    copies = Counter(tuple(row) for row in rows.values())

    def count(row: Row) -> int:
        if any(map(is_fraction, row)):
            return 0
        words = [(at, cell) for at, cell in enumerate(row) if not is_missing(cell) and not is_number(cell)]
        # Files joined end to end repeat their header.
        alone = copies[tuple(row)] if len({cell for _, cell in words}) == len(row) > 2 else 1
        among_numbers = sum(lead[at] >= 0 for at, _ in words)
        if not among_numbers and sum(map(is_number, row)) == 1:
            return 0
        return among_numbers + sum(lead[at] < 0 and seen[cell.casefold()] <= alone for at, cell in words)

    return {index: count(row) for index, row in rows.items()}


def _is_numbered(first: Row, others: Sequence[Row]) -> bool:
    """Whether the row is the 0, 1, 2 that pandas writes for columns without names."""
    titles = first if first[0] else first[1:]
    if list(titles[:39]) != [str(number) for number in range(len(titles[:39]))] or not others:
        return False
    return not first[0] or any(
        all(len(row) > at and not row[at].isdecimal() for row in others) for at in range(len(first))
    )

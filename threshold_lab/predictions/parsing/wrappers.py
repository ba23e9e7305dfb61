"""Values as programs print them: `[0.91]`, `tensor(0.91)`, `np.str_('cat')`, and vectors of class scores."""

import re
from statistics import mode

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from threshold_lab.predictions.limits import MAX_CLASSES

from .arrow import Cells, matches, spread, taken
from .numbers import is_missing, is_number, loose_numbers

_CALL = r"(?:(?:np|numpy|torch|tf)\.\w+|tensor|array|DenseVector|Decimal|list|c)\("
_WRAPPED = re.compile(rf"{_CALL}.*\)|\[.*\]|\{{[^:]*\}}|\(.*,.*\)|b'.*'|np\.(True|False)_", re.DOTALL)
_PACKAGING = rf",\s*(?:device|dtype|grad_fn|requires_grad|shape)=.*$|{_CALL}|^b'|^np\.|_$|[\[\](){{}}'\"]"
_KEY = re.compile(r"""['"](\w+)['"]: """)
_RECORD = re.compile(r"""\[?\{(['"]\w+['"]: [^{}\[\],]+,? ?){1,8}\}\]?""")
_GAP = r"[\s,;]+"


def unwrapped(name: str, cells: Cells) -> list[tuple[str, Cells]]:
    """The column without its wrappers. Vectors become `name[0]`, `name[1]`, and records `name.score`."""
    if record := next(filter(None, map(_RECORD.fullmatch, cells[:5].to_pylist())), None):
        return [(f"{name}.{key}", _field(cells, key)) for key in record_keys(record[0])]
    if not any(_WRAPPED.fullmatch(cell) for cell in cells[:5].to_pylist()):
        return [(name, cells)]
    sample = taken(cells, spread(len(cells)))
    texts = [text for text in sample.to_pylist() if not is_missing(text)]
    if 2 * sum(bool(_WRAPPED.fullmatch(text)) for text in texts) <= len(texts):
        return [(name, cells)]
    inner = [text for text in _bare(sample).to_pylist() if not is_missing(text)]
    vectors = [re.split(_GAP, text) for text in inner]
    width = mode([*map(len, vectors)] or [1])
    if all(len(vector) == 1 for vector in vectors) or not any(
        is_number(vector[0]) or "," in text for vector, text in zip(vectors, inner, strict=True)
    ):
        return [(name, _bare(cells))]
    if not 1 < width <= MAX_CLASSES or not all(is_number(each[0]) for each in vectors):
        return [(name, cells)]

    bare = _bare(cells)
    lists = pc.split_pattern_regex(bare, _GAP)
    # A cell of another length keeps its text in every place, so that it is refused with its row.
    regular = pc.equal(pc.list_value_length(lists), width)
    padded = pc.list_slice(lists, 0, width, return_fixed_size_list=True)
    places = [pc.if_else(regular, pc.list_element(padded, at), cells) for at in range(width)]
    if all(matches(place, r"[01](\.0*)?").all() for place in places):
        hot = np.array([loose_numbers(place) for place in places])
        if (hot.sum(axis=0) == 1).all():
            return [(name, pa.chunked_array([hot.argmax(axis=0)]).cast(pa.string()))]
    if all(part.isdecimal() for vector in vectors for part in vector):
        return [(name, cells)]
    return [(f"{name}[{at}]", place) for at, place in enumerate(places)]


def record_keys(record: str) -> list[str]:
    return list(dict.fromkeys(_KEY.findall(record)))


def _field(cells: Cells, key: str) -> Cells:
    """A cell without this key keeps its text, so that it is refused with its row."""
    pattern = rf"""^.*['"]{key}['"]: ['"]?([^,}}'"]*).*$"""
    return pc.replace_substring_regex(cells, pattern, r"\1")


def _bare(cells: Cells) -> Cells:
    return pc.utf8_trim(pc.replace_substring_regex(cells, _PACKAGING, ""), " ,\n")

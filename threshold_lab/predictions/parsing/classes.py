"""Which spellings name the same class, and which class is positive by convention."""

import re
import unicodedata
from collections import Counter
from collections.abc import Collection, Sequence

from .numbers import is_missing, is_number, loose_number

_TRUTH_VALUES = {
    **dict.fromkeys(["true", "wahr", "vrai", "verdadero", "verdadeiro", "vero", "waar"], "1"),
    **dict.fromkeys(["false", "falsch", "faux", "falso", "onwaar"], "0"),
}
_YES = re.compile(r"yes|ja|oui|s[ií]|sim|pos|(.*tested[ _])?positive|\+")
_NO = re.compile(r"no|nein|nee|non|não|neg|(.*tested[ _])?negative|-")
# A lone letter says nothing: F is false beside T, but not beside M.
_LETTERS = {("f", "t"): "t"} | {(min("n", yes), max("n", yes)): yes for yes in "ytpjso"}
_ALARMING = re.compile(r"spam|fraud(ulent)?|malignant|diseased?|sick|ill|case|event|anomaly|churn(ed)?|>.*")
_HARMLESS = re.compile(r"ham|legit(imate)?|genuine|benign|healthy|normal|control|none|absent")


def class_key(text: str) -> str:
    """The same for "Yes" and "yes ", and for "1", "1.0", "TRUE" and "LABEL_1"."""
    if text.isascii() and text.isdecimal() and text[0] != "0":
        return text
    folded = " ".join(unicodedata.normalize("NFKC", text).casefold().split())
    folded = re.sub(r"^label_(?=[0-9]+$)|^__label__", "", folded)
    if is_number(folded) and not folded.endswith("%") and not (folded.isdecimal() and len(folded) > 15):
        return repr(loose_number(folded) + 0.0).removesuffix(".0")
    return _TRUTH_VALUES.get(folded, folded)


def class_order(key: str) -> tuple[bool, float, str]:
    return (False, loose_number(key), key) if is_number(key) else (True, 0.0, key)


def missing_keys(keys: Collection[str], vouched: Collection[str] = ()) -> set[str]:
    """The labels that stand for a missing value. ``vouched`` are known to be classes.

    A word such as NA is a class where the column would have only one class without it. None and "-" are
    classes beside other words too (None, Mild, Severe), but not beside numbers or yes and no.
    """
    doubtful = {key for key in keys if key and is_missing(key)} - set(vouched)
    sure = set(keys) - doubtful - {""}
    closed = all(
        is_number(key) or key in {"y", "t", "n", "f"} or _YES.fullmatch(key) or _NO.fullmatch(key)
        for key in sure
    )
    if len(sure) < 2 and not closed:
        classes = {key for key in ("none", "-") if key in doubtful} or doubtful & {"na", "null", "missing"}
    else:
        classes = doubtful & ({"-"} if "+" in sure else set() if closed else {"none", "-"})
    return (doubtful - classes) | {""}


def conventional_positive(keys: Sequence[str]) -> str | None:
    """The one of two classes that people call positive without saying so, if there is one."""
    if set(keys) in ({"0", "1"}, {"-1", "1"}, {"1", "2"}):
        return max(keys, key=float)
    if letter := _LETTERS.get((min(keys), max(keys))):
        return letter
    for one, other in (keys, keys[::-1]):
        if re.fullmatch(rf"(not|non|no)[-_ ]?{re.escape(one)}", other) or one == f"ab{other}":
            return one
    leaning = [
        bool(_YES.fullmatch(key) or _ALARMING.fullmatch(key))
        - bool(_NO.fullmatch(key) or _HARMLESS.fullmatch(key))
        for key in keys
    ]
    return None if leaning[0] == leaning[1] else keys[leaning.index(max(leaning))]


def default_positive(names: Sequence[str]) -> str | None:
    """`conventional_positive` for two classes as they are written."""
    spelt = {class_key(name): name for name in names}
    return spelt.get(conventional_positive(list(spelt)) or "") if len(spelt) == 2 else None


def translation(keys: Sequence[str], into: Sequence[str]) -> dict[str, str]:
    """Two classes as two others, such as 0 and 1 as no and yes. Empty unless both have a usual positive."""
    if len(keys) != 2 or len(into) != 2 or set(keys) & set(into) or "2" in (*keys, *into):
        return {}
    ours, theirs = conventional_positive(keys), conventional_positive(into)
    if ours is None or theirs is None:
        return {}
    return dict(zip(sorted(keys, key=ours.__eq__), sorted(into, key=theirs.__eq__), strict=True))


def holds_several_labels(cells: Collection[str]) -> str | None:
    """A cell that lists several labels, as "a;b" does beside "a" and "b;c"."""
    lists = {cell: re.split(r"\s*[;,|]\s*", cell) for cell in sorted(cells) if not is_number(cell)}
    uses = Counter(part for parts in lists.values() for part in set(parts))
    for cell, parts in lists.items():
        is_list = re.fullmatch(r"""\[\s*(['"].*['"]\s*,.*|[01]([, ]+[01])+)\]""", cell)
        recurs = (
            len(parts) > 1 and all(uses[part] > 1 for part in parts) and any(part in cells for part in parts)
        )
        if is_list or recurs:
            return cell
    # Spaces and signs also stand inside names, so they count only where each part is a label by itself.
    joined = [
        cell
        for cell in lists
        if len(parts := re.split(r"\s*[ +/&]\s*", cell)) > 1 and all(part in cells for part in parts)
    ]
    return joined[0] if len(joined) > 1 else None

"""Which spellings name the same class, and which class is positive by convention."""

import re
import unicodedata
from collections.abc import Collection, Sequence

from ._numbers import is_missing, is_number, loose_number

_TRUTH_VALUES = {
    **dict.fromkeys(["true", "wahr", "vrai", "verdadero", "verdadeiro", "vero", "waar"], "1"),
    **dict.fromkeys(["false", "falsch", "faux", "falso", "onwaar"], "0"),
}
_YES = re.compile(r"yes|y|t|ja|oui|s[ií]|sim|pos|positive|\+")
_NO = re.compile(r"no|n|f|nein|nee|non|não|neg|negative|-")
_ALARMING = re.compile(r"spam|fraud(ulent)?|malignant|diseased?|sick|ill|case|event|anomaly|churn(ed)?|>.*")
_HARMLESS = re.compile(r"ham|legit(imate)?|genuine|benign|healthy|normal|control|none|absent")


def class_key(text: str) -> str:
    """The same for "Yes" and "yes ", and for "1", "1.0" and "TRUE"."""
    folded = " ".join(unicodedata.normalize("NFKC", text).casefold().split())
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
    closed = all(is_number(key) or _YES.fullmatch(key) or _NO.fullmatch(key) for key in sure)
    if len(sure) < 2 and not closed:
        classes = {key for key in ("none", "-") if key in doubtful} or doubtful & {"na", "null", "missing"}
    else:
        classes = doubtful & ({"-"} if "+" in sure else set() if closed else {"none", "-"})
    return (doubtful - classes) | {""}


def conventional_positive(keys: Sequence[str]) -> str | None:
    """The one of two classes that people call positive without saying so, if there is one."""
    if set(keys) in ({"0", "1"}, {"-1", "1"}, {"1", "2"}):
        return max(keys, key=float)
    for one, other in (keys, keys[::-1]):
        if re.fullmatch(rf"(not|non|no)[-_ ]?{re.escape(one)}", other) or one == f"ab{other}":
            return one
    leaning = [
        bool(_YES.fullmatch(key) or _ALARMING.fullmatch(key))
        - bool(_NO.fullmatch(key) or _HARMLESS.fullmatch(key))
        for key in keys
    ]
    return None if leaning[0] == leaning[1] else keys[leaning.index(max(leaning))]

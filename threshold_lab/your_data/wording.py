"""The user's names for their classes and models, made to fit the lab."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import cast

from threshold_lab.lab import Words
from threshold_lab.predictions import Choice

from .payloads import DecisionSettings, OwnWords

_NAME_LETTERS, _WORD_LETTERS = 28, 60
_PAIRS = {"positive": "negative", "positives": "negatives", "flagged": "cleared", "tp": "tn", "fn": "fp"}
_OPPOSITES = _PAIRS | {second: first for first, second in _PAIRS.items()}


def shortened(text: str, most: int = _NAME_LETTERS) -> str:
    """Cut in the middle, since similar names often differ only at the end."""
    return text if len(text) <= most else f"{text[: most // 2]}…{text[1 - most // 2 :]}"


def told_apart(names: Sequence[str]) -> list[str]:
    """Short names that still differ: where cutting makes two alike, each keeps the part that is its own."""
    short = [shortened(name) for name in names]
    labels = []
    for name, label in zip(names, short, strict=True):
        alike = [other for other, its_label in zip(names, short, strict=True) if its_label == label]
        parting = next((at for at, letters in enumerate(zip_longest(*alike)) if len(set(letters)) > 1), 0)
        shared = max(0, parting - 6)
        labels.append(label if len(alike) == 1 else f"…{name[shared : shared + _NAME_LETTERS - 2]}…")
    return (
        labels if len(set(labels)) == len(labels) else [f"{at}: {name}" for at, name in enumerate(labels, 1)]
    )


def _class_name(name: str) -> str:
    """A bare 1 or 0 among the counts would pass for one of them."""
    return f"Class {name}" if name.lstrip("-").isdigit() else shortened(name)


def following_the_classes(settings: DecisionSettings, choice: Choice) -> DecisionSettings:
    """The settings with the words that belong to this positive class.

    Where two classes change places, so do their words. Otherwise the earlier class's words are put aside.
    """
    if choice.positive is None:
        return settings
    about = [choice.positive, " or ".join(name for name in choice.classes if name not in choice.positives)]
    before = settings.get("words_about", about)
    if before[0] == about[0]:
        return settings | {"words_about": about}
    own = cast(dict[str, str], settings.get("words", {}))
    aside = settings.get("other_words", {}) | {before[0]: settings.get("words", {})}
    if before == about[::-1]:
        words = {_OPPOSITES.get(key, key): word for key, word in own.items()}
    else:
        words = cast(dict[str, str], aside.get(about[0], {}))
        words = words | {key: word for key, word in own.items() if key not in _OPPOSITES}
    return settings | {"words": cast(OwnWords, words), "words_about": about, "other_words": aside}


def words_for(choice: Choice, own: OwnWords) -> Words:
    others = [name for name in choice.classes if name not in choice.positives]
    words = Words(
        positive=_class_name(choice.positive or ""),
        negative=_class_name(others[0]) if len(others) == 1 else "The rest",
        score=(shortened(choice.scores[0], _WORD_LETTERS) if len(choice.scores) == 1 else "score")
        + (", highest first" if choice.lower_is_positive else ""),
    )
    texts = {key: word.strip() for key, word in own.items() if isinstance(word, str)}
    given = {key: shortened(text, _WORD_LETTERS) for key, text in texts.items() if text}
    cases = given.get("cases", words.cases)
    usual = {"positives": f"positive {cases}", "negatives": f"negative {cases}"}
    return words.changed({**usual, **given, "metric_names": dict(own.get("metric_names", {}))})

"""Score columns that belong to classes, such as prob_cat and prob_dog, or the places of a vector."""

from collections.abc import Iterator, Mapping, Sequence

import numpy as np

from . import _names as names
from . import _roles as roles
from ._classes import class_key, conventional_positive
from ._limits import MAX_CLASSES
from ._names import Words, mentions, words_of
from ._numbers import is_number
from ._table import Column

# One model's columns, by the key of their class.
ClassScores = dict[str, Column]
_ALIASES = {"1": ("true", "pos", "positive"), "0": ("false", "neg", "negative")}


def class_scores(columns: Sequence[Column], truth: Column, classes: Mapping[str, str]) -> list[ClassScores]:
    """Each model's columns. Probabilities are preferred to logits, where the file has both."""
    numeric = [column for column in columns if len(column.sample_numbers)]
    spellings = {
        words_of(text): key for key, name in classes.items() for text in (*_ALIASES.get(key, ()), key, name)
    }
    families: dict[Words, ClassScores] = {}
    for column in numeric:
        for stem, key in _readings(column, classes, spellings):
            families.setdefault(stem, {}).setdefault(key, column)
            break
    found = []
    families |= _numbered(numeric, truth, list(classes))
    rivals = [each for each in numeric if names.says_only(each.words, names.SCORE)]
    for stem, family in families.items():
        if rivals and _may_be_features(stem, family):
            continue
        if len(family) == len(classes):
            family = _with_absent_classes(stem, family, numeric)
        if _is_one_model(stem, family, len(classes)):
            found.append(family)
    return [each for each in found if all(map(roles.is_probability, each.values()))] or found


def _readings(
    column: Column, classes: Mapping[str, str], spellings: Mapping[Words, str]
) -> Iterator[tuple[Words, str]]:
    """What is left of the column's name beside a class's name, and that class; the longest name first."""
    if class_key(column.name) in classes:
        yield (), class_key(column.name)
    words = column.words
    for length in range(min(len(words), 20), 0, -1):
        if words[-length:] in spellings:
            yield words[:-length], spellings[words[-length:]]
        if words[:length] in spellings:
            yield words[length:], spellings[words[:length]]


def _by_number(columns: Sequence[Column]) -> dict[Words, list[Column]]:
    """Columns whose names differ only in counting up from 0."""
    families: dict[Words, list[Column]] = {}
    for column in columns:
        if column.words[-1:] == (str(len(families.get(column.words[:-1], ()))),):
            families.setdefault(column.words[:-1], []).append(column)
    return families


def _numbered(columns: Sequence[Column], truth: Column, keys: list[str]) -> dict[Words, ClassScores]:
    """Columns 0, 1, 2 beside classes with other names, in the classes' sorted order."""
    if keys == [str(at) for at in range(len(keys))]:
        return {}
    usual = conventional_positive(keys) if len(keys) == 2 else None
    # Sorted order and "1 is positive" may agree; otherwise the values must bear the order out.
    is_sure = usual == keys[1]
    keys = keys[::-1] if usual == keys[0] else keys
    found = {}
    for stem, family in _by_number(columns).items():
        if len(family) == len(keys) and (
            is_sure
            or all(
                roles.fit(truth, family[at], (keys[at - 1], keys[at])).auc
                > roles.fit(truth, family[at - 1], (keys[at - 1], keys[at])).auc + 0.2
                for at in range(len(keys))
            )
        ):
            found[stem] = dict(zip(keys, family, strict=True))
    return found


def _with_absent_classes(stem: Words, family: ClassScores, columns: Sequence[Column]) -> ClassScores:
    """The columns of classes that no case has, too: they can still be predicted."""
    if roles.add_up(family.values()):
        return family
    chances = all(map(roles.is_probability, family.values()))
    extra = {}
    for column in columns:
        words, size = column.words, len(stem)
        rest = words[size:] if words[:size] == stem else words[:-size] if words[-size:] == stem else ()
        if rest and column not in family.values() and not mentions(rest, f"max|sum|diff|{names.ANSWER}"):
            extra[class_key(" ".join(rest))] = column
    if chances:
        extra = {key: each for key, each in extra.items() if ((each.sample_numbers - 0.5) ** 2 <= 0.25).all()}
        extra = extra if stem else {key: each for key, each in extra.items() if not each.classes[1:]}
    whole = extra | family
    is_whole = roles.add_up(whole.values()) if chances else mentions(stem, names.LOGIT)
    return family | whole if is_whole and len(whole) <= MAX_CLASSES else family


def _may_be_features(stem: Words, family: ClassScores) -> bool:
    """Numbered columns such as x0 and x1, which give way to a column that is plainly called the score."""
    if mentions(stem, names.LOGIT) or not all(any(map(is_number, each.words)) for each in family.values()):
        return False
    return not (roles.add_up(family.values()) and (not stem or mentions(stem, f"{names.ANSWER}|class")))


def _is_one_model(stem: Words, family: ClassScores, classes: int) -> bool:
    if stem == ("column",):
        return False
    columns, numbered = list(family.values()), any(map(is_number, family))
    plain = not stem or names.says_only(stem, f"{names.ANSWER}|class|out")
    if len(family) < classes:
        return plain and (not numbered or len(family) > 1)
    if (roles.add_up(columns) and not all(map(roles.is_whole, columns))) or mentions(stem, names.LOGIT):
        return True
    if not (
        plain or mentions(stem, names.SCORE) or (not numbered and all(map(roles.is_probability, columns)))
    ):
        return False
    if len(family) > 2 or not numbered:
        return True
    # score_1 and score_2 may be two models, which agree, or two classes, which pull against each other.
    first, second = (np.sign(np.diff(column.sample_values)) for column in columns)
    return bool(np.nansum(first * second) < 0) or columns[0].name.endswith("]")


def other_logit(score: Column, sets: Sequence[ClassScores], columns: Sequence[Column]) -> Column | None:
    """The other of a model's two logits. Only their difference ranks the cases as the model does."""
    pairs = [list(each.values()) for each in sets]
    pairs += [family for stem, family in _by_number(columns).items() if mentions(stem, names.LOGIT)]
    for pair in pairs:
        if len(pair) == 2 and score in pair and not roles.add_up(pair):
            return None if all(map(roles.is_probability, pair)) else pair[pair[0] is score]
    return None

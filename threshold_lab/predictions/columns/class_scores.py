"""Score columns that belong to classes, such as prob_cat and prob_dog, or the places of a vector."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

import numpy as np

from threshold_lab.predictions.limits import MAX_CLASSES
from threshold_lab.predictions.parsing import names
from threshold_lab.predictions.parsing.classes import class_key, conventional_positive
from threshold_lab.predictions.parsing.names import Words, mentions, says_only, words_of
from threshold_lab.predictions.parsing.numbers import is_number
from threshold_lab.predictions.parsing.table import Column

from . import roles
from .fit import fit_of

# One model's columns, by the key of their class.
ClassScores = dict[str, Column]
# The words before and after the class in those columns' names.
Frame = tuple[Words, Words]
_ALIASES = {"1": ("true", "pos", "positive"), "0": ("false", "neg", "negative")}


def class_scores(columns: Sequence[Column], truth: Column, classes: Mapping[str, str]) -> list[ClassScores]:
    """Each model's columns. Probabilities are preferred to logits, where the file has both."""
    numeric = [column for column in columns if len(column.sample_numbers)]
    named = [column for column in columns if mentions(column.words, names.ANSWER)]
    found = []
    for frame, family in (_by_class(numeric, classes) | _by_position(numeric, truth, list(classes))).items():
        stem = frame[0] + frame[1]
        if len(family) < len(classes):
            found += [family] if _is_part_of_a_model(stem, family) else []
        elif _is_a_model(stem, whole := _with_absent_classes(frame, family, numeric), truth):
            found += [] if _may_be_features(stem, whole, named) else [whole]
    return [each for each in found if _are_fractions(each)] or found


def serving(
    models: Sequence[ClassScores], positives: Sequence[str], keys: Sequence[str]
) -> list[ClassScores]:
    """The models that give the positive class's score. Only probabilities can be added up."""
    if not positives:
        return [each for each in models if len(keys) == 2 <= len(each)]
    complete = (each for each in models if set(positives) <= each.keys())
    return [each for each in complete if len(positives) == 1 or _are_fractions(each)]


def other_logits(score: Column, models: Sequence[ClassScores], columns: Sequence[Column]) -> list[Column]:
    """The model's other logits, without which one of them does not rank the cases as the model does.

    More than two must be named as logits: they could be margins of one class against the rest.
    """
    is_named = mentions(score.words, names.LOGIT)
    families = [list(each.values()) for each in models if is_named or len(each) == 2]
    families += [family for stem, family in _counting_up(columns).items() if mentions(stem, names.LOGIT)]
    for family in families:
        if len(family) > 1 and score in family and not roles.add_up(family):
            return (
                []
                if all(map(roles.is_probability, family))
                else [each for each in family if each is not score]
            )
    return []


def _is_a_model(stem: Words, family: ClassScores, truth: Column) -> bool:
    """A column for each class: they add up to 1, or are named as logits, or as one model's scores."""
    columns, numbered = list(family.values()), any(map(is_number, family))
    if stem == ("column",):
        return False
    if (roles.add_up(columns) and not all(map(roles.is_whole, columns))) or mentions(stem, names.LOGIT):
        return True
    is_named = _is_plain(stem) or mentions(stem, names.SCORE) or (not numbered and _are_fractions(family))
    # A table's bare 0 and 1, past the range of chances, are logits even if they move together.
    may_be_models = numbered and len(columns) == 2 and (stem or _are_fractions(family))
    return is_named and not (may_be_models and _are_two_models(truth, *columns))


def _is_part_of_a_model(stem: Words, family: ClassScores) -> bool:
    """Columns for only some classes need a name like `prob_spam`. A lone `score_1` numbers a model."""
    return _is_plain(stem) and (len(family) > 1 or not any(map(is_number, family)))


def _are_two_models(truth: Column, first: Column, second: Column) -> bool:
    """Two models move together. So can two logits, but then their difference fits better than either."""
    together = np.nansum(np.sign(np.diff(first.sample_values)) * np.sign(np.diff(second.sample_values)))
    if together < 0 or first.name.endswith("]"):
        return False
    if roles.is_probability(first):
        return True
    difference = fit_of(truth, second, minus=first)
    best_alone = max(fit_of(truth, each).gap for each in (first, second))
    return not (difference.beyond_chance and difference.strength > best_alone)


def _may_be_features(stem: Words, family: ClassScores, named: Sequence[Column]) -> bool:
    """Numbered columns give way: `x0` and `x1` to a plain `score`, and `0` and `1` to any answer."""
    if mentions(stem, names.LOGIT) or not all(any(map(is_number, each.words)) for each in family.values()):
        return False
    if roles.add_up(family.values()) and (not stem or mentions(stem, f"{names.ANSWER}|class")):
        return False
    return any(
        not stem or (says_only(each.words, names.SCORE) and len(each.sample_numbers)) for each in named
    )


def _is_plain(stem: Words) -> bool:
    return not stem or says_only(stem, f"{names.ANSWER}|class|out")


def _are_fractions(family: ClassScores) -> bool:
    return all(map(roles.is_probability, family.values()))


def _by_class(columns: Sequence[Column], classes: Mapping[str, str]) -> dict[Frame, ClassScores]:
    """Columns whose names differ only in the name of a class."""
    spellings = {
        words_of(text): key for key, name in classes.items() for text in (*_ALIASES.get(key, ()), key, name)
    }
    lengths = sorted({len(words) for words in spellings if words}, reverse=True)

    def readings(column: Column) -> Iterator[tuple[Frame, str]]:
        if class_key(column.name) in classes:
            yield ((), ()), class_key(column.name)
        words = column.words
        for length in lengths:
            for at in reversed(range(len(words) - length + 1)):
                if words[at : at + length] in spellings:
                    yield (words[:at], words[at + length :]), spellings[words[at : at + length]]

    families: dict[Frame, ClassScores] = defaultdict(dict)
    for column in columns:
        if reading := next(readings(column), None):
            families[reading[0]].setdefault(reading[1], column)
    return families


def _counting_up(columns: Sequence[Column]) -> dict[Words, list[Column]]:
    """Columns whose names differ only in counting up from 0."""
    families: dict[Words, list[Column]] = {}
    for column in columns:
        if column.words[-1:] == (str(len(families.get(column.words[:-1], ()))),):
            families.setdefault(column.words[:-1], []).append(column)
    return families


def _by_position(columns: Sequence[Column], truth: Column, keys: list[str]) -> dict[Frame, ClassScores]:
    """Columns 0, 1, 2 beside classes with other names, in the classes' sorted order."""
    if keys == [str(at) for at in range(len(keys))]:
        return {}
    usual = conventional_positive(keys) if len(keys) == 2 else None
    # Sorted order and "1 is positive" may agree; otherwise the values must bear the order out.
    is_sure = usual == keys[1]
    keys = keys[::-1] if usual == keys[0] else keys

    def is_borne_out(family: Sequence[Column], at: int) -> bool:
        own, before = (fit_of(truth, family[each], (keys[at - 1], keys[at])) for each in (at, at - 1))
        return own.auc > before.auc + 0.2

    return {
        (stem, ()): dict(zip(keys, family, strict=True))
        for stem, family in _counting_up(columns).items()
        if len(family) == len(keys) and (is_sure or all(is_borne_out(family, at) for at in range(len(keys))))
    }


def _with_absent_classes(frame: Frame, family: ClassScores, columns: Sequence[Column]) -> ClassScores:
    """The columns of classes that no case has, too: they can still be predicted."""
    (before, after), stem = frame, frame[0] + frame[1]
    chances = _are_fractions(family)
    if roles.add_up(family.values()) or not (chances or mentions(stem, names.LOGIT)):
        return family
    whole = dict(family)
    for column in columns:
        name = column.words[len(before) : len(column.words) - len(after)]
        if not name or before + name + after != column.words or column in family.values():
            continue
        is_chance = ((column.sample_numbers - 0.5) ** 2 <= 0.25).all() and (stem or not column.classes[1:])
        if (is_chance or not chances) and not mentions(name, f"max|sum|diff|{names.ANSWER}"):
            whole.setdefault(class_key(" ".join(name)), column)
    return whole if len(whole) <= MAX_CLASSES and (not chances or roles.add_up(whole.values())) else family

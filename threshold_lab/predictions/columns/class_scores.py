"""Score columns that belong to classes, such as prob_cat and prob_dog, or the places of a vector."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from threshold_lab.predictions.limits import MAX_CLASSES
from threshold_lab.predictions.parsing import names
from threshold_lab.predictions.parsing.classes import class_key, conventional_positive
from threshold_lab.predictions.parsing.names import Words, mentions, says_only, words_of
from threshold_lab.predictions.parsing.numbers import is_number
from threshold_lab.predictions.parsing.table import Column

from . import roles

# The words before and after the class in the columns' names.
Frame = tuple[Words, Words]
_ALIASES = {"1": ("true", "pos", "positive"), "0": ("false", "neg", "negative")}


@dataclass(frozen=True, eq=False)
class ClassScores:
    """One model's columns, by the key of their class. ``stem`` is what their names share.

    They are not ``certain`` where only their order says which class each is for.
    """

    columns: dict[str, Column]
    stem: Words
    certain: bool = True

    @property
    def are_probabilities(self) -> bool:
        return all(map(roles.is_probability, self.columns.values())) or roles.add_up(self.columns.values())

    @property
    def is_plainly_named(self) -> bool:
        return _is_plain(self.stem)

    @property
    def is_named(self) -> bool:
        """Whether the names speak of scores, or of nothing but the classes."""
        return _is_plain(self.stem) or mentions(self.stem, f"{names.SCORE}|{names.SURELY_PREDICTED}")


def class_scores(columns: Sequence[Column], classes: Mapping[str, str]) -> list[ClassScores]:
    """Each model's columns."""
    keys, found = list(classes), []
    for frame, family in _by_class(columns, classes).items():
        stem, numbered = frame[0] + frame[1], any(is_number(w) for it in family.values() for w in it.words)
        if len(family) == len(keys):
            model = ClassScores(_with_absent_classes(frame, family, columns), stem)
            found += [model] if _is_one_model(model, numbered) else []
        elif _is_plain(stem) and not all(map(roles.is_whole, family.values())):
            # A lone `score_1` numbers a model. A lone `prob_0` may too, so it is not certain.
            certain = len(family) > 1 or not numbered
            found += [ClassScores(family, stem, certain)] if certain or "0" in family else []
    if keys != [str(at) for at in range(len(keys))]:
        # Sorted order and "1 is positive" may agree, as for no and yes.
        certain = len(keys) == 2 and conventional_positive(keys) == keys[1]
        for stem, run in counting_up(columns).items():
            if len(run) == len(keys) and all(len(each.sample_numbers) for each in run):
                model = ClassScores(dict(zip(keys, run, strict=True)), stem, certain)
                if _is_one_model(model, numbered=True):
                    found = [*(each for each in found if each.stem != stem), model]
    return found


def counting_up(columns: Sequence[Column]) -> dict[Words, list[Column]]:
    """Columns whose names differ only in counting up from 0."""
    runs: dict[Words, list[Column]] = {}
    for column in columns:
        if column.words[-1:] == (str(len(runs.get(column.words[:-1], ()))),):
            runs.setdefault(column.words[:-1], []).append(column)
    return runs


def _is_one_model(model: ClassScores, numbered: bool) -> bool:
    """Two numbered probabilities that do not add up are two models."""
    columns = list(model.columns.values())
    if model.stem == ("column",) or all(each.classes == ["0", "1"] for each in columns):
        return False
    if roles.add_up(columns) or mentions(model.stem, names.LOGIT):
        return True
    if model.are_probabilities:
        return not numbered or (model.is_named and len(columns) > 2)
    return model.is_named


def _is_plain(stem: Words) -> bool:
    return not stem or says_only(stem, f"{names.ANSWER}|class|out")


def _by_class(columns: Sequence[Column], classes: Mapping[str, str]) -> dict[Frame, dict[str, Column]]:
    """Columns of numbers whose names differ only in the name of a class."""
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

    families: dict[Frame, dict[str, Column]] = defaultdict(dict)
    for column in columns:
        if (reading := next(readings(column), None)) and len(column.sample_numbers):
            families[reading[0]].setdefault(reading[1], column)
    return families


def _with_absent_classes(
    frame: Frame, family: dict[str, Column], columns: Sequence[Column]
) -> dict[str, Column]:
    """The columns of classes that no case has, too: they can still be predicted."""
    (before, after), stem = frame, frame[0] + frame[1]
    fractions = all(map(roles.is_probability, family.values()))
    if roles.add_up(family.values()) or not (fractions or mentions(stem, names.LOGIT)):
        return family
    whole = dict(family)
    for column in columns:
        name = column.words[len(before) : len(column.words) - len(after)]
        if not name or before + name + after != column.words or column in family.values():
            continue
        values = column.sample_numbers
        is_fraction = ((values - 0.5) ** 2 <= 0.25).all() and (stem or not column.classes[1:])
        if (
            len(values)
            and (is_fraction or not fractions)
            and not mentions(name, f"max|sum|diff|{names.ANSWER}")
        ):
            whole.setdefault(class_key(" ".join(name)), column)
        if len(whole) > MAX_CLASSES:
            return family
    return whole if not fractions or roles.add_up(whole.values()) else family

"""What each column could be for, judged by its name and its values."""

import re
from collections.abc import Iterable, Sequence

import numpy as np

from ._arrow import Array
from ._classes import class_key, missing_keys
from ._limits import MAX_CLASSES
from ._numbers import is_fraction, is_number, loose_number
from ._table import Column, Table

# Strongest evidence first.
_LABEL_WORDS = (
    r"y?true|truth|actuals?|obs|observed|gold|groundtruth|reference",
    r"labels?|targets?|y|ytest",
    r"class|outcome|status|diagnosis|response|is",
)
PREDICTED_WORDS = r"y?preds?|predict|predicted|predictions?|y?hat|guess|estimated?|output|fitted"
SCORE_WORDS = r"y?scores?|y?prob(s|as?|ability|abilities)?|p|pr|logits?|conf|confidence|risk|rating|decision"
_BOOKKEEPING_WORDS = (
    r"ids?|idx|index|rownames|row|unnamed|k?folds?|resample|split|seed|epoch|timestamp|weights?"
)


def _words(name: str) -> list[str]:
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name).casefold()
    return re.findall(r"-?[0-9]+|[^\W\d_]+|[<>=+]+", re.sub(r"(?<=[0-9])\.0\b|(?<=[^\W_])-", " ", spaced))


def is_called(column: Column, pattern: str) -> bool:
    return any(re.fullmatch(pattern, word) for word in _words(column.name))


def class_keys(column: Column) -> list[str]:
    """The classes in a column; none if it holds measurements or too many distinct values."""
    if 2 * sum(map(is_fraction, column.sample)) > len(column.sample) or not column.categories:
        return []
    missing = missing_keys(column.categories.names)
    keys = [key for key in column.categories.names if key not in missing]
    return keys if len(keys) <= MAX_CLASSES else []


def is_bookkeeping(column: Column) -> bool:
    """An identifier, a fold or a running number."""
    values = column.sample_numbers
    if is_called(column, SCORE_WORDS) or is_probability(column):
        return is_called(column, "ids?|weights?|k?folds?") and not is_called(column, SCORE_WORDS)
    if is_called(column, "|".join((*_LABEL_WORDS, PREDICTED_WORDS))) and len(set(values)) < len(values):
        return False
    if is_called(column, _BOOKKEEPING_WORDS):
        return True
    if len(values) < 4 or (values % 1).any() or len(set(values)) < len(values):
        return False
    return column.name == "column 1" or bool(np.median(np.diff(values)) == 1)


def is_probability(column: Column) -> bool:
    values = column.sample_numbers
    return bool(len(values) and values.min() >= 0 and values.max() <= 1 and (values % 1).any())


def possible_labels(table: Table) -> list[Column]:
    return [column for column in table.columns.values() if class_keys(column)]


def possible_scores(table: Table) -> list[Column]:
    return [column for column in table.columns.values() if len(column.sample_numbers)]


def named_labels(table: Table) -> list[list[Column]]:
    """The columns whose names say that they hold the truth, in groups from the surest down."""
    columns = [
        column
        for column in table.columns.values()
        if not is_called(column, f"{PREDICTED_WORDS}|{SCORE_WORDS}") and not is_probability(column)
    ]
    groups = ([column for column in columns if is_called(column, words)] for words in _LABEL_WORDS)
    return [group for group in groups if group]


def class_score_sets(table: Table, label: Column, keys: Sequence[str]) -> list[dict[str, Column]]:
    """Score columns named after classes, such as prob_cat and prob_dog: for each model, class -> column."""
    names = label.categories.names if label.categories else {}
    spellings = [(_words(text), key) for key in keys for text in (names.get(key, key), key, *_aliases(key))]
    spellings.sort(key=lambda spelling: -len(spelling[0]))
    models: dict[tuple[str, ...], dict[str, Column]] = {}
    for column in possible_scores(table):
        if column is not label and (found := _named_class(column, keys, spellings)):
            models.setdefault(found[0], {}).setdefault(found[1], column)
    return [model for stem, model in models.items() if _is_one_model(stem, model, keys)]


def _aliases(key: str) -> tuple[str, ...]:
    return {"1": ("true", "pos", "positive"), "0": ("false", "neg", "negative")}.get(key, ())


def _named_class(
    column: Column, keys: Sequence[str], spellings: Iterable[tuple[list[str], str]]
) -> tuple[tuple[str, ...], str] | None:
    """What is left of the column's name beside a class's name, and that class."""
    if class_key(column.name) in keys:
        return (), class_key(column.name)
    words = _words(column.name)
    for spelling, key in spellings:
        if spelling and words[-len(spelling) :] == spelling:
            return tuple(words[: -len(spelling)]), key
        if spelling and words[: len(spelling)] == spelling:
            return tuple(words[len(spelling) :]), key
    return None


def _is_one_model(stem: Sequence[str], model: dict[str, Column], keys: Sequence[str]) -> bool:
    if stem == ("column",):
        return False
    # score_1 and score_2 may be two models, which agree, or two classes, which pull against each other.
    if len(keys) == len(model) == 2:
        first, second = _aligned(*model.values())
        return len(first) > 1 and np.sign(np.diff(first)) @ np.sign(np.diff(second)) < 0
    says_score = all(re.fullmatch(f"{SCORE_WORDS}|{PREDICTED_WORDS}|class|of", word) for word in stem)
    if len(model) == len(keys):
        return says_score or all(map(is_probability, model.values()))
    return says_score and (not any(map(is_number, model)) or (len(keys) > 2 and len(model) > 1))


def _aligned(first: Column, second: Column) -> Array:
    """Two columns' values in those of the first rows where both have one."""
    values = np.array([list(map(loose_number, each.cells[:400].to_pylist())) for each in (first, second)])
    return values[:, (np.abs(values) < 1e300).all(axis=0)]


def are_complementary(first: Column, second: Column) -> bool:
    totals = _aligned(first, second).sum(axis=0)
    return len(totals) > 1 and any(np.allclose(totals, whole, rtol=0.011) for whole in (1, 100))

"""Stage two: which columns to use and which class is positive, from what the user has said and the table."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import combinations
from typing import Literal

from threshold_lab.errors import Refusal

from . import _roles as roles
from ._classes import class_key, conventional_positive, missing_keys
from ._limits import MAX_CLASSES, MAX_MODELS
from ._table import Categories, Column, Table
from ._wording import listed, quoted

Role = Literal["label", "score", "predicted", "positive"]


class Ambiguous(Refusal):
    """The file leaves one choice open. ``role`` is also the name of the command's flag for it."""

    def __init__(self, role: Role, question: str, candidates: Iterable[str]) -> None:
        self.role, self.question, self.candidates = role, question, tuple(candidates)
        super().__init__(f"{question} Add --{role} with one of: {listed(self.candidates, MAX_CLASSES)}.")


@dataclass(frozen=True)
class Choice:
    """A complete choice, made by `choose`, with names as the file writes them.

    ``positive`` is None only for the view of more than two classes. There ``class_scores`` maps classes to
    their score columns, and without ``predicted`` each case is predicted as its highest-scoring class.
    """

    label: str
    scores: tuple[str, ...]
    predicted: str | None
    positive: str | None
    classes: tuple[str, ...]
    class_scores: dict[str, str] = field(default_factory=dict, hash=False)
    weight: str | None = None
    group: str | None = None
    split: str | None = None
    several_positive: tuple[str, ...] = ()
    left_out: tuple[str, ...] = ()
    confidence_in: str | None = None
    unused: dict[str, str] = field(default_factory=dict, hash=False)

    @property
    def positives(self) -> tuple[str, ...]:
        """The classes that count as positive."""
        return self.several_positive or (() if self.positive is None else (self.positive,))

    @property
    def sentence(self) -> str:
        """The choice in words, to show above the figures."""
        answers = f"scores from {listed(self.scores or list(self.class_scores.values()))}"
        if self.predicted:
            answers = f"predicted classes from {quoted(self.predicted)}"
        return f"True classes come from {quoted(self.label)}, and {answers}."


@dataclass(frozen=True)
class Candidates:
    """What each choice could be, for drop-down lists."""

    label: tuple[str, ...]
    score: tuple[str, ...]
    predicted: tuple[str, ...]
    positive: tuple[str, ...]
    weight: tuple[str, ...] = field(default=(), compare=False)
    group: tuple[str, ...] = field(default=(), compare=False)
    missing: tuple[str, ...] = field(default=(), compare=False)


def candidates(table: Table, label: str | None = None) -> Candidates:
    """The options for each choice. Predicted columns and classes are known only once the label is."""
    truth = None if label is None else table.column(label)
    keys = roles.class_keys(truth) if truth else []
    return Candidates(
        label=_names(roles.possible_labels(table)),
        score=_names(column for column in roles.possible_scores(table) if column is not truth),
        predicted=_names(_sharing_classes(table, truth, keys)) if truth else (),
        positive=tuple(categories_of(truth).names[key] for key in keys) if truth else (),
        weight=_names(column for column in roles.possible_scores(table) if column is not truth),
        group=_names(column for column in roles.possible_labels(table) if column is not truth),
    )


def proposed_label(table: Table) -> str | None:
    """The column that `choose` would take for the truth, even where a later choice is open or refused."""
    try:
        return _label(table, []).name
    except Refusal:
        return None


def choose(
    table: Table,
    *,
    label: str | None = None,
    scores: Sequence[str] | None = None,
    predicted: str | None = None,
    positive: str | Sequence[str] | None = None,
    weight: str | None = None,
    group: str | None = None,
    split: str | None = None,
    leave_out: Sequence[str] = (),
    keep: Sequence[str] = (),
    confidence: bool | None = None,
) -> Choice:
    """Fill in whatever is not given, or raise `Ambiguous`. Giving ``predicted`` alone means no scores."""
    wanted = [positive] if isinstance(positive, str) else list(positive or ())
    positive = next(iter(wanted), None)
    models = list(dict.fromkeys(table.column(name) for name in scores or ()))
    guesses = None if predicted is None else table.column(predicted)
    truth = _label(table, [*models, guesses]) if label is None else table.column(label)
    if truth in (*models, guesses):
        raise Refusal(f"The column {quoted(truth.name)} cannot be both the truth and the model's answer.")
    if len(models) > MAX_MODELS:
        raise Refusal(f"At most {MAX_MODELS} score columns can be compared at once.")
    classes = _classes(table, truth, [*wanted, *keep])
    left_out = tuple(classes.pop(key) for key in map(class_key, leave_out) if key in classes)
    keys = list(classes)
    sets = roles.class_score_sets(table, truth, keys)
    target = None if positive is None else class_key(positive)
    if target is not None and target not in classes:
        raise Refusal(
            f"The positive class {quoted(positive or '')} is not in the column {quoted(truth.name)}, "
            f"whose classes are {listed(list(classes.values()))}."
        )
    named = {key for model in sets for key, column in model.items() if column in models or not models}
    if target is None and len(named) == 1 and (models or (len(keys) == 2 and not guesses)):
        (target,) = named

    if not models and not guesses:
        models, guesses = _answers(table, truth, keys, sets, target)
    if guesses and not models:
        classes = _with_predicted(classes, truth, guesses)
    if target is None and len(classes) == 2:
        target = conventional_positive(keys)
    if target is None and (len(classes) == 2 or models):
        question = f"Which class in the column {quoted(truth.name)} is the positive one?"
        several = f" It has {len(keys)} classes, so that one will stand against the rest."
        raise Ambiguous("positive", question + (several if len(keys) > 2 else ""), classes.values())
    if target is not None and not models and not guesses:
        models = [model[target] for model in sets if target in model][:MAX_MODELS]
    several = tuple(classes[class_key(name)] for name in wanted) if len(wanted) > 1 else ()
    return Choice(
        weight=table.column(weight).name if weight else None,
        group=table.column(group).name if group else None,
        split=table.column(split).name if split else None,
        several_positive=several,
        left_out=left_out,
        label=truth.name,
        scores=_names(models),
        predicted=guesses.name if guesses and not models else None,
        positive=None if target is None else " or ".join(several) or classes[target],
        classes=tuple(classes.values()),
        class_scores={classes[key]: column.name for key, column in max(sets, key=len, default={}).items()},
    )


def categories_of(column: Column) -> Categories:
    found = column.categories
    if found is None or len(found.names.keys() - missing_keys(found.names)) > MAX_CLASSES:
        raise Refusal(
            f"The column {quoted(column.name)} has more than the limit of {MAX_CLASSES} classes. "
            "Is it a column of scores or identifiers?"
        )
    return found


def _names(columns: Iterable[Column]) -> tuple[str, ...]:
    return tuple(column.name for column in columns)


def _only(columns: Sequence[Column], role: Role, what: str) -> Column:
    if len(columns) > 1:
        raise Ambiguous(role, f"Which column holds {what}?", _names(columns))
    return columns[0]


def _label(table: Table, taken: Sequence[Column | None]) -> Column:
    possible = [
        column
        for column in roles.possible_labels(table)
        if column not in taken and not roles.is_bookkeeping(column)
    ]
    named = [[column for column in group if column not in taken] for group in roles.named_labels(table)]
    varied = [column for column in possible if 1 < len(roles.class_keys(column)) < max(len(table.rows), 3)]
    unnamed = [
        column
        for column in varied
        if not roles.is_called(column, f"{roles.PREDICTED_WORDS}|{roles.SCORE_WORDS}")
    ]
    ranks = (
        *([column for column in group if column in possible] for group in named),
        # A well-named column that cannot serve earns a refusal that says why.
        *named[:1],
        [column for column in unnamed if roles.class_score_sets(table, column, roles.class_keys(column))],
        [
            column
            for column in unnamed
            if len(roles.class_keys(column)) == 2 or not len(column.sample_numbers)
        ],
        unnamed,
        varied,
        possible,
    )
    if found := next(filter(None, ranks), None):
        return _only(found, "label", "the true classes")
    raise Refusal(
        f"None of the columns {listed(list(table.columns))} holds true classes: "
        f"from 2 to {MAX_CLASSES} distinct values, such as 0 and 1."
    )


def _classes(table: Table, truth: Column, kept: Sequence[str]) -> dict[str, str]:
    names = categories_of(truth).names
    vouched = [class_key(name) for name in (*table.columns, *kept)]
    missing = missing_keys(names, vouched)
    classes = {key: name for key, name in names.items() if key not in missing}
    if len(classes) < 2:
        held = f"only one class, {listed(list(classes.values()))}" if classes else "no values"
        raise Refusal(f"The column {quoted(truth.name)} has {held}. Judging a classifier takes at least two.")
    return classes


def _sharing_classes(table: Table, truth: Column, keys: Sequence[str]) -> list[Column]:
    return [
        column
        for column in roles.possible_labels(table)
        if column is not truth and 2 * len(set(own := roles.class_keys(column)) & set(keys)) > len(own)
    ]


def _with_predicted(classes: dict[str, str], truth: Column, guesses: Column) -> dict[str, str]:
    """The true classes, then any that were only ever predicted."""
    names = categories_of(guesses).names
    missing = missing_keys(names | classes, classes)
    extra = {key: name for key, name in names.items() if key not in missing and key not in classes}
    if names.keys() <= missing:
        raise Refusal(f"The column {quoted(guesses.name)} has no values.")
    if not names.keys() & classes.keys() or (extra and roles.is_probability(guesses)):
        raise Refusal(
            f"The column {quoted(guesses.name)} holds {listed(list(names.values()), 4)}, but the classes in "
            f"{quoted(truth.name)} are {listed(list(classes.values()), 4)}. Predicted classes must be "
            "written like the true ones. If these are scores, choose the column as the score."
        )
    if len(classes) + len(extra) > MAX_CLASSES:
        raise Refusal(f"The true and predicted classes together pass the limit of {MAX_CLASSES} classes.")
    return classes | extra


def _answers(
    table: Table, truth: Column, keys: list[str], sets: list[dict[str, Column]], target: str | None
) -> tuple[list[Column], Column | None]:
    """The score columns or else the predicted column. Neither, where the classes' own columns will serve."""
    if any(target in model or (len(keys) == len(model) == 2) for model in sets):
        return [], None
    others = [each for each in table.columns.values() if each is not truth and not roles.is_bookkeeping(each)]
    sharing = [column for column in _sharing_classes(table, truth, keys) if column in others]
    named_guesses = [column for column in sharing if roles.is_called(column, roles.PREDICTED_WORDS)]
    guesses = named_guesses or [column for column in sharing if not len(column.sample_numbers)]
    of_classes = [column for model in sets for column in model.values()]
    free = [column for column in others if column not in (*named_guesses, *of_classes)]
    numeric = [column for column in free if len(column.sample_numbers)]
    named = [column for column in free if roles.is_called(column, roles.SCORE_WORDS)] + [
        column
        for column in numeric
        if roles.is_called(column, roles.PREDICTED_WORDS) and not roles.is_called(column, roles.SCORE_WORDS)
    ]
    if guesses:
        # Confidence in whichever class was predicted does not rank the cases.
        unsure = [column for column in numeric if column.sample_numbers.min() >= 0.5]
        ignored = [each for each in unsure if roles.is_probability(each) and len(each.sample) >= 10]
        named, numeric = ([column for column in group if column not in ignored] for group in (named, numeric))
    named = [column for column in named if column in numeric] or ([] if guesses else named)
    likely = [column for column in named if roles.is_probability(column)] or named
    likely = likely or [column for column in numeric if roles.is_probability(column)]

    if len(keys) > 2 and (guesses or not any(len(model) == len(keys) for model in sets)):
        guesses = guesses or [column for column in sharing if column not in likely]
        likely = [] if guesses else likely
    elif len(keys) > 2:
        return [], None
    if likely:
        if len(likely) > MAX_MODELS or any(
            roles.are_complementary(*pair) for pair in combinations(likely, 2)
        ):
            _only(likely, "score", "the scores for the positive class")
        return likely, None
    measurements = [column for column in numeric if column not in sharing]
    if measurements and not guesses:
        return [_only([*measurements, *sharing], "score", "the scores")], None
    if (
        guesses := guesses
        or sharing
        or [each for each in free if roles.is_called(each, roles.PREDICTED_WORDS)]
    ):
        return [], _only(guesses, "predicted", "the predicted classes")
    if of_classes:
        raise Ambiguous("score", "Which column holds the scores for the positive class?", _names(of_classes))
    for column in others:
        if len(others) == 1 and not roles.class_keys(column):
            return [column], None
    raise Refusal(
        f"No column of scores or predicted classes goes with {quoted(truth.name)}. "
        f"The columns are {listed(list(table.columns))}."
    )

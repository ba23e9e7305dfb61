"""Which columns hold the model's answers: the first of `_RULES` that applies says."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations

from threshold_lab.predictions.limits import MAX_MODELS
from threshold_lab.predictions.parsing import names
from threshold_lab.predictions.parsing.classes import negative_first
from threshold_lab.predictions.parsing.names import mentions, says_only
from threshold_lab.predictions.parsing.table import Column
from threshold_lab.predictions.wording import quoted

from . import roles
from .class_scores import ClassScores, serving
from .fit import Fit, fit_of
from .question import only, which


@dataclass(frozen=True)
class Answers:
    """Scores, or else predicted classes. With neither, each class's own column gives its score."""

    scores: Sequence[Column] = ()
    predicted: Column | None = None


@dataclass(frozen=True)
class Search:
    """The ``columns`` that are free to be answers, besides the ``models`` with a column for each class."""

    truth: Column
    keys: Sequence[str]
    positives: Sequence[str]
    columns: Sequence[Column]
    models: Sequence[ClassScores]

    @cached_property
    def predicted(self) -> list[Column]:
        return predicted_columns(self.columns, self.keys)

    @cached_property
    def alike(self) -> list[Column]:
        """The columns of the truth's classes, but for one that is called the score."""
        found = (each for each in self.columns if roles.shares_classes(each, self.keys))
        return [each for each in found if not says_only(each.words, names.SCORE)]

    @cached_property
    def codes(self) -> list[Column]:
        """The columns that number more than two classes, from 0 or from 1."""
        whole = (each for each in self.columns if len(self.keys) > 2 and roles.is_whole(each))
        return [
            each
            for each in whole
            if each.sample_numbers.max() - min(each.sample_numbers.min(), 1) < len(self.keys)
            and not says_only(each.words, names.SCORE)
        ]

    @cached_property
    def numeric(self) -> list[Column]:
        """The columns of numbers that are not classes."""
        classes = {*self.predicted, *self.alike, *self.codes}
        found = [each for each in self.columns if len(each.sample_numbers) and each not in classes]
        return [each for each in found if not each.sparse] or found

    @cached_property
    def named(self) -> list[Column]:
        return [each for each in self.numeric if mentions(each.words, names.ANSWER)]

    @cached_property
    def fractions(self) -> list[Column]:
        return list(filter(roles.is_probability, self.numeric))

    @cached_property
    def likely(self) -> list[Column]:
        return list(dict.fromkeys([*self.named, *self.fractions]))

    def fit(self, column: Column) -> Fit:
        return fit_of(self.truth, column, negative_first(self.keys))


def predicted_columns(columns: Sequence[Column], keys: Sequence[str]) -> list[Column]:
    """The columns of the truth's classes that are a model's by name, or else those that are in words."""
    alike = [each for each in columns if roles.answers_to(each, keys) and not each.sparse]
    return (
        list(filter(roles.is_predicted, alike))
        or [each for each in alike if says_only(each.words, names.VERDICT)]
        or [each for each in alike if roles.shares_classes(each, keys) and not len(each.sample_numbers)]
    )


def _column_of_the_positive_class(search: Search) -> Answers | None:
    """Columns that are named after the classes give the positive class's score."""
    return Answers() if serving(search.models, search.positives, search.keys) else None


def _many_classes(search: Search) -> Answers | None:
    """With more than two classes: predicted classes, or else a column for each class."""
    if len(search.keys) == 2:
        return None
    if not search.predicted and any(len(model) >= len(search.keys) for model in search.models):
        return Answers()
    return _as_predicted(search.predicted or search.alike)


def _plainly_named(search: Search) -> Answers | None:
    """Values within 0 to 1 under a name like `lr_prob`, or any values under a name like `score`."""
    named = [
        each for each in search.named if not (search.predicted and mentions(each.words, names.CONFIDENCE))
    ]
    plain = [each for each in named if says_only(each.words, names.ANSWER)]
    found = list(filter(roles.is_probability, named)) or (named if plain else [])
    return _as_models(sorted(found, key=lambda each: each not in plain))


def _behind_the_predictions(search: Search) -> Answers | None:
    """A name like `svm_score`, or values within 0 to 1, if the predicted classes follow from them."""
    if not search.predicted:
        return None
    behind = [
        each
        for each in search.likely
        if any(fit_of(guess, each).nearly_perfect for guess in search.predicted[:MAX_MODELS])
        or (each in search.named and roles.could_be_confidence(each))
    ]
    others = (each for each in search.fractions if each not in behind and each not in search.named)
    return _as_models([*behind, *(each for each in others if search.fit(each).good)]) if behind else None


def _the_predictions(search: Search) -> Answers | None:
    """The predicted classes themselves, unless such a column clearly rises with the truth."""
    if not search.predicted:
        return None
    fits = {each: search.fit(each) for each in search.likely if not mentions(each.words, names.CONFIDENCE)}
    if rivals := [each for each, fit in fits.items() if fit.beyond_chance and fit.auc > 0.5]:
        reason = f"The predicted classes in {quoted(search.predicted[0].name)} follow from no other column."
        raise which("score", [*rivals, *search.predicted], reason)
    return _as_predicted(search.predicted)


def _likely_scores(search: Search) -> Answers | None:
    """A name like `svm_score`, or else values within 0 to 1, unless another column fits the truth better."""
    if not (likely := search.named or search.fractions):
        return None
    fits = {each: search.fit(each) for each in search.numeric}
    better = [each for each, fit in fits.items() if all(fit.beats(fits[own]) for own in likely)]
    if better or (len(likely) > 1 and len(search.keys) == 2 and not fits[likely[0]].good):
        raise which("score", filter({*likely, *better}.__contains__, search.numeric))
    return _as_models(likely)


def _named_but_unreadable(search: Search) -> Answers | None:
    """A column that is named as the scores but holds none earns a refusal that says why."""
    text = [each for each in search.columns if not len(each.sample_numbers) and each not in search.alike]
    found = [each for each in text if not each.classes and says_only(each.words, names.ANSWER)]
    found = found or [each for each in text if mentions(each.words, names.SCORE)]
    return Answers([only("score", found)]) if found else None


def _the_only_numbers(search: Search) -> Answers | None:
    """The only column of numbers."""
    return Answers([only("score", [*search.numeric, *search.alike])]) if search.numeric else None


def _the_only_classes(search: Search) -> Answers | None:
    """The only column of the truth's classes, or else of any that a model may have predicted."""
    named = list(filter(roles.is_predicted, search.columns))
    worded = [each for each in search.columns if roles.answers_to(each, search.keys)]
    return _as_predicted(
        search.alike or named or search.codes or (worded if len(search.columns) == 1 else [])
    )


def _the_only_column(search: Search) -> Answers | None:
    """The only other column, unless it holds classes."""
    return Answers(search.columns) if len(search.columns) == 1 and not search.columns[0].classes else None


_RULES = (
    _column_of_the_positive_class,
    _many_classes,
    _plainly_named,
    _behind_the_predictions,
    _the_predictions,
    _likely_scores,
    _named_but_unreadable,
    _the_only_numbers,
    _the_only_classes,
    _the_only_column,
)


def find_answers(search: Search) -> Answers | None:
    answers = next(filter(None, (rule(search) for rule in _RULES)), None)
    if answers and answers.scores and (rivals := _rising_in_their_place(search, answers.scores)):
        reason = (
            f"The column {quoted(answers.scores[0].name)} does not rise with {quoted(search.truth.name)}."
        )
        raise which("score", [*answers.scores, *rivals], reason)
    return answers


def _other_answers(search: Search, scores: Sequence[Column]) -> list[Column]:
    """What else could be a model's. Beside scores without a name, so could any column of the classes."""
    is_named = any(each in search.named for each in scores)
    return [each for each in (*search.likely, *(() if is_named else search.alike)) if each not in scores]


def _rising_in_their_place(search: Search, scores: Sequence[Column]) -> list[Column]:
    """What else could be a model's and rises with the truth, where these may be features and do not.

    Only a plain name, such as `score`, is a rival to another.
    """
    if len(search.keys) != 2 or any(
        search.fit(each).rises or (search.predicted and roles.could_be_confidence(each)) for each in scores
    ):
        return []
    others = list(dict.fromkeys([*_other_answers(search, scores), *search.predicted]))
    if any(says_only(each.words, names.ANSWER) for each in scores):
        others = [each for each in others if each in search.named and says_only(each.words, names.ANSWER)]
    return [each for each in others if (fit := search.fit(each)).rises and fit.beyond_chance]


def better_unused(search: Search, scores: Sequence[Column]) -> list[Column]:
    """What else could be a model's scores, and fits the truth better than all of these."""
    if len(search.keys) != 2 or not scores:
        return []
    best = max(map(search.fit, scores), key=lambda fit: fit.strength)
    others = (each for each in _other_answers(search, scores) if each not in search.predicted)
    return [each for each in others if (fit := search.fit(each)).rises and fit.beats(best)]


def _as_predicted(columns: Sequence[Column]) -> Answers | None:
    return Answers(predicted=only("predicted", columns)) if columns else None


def _as_models(columns: Sequence[Column]) -> Answers | None:
    """Several score columns are compared, unless they are the sides of one model."""
    vectors = [each.nest for each in columns if each.nest and each.name.endswith("]")]
    is_vector = len(set(vectors)) < len(vectors)
    if len(columns) > MAX_MODELS or is_vector or any(map(roles.add_up, combinations(columns, 2))):
        raise which("score", columns)
    return Answers(columns) if columns else None

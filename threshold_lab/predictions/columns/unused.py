"""Columns whose names say that they could change the figures."""

from collections.abc import Iterator, Mapping, Sequence

from threshold_lab.predictions.parsing import names
from threshold_lab.predictions.parsing.table import Column
from threshold_lab.predictions.wording import quoted

from . import roles
from .outputs import holds_predictions
from .question import Question, Role

# For each kind of column, the role that puts it to use and the question that offers it.
_USES: dict[str, tuple[Role, str]] = {
    "weight": (
        "weight",
        "Does {} say how much each row counts, as a survey's weights do? If not, each row counts once.",
    ),
    "split": ("split", "Does {} tell training cases from test cases? If not, all are pooled."),
    "model": ("group", "Does {} name several models or runs? If not, all are pooled."),
}


def unused_columns(columns: Sequence[Column], keys: Sequence[str]) -> dict[str, str]:
    """The first column of each kind, among those that have no role."""
    named = (each for each in columns if names.mentions(each.words, names.MODEL_OUTPUT))
    found = {
        "weight": filter(roles.is_weight, columns),
        "model": filter(roles.names_runs, columns),
        "split": filter(roles.is_split, columns),
        "score": (each for each in named if len(each.sample_numbers) and not holds_predictions(each, keys)),
    }
    return {kind: first.name for kind, matches in found.items() if (first := next(matches, None))}


def questions_about(unused: Mapping[str, str]) -> Iterator[Question]:
    for kind, (role, text) in _USES.items():
        if kind in unused:
            yield Question(role, text.format(quoted(unused[kind])), (unused[kind],))

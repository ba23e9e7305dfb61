"""A user's file of predictions, read in three stages. Bad input raises `Refusal` at any of them.

1. `read_table` or `read_file` parses it once into a `Table`.
2. `choose` completes the user's `Choice` of columns and positive class, or raises `Ambiguous`, which
   holds the questions to put to the user and a suggestion for them to accept.
3. `load` gives the `Predictions`, for `decide`, `figures`, `warnings` and the rest.

Names in tables and messages are the user's own text: escape them for wherever they are shown.
"""

from .columns.choice import Candidates, Choice, candidates, proposed_label
from .columns.choose import choose
from .columns.load import load
from .columns.notes import notes
from .columns.predictions import Predictions
from .columns.question import Ambiguous, Question, Suggestion
from .deciding.comparisons import Comparison, comparisons
from .deciding.decision import Cheapest, Decision, decide, money
from .deciding.export import classes_csv, figures_csv, scores_csv, threshold_csv
from .deciding.figures import Undefined, figures, find_threshold, group_figures
from .deciding.scales import default_threshold, probabilities
from .deciding.splits import HalfNamed
from .deciding.stakes import Stakes, at_prevalence, case_costs, cost_curve, parse_stakes
from .deciding.warnings import average_notes, standing_warnings, threshold_warnings, warnings
from .limits import MAX_BYTES, MAX_CLASSES, MAX_MODELS, MAX_ROWS
from .parsing.classes import default_positive
from .parsing.numbers import parse_threshold
from .parsing.read import ENCODINGS, read_file, read_table, unpacked_size
from .parsing.table import Table
from .wording import printable

__all__ = [
    "ENCODINGS",
    "MAX_BYTES",
    "MAX_CLASSES",
    "MAX_MODELS",
    "MAX_ROWS",
    "Ambiguous",
    "Candidates",
    "Cheapest",
    "Choice",
    "Comparison",
    "Decision",
    "HalfNamed",
    "Predictions",
    "Question",
    "Stakes",
    "Suggestion",
    "Table",
    "Undefined",
    "at_prevalence",
    "average_notes",
    "candidates",
    "case_costs",
    "choose",
    "classes_csv",
    "comparisons",
    "cost_curve",
    "decide",
    "default_positive",
    "default_threshold",
    "figures",
    "figures_csv",
    "find_threshold",
    "group_figures",
    "load",
    "money",
    "notes",
    "parse_stakes",
    "parse_threshold",
    "printable",
    "probabilities",
    "proposed_label",
    "read_file",
    "read_table",
    "scores_csv",
    "standing_warnings",
    "threshold_csv",
    "threshold_warnings",
    "unpacked_size",
    "warnings",
]

"""A user's file of predictions, read in three stages. Bad input raises `Refusal` at any of them.

1. `read_table` or `read_file` parses it once into a `Table`.
2. `choose` completes the user's `Choice` of columns and positive class, or raises `Ambiguous`.
3. `load` gives the `Predictions`, for `decide`, `figures`, `warnings` and the rest.

Names in tables and messages are the user's own text: escape them for wherever they are shown.
"""

from ._choice import Candidates, Choice, candidates, proposed_label
from ._choose import choose
from ._classes import default_positive
from ._comparisons import Comparison, comparisons
from ._decision import Cheapest, Decision, decide, money
from ._export import classes_csv, figures_csv, scores_csv, threshold_csv
from ._figures import Undefined, figures, find_threshold, group_figures
from ._limits import MAX_BYTES, MAX_CLASSES, MAX_MODELS, MAX_ROWS
from ._load import load
from ._notes import notes
from ._numbers import parse_threshold
from ._predictions import Predictions
from ._question import Ambiguous
from ._read import ENCODINGS, read_file, read_table, unpacked_size
from ._scales import default_threshold, probabilities
from ._stakes import Stakes, at_prevalence, case_costs, cost_curve, parse_stakes
from ._table import Table
from ._warnings import average_notes, standing_warnings, threshold_warnings, warnings
from ._wording import printable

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
    "Predictions",
    "Stakes",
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

"""A user's file of predictions, read in three stages. Bad input raises `Refusal` at any of them.

1. `read_table` or `read_file` parses it once into a `Table`.
2. `choose` completes the user's `Choice` of columns and positive class, or raises `Ambiguous`.
3. `load` gives the `Predictions`, for `figures`, `warnings` and the rest.

Names in tables and messages are the user's own text: escape them for wherever they are shown.
"""

from ._choice import Ambiguous, Candidates, Choice, candidates, choose, proposed_label
from ._export import classes_csv, figures_csv, scores_csv, threshold_csv
from ._figures import default_threshold, figures, find_threshold, probabilities
from ._limits import MAX_BYTES, MAX_CLASSES, MAX_MODELS, MAX_ROWS
from ._load import load
from ._notes import notes
from ._numbers import parse_threshold
from ._predictions import Predictions
from ._read import read_file, read_table
from ._table import Table
from ._warnings import warnings
from ._wording import printable

__all__ = [
    "MAX_BYTES",
    "MAX_CLASSES",
    "MAX_MODELS",
    "MAX_ROWS",
    "Ambiguous",
    "Candidates",
    "Choice",
    "Predictions",
    "Table",
    "candidates",
    "choose",
    "classes_csv",
    "default_threshold",
    "figures",
    "figures_csv",
    "find_threshold",
    "load",
    "notes",
    "parse_threshold",
    "printable",
    "probabilities",
    "proposed_label",
    "read_file",
    "read_table",
    "scores_csv",
    "threshold_csv",
    "warnings",
]

"""The names by which a lesson points at the lab. `web/lab/scenes.js` builds the same scenes."""

from typing import Literal, get_args

from .glossary import CELLS, METRICS

Scene = Literal["cases", "metrics", "table", "cost", "people", "calibration", "groups", "tuning"]
SCENES: tuple[Scene, ...] = get_args(Scene)

# What a lab may have besides its cases: more scenes, and more detail on its cards and curves.
Extra = Literal[Scene, "baseline", "intervals", "contours"]

PANELS = ("cases", "controls", "matrix", *CELLS, *METRICS, "roc", "pr", "groups", "error_types")
DETAILS = ("terms", "intervals", "baseline", "rivals", "contours", "chance")
SUMMARIES = ("roc_auc", "average_precision", "brier", "cost")
PARTS = (*PANELS, *DETAILS, *SUMMARIES)

# The switches that the lab adds to a lesson's own controls.
SWITCHES = ("scenes", "thresholds", "notation")

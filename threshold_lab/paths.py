"""Where the app's files are: beside the package in a checkout, inside it once installed."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent

SITE = _PACKAGE / "site" if (_PACKAGE / "site").is_dir() else _PACKAGE.parent
LESSONS = SITE / "lessons"
WEB = _PACKAGE / "web"

# How `threshold-lab` tells the app what it was started with. They work with `streamlit run` too.
OWN_LESSONS_VARIABLE = "THRESHOLD_LAB_LESSONS"
CLASS_ADDRESS_VARIABLE = "THRESHOLD_LAB_CLASS_ADDRESS"

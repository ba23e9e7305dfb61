"""Where the app's files are: beside the package in a checkout, inside it once installed."""

from pathlib import Path

PACKAGE = Path(__file__).resolve().parent

SITE = PACKAGE / "site" if (PACKAGE / "site").is_dir() else PACKAGE.parent
LESSONS = SITE / "lessons"
SCRIPTS = SITE / "pages"
WEB = PACKAGE / "web"

# How `threshold-lab` tells the app what it was started with. They work with `streamlit run` too.
OWN_LESSONS_VARIABLE = "THRESHOLD_LAB_LESSONS"
CLASS_ADDRESS_VARIABLE = "THRESHOLD_LAB_CLASS_ADDRESS"
COURSE_VARIABLE = "THRESHOLD_LAB_COURSE"
DATABASE_VARIABLE = "THRESHOLD_LAB_DATABASE"
HOST_VARIABLE = "THRESHOLD_LAB_HOST"
CACHE_VARIABLE = "THRESHOLD_LAB_CACHE"

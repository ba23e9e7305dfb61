from pathlib import Path

from threshold_lab.reference.page import reference
from threshold_lab.ui.view import show

show("reference", reference(Path(__file__).with_suffix(".toml")))

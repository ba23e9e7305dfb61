"""The lab's numbers. Python works out every slider position in advance; the browser only looks rows up."""

from .cases import Cases
from .controls import Control, Option, Settings
from .lab import Lab
from .stops import HUNDREDTHS, Stops, stops_for
from .words import Words

__all__ = ["HUNDREDTHS", "Cases", "Control", "Lab", "Option", "Settings", "Stops", "Words", "stops_for"]

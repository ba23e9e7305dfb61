"""The lab's numbers. Python works out every slider position in advance; the browser only looks rows up."""

from .cases import Cases, Groups
from .controls import Control, Option, Settings, variant_key
from .lab import Lab
from .parts import PARTS, SCENES
from .simulated import population_size, simulated_population, worked_example
from .stops import HUNDREDTHS, Stops, stops_for
from .variant import Variant
from .words import Words

__all__ = [
    "HUNDREDTHS",
    "PARTS",
    "SCENES",
    "Cases",
    "Control",
    "Groups",
    "Lab",
    "Option",
    "Settings",
    "Stops",
    "Variant",
    "Words",
    "population_size",
    "simulated_population",
    "stops_for",
    "variant_key",
    "worked_example",
]

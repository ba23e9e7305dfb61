from .variant import Variant as View  # OLD FORM

POPULATION = 1000
__all__ = ["POPULATION", "View"]

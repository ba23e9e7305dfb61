"""Moved to `tasks/text.py`."""

from threshold_lab.tasks.text import LIVE, Figures, Writer

__all__ = ["LIVE", "Figures", "Writer"]

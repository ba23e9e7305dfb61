"""Threshold Lab: learn to judge a classifier by dragging its threshold."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from threshold_lab.your_data.notebook import show

__all__ = ["show"]


def __getattr__(name: str) -> object:
    """`show` is loaded when first asked for, so that `threshold_lab.metrics` needs only NumPy."""
    if name != "show":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from threshold_lab.your_data.notebook import show

    return show


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})

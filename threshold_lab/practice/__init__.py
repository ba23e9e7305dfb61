"""Generated practice problems. Each is a pure function of a seed and its place in the set."""

from .sets import KINDS, batch, final_check, reply_to, teachers

__all__ = ["KINDS", "batch", "final_check", "reply_to", "teachers"]

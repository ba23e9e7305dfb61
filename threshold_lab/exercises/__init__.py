"""Exercises in Python, which tell a student which mistake their code made. See docs/exercises.md."""

from .checking import Result, check
from .data import heart_patients, scored_payments
from .tries import hand_in, keep_tries

__all__ = ["Result", "check", "hand_in", "heart_patients", "keep_tries", "scored_payments"]

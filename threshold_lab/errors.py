"""The one kind of error that users are meant to read."""

import difflib
from collections.abc import Sequence


class Refusal(Exception):
    """Something the user gave cannot be used. The message is plain text that says why and how to fix it."""


def unknown(kind: str, name: str, known: Sequence[str]) -> Refusal:
    """A refusal for a misspelt name, with the likeliest fix."""
    if close := difflib.get_close_matches(name, known, n=1):
        fix = f"Did you mean '{close[0]}'?"
    else:
        fix = f"Use one of: {', '.join(known)}" if known else "None is defined"
    return Refusal(f"there is no {kind} '{name}'. {fix}")

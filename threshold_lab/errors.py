"""The one kind of error that users are meant to read."""

import difflib
from collections.abc import Collection, Mapping


class Refusal(Exception):
    """Something the user gave cannot be used. The message is plain text that says why and how to fix it."""


def unknown(kind: str, name: str, known: Collection[str], synonyms: Mapping[str, str] = {}) -> Refusal:
    """A refusal for a misspelt name, with the likeliest fix. `synonyms` lead to the known names."""
    spellings = {other: each for other, each in synonyms.items() if each in known}
    spellings |= {each.casefold(): each for each in known}
    if close := difflib.get_close_matches(name.casefold(), spellings, n=1):
        fix = f"Did you mean '{spellings[close[0]]}'?"
    else:
        fix = f"Use one of: {', '.join(known)}" if known else "None is defined"
    return Refusal(f"there is no {kind} '{name}'. {fix}")

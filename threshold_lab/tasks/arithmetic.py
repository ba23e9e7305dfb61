"""Arithmetic on a lesson's figures, such as `start.recall / start.fpr`. It is never run as code."""

import math
import re
from collections.abc import Callable, Collection
from typing import NamedTuple

from threshold_lab.errors import Refusal, unknown
from threshold_lab.lab import Words
from threshold_lab.lab.glossary import written_in

LENGTH_LIMIT = 300
# What may follow "as", and the unit that it stands for.
UNITS = {"number": "ratio", "percent": "percent", "count": "count", "money": "money"}

# A name may hold hyphens, so a minus has a space on each side.
_SIGN = re.compile(r"[+*/()]|(?<=\s)-(?=\s)")
_NUMBER = re.compile(r"(\d+(\.\d+)?|\.\d+)(?![\w.-])")
_UNIT = re.compile(r"(.+) as (\w+)", re.DOTALL)
_FORM = "Join figures and numbers with + - * / and brackets, with a space on each side of a minus"


class Quantity(NamedTuple):
    value: float
    unit: str

    def written(self, words: Words) -> str:
        return "-" * (self.value < 0) + written_in(self.unit, abs(self.value), words)


def is_arithmetic(text: str, facts: Collection[str]) -> bool:
    """Whether it is meant as arithmetic, even if a sign is miswritten."""
    is_miswritten = re.search("[×÷−^]", text) or any(f"-{fact}." in text.partition(".")[2] for fact in facts)
    return bool(is_miswritten or _SIGN.search(text) or _UNIT.fullmatch(text))


def facts_in(text: str) -> set[str]:
    terms = (term.strip() for term in _SIGN.split(text))
    return {term.partition(".")[0] for term in terms if term.find(".") > 0 and not _NUMBER.match(term)}


def calculate(text: str, names: Collection[str], figure: Callable[[str], float]) -> Quantity:
    """`figure` gives the value of one of the `names`, and refuses any other."""
    if len(text) > LENGTH_LIMIT:
        raise Refusal(f"this arithmetic is longer than the limit of {LENGTH_LIMIT} characters")
    formula, unit = found.groups() if (found := _UNIT.fullmatch(text)) else (text, "number")
    if unit not in UNITS:
        raise unknown("unit called", unit, list(UNITS))
    if not facts_in(formula):
        raise Refusal(f"'{text}' names no figure, like start.recall. A result is never typed in")
    tokens = _tokens(formula, names, figure)
    malformed = Refusal(f"'{text}' cannot be read as arithmetic. {_FORM}")

    def factor() -> float:
        token = tokens.pop(0) if tokens else None
        if token == "(":
            value = total()
            if tokens and tokens.pop(0) == ")":
                return value
        elif isinstance(token, float):
            return token
        raise malformed

    def product() -> float:
        value = factor()
        while tokens and tokens[0] in ("*", "/"):
            sign, other = tokens.pop(0), factor()
            value = value * other if sign == "*" else value / other if other else math.nan
        return value

    def total() -> float:
        value = product()
        while tokens and tokens[0] in ("+", "-"):
            value += product() if tokens.pop(0) == "+" else -product()
        return value

    value = total()
    if tokens:
        raise malformed
    if not math.isfinite(value):
        raise Refusal(f"'{text}' is undefined here: it divides by zero, or uses an undefined figure")
    # Binary fractions leave a last digit that would turn 12.5 into 12.4999…, which rounds the other way.
    short = float(f"{value:.9g}")
    return Quantity(short if math.isclose(short, value, rel_tol=1e-14) else value, UNITS[unit])


def _tokens(formula: str, names: Collection[str], figure: Callable[[str], float]) -> list[str | float]:
    tokens: list[str | float] = []
    at = 0
    while rest := formula[at:].lstrip():
        at = len(formula) - len(rest)
        # A group's name may hold signs and spaces, so the known names are tried first.
        known = [
            name for name in names if rest.startswith(name) and not re.match(r"[\w.-]", rest[len(name) :])
        ]
        if known:
            word = max(known, key=len)
            tokens.append(float(figure(word)))
        elif found := _SIGN.match(formula, at) or _NUMBER.match(formula, at):
            word = found[0]
            tokens.append(word if found.re is _SIGN else float(word))
        else:
            word = _SIGN.split(rest)[0].strip()
            if re.search(r"^[^.]*$|^[\d.]*-[^\d]|\.\w+-[\w-]+\.\w+$|[\^×÷−%]", word):
                raise Refusal(f"'{word}' is neither a figure nor a number. {_FORM}")
            tokens.append(float(figure(word)))
        at += len(word)
    return tokens

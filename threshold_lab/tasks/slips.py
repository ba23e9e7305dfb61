"""The wrong ways to work out a figure, each with the number that it gives and what to say about it."""

from collections.abc import Iterator
from typing import NamedTuple

from threshold_lab.lab import Words
from threshold_lab.lab.glossary import CELLS, METRICS, entry, in_a_sentence, name_of, total_in_words
from threshold_lab.metrics.definitions import TOTALS

from .text import Figures


class Slip(NamedTuple):
    """Plain text. `label` reads after a count: "31 worked out precision"."""

    value: float
    why: str
    label: str
    misconception: str | None = None


# The counts that each rate adds up on top, and the total that it divides by.
_FRACTIONS = {
    key: (metric.top.split(" + "), metric.total)
    for key, metric in METRICS.items()
    if metric.is_proportion and metric.total
} | {"prevalence": (["positives"], "n")}
_RIVALS = ("recall", "precision", "accuracy", "specificity", "fpr", "npv", "f1")

# (what was asked for, what was worked out): the misconception that it shows
_CONFUSIONS = {
    ("precision", "recall"): "precision-as-recall",
    ("recall", "precision"): "precision-as-recall",
    ("npv", "specificity"): "specificity-as-npv",
    ("fp", "fn"): "errors-swapped",
    ("fn", "fp"): "errors-swapped",
}


def spoken(key: str, words: Words) -> str:
    """A figure's name as it reads in the middle of a sentence."""
    return in_a_sentence(name_of(key, words) if key in METRICS else CELLS.get(key, key.replace("_", " ")))


def _meanings(words: Words) -> dict[str, str]:
    cells = {cell: f"“{getattr(words, cell)}” ({term})" for cell, term in CELLS.items()}
    return cells | {total: total_in_words(total, words) for total in TOTALS}


def method(key: str, words: Words) -> str:
    """How the figure is worked out, without its numbers."""
    meanings = _meanings(words)
    if key in _FRACTIONS:
        top, total = _FRACTIONS[key]
        return f"Divide {' plus '.join(meanings[part] for part in top)} by {meanings[total]}."
    if key == "f1":
        return f"F1 is 2 × {words.tp} ÷ (2 × {words.tp} + {words.fp} + {words.fn})."
    return f"This box asks for {meanings[key]}." if key in meanings else ""


def slips(figures: Figures, key: str, words: Words) -> Iterator[Slip]:
    """The likeliest come first. Some may be undefined, or equal to the answer."""
    if key in _meanings(words):
        yield from _other_counts(figures, key, words)
    if key in METRICS:
        yield from _other_rates(figures, key, words)
    if key in _FRACTIONS:
        yield from _other_fractions(figures, key, words)


def _other_counts(figures: Figures, key: str, words: Words) -> Iterator[Slip]:
    for other, meaning in _meanings(words).items():
        why = f"That counts {meaning}. {method(key, words)}"
        label = f"counted the {CELLS[other]}" if other in CELLS else f"counted {meaning}"
        yield Slip(figures[other], why, label, _CONFUSIONS.get((key, other)))


def _other_rates(figures: Figures, key: str, words: Words) -> Iterator[Slip]:
    wanted = entry(key, words)
    if key == "f1":
        why = "That is the plain average. F1 leans towards the smaller of the two."
        yield Slip(figures["plain_mean"], why, "took the plain average", "f1-plain-mean")
        yield Slip(figures["f1"] / 2, f"That is half of F1. {method(key, words)}", "left out the 2")
    for other in _RIVALS:
        found, name = entry(other, words), spoken(other, words)
        if found["top"] == wanted["top"] and found["whole"] and wanted["whole"]:
            why = f"That is {name}: you divided by {found['whole']}, not by {wanted['whole']}."
        else:
            why = f"That is {name}, not {spoken(key, words)}. {wanted['name']}: {wanted['question']}"
        yield Slip(figures[other], why, f"worked out {name}", _CONFUSIONS.get((key, other)))
    if key == "fpr":
        why = f"That is the share of alarms that are false. {method(key, words)}"
        yield Slip(figures["false_alarm_share"], why, "divided by the alarms", "fpr-of-alarms")


def _other_fractions(figures: Figures, key: str, words: Words) -> Iterator[Slip]:
    parts, total = _FRACTIONS[key]
    top, bottom = sum(figures[part] for part in parts), figures[total]
    meanings, fix = _meanings(words), method(key, words)
    why = f"That is the rest of {meanings[total]}: 100% minus the answer. {fix}"
    yield Slip(1 - figures[key], why, "gave the complement")
    if top:
        yield Slip(bottom / top, f"That fraction is upside down. {fix}", "turned the fraction upside down")
    if bottom > top:
        why = f"That divides one part by the other part, not by their total. {fix}"
        yield Slip(top / (bottom - top), why, "divided by the other part")
    for other in ("n", "positives", "negatives", "flagged", "cleared"):
        if figures[other]:
            why = f"That divides by {meanings[other]}, which is the wrong total. {fix}"
            yield Slip(top / figures[other], why, "divided by the wrong total")

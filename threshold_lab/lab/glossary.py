"""Each figure's name, caption and unit, in the words of one story."""

from threshold_lab import formatting
from threshold_lab.metrics.definitions import METRICS as METRICS
from threshold_lab.metrics.definitions import SUMMARIES, TOTALS, Described

from .payloads import Glossary, MetricEntry
from .words import ROC_RECALL, Words

CELLS = {"tp": "true positives", "fn": "false negatives", "fp": "false positives", "tn": "true negatives"}
COUNTS = (*CELLS, *TOTALS)

# Any other figure is a percentage, unless its record in `metrics/definitions.py` gives a unit.
UNITS = (
    {"threshold": "threshold"}
    | dict.fromkeys(COUNTS, "count")
    | dict.fromkeys(("cost_nothing", "price", "miss_cost"), "money")
    | dict.fromkeys(("roc_auc_low", "roc_auc_high", "brier_baseline", "cost_rule"), "decimal")
    | {key: it.unit for key, it in (METRICS | SUMMARIES).items() if it.unit != "percent"}
)

# What an author may write in place of a metric's key, such as "sensitivity" or "ppv".
SYNONYMS = {
    synonym: key
    for key, metric in (METRICS | SUMMARIES).items()
    for name in metric.names
    for synonym in name.casefold().removesuffix(")").split(" (")
}


def unit_of(key: str) -> str:
    """A group's figure, such as "women.recall", has the unit of its last part."""
    return UNITS.get(key.rpartition(".")[2], "percent")


def written(key: str, value: float, words: Words) -> str:
    """A figure as the lab shows it."""
    return written_in(unit_of(key), value, words)


def written_in(unit: str, value: float, words: Words) -> str:
    if unit == "money":
        return words.currency + formatting.money(value)
    return str(getattr(formatting, unit)(value))


def name_of(key: str, words: Words) -> str:
    """What this story calls a metric."""
    return words.metric_names.get(key, METRICS[key].name)


def in_a_sentence(name: str) -> str:
    """A name without its capital letter, unless it is an abbreviation."""
    return name[0].lower() + name[1:] if name[1:2].islower() else name


def other_names(metric: Described, name: str) -> list[str]:
    """Its names, apart from the one in use."""
    others = [each for each in metric.names if each.partition(" (")[0].casefold() != name.casefold()]
    return [in_a_sentence(each) if each == metric.name else each for each in others]


def entry(key: str, words: Words) -> MetricEntry:
    """A metric as its card shows it."""
    metric, name = METRICS[key], name_of(key, words)
    named = words.of_the_story() | {"flagged": words.flagged.lower(), "cleared": words.cleared.lower()}
    also = ", or ".join(other_names(metric, name)[:2])
    return {
        "name": name,
        "question": metric.question.format_map(named),
        "top": metric.top,
        "bottom": metric.bottom,
        "total": metric.total,
        "whole": total_in_words(metric.total, words) if metric.total else "",
        "also": also[:1].upper() + also[1:],
    }


def total_in_words(total: str, words: Words) -> str:
    counted = {"positives": words.positives, "negatives": words.negatives, "n": words.cases}
    return f"all the {counted.get(total, f'{total} {words.cases}')}"


def glossary(words: Words) -> Glossary:
    """All that the browser needs to name and write out the figures of one story."""
    metrics = {key: entry(key, words) for key in METRICS}
    recall, precision, fpr = (metrics[key]["name"] for key in ("recall", "precision", "fpr"))
    return {
        "words": words.of_the_story(),
        "cells": CELLS,
        "metrics": metrics,
        "axes": {"roc": [fpr, words.metric_names.get(ROC_RECALL, recall)], "pr": [recall, precision]},
        "units": UNITS,
    }

"""Plain sentences on how a file was read, and on what it holds that the figures ignore."""

from ._choice import categories_of
from ._classes import class_key
from ._predictions import Predictions
from ._wording import counted, listed, quoted


def notes(predictions: Predictions) -> list[str]:
    """What was left out or assumed while reading."""
    choice, found = predictions.choice, list(predictions.table.notes)
    keys = [class_key(name) for name in choice.classes]
    if predictions.dropped:
        first = ", ".join(map(str, predictions.dropped_rows[:5])) + (
            ", ..." if predictions.dropped > 5 else ""
        )
        found.append(f"Left out for a missing value: {counted(predictions.dropped, 'row')} ({first}).")
    labels = categories_of(predictions.table.column(choice.label)).names
    if absent := [name for key, name in labels.items() if key and key not in keys]:
        found.append(f"The label {listed(absent)} was read as a missing value. If it is a class, rename it.")
    if "na" in keys:
        found.append("NA was read as a class. If it stands for a missing label, leave those cells blank.")
    if sorted(keys) == ["1", "2"]:
        found.append(f"Labels 1 and 2 do not say which is positive. Here it is {choice.positive}.")
    if choice.positive is not None and len(keys) > 2:
        found.append(
            f"The class {quoted(choice.positive)} stands against the other {len(keys) - 1} together."
        )
    if not choice.scores and choice.predicted is None:
        found.append("Each case was predicted as the class with its highest score.")
    if not choice.scores and choice.positive is not None:
        found.append("There is no curve: predicted classes fix one threshold, and a curve needs scores.")
    return found


def doubts(predictions: Predictions) -> list[str]:
    """Reasons to think that the wrong columns are being judged, whatever the model and threshold."""
    if predictions.predicted is not None and (predictions.predicted == predictions.actual).all():
        return [
            f"The column {quoted(predictions.choice.label)} merely repeats the prediction. Is it the truth?"
        ]
    return []

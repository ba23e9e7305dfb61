"""A class's vote on a position of the slider."""

import math

import numpy as np

from threshold_lab.errors import Refusal

from .payloads import Answer, Ballot, BallotForm, PhoneSlider

# A goal with more is refused when its lesson is compiled.
POSITION_LIMIT = 300_000


def _grid(slider: PhoneSlider) -> tuple[int, ...]:
    return (len(slider["thresholds"]),) * max(1, len(slider["groups"]))


def slider_ballot(slider: PhoneSlider | None) -> BallotForm:
    if slider:
        rows = math.prod(_grid(slider))
        if rows > POSITION_LIMIT:
            raise Refusal(f"A vote's slider can have at most {POSITION_LIMIT:,} positions.")
        lengths = {len(column) for variant in slider["variants"] for column in variant["shown"].values()}
        if 0 <= slider["row"] < rows and lengths <= {rows} and len(slider["labels"]) == _grid(slider)[0]:
            return {"slider": slider}
    raise Refusal("A vote on a threshold needs a slider, with every figure at every stop.")


def stored_position(ballot: Ballot, sent: Answer) -> Answer:
    slider, row = ballot["slider"], sent.get("row")
    is_known = sent.get("variant") in [variant["key"] for variant in slider["variants"]]
    if not (is_known and type(row) is int and 0 <= row < math.prod(_grid(slider))):
        raise Refusal("This vote takes a position of its slider.")
    thresholds = [slider["thresholds"][stop] for stop in np.unravel_index(row, _grid(slider))]
    return {"variant": sent["variant"], "row": row, "thresholds": thresholds}

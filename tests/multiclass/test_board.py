import re

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays

from threshold_lab import metrics
from threshold_lab.multiclass.board import AVERAGED, AVERAGES, board

MATRICES = st.integers(3, 4).flatmap(
    lambda size: arrays(np.int64, (size, size), elements=st.integers(0, 2000))
)


def board_of(cells):
    return board(metrics.ClassMatrix([f"c{at}" for at in range(len(cells))], cells))


def value_of(written):
    """A sum of products, as a student would work it out."""
    if doubled := re.fullmatch(r"2×\((.*)\)", written):
        return 2 * value_of(doubled[1])
    terms = written.replace(",", "").replace("%", "e-2").split(" + ")
    return sum(np.prod([float(factor) for factor in term.split("×")]) for term in terms)


@given(MATRICES, st.sampled_from(AVERAGED), st.sampled_from(AVERAGES))
def test_the_fraction_and_the_bars_both_give_the_average(cells, key, how):
    shown = board_of(cells)
    working, average = shown["workings"][key][how], shown["overall"][f"{how}_{key}"]
    if average is None:
        assert value_of(working["bottom"]) == 0
        return
    assert value_of(working["top"]) / value_of(working["bottom"]) == pytest.approx(average, abs=5.1e-4)
    heights = [each[key] or 0 for each in shown["each"]]
    assert np.average(heights, weights=working["weights"]) == pytest.approx(average)


def test_a_hundred_classes_get_short_fractions_and_their_worst_mix_ups():
    cells = 5 * np.eye(100, dtype=int)
    cells[7, 90], cells[3, 2] = 4, 1
    shown = board_of(cells)
    assert shown["mix_ups"] == [[7, 90], [3, 2]]
    assert shown["workings"]["recall"]["macro"]["top"] == "100.0% + 100.0% + … + 100.0%"

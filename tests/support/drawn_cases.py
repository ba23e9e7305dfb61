"""Hypothesis strategies for labels and scores, rich in ties and extremes."""

import numpy as np
import pytest
from hypothesis import strategies as st

SCORES = st.one_of(
    st.sampled_from([0.0, -0.0, 0.25, 0.57, 1.0, 5e-324, 1e-300, 1e300, -1e300]),
    st.floats(0, 1),
    st.floats(-1e300, 1e300),
)
CASES = st.lists(st.tuples(st.integers(0, 1), SCORES), min_size=1, max_size=40).map(
    lambda rows: tuple(map(np.array, zip(*rows, strict=True)))
)
BOTH_CLASSES = CASES.filter(lambda cases: 0 < cases[0].sum() < len(cases[0]))


def close(expected):
    return pytest.approx(expected, abs=1e-12, nan_ok=True)

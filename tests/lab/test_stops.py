import json

import numpy as np
import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from threshold_lab import metrics
from threshold_lab.lab import Cases, Lab, stops_for

FINITE = st.floats(-1e308, 1e308)
KINDS = {
    "ratings": st.integers(1, 5).map(float),
    "probabilities": st.floats(0, 1),
    "hundredths": st.integers(0, 100).map(lambda k: k / 100),
    "logits": st.floats(-40, 40),
    "lab values": st.floats(0.01, 50_000).map(lambda value: round(value, 2)),
    "tiny": st.floats(0, 1e-6),
    "nearly one": st.floats(0.999, 1),
    "neighbouring floats": st.integers(0, 40).map(lambda k: 1e17 + 16.0 * k),
    "anything": FINITE,
}
SCORES = st.one_of(
    *(st.lists(kind, min_size=2, max_size=60) for kind in KINDS.values()),
    FINITE.map(lambda score: [score] * 4),
)


def cases_of(scores):
    return Cases(np.arange(len(scores)) % 2 == 0, np.array(scores))


def large(n, shape):
    random = np.random.default_rng(1)
    truth = random.random(n) < 0.3
    return Cases(truth, shape(random.normal(size=n) + 1.5 * truth))


def payload_of(cases):
    return Lab(load=lambda _: cases, stops=stops_for([cases.sweep]), extras=("intervals",)).payload()


@pytest.mark.filterwarnings("error")
@given(SCORES, st.lists(FINITE, max_size=3))
@example([-1e308, 1e308], [0.5])
@example([0.0, 5e-324], [0.5, -1.0])
@example([1e20, 1e20], [])
@example([1 - 2**-53, 1.0], [0.5])
def test_every_outcome_of_a_small_file_has_a_stop(scores, also):
    cases = cases_of(scores)
    stops = stops_for([cases.sweep], also)
    outcomes = {sum(score >= threshold for score in scores) for threshold in scores} | {0}
    assert set(cases.sweep.at(stops.thresholds).flagged) == outcomes
    assert all(stops.thresholds[stops.row_of(wanted)] == wanted for wanted in also)

    shown = stops.payload()
    assert (stops.thresholds[1:] > stops.thresholds[:-1]).all()
    assert (np.diff(stops.positions) >= 0).all()
    assert 0 < stops.positions[-1] - stops.positions[0] < np.inf
    assert [float(label) for label in shown["labels"]] == stops.thresholds.tolist()
    assert all(float(tick["label"]) == stops.thresholds[tick["row"]] for tick in shown["ticks"])
    assert sum(len(tick["label"]) for tick in shown["ticks"]) <= 66


@given(SCORES)
def test_a_case_is_drawn_on_its_side_of_every_stop(scores):
    cases = cases_of(scores)
    stops = stops_for([cases.sweep])
    lines = (stops.positions - stops.positions[0]) / (stops.positions[-1] - stops.positions[0])
    drawn, flagged = stops.shares(cases.scores)[:, None], cases.scores[:, None] >= stops.thresholds
    assert np.where(flagged, drawn >= lines, drawn <= lines).all()
    json.dumps(payload_of(cases), allow_nan=False)


@given(SCORES, SCORES)
def test_compared_models_each_reach_all_their_outcomes(first, second):
    sweeps = [cases_of(scores).sweep for scores in (first, second)]
    stops = stops_for(sweeps)
    for swept in sweeps:
        assert set(swept.at(stops.thresholds).flagged) == {*swept.counts.flagged, 0}


SHAPES = {
    "logits": lambda z: z,
    "lab values": lambda z: np.exp(3 * z),
    "below a millionth": lambda z: 1e-6 / (1 + np.exp(6 - 2 * z)),
    "above 0.999": lambda z: 1 - 1e-3 / (1 + np.exp(3 * z)),
    "both ends": lambda z: 1 / (1 + np.exp(-8 * z)),
    "huge": lambda z: 1e300 * z,
}


@pytest.mark.parametrize("shape", SHAPES.values(), ids=SHAPES)
def test_skewed_scores_can_be_dragged_through(shape):
    cases = large(20_000, shape)
    stops = stops_for([cases.sweep], also=[0.5])
    counts = cases.sweep.at(stops.thresholds)
    assert np.abs(np.diff(counts.recall)).max() < 0.01
    assert np.abs(np.diff(counts.fpr)).max() < 0.01
    assert np.nanmax(counts.f1) == cases.sweep.counts.f1.max()
    first, third = np.quantile(stops.shares(cases.scores), [0.25, 0.75])
    assert third - first > 0.1


def test_ratings_keep_their_own_numbers():
    shown = stops_for([metrics.sweep([0, 0, 1, 0, 1], [1, 2, 3, 4, 5])]).payload()
    assert shown["labels"] == ["1", "2", "3", "4", "5", "6"]
    assert not shown["stretched"]


def test_a_far_threshold_leaves_the_scores_their_room():
    stops = stops_for([metrics.sweep([0, 1], [0.1, 0.9])], also=[50])
    assert stops.thresholds[-1] == 50
    assert stops.shares(np.array([0.9]))[0] > 0.8


def test_the_payload_does_not_grow_with_the_file():
    small, big = (len(json.dumps(payload_of(large(n, SHAPES["logits"])))) for n in (20_000, 1_000_000))
    assert big < 1.15 * small


def test_a_sample_keeps_every_rare_positive_and_the_bars_count_every_negative():
    scores = np.random.default_rng(2).random(50_000)
    cases = Cases(np.arange(50_000) < 40, scores)
    payload = payload_of(cases)
    columns = payload["columns"] + payload["details"]["columns"]
    assert sum(columns[payload["details"]["cases"][""]["labels"]]) == 40
    assert [sum(columns[lane]) for lane in payload["variants"][""]["lanes"]] == [40, 49_960]

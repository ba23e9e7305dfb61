"""Unweighted cases to the flagged counts at each distinct score: the one step whose speed matters.

Sorting values is several times faster than sorting indices, so each case becomes one integer that holds its
score and its class. A float below 2 in size has a top exponent bit of 0, which makes room for the class.
"""

import math

import numpy as np

from ._inputs import Array, blocks


def count_flagged(truth: Array, scores: Array) -> tuple[Array, Array, Array]:
    """The distinct scores, lowest first, and how many positives and negatives reach each.

    Raises FloatingPointError for scores whose sizes lie some 300 powers of ten apart.
    """
    cases = len(scores)
    # Dividing by a power of two changes no digit, unless it underflows.
    scale = 2.0 ** max(math.frexp(max(scores.max(), -scores.min()))[1] - 1, 0)
    keys = np.empty(cases, dtype=np.int64)
    with np.errstate(under="raise"):
        for block in blocks(cases):
            _pack(scores[block] * (1 / scale), truth[block], keys[block])
    keys.sort()

    ranked, tp, fp = keys.view(np.float64), np.empty_like(keys), np.empty_like(keys)
    missed, positives = 0, int(np.count_nonzero(truth))
    for block in blocks(cases):
        classes = _unpack(keys[block])
        ranked[block] *= scale
        so_far = classes.cumsum()
        np.add(classes - so_far, positives - missed, out=tp[block])
        np.subtract(np.arange(cases - block.start, cases - block.stop, -1), tp[block], out=fp[block])
        missed += so_far[-1]

    rises = ranked[1:] != ranked[:-1]
    if rises.all():
        return ranked, tp, fp
    starts = np.flatnonzero(np.append(True, rises))
    return ranked.take(starts), tp.take(starts), fp.take(starts)


def _pack(scores: Array, truth: Array, keys: Array) -> None:
    """The score's size and then the class; for a negative score every bit is flipped, to sort in reverse."""
    bits = scores.view(np.int64)
    np.left_shift(bits, 1, out=keys)
    keys |= truth
    keys ^= bits >> 63


def _unpack(keys: Array) -> Array:
    """Turn keys back into their scores' bits, in place, and give their classes."""
    negative = keys >> 63
    keys ^= negative
    classes: Array = keys & 1
    keys >>= 1
    keys |= negative << 63
    return classes

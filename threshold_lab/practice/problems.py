"""One problem from a seed. Nothing here may change what a released seed gives."""

import re
from collections.abc import Callable
from contextlib import suppress

from . import counting, judging, ranking, trusting
from .dice import Dice
from .draft import Ambiguous, Draft
from .payloads import Problem
from .wording import EDITIONS, STORIES, WORDING

NEWEST = max(EDITIONS)

# A kind of problem is a function, named as its wording is.
_KINDS: dict[str, Callable[..., Problem]] = {
    name: kind
    for module in (counting, ranking, judging, trusting)
    for name, kind in vars(module).items()
    if name in WORDING and callable(kind)
}


def edition_of(seed: str, otherwise: int) -> int:
    """The seeds that the page makes up name their edition, as in "v2-482913"."""
    found = re.fullmatch(r"v(\d+)-\d{6}", seed)
    return int(found[1]) if found and 1 < int(found[1]) <= NEWEST else otherwise


def _draw(kind: str, idea: str, name: str, dice: Dice) -> Problem:
    function, *variant = kind.split(":")
    story = dice.pick(STORIES["detectors"])
    while True:
        with suppress(Ambiguous):
            return _KINDS[function](Draft(name, idea, kind, dice, story, WORDING[function]), *variant)


def any_problem(seed: str, edition: int, idea: str, name: str) -> Problem:
    dice = Dice(seed, name)
    return _draw(dice.pick(EDITIONS[edition][idea]), idea, name, dice)


def dealt_problem(seed: str, edition: int, idea: str, name: str, turn: int) -> Problem:
    """An idea's kinds are dealt like cards, so that each has its `turn` before any comes again."""
    deck = Dice(seed, "deck", idea).shuffled(EDITIONS[edition][idea])
    return _draw(deck[turn % len(deck)], idea, name, Dice(seed, idea, turn))


def matched_problem(seed: str, edition: int, idea: str, name: str, turn: int) -> Problem:
    """The seed decides the story and the numbers but not the kind, so that two checks are equally hard."""
    kinds = list(dict.fromkeys(EDITIONS[edition][idea]))
    return _draw(kinds[turn % len(kinds)], idea, name, Dice(seed, name))

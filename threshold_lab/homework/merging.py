"""The one rule for merging answers to a question. `web/progress/merge.js` applies it in the browser.

The earliest first try stands, and a question that was right in any record is right in the end. So the order
of the records does not matter, a repeat changes nothing, and nothing that was answered is ever lost.
"""

from collections.abc import Iterable, Mapping

from .hand_in import Answer

# A piece of work's address, and a question's name in it.
Key = tuple[str, str]
Answers = Mapping[Key, Answer]

# When the times cannot tell, a miss came before a success. None is a first try that was not kept.
_ORDER = ("wrong", "shown", None, "noted", "right")


def _earliness(saved: float, answer: Answer) -> tuple[int, float, int, str, str]:
    """A try with no time was made before times were kept, and no later than its file was saved."""
    first = answer.first
    if first is None:
        return 0, saved, _ORDER.index(None), "", ""
    at = first.at or 0
    return at, 0 if at else saved, _ORDER.index(first.outcome), first.misconception or "", first.label or ""


def merged(records: Iterable[tuple[Key, float, Answer]]) -> dict[Key, Answer]:
    """One answer to each question. Each record comes with the time at which its file was saved."""
    earliest: dict[Key, tuple[float, Answer]] = {}
    right: set[Key] = set()
    for key, saved, answer in records:
        if key not in earliest or _earliness(saved, answer) < _earliness(*earliest[key]):
            earliest[key] = saved, answer
        if answer.right:
            right.add(key)
    return {
        key: answer if answer.right or key not in right else Answer(first=answer.first, right=True)
        for key, (_, answer) in earliest.items()
    }


def conflict(one: Answers, other: Answers) -> bool:
    """Whether some question has two different first tries, which one person cannot have made."""
    for key, answer in one.items():
        mine, theirs = answer.first, other[key].first if key in other else None
        if not (mine and theirs) or (mine.question and theirs.question and mine.question != theirs.question):
            continue
        if (mine.outcome, mine.misconception) != (theirs.outcome, theirs.misconception):
            return True
    return False

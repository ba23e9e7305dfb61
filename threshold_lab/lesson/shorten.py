"""A compiled lesson, cut down to some of its steps."""

from collections.abc import Sequence

from .payloads import LessonBrief, LessonPage, LessonPart


def with_steps(
    page: LessonPage, outline: LessonBrief, names: Sequence[str]
) -> tuple[LessonPage, LessonBrief]:
    """Only these steps, in this order. What a dropped step introduces is still awake in those after it."""
    steps = {step["name"]: step for step in page["steps"]}
    briefs = {step["name"]: step for step in outline["steps"]}

    def scaled(minutes: int, kept: int, of: int) -> int:
        return max(1, round(minutes * kept / of))

    parts: list[LessonPart] = [
        {
            "title": part["title"],
            "minutes": scaled(part["minutes"], len(kept), len(part["steps"])),
            "steps": kept,
        }
        for part in page["parts"]
        if (kept := [name for name in names if name in part["steps"]])
    ]
    if len(parts) < 2 or [name for part in parts for name in part["steps"]] != list(names):
        parts = []
    minutes = scaled(page["minutes"], len(names), len(steps))
    notes = page["notes"].copy()
    if len(names) < len(steps):
        kept_of = f"This course keeps {len(names)} of the lesson’s {len(steps)} steps."
        notes["timing"] = [f"{kept_of} These notes are for the whole lesson.", *notes["timing"]]
    return (
        {
            **page,
            "notes": notes,
            "minutes": minutes,
            "parts": parts,
            "steps": [steps[name] for name in names],
        },
        {**outline, "minutes": minutes, "parts": parts, "steps": [briefs[name] for name in names]},
    )

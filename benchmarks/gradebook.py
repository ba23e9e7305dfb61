"""`threshold-lab gradebook` on 1,000 hand-ins of a whole course and two checks, beside only parsing them."""

import json
import random
import subprocess
import sys
import tempfile
import time
import zipfile
from pathlib import Path

from benchmarks.targets import at_most
from threshold_lab.homework.hand_in import FORMAT, VERSION
from threshold_lab.tasks.ideas import IDEAS, MISCONCEPTIONS

STUDENTS, LESSONS, QUESTIONS = 1000, 8, 12
PARSE_ONLY = """
import json, sys, zipfile
archive = zipfile.ZipFile(sys.argv[1])
parsed = [json.loads(archive.read(name)) for name in archive.namelist()]
"""


def hand_in(number: int) -> str:
    dice = random.Random(number)

    def question(at: int) -> dict[str, object]:
        slip = {"outcome": "wrong", "misconception": dice.choice(list(MISCONCEPTIONS))}
        first = slip if dice.random() < 0.3 else {"outcome": "right"}
        when = {"at": 1_772_000_000_000 + dice.randrange(10**9), "question": f"{at:08x}"}
        answer = {"done": True, "right": dice.random() < 0.9, "first": first | when}
        return {"name": f"step-{at}", "title": f"Step {at}", "answer": answer}

    def check(paper: int) -> dict[str, object]:
        questions = [question(at) | {"name": idea, "title": idea} for at, idea in enumerate(IDEAS)]
        return {
            "address": f"practice?check={paper}&seed=class",
            "title": f"Check {paper}",
            "questions": questions,
        }

    work: list[dict[str, object]] = [
        {
            "address": f"lesson-{at}",
            "title": f"Lesson {at}",
            "questions": list(map(question, range(QUESTIONS))),
        }
        for at in range(LESSONS)
    ]
    work += [check(paper) for paper in (1, 2)]
    who = {"name": f"Student {number}", "browser": str(number), "saved": "2026-03-02T10:15:00Z"}
    return json.dumps({"format": FORMAT, "version": VERSION, **who, "work": work})


def timed(*arguments: str | Path) -> tuple[float, subprocess.CompletedProcess[bytes]]:
    start = time.perf_counter()
    finished = subprocess.run([sys.executable, *arguments], capture_output=True, check=False)
    return time.perf_counter() - start, finished


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        handed_in, too_many = Path(scratch) / "class.zip", Path(scratch) / "too-many.zip"
        with zipfile.ZipFile(handed_in, "w", zipfile.ZIP_DEFLATED) as archive:
            for number in range(STUDENTS):
                archive.writestr(
                    f"Student {number}_{number}_assignsubmission_file/hand-in.json", hand_in(number)
                )
        with zipfile.ZipFile(too_many, "w") as archive:
            for number in range(200_000):
                archive.writestr(str(number), "")
        ours, printed = timed("-m", "threshold_lab", "gradebook", handed_in)
        baseline, _ = timed("-c", PARSE_ONLY, handed_in)
        refusing, refused = timed("-m", "threshold_lab", "gradebook", too_many)
    if printed.stdout.count(b"\n") != STUDENTS + 1 or b"past the limit" not in refused.stderr:
        raise SystemExit("The gradebook is wrong.")
    print(f"Baseline, unzipping and parsing alone: {baseline:.2f} s")
    at_most(f"A gradebook of {STUDENTS:,} students", ours, 5, " s")
    at_most("Refusing a zip of 200,000 entries", refusing, 2, " s")


if __name__ == "__main__":
    main()

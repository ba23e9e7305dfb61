"""`threshold-lab report` beside a pandas and scikit-learn script that prints the same figures.

Both run as whole processes, in turn. Run `python -m benchmarks.report` on Linux or macOS.
"""

import json
import math
import os
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median
from typing import Any, NamedTuple

from benchmarks.targets import at_most

SMALL, LARGE = 100_000, 1_000_000
REPEATS = 5
# Columns by rows: five times the columns, and then ten times the rows.
WIDE = ((1_000, 200), (5_000, 200), (5_000, 2_000))

BASELINE = """
import json, sys
import numpy as np, pandas as pd
from scipy.stats import norm, rankdata
from sklearn import metrics

whole = pd.read_csv(sys.argv[1], usecols=["label", "score"], **json.loads(sys.argv[2]))
frame = whole.dropna()
truth, scores = frame["label"].to_numpy() == 1, frame["score"].to_numpy()
flagged = scores >= 0.5
tn, fp, fn, tp = metrics.confusion_matrix(truth, flagged).ravel().tolist()
auc, ranks = metrics.roc_auc_score(truth, scores), rankdata(scores)
variance = sum(
    np.var((ranks[own] - rankdata(scores[own])) / (~own).sum(), ddof=1) / own.sum() for own in (truth, ~truth)
)
reach = norm.ppf(0.975) * variance**0.5
print(json.dumps({
    "n": len(frame), "dropped": len(whole) - len(frame), "tp": tp, "fp": fp, "fn": fn, "tn": tn,
    "accuracy": (tp + tn) / len(frame), "precision": tp / (tp + fp), "recall": tp / (tp + fn),
    "specificity": tn / (tn + fp), "fpr": fp / (tn + fp), "f1": 2 * tp / (2 * tp + fp + fn),
    "mcc": metrics.matthews_corrcoef(truth, flagged), "roc_auc": auc,
    "roc_auc_ci": [auc - reach, auc + reach],
    "average_precision": metrics.average_precision_score(truth, scores),
}))
"""
COMMANDS = {
    "report": [
        sys.executable,
        "-m",
        "threshold_lab",
        "report",
        "--json",
        "--label",
        "label",
        "--score",
        "score",
    ],
    "baseline": [sys.executable, "-c", BASELINE],
}


class Cost(NamedTuple):
    seconds: float
    cpu_seconds: float
    megabytes: float


def write_predictions(path: Path, rows: int, *, commas: bool) -> None:
    marks = str.maketrans(",.", ";,") if commas else {}
    # Row by row, because a child's peak memory starts from this process's.
    generator = random.Random(0)
    with path.open("w", encoding="utf-8") as file:
        file.write("id,label,score\n".translate(marks))
        for row in range(rows):
            label = int(generator.random() < 0.1)
            score = 1 / (1 + math.exp(2 - generator.gauss(2 * label, 1)))
            file.write(f"{row},{label},{score!r}\n".translate(marks))


def write_wide(path: Path, columns: int, rows: int) -> None:
    """A label and a score after features of three kinds: flags, whole numbers and fractions."""
    generator = random.Random(0)
    kinds = [["0", "1"], [str(n) for n in range(90)], [str(n / 100) for n in range(100)]]
    with path.open("w", encoding="utf-8") as file:
        file.write("".join(f"x{at}," for at in range(columns - 2)) + "label,score\n")
        for row in range(rows):
            features = ",".join(generator.choice(kinds[at % 3]) for at in range(columns - 2))
            file.write(f"{features},{row % 2},{(row % 2 + 2 * generator.random()) / 3:.4f}\n")


def measure(command: list[str]) -> tuple[Cost, dict[str, Any]]:
    start = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        assert process.stdout
        output = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
    seconds = time.perf_counter() - start
    if status:
        sys.exit(f"A measured command failed with status {status}.")
    megabytes = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    return Cost(seconds, usage.ru_utime + usage.ru_stime, megabytes), json.loads(output)


def check_agreement(ours: dict[str, Any], theirs: dict[str, Any]) -> None:
    for key, expected in theirs.items():
        pairs = zip(ours[key], expected, strict=True) if key == "roc_auc_ci" else [(ours[key], expected)]
        if not all(math.isclose(*pair, rel_tol=1e-9) for pair in pairs):
            sys.exit(f"The two disagree on {key}: {ours[key]} against {expected}.")


def compare(path: Path, *, commas: bool) -> dict[str, Cost]:
    """The median cost of each command."""
    runs: dict[str, list[Cost]] = {name: [] for name in COMMANDS}
    options = {"report": [], "baseline": [json.dumps({"sep": ";", "decimal": ","} if commas else {})]}
    for _ in range(REPEATS):
        printed = {}
        for name, command in COMMANDS.items():
            cost, printed[name] = measure([*command, str(path), *options[name]])
            runs[name].append(cost)
        check_agreement(printed["report"], printed["baseline"])
    return {name: Cost(*map(median, zip(*costs, strict=True))) for name, costs in runs.items()}


def long_files(path: Path) -> None:
    costs = {}
    print(f"{'Rows':>9}  {'Mark':<7}{'Command':<9}{'Time':>9}{'CPU':>9}{'Peak':>9}   (medians of {REPEATS})")
    for rows, mark in ((SMALL, "point"), (LARGE, "point"), (LARGE, "comma")):
        write_predictions(path, rows, commas=mark == "comma")
        costs[rows, mark] = compare(path, commas=mark == "comma")
        for name, (seconds, cpu, megabytes) in costs[rows, mark].items():
            print(f"{rows:>9,}  {mark:<7}{name:<9}{seconds:>7.2f} s{cpu:>7.2f} s{megabytes:>6.0f} MB")
    for mark in ("point", "comma"):
        ours, theirs = costs[LARGE, mark].values()
        at_most(f"Time against the baseline, decimal {mark}s", ours.seconds / theirs.seconds, 0.5)
        at_most(f"Peak memory against the baseline, decimal {mark}s", ours.megabytes / theirs.megabytes, 1)
    large, small = (costs[rows, "point"]["report"].seconds for rows in (LARGE, SMALL))
    at_most("Time for ten times the rows", large / small, 12)


def wide_files(path: Path) -> None:
    times, ratios = [], []
    for columns, rows in WIDE:
        write_wide(path, columns, rows)
        ours, theirs = compare(path, commas=False).values()
        times.append(ours.seconds)
        ratios.append(ours.seconds / theirs.seconds)
        print(
            f"{columns:,} columns by {rows:,} rows: {ours.seconds:.2f} s ({ours.cpu_seconds:.2f} s CPU), "
            f"baseline {theirs.seconds:.2f} s ({theirs.cpu_seconds:.2f} s CPU)"
        )
    for (columns, rows), ratio in zip(WIDE[1:], ratios[1:], strict=True):
        at_most(f"Time against the baseline, {columns:,} columns by {rows:,} rows", ratio, 1)
    at_most("Time for five times the columns", times[1] / times[0], 5)
    at_most("Time for ten times the rows of a wide file", times[2] / times[1], 10)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        long_files(Path(folder, "predictions.csv"))
        wide_files(Path(folder, "predictions.csv"))


if __name__ == "__main__":
    main()

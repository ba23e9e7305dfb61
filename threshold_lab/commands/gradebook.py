"""`threshold-lab gradebook`: a class's hand-ins as CSV."""

import io
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from threshold_lab.errors import Refusal
from threshold_lab.homework.gradebook import gradebook, gradebook_csv
from threshold_lab.homework.submissions import from_paths


def add_flags(parser: ArgumentParser) -> None:
    parser.add_argument(
        "paths", metavar="PATH", nargs="+", type=Path, help="hand-ins, folders or zips of them"
    )


def run(arguments: Namespace) -> None:
    book = gradebook(from_paths(arguments.paths))
    # Only the CSV goes to standard output, so that it can be sent to a file.
    for note in book["notes"]:
        for file in note["files"]:
            print(f"{file}: {note['remark']}", file=sys.stderr)
    if not book["rows"]:
        raise Refusal("found no hand-in to read. Students save theirs with the “Hand in” button.")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
    print(gradebook_csv(book), end="")

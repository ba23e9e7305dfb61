"""`threshold-lab gradebook`: a class's hand-ins as CSV."""

import io
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from threshold_lab.errors import Refusal
from threshold_lab.homework.gradebook import gradebook
from threshold_lab.homework.submissions import from_paths
from threshold_lab.homework.table import gradebook_csv


def add_flags(parser: ArgumentParser) -> None:
    parser.add_argument(
        "paths", metavar="PATH", nargs="+", type=Path, help="hand-ins, folders or zips of them"
    )
    parser.add_argument(
        "--output", metavar="FILE", type=Path, help="write a CSV file that Excel opens, instead of printing"
    )


def run(arguments: Namespace) -> None:
    output: Path | None = arguments.output
    if output and output.suffix.lower() in (".json", ".zip"):
        raise Refusal(f"--output names the CSV to write, and {output} could be a hand-in. End it in .csv.")
    book = gradebook(from_paths(arguments.paths))
    # Only the CSV goes to standard output, so that it can be sent to a file.
    for note in book["notes"]:
        for file in note["files"]:
            print(f"{file}: {note['remark']}", file=sys.stderr)
    for row in book["rows"]:
        for doubt in row["doubts"]:
            print(f"{row['name']}: {doubt}", file=sys.stderr)
    for comparison in book["comparisons"]:
        for name in comparison["out_of_order"]:
            order = f"Sat “{comparison['after']}” before “{comparison['before']}”"
            print(f"{name}: {order}, so has no gain.", file=sys.stderr)
    if not book["rows"]:
        raise Refusal("found no hand-in to read. Students save theirs with the “Hand in” button.")

    if output:
        _write(output, gradebook_csv(book))
    else:
        _print(gradebook_csv(book))
    if book["unread"]:
        raise Refusal(f"the gradebook may lack work: {book['unread']} of the files could not be read.")


def _write(path: Path, table: str) -> None:
    try:
        # Without the byte-order mark, Excel garbles names with accents.
        path.write_text(table, encoding="utf-8-sig", newline="")
    except OSError as error:
        raise Refusal(f"cannot write to {path}: {error.strerror}.") from None


def _print(table: str) -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
    print(table, end="", flush=True)
    if not (table.isascii() or sys.stdout.isatty()):
        print("For Excel or PowerShell, use --output FILE: it keeps accents whole.", file=sys.stderr)

"""The `threshold-lab` command line. Each command's work is in `threshold_lab.commands`."""

import argparse
import importlib
import sys
from collections.abc import Sequence
from pathlib import Path

from threshold_lab.errors import Refusal


def _add_column_flags(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--sheet", metavar="NAME", help="the sheet to read, in a workbook")
    parser.add_argument("--label", metavar="COL", help="the column of true classes")
    parser.add_argument(
        "--score", metavar="COL", action="append", help="the column of scores; repeat to compare models"
    )
    parser.add_argument("--predicted", metavar="COL", help="the column of predicted classes")
    parser.add_argument("--positive", metavar="VALUE", help="the class to call positive")
    parser.add_argument("--threshold", metavar="T", help="flag scores at or above this")


def _parser() -> argparse.ArgumentParser:
    lessons_help = "a folder of your own lesson folders to add"
    parser = argparse.ArgumentParser(
        prog="threshold-lab", description="Learn to judge a classifier. With no command, serves the app."
    )
    parser.add_argument(
        "--host", default="127.0.0.1", help="0.0.0.0 lets a class join (default: this computer only)"
    )
    parser.add_argument("--port", type=int, default=8501, help="default: 8501")
    parser.add_argument("--no-browser", action="store_true", help="do not open a browser")
    parser.add_argument("--lessons", metavar="DIR", type=Path, help=lessons_help)
    commands = parser.add_subparsers(dest="command", title="commands")

    report = commands.add_parser("report", help="print the figures for a file of predictions")
    report.add_argument("file", metavar="FILE", type=Path, help="CSV, TSV or xlsx")
    _add_column_flags(report)
    report.add_argument("--json", action="store_true", help="print JSON")

    export = commands.add_parser("export", help="write the lessons as pages that need no server")
    export.add_argument("folder", metavar="DIR", type=Path)
    export.add_argument("--lessons", metavar="DIR", type=Path, default=argparse.SUPPRESS, help=lessons_help)
    export.add_argument("--force", action="store_true", help="replace pages that are already there")

    new = commands.add_parser("new", help="start a lesson folder from a file of predictions")
    new.add_argument("folder", metavar="DIR", type=Path)
    new.add_argument("--from", dest="file", metavar="FILE", type=Path, required=True, help="CSV, TSV or xlsx")
    _add_column_flags(new)

    check = commands.add_parser("check", help="find the mistakes in a lesson folder, or a folder of them")
    check.add_argument("folder", metavar="DIR", type=Path)
    return parser


def main(argv: Sequence[str] | None = None) -> None:
    arguments = _parser().parse_args(argv)
    # Imported late, so that `report` does not wait for Streamlit and scikit-learn.
    command = importlib.import_module(f"threshold_lab.commands.{arguments.command or 'serve'}")
    try:
        command.run(arguments)
    except Refusal as refusal:
        sys.exit(f"threshold-lab: {refusal}")

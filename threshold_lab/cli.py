"""The `threshold-lab` command line. Each command's flags and work are in `threshold_lab.commands`."""

import argparse
import importlib
import io
import os
import sys
from collections.abc import Sequence
from pathlib import Path
from types import ModuleType

from threshold_lab.errors import Refusal

_COMMANDS = {
    "report": "print the figures for a file of predictions",
    "export": "write the course as pages that need no server",
    "exercises": "write the Python exercises as notebooks",
    "new": "start a lesson folder",
    "check": "find the mistakes in lesson folders or a course file",
    "gradebook": "print a class's hand-ins as CSV",
    "rooms": "list the live classes that a server holds, or clear some",
}


def _module(command: str) -> ModuleType:
    """Imported late, so that `report` does not wait for Streamlit and scikit-learn."""
    return importlib.import_module(f"threshold_lab.commands.{command}")


def _parser(words: Sequence[str]) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="threshold-lab", description="Learn to judge a classifier. With no command, serves the app."
    )
    parser.add_argument(
        "--host", default="127.0.0.1", help="0.0.0.0 lets a class join (default: this computer only)"
    )
    parser.add_argument("--port", type=int, default=8501, help="default: 8501")
    parser.add_argument("--no-browser", action="store_true", help="do not open a browser")
    parser.add_argument("--lessons", metavar="DIR", type=Path, help="a folder of your own lessons to add")
    parser.add_argument("--course", metavar="FILE", type=Path, help="a course file that picks the lessons")
    parser.add_argument("--database", metavar="URL", help="where classes keep their votes (default: SQLite)")
    commands = parser.add_subparsers(dest="command", title="commands")
    for name, purpose in _COMMANDS.items():
        command = commands.add_parser(name, help=purpose)
        if name in words:
            _module(name).add_flags(command)
    return parser


def main(argv: Sequence[str] | None = None) -> None:
    words = sys.argv[1:] if argv is None else argv
    # A Windows pipe cannot carry every letter of a user's class names.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        arguments = _parser(words).parse_args(words, argparse.Namespace(words=list(words)))
        _module(arguments.command or "serve").run(arguments)
        sys.stdout.flush()
    except Refusal as refusal:
        sys.exit(f"threshold-lab: {refusal}")
    except BrokenPipeError:
        # A reader such as `head` has had enough. Python's last flush would complain again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)
    except KeyboardInterrupt:
        sys.exit(130)

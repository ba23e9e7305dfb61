"""The flags that say which lessons make up the course. They may also stand before the command's name."""

from argparse import SUPPRESS, ArgumentParser
from pathlib import Path


def add_course_flags(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--lessons", metavar="DIR", type=Path, default=SUPPRESS, help="a folder of your own lessons to add")
    add("--course", metavar="FILE", type=Path, default=SUPPRESS, help="a course file that picks the lessons")

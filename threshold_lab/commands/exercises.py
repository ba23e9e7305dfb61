"""`threshold-lab exercises`: the exercise notebooks, with their solutions in a folder apart."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from threshold_lab.errors import Refusal
from threshold_lab.exercises.notebooks import notebooks


def add_flags(parser: ArgumentParser) -> None:
    parser.add_argument("folder", metavar="DIR", type=Path, help="files that are already there are kept")


def run(arguments: Namespace) -> None:
    folder: Path = arguments.folder
    built = notebooks()
    files = [(folder, each["exercises"]) for each in built]
    files += [(folder / "solutions", each["solutions"]) for each in built]
    for parent, file in files:
        path = parent / file["name"]
        if path.exists():
            print(f"Kept {path}, which was already there")
            continue
        try:
            parent.mkdir(parents=True, exist_ok=True)
            path.write_text(file["content"], encoding="utf-8")
        except OSError as error:
            raise Refusal(f"cannot write to {parent}: {error.strerror}.") from None
        print(f"Wrote {path}")
    print("To begin, run `jupyter lab` in that folder. `pip install jupyterlab` installs it.")

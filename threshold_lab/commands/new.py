"""`threshold-lab new`: a working lesson folder to edit, from a file of predictions."""

import shutil
import tempfile
from argparse import ArgumentParser, Namespace
from pathlib import Path

from threshold_lab import predictions as reader
from threshold_lab.errors import Refusal
from threshold_lab.lesson.catalogue import address_fault
from threshold_lab.lesson.starter import write_starter

from .column_flags import add_column_flags
from .report import chosen_columns


def add_flags(parser: ArgumentParser) -> None:
    parser.add_argument("folder", metavar="DIR", type=Path)
    parser.add_argument(
        "--from", dest="file", metavar="FILE", type=Path, required=True, help="CSV, TSV or xlsx"
    )
    add_column_flags(parser)


def run(arguments: Namespace) -> None:
    folder = arguments.folder.resolve()
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise Refusal(f"{arguments.folder} already exists and is not empty. Choose a new folder.")
    if fault := address_fault(folder):
        raise Refusal(fault)
    table, choice = chosen_columns(arguments)
    if choice.positive is None:
        raise Refusal("A lesson is about one class against the rest. Add --positive with that class.")
    if not choice.scores:
        raise Refusal("A lesson needs scores for its slider, not only predicted classes. Add --score.")
    predictions = reader.load(table, choice)
    threshold = None if arguments.threshold is None else reader.parse_threshold(arguments.threshold)

    # Built aside first, so that a refusal leaves nothing half-written.
    with tempfile.TemporaryDirectory() as scratch:
        draft = Path(scratch) / folder.name
        write_starter(draft, arguments.file, predictions, threshold)
        try:
            shutil.copytree(draft, folder, dirs_exist_ok=True)
        except OSError as error:
            raise Refusal(f"cannot write to {arguments.folder}: {error.strerror}.") from None

    used = f"labels in '{choice.label}', scores in '{choice.scores[0]}', positive class '{choice.positive}'"
    for line in (f"Wrote a lesson with {used}.", *reader.notes(predictions)):
        print(reader.printable(line))
    print(f"Edit {arguments.folder / 'lesson.yaml'}, then:")
    print(f'  threshold-lab check "{arguments.folder}"\n  threshold-lab --lessons "{arguments.folder}"')

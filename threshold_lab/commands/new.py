"""`threshold-lab new`: a working lesson folder to edit, from a file of predictions or another lesson."""

import shutil
import tempfile
from argparse import ArgumentParser, Namespace
from pathlib import Path

from threshold_lab import predictions as reader
from threshold_lab.errors import Refusal, unknown
from threshold_lab.lesson.catalogue import address_fault, offered_folders
from threshold_lab.lesson.lesson import slug_of
from threshold_lab.lesson.lesson_file import FILE_NAME
from threshold_lab.lesson.starter import write_copy, write_starter
from threshold_lab.paths import LESSONS
from threshold_lab.site_map import TAKEN_ADDRESSES

from .column_flags import add_column_flags, chosen_columns

# The flags that a lesson's `columns:` takes under the same name.
_PASSED_ON = ("header_row", "encoding", "leave_out", "keep")


def add_flags(parser: ArgumentParser) -> None:
    parser.add_argument("folder", metavar="DIR", type=Path)
    source = parser.add_mutually_exclusive_group(required=True)
    source.add_argument("--from", dest="file", metavar="FILE", type=Path, help="a file of predictions")
    source.add_argument("--like", metavar="SLUG", help="a lesson to copy, such as cancer")
    add_column_flags(parser)


def run(arguments: Namespace) -> None:
    folder = arguments.folder.resolve()
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise Refusal(f"{arguments.folder} already exists and is not empty. Choose a new folder.")
    if fault := address_fault(folder, TAKEN_ADDRESSES):
        raise Refusal(fault)

    # Built aside first, so that a refusal leaves nothing half-written.
    with tempfile.TemporaryDirectory() as scratch:
        draft = Path(scratch) / folder.name
        lines = _from_predictions(draft, arguments) if arguments.file else _from_lesson(draft, arguments)
        try:
            shutil.copytree(draft, folder, dirs_exist_ok=True)
        except OSError as error:
            raise Refusal(f"cannot write to {arguments.folder}: {error.strerror}.") from None

    if (LESSONS / slug_of(folder)).is_dir():
        lines.append(f"By its name, it takes the place of the built-in /{slug_of(folder)}.")
    for line in lines:
        print(reader.printable(line))
    print(f"Edit {arguments.folder / FILE_NAME}, then:")
    print(f'  threshold-lab check "{arguments.folder}"\n  threshold-lab --lessons "{arguments.folder}"')


def _from_lesson(draft: Path, arguments: Namespace) -> list[str]:
    for flag in (
        *_PASSED_ON,
        "sheet",
        "label",
        "score",
        "predicted",
        "positive",
        "confidence",
        "logits",
        "lower_is_positive",
        "threshold",
    ):
        if getattr(arguments, flag) is not None:
            raise Refusal(f"--{flag.replace('_', '-')} goes with --from. A copy keeps the original's data.")
    offered = {slug_of(folder): folder for folder in offered_folders(arguments.lessons)}
    original = arguments.like.strip("/").lower()
    if original not in offered:
        raise unknown("lesson", arguments.like, list(offered))
    write_copy(draft, offered[original])
    lines = [f"Copied the lesson {original}."]
    if slug_of(draft) != original:
        lines.append(
            f"To put it in the original's place, call its folder {original}, or list it in a course file."
        )
    return lines


def _from_predictions(draft: Path, arguments: Namespace) -> list[str]:
    table, choice = chosen_columns(arguments, weight="", split="", group="")
    if choice.lower_is_positive:
        raise Refusal(
            "A lesson flags the higher scores. Make the other class positive with --positive, "
            "or save the file with a minus sign before each score. To keep the scores as they are, "
            "use --no-lower-is-positive."
        )
    if choice.positive is None:
        raise Refusal("A lesson is about one class against the rest. Add --positive with that class.")
    if not choice.scores:
        raise Refusal("A lesson needs scores for its slider, not only predicted classes. Add --score.")
    predictions = reader.load(table, choice)
    threshold = None if arguments.threshold is None else reader.parse_threshold(arguments.threshold)
    reading = {flag: getattr(arguments, flag) for flag in _PASSED_ON}
    # A lesson takes the reader's suggestions, so it must be told wherever the user said otherwise.
    suggested = reader.choose(
        table,
        label=choice.label,
        scores=choice.scores[:1],
        positive=choice.positives,
        leave_out=choice.left_out,
        keep=arguments.keep or (),
        weight="",
        accept=True,
    )
    if suggested.minus.keys() != choice.minus.keys() & choice.scores[:1]:
        raise Refusal(
            "A lesson cannot be told whether scores are logits, so their names must say it. Put logit in "
            "the name of each logit's column, or keep only the column that is to be taken as written."
        )
    if choice.confidence_in or suggested.confidence_in:
        reading |= {"predicted": choice.confidence_in, "confidence": bool(choice.confidence_in)}
    write_starter(draft, arguments.file, predictions, threshold, reading)
    wrote = f"Wrote a lesson whose positive class is '{choice.positive}'. {choice.sentence}"
    return [wrote, *reader.notes(predictions)]

"""Reading an uploaded file without holding up other visitors."""

import pickle
import subprocess
import sys
import threading
import zipfile
from typing import BinaryIO

from threshold_lab import predictions as reader
from threshold_lab.errors import Refusal
from threshold_lab.paths import PACKAGE
from threshold_lab.predictions import Table

from .payloads import FileReading

_QUICK_WORKBOOK_BYTES = 1_000_000
_LOOKING = threading.Lock()


def unpacked_size(file: BinaryIO) -> int:
    """This comes before a file is given its share of memory, so only one is looked at at a time."""
    with _LOOKING:
        return reader.unpacked_size(file.read())


def read_upload(file: BinaryIO, name: str, reading: FileReading, unpacked: int) -> Table:
    """A workbook is parsed under Python's global lock, so a large one gets a process of its own."""
    apart = unpacked > _QUICK_WORKBOOK_BYTES and zipfile.is_zipfile(file)
    file.seek(0)
    if not apart:
        return reader.read_table(file.read(), name, **reading)
    child = subprocess.run(
        [sys.executable, "-m", __name__],
        input=pickle.dumps((file.read(), name, reading)),
        stdout=subprocess.PIPE,
        cwd=PACKAGE.parent,
        check=False,
    )
    if child.returncode:
        raise Refusal("The workbook could not be read. Save its sheet as CSV.")
    result: Table | str = pickle.loads(child.stdout)
    if isinstance(result, str):
        raise Refusal(result)
    return result


def _read_for_parent() -> Table | str:
    data, name, reading = pickle.load(sys.stdin.buffer)
    try:
        return reader.read_table(data, name, **reading)
    except Refusal as refusal:
        return str(refusal)


if __name__ == "__main__":
    pickle.dump(_read_for_parent(), sys.stdout.buffer)

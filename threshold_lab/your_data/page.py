"""`/your-data`. The server keeps nothing that the browser cannot send again."""

from contextlib import AbstractContextManager
from typing import BinaryIO

from threshold_lab import predictions as reader
from threshold_lab.errors import Refusal
from threshold_lab.page import Download, Page

from . import sample
from .memory import MEGABYTE, Memory
from .payloads import (
    UploadAnswer,
    UploadDownloadParams,
    UploadedFile,
    UploadParams,
    UploadToken,
    YourDataPage,
)
from .reading import read_upload, unpacked_size
from .upload import Upload

SHARED_MEGABYTES, KEEP_MINUTES, WAIT_SECONDS = 500, 2, 45
# At its peak, reading and judging a file of short rows takes this many times its size.
_PEAK_PER_BYTE = 12

UPLOADS: Memory[Upload] = Memory(
    SHARED_MEGABYTES * MEGABYTE, keep_seconds=60 * KEEP_MINUTES, wait_seconds=WAIT_SECONDS
)


class Unreadable(Refusal):
    """The file holds no table, when read in the way that was asked."""


def _upload(about: UploadedFile, file: BinaryIO | None) -> AbstractContextManager[Upload]:
    if file is None:
        return UPLOADS.held(about["token"])

    size = unpacked_size(file)

    def read() -> Upload:
        try:
            table = read_upload(file, about["name"], about["reading"], size)
        except Refusal as refusal:
            raise Unreadable(str(refusal)) from None
        return Upload(table, [sample.NOTE] if about["simulated"] else [])

    return UPLOADS.admitted(about["token"], _PEAK_PER_BYTE * size, read)


def judge_upload(params: UploadParams, file: BinaryIO | None = None) -> UploadAnswer:
    try:
        with _upload(params["file"], file) as upload:
            return upload.answer(params["picks"], params["settings"], review=params.get("review", False))
    except Unreadable as refusal:
        return {"refusal": str(refusal)}


def download_from_upload(params: UploadDownloadParams, file: BinaryIO | None = None) -> Download:
    with _upload(params["file"], file) as upload:
        return upload.download(params["picks"], params["settings"], params["kind"])


def forget_upload(params: UploadToken) -> None:
    UPLOADS.forget(params["token"])


def sample_predictions() -> Download:
    return Download(sample.NAME, "text/csv", sample.sample_csv().encode())


def _data(catalogue: object) -> YourDataPage:
    return {
        "limits": {
            "megabytes": reader.MAX_BYTES // MEGABYTE,
            "rows": reader.MAX_ROWS,
            "models": reader.MAX_MODELS,
            "shared_megabytes": SHARED_MEGABYTES,
            "minutes": KEEP_MINUTES,
            "encodings": reader.ENCODINGS,
        },
        "sample_picks": sample.PICKS,
    }


PAGE = Page(
    slug="your-data",
    title="Your data",
    module="your_data",
    menu="top",
    summary="Judge your own model’s predictions, and choose a threshold that you can defend.",
    data=_data,
    requests=[judge_upload, download_from_upload, forget_upload, sample_predictions],
)

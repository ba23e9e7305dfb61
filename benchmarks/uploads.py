"""The server's memory under ten large uploads at once, and how others fare while it reads a workbook."""

import io
import json
import secrets
import time
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any
from urllib.parse import urlencode
from urllib.request import urlopen

import numpy as np
import psutil
import xlsxwriter  # type: ignore[import-untyped]

from benchmarks.targets import at_most
from tests.support.server import Server, serving
from threshold_lab.your_data.page import SHARED_MEGABYTES

VISITORS, CSV_ROWS, WORKBOOK_ROWS = 10, 950_000, 400_000


def cases(rows: int) -> list[tuple[int, float]]:
    scores = np.random.default_rng(0).random(rows)
    return list(zip((scores + np.roll(scores, 1) > 1).astype(int).tolist(), scores.tolist(), strict=True))


def workbook() -> bytes:
    with xlsxwriter.Workbook(saved := io.BytesIO(), {"constant_memory": True}) as book:
        sheet = book.add_worksheet()
        for at, row in enumerate([("label", "score"), *cases(WORKBOOK_ROWS)]):
            sheet.write_row(at, 0, row)
    return saved.getvalue()


def upload(server: Server, content: bytes) -> str:
    about = {"token": secrets.token_hex(), "name": "mine", "simulated": False, "reading": {}}
    query = urlencode({"params": json.dumps({"file": about, "picks": {}, "settings": {}})})
    with urlopen(f"{server.url}/api/judge_upload?{query}", content) as answer:
        assert "findings" in json.load(answer)
    return str(about["token"])


def megabytes(server: Server) -> float:
    return float(psutil.Process(server.process.pid).memory_info().rss / 2**20)


def answer_ms(server: Server) -> float:
    start = time.perf_counter()
    urlopen(f"{server.url}/lite/your-data").close()
    return 1000 * (time.perf_counter() - start)


def watch(server: Server, work: list[Future[Any]]) -> tuple[float, float]:
    """The peak memory and the slowest answer to another visitor, until the work is done."""
    seen = []
    while not all(each.done() for each in work):
        seen.append((megabytes(server), answer_ms(server)))
        time.sleep(0.02)
    peak, slowest = np.max(seen, axis=0)
    return peak, slowest


def main() -> None:
    text = "label,score\n" + "".join(f"{label},{score!r}\n" for label, score in cases(CSV_ROWS))
    content, book = text.encode(), workbook()
    with serving() as server, ThreadPoolExecutor(VISITORS) as visitors:
        upload(server, b"label,score\n1,0.9\n0,0.2\n")
        before, quiet = megabytes(server), max(answer_ms(server) for _ in range(20))
        uploads = [visitors.submit(upload, server, content) for _ in range(VISITORS)]
        peak, slowest = watch(server, uploads)
        for each in uploads:
            urlopen(f"{server.url}/api/forget_upload", json.dumps({"token": each.result()}).encode()).close()
        after = megabytes(server)
        print(
            f"{VISITORS} uploads of {len(content) / 1e6:.0f} MB at once: {before:.0f} MB before, "
            f"{peak:.0f} at the peak, {after:.0f} after the visitors left; "
            f"slowest answer to another {slowest:.0f} ms"
        )
        at_most("  Added at the peak", peak - before, SHARED_MEGABYTES, " MB")
        at_most("  Kept afterwards", after - before, 50, " MB")

        reading = visitors.submit(upload, server, book)
        _, slowest = watch(server, [reading])
        reading.result()
        print(f"A workbook of {WORKBOOK_ROWS:,} rows; the slowest answer on a quiet server is {quiet:.0f} ms")
        at_most("  Slowest answer to another visitor meanwhile", slowest, 250, " ms")


if __name__ == "__main__":
    main()

"""How long the server takes to answer, with and without its cache, beside importing its libraries."""

import subprocess
import sys
import tempfile
import time
from statistics import median

from benchmarks.targets import at_most
from tests.support.server import serving
from threshold_lab.paths import CACHE_VARIABLE

REPEATS = 5


def seconds_to_import() -> float:
    began = time.perf_counter()
    subprocess.run([sys.executable, "-c", "import streamlit, pandas, sklearn"], check=True)
    return time.perf_counter() - began


def seconds_to_start(cache: str) -> float:
    began = time.perf_counter()
    with serving(env={CACHE_VARIABLE: cache}):
        return time.perf_counter() - began


def main() -> None:
    with tempfile.TemporaryDirectory() as cache:
        first = seconds_to_start(cache)
        pairs = [(seconds_to_import(), seconds_to_start(cache)) for _ in range(REPEATS)]
    imports, later = map(median, zip(*pairs, strict=True))
    print(f"First start {first:.1f} s; later starts {later:.2f} s; the imports alone {imports:.2f} s")
    at_most("A later start against the imports", later / imports, 1.5)


if __name__ == "__main__":
    main()
